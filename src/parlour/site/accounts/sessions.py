"""Signed-in devices and API tokens: issuing, recognising and revoking them."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct

from parlour.site import limits
from parlour.site.accounts import secrets
from parlour.site.refusals import Refused
from parlour.store import tokens
from parlour.store.database import Database
from parlour.store.errors import StoreError
from parlour.store.time import HOUR, now
from parlour.store.writer import Write

_USE_NOTED_EVERY = HOUR

Dismiss = Callable[[Refused], None]


class Session(Struct):
    """What a token proves."""

    digest: bytes
    user_id: str
    kind: tokens.Kind
    banned: bool
    used: int


class Sessions:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: OrderedDict[bytes, Session] = OrderedDict()
        self._connected: dict[str, dict[Dismiss, Session]] = {}
        self._revocations = 0
        # Another node may revoke a token at any moment, and must be obeyed at once.
        self._cached = 0 if database.peers.possible else limits.CACHED_TOKENS
        database.peers.hear("tokens", self._look_again)
        database.peers.sweeps.append(lambda: self._look_again(*self._connected))

    async def issue(self, user_id: str, kind: tokens.Kind, label: str, *along: Write) -> str:
        """Return a new token, saved in one commit with `along`."""
        secret, at = secrets.new(), now()
        used = at if kind == "device" else None
        token = tokens.Token(secrets.digest(secret), user_id, at, kind, label, used)
        await self._database.commit(*along, tokens.add(token))
        return secret

    async def identify(self, secret: str) -> Session | None:
        digest = secrets.digest(secret)
        session = self._known.get(digest)
        while session is None:
            revocations = self._revocations
            found = await self._database.read(tokens.find, digest)
            if found is None:
                return None
            if revocations == self._revocations:  # Or else the answer may be out of date.
                token, banned = found
                session = Session(digest, token.user_id, token.kind, banned, token.used or 0)
        self._known[digest] = session
        self._known.move_to_end(digest)
        if len(self._known) > self._cached:
            self._known.popitem(last=False)
        if now() - session.used > _USE_NOTED_EVERY:
            session.used = now()
            with suppress(StoreError):
                await self._database.commit(tokens.touch(digest, session.used))
        return session

    async def of(self, user_id: str) -> list[tokens.Token]:
        return await self._database.read(tokens.of_user, user_id)

    async def revoke(self, user_id: str, handle: str) -> None:
        for token in await self.of(user_id):
            if secrets.handle(token.digest) == handle:
                await self._database.commit(tokens.remove(token.digest))
                return self.cut_off(user_id, lambda digest: secrets.handle(digest) == handle)
        raise Refused(404, "unknown_device", "That device or token is no longer signed in.")

    def cut_off(self, user_id: str, which: Callable[[bytes], bool] = lambda _: True) -> None:
        """After a commit that changed what someone's tokens prove: drop them and their sockets."""
        self._revocations += 1
        for digest, session in list(self._known.items()):
            if session.user_id == user_id and which(digest):
                del self._known[digest]
        for dismiss, session in list(self._connected.get(user_id, {}).items()):
            if which(session.digest):
                dismiss(_signed_out())
        self._database.peers.tell("tokens", user_id)

    async def _look_again(self, *user_ids: str) -> None:
        sockets = [one for who in user_ids for one in self._connected.get(who, {}).items()]
        if sockets:
            bans = await self._database.read(tokens.bans, [one.digest for _, one in sockets])
            for dismiss, session in sockets:
                if bans.get(session.digest) != session.banned:
                    dismiss(_signed_out())

    def connect(self, session: Session, dismiss: Dismiss) -> None:
        """A socket must end when its token does."""
        self._connected.setdefault(session.user_id, {})[dismiss] = session

    def disconnect(self, session: Session, dismiss: Dismiss) -> None:
        sockets = self._connected[session.user_id]
        del sockets[dismiss]
        if not sockets:
            del self._connected[session.user_id]


def _signed_out() -> Refused:
    return Refused(401, "signed_out", "This device has been signed out.")
