"""A table's WebSocket: updates go out in order, and moves come in."""

from collections import Counter

from litestar import websocket
from litestar.params import FromPath
from msgspec import ValidationError, convert, json

from parlour.site import limits
from parlour.site.accounts.sessions import Session
from parlour.site.refusals import Refused
from parlour.site.wire import AckMessage, ClientMessage, PingMessage, PongMessage, RefusedMessage
from parlour.web import bodies, seals
from parlour.web.calls import Socket
from parlour.web.errors import explain
from parlour.web.handshake import LINE
from parlour.web.line import Line

_PONG = json.encode(PongMessage())
_LONGEST_KEY = 100


@websocket("/api/tables/{table_id:str}/live")
async def live(socket: Socket, table_id: FromPath[str]) -> None:
    await socket.accept()
    line: Line = (socket.scope["extensions"] or {})[LINE]  # type: ignore[assignment]
    page = Page(socket, line, table_id)
    try:
        await page.open(socket)
    except Exception as error:
        page.dismiss(explain(error))
    finally:
        line.hand_to(page)


class Page:
    """A table's `Watcher`, and its line's `Listener`."""

    __slots__ = (
        *("_address", "_line", "_session", "_site", "_sockets", "_table_id"),
        *("site_url", "user_id"),
    )

    def __init__(self, socket: Socket, line: Line, table_id: str) -> None:
        self.user_id: str | None = None
        self.site_url = socket.site_url
        self._site, self._address = socket.site, socket.address
        self._line, self._table_id = line, table_id
        self._session: Session | None = None
        self._sockets: Counter[str] = socket.app.state.sockets
        self._sockets[self._address] += 1

    async def open(self, socket: Socket) -> None:
        if self._sockets[self._address] > limits.SOCKETS_PER_ADDRESS:
            raise Refused(429, "too_many_sockets", "Your address has too many pages open.")
        if session := await socket.token():
            self._session, self.user_id = session, None if session.banned else session.user_id
            self._site.accounts.sessions.connect(session, self.dismiss)
        await seals.check(socket, self._table_id)
        await self._site.rooms.watch(self._table_id, self, _after(socket))
        self._note_presence(looking=True)

    def ended(self) -> None:
        if self._session:
            self._site.accounts.sessions.disconnect(self._session, self.dismiss)
        self._site.rooms.unwatch(self._table_id, self)
        self._note_presence(looking=False)
        self._sockets[self._address] -= 1
        if not self._sockets[self._address]:
            del self._sockets[self._address]

    def send(self, message: bytes) -> None:
        self._line.send(message)

    def send_soon(self, message: bytes) -> None:
        self._line.send_soon(message)

    def dismiss(self, why: Refused) -> None:
        """Say why, then close with 4000 plus the HTTP status."""
        self._refuse(why)
        self._line.close(4000 + why.status)

    async def answer(self, message: bytes) -> None:
        site, key = self._site, None
        try:
            if len(message) > limits.BODY_BYTES:
                raise bodies.too_large()
            try:
                value = bodies.parse(message)
                if isinstance(value, dict) and isinstance(value.get("key"), str):
                    key = value["key"][:_LONGEST_KEY]
            finally:
                site.rates.requests.spend(self._address)
            try:
                request = convert(value, ClientMessage)
            except ValidationError as error:
                raise bodies.malformed(f"The message is malformed. {str(error)[:300]}") from None
            if isinstance(request, PingMessage):
                self._note_presence(looking=not request.hidden)
                return self.send(_PONG)
            self._note_presence(looking=True)
            if self.user_id is not None:
                site.rates.acts.spend(self.user_id)
            seq = await site.play.move(self._table_id, self.user_id, request)
            self.send(json.encode(AckMessage(request.key, seq)))
        except Exception as error:
            self._refuse(explain(error), key)

    def _refuse(self, why: Refused, key: str | None = None) -> None:
        self.send(json.encode(RefusedMessage(key, why.code, why.message, why.reason)))

    def _note_presence(self, looking: bool) -> None:
        if self.user_id is not None:
            presence = self._site.presence
            (presence.looks if looking else presence.looks_away)(self.user_id, self._table_id, self)


def _after(socket: Socket) -> int | None:
    after = socket.query_params.get("after")
    if after is not None and not (after.isascii() and after.isdigit() and len(after) < 10):
        raise bodies.malformed("`after` must be the number of an entry.")
    return None if after is None else int(after)
