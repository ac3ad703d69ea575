"""A client for programs that play people on a site. It needs none of the game's code."""

from __future__ import annotations

import json
import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from http.client import HTTPException
from itertools import combinations, count, permutations
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from parlour.engine.errors import ParlourError
from parlour.engine.wire import Json, Move

__all__ = ["Bot", "Refused", "Turn"]

_log = logging.getLogger(__name__)

_TIMEOUT, _LONGEST_PAUSE, _LOOK_AGAIN = 30, 10, 20
_MOST_REFUSALS = 3


class Refused(ParlourError):
    """The site said no. `code` is stable, and the text gives the reason."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Turn:
    """What a bot is asked. `refusal` says why its last answer to this didn't count."""

    seat: int
    view: Json
    prompt: Json
    refusal: Refused | None

    def __init__(self, bot: Bot, table: Json, refusal: Refused | None) -> None:
        self._bot, self._path = bot, f"tables/{table['id']}/choices"
        self.seat, self.view, self.prompt = table["seat"], table["view"], table["prompt"]
        self.refusal = refusal

    def moves(self) -> Iterator[Move]:
        """The legal moves, lazily. Those that need free text are left out."""
        for offer in self.prompt["actions"]:
            for args in self._complete(offer, {}, offer.get("choice")):
                yield Move(offer["name"], args)

    def _complete(self, offer: Json, args: Json, choice: Json) -> Iterator[Json]:
        if choice is None:
            yield args
            return
        param, known = choice["param"], choice.get("next")
        if choice["kind"] == "path":
            if choice.get("can_end"):
                yield from self._after(offer, {param: []} | args, None)
            for index, step in enumerate(choice.get("options", [])):
                longer = args | {param: [*args.get(param, []), step]}
                onward = known[index] if known else self._ask(offer, longer, partial=True)
                yield from self._complete(offer, longer, onward)
            return
        for index, value in enumerate(_values(choice)):
            yield from self._after(offer, args | {param: value}, known and known[index])

    def _after(self, offer: Json, args: Json, known: Json) -> Iterator[Json]:
        if len(args) == len(offer["params"]):
            return iter([args])
        return self._complete(offer, args, known or self._ask(offer, args, partial=False))

    def _ask(self, offer: Json, args: Json, *, partial: bool) -> Json:
        body = {"decision": self.prompt["id"], "action": offer["name"], "args": args}
        return self._bot.call("POST", self._path, body | {"partial": partial})["choice"]


def _values(choice: Json) -> Iterator[Json]:
    options, least, most = choice.get("options", []), choice.get("least"), choice.get("most")
    if choice["kind"] == "number":
        yield from range(least, most + 1)
    elif choice["kind"] == "many":
        arrange = permutations if choice.get("ordered") else combinations
        for size in range(least, most + 1):
            yield from map(list, arrange(options, size))
    else:
        yield from options


class Bot:
    """An account on a site, which this marks as a bot's.

    Give the `token` of a member or of an earlier run, or a `name` for a new guest. While the site
    can't be reached, every call waits and tries again, for `patience` seconds.
    """

    token: str | None

    def __init__(
        self, site: str, *, token: str | None = None, name: str = "Bot", patience: float = 3600
    ) -> None:
        if not site.startswith(("http://", "https://")):
            raise ValueError(f"A site's address starts with http:// or https://, unlike {site!r}.")
        self._api, self._patience = site.rstrip("/") + "/api/", patience
        self.token = token
        if token is None:
            self.token = self.call("POST", "guests", {"name": name})["token"]
        self.call("PATCH", "me", {"bot": True})

    def host(
        self,
        game: str,
        choose: Callable[[Turn], Move],
        *,
        players: int = 2,
        options: dict[str, Json] | None = None,
        games: int | None = None,
    ) -> None:
        """Keep a table open in the lobby and play whoever comes. Unfinished games come first."""
        for _ in count() if games is None else range(games):
            mine = self.call("GET", "tables")["mine"]
            waiting = [t for t in mine if t["game"] == game and t["status"] != "finished"]
            body = {"game": game, "players": players, "options": options or {}}
            table = waiting[0] if waiting else self.call("POST", "tables", body)
            try:
                self.play(table["id"], choose)
            except Refused as refused:
                if refused.code != "unknown_table":  # Nobody came, and it expired.
                    raise

    def play(self, table_id: str, choose: Callable[[Turn], Move]) -> Json:
        """Sit down at a table, if not yet seated, and play to its end. Returns the result."""
        path = f"tables/{quote(table_id, safe='')}"
        if self.call("GET", path)["seat"] is None:
            self.call("POST", f"{path}/join", {})
        refusals: list[Refused] = []
        with ExitStack() as held:
            socket = None
            while (table := self.call("GET", path))["result"] is None:
                if table["seat"] is None or table["seat"] in (table["progress"] or {}).get(
                    "left", ()
                ):
                    return None
                if table["prompt"]:
                    refusals = self._move(path, table, choose, refusals)
                elif socket is None or not _hear(socket):
                    held.close()
                    socket = self._listen(path, held)
        return table["result"]

    def _move(
        self, path: str, table: Json, choose: Callable[[Turn], Move], refusals: list[Refused]
    ) -> list[Refused]:
        try:
            move = choose(Turn(self, table, refusals[-1] if refusals else None))
            # With one key, a move that is sent again after a lost reply counts once.
            body = {"key": secrets.token_hex(12), "decision": table["prompt"]["id"]}
            self.call("POST", f"{path}/moves", body | {"action": move.action, "args": move.args})
        except Refused as refused:
            _log.warning("A move was refused: %s", refused)
            if self.call("GET", path)["seq"] != table["seq"]:
                return []
            if len(refusals) + 1 >= _MOST_REFUSALS:
                raise
            return [*refusals, refused]
        return []

    def _listen(self, path: str, held: ExitStack) -> ClientConnection | None:
        """Without a socket, the table is looked at once a second."""
        address = "ws" + self._api.removeprefix("http") + path + "/live"
        with suppress(OSError, WebSocketException):
            headers = {"Authorization": f"Bearer {self.token}"}
            socket = held.enter_context(connect(address, additional_headers=headers, max_size=None))
            if _hear(socket):
                return socket
        time.sleep(1)
        return None

    def call(self, method: str, path: str, body: Json = None) -> Any:
        """Any route under `/api/`. Raises `Refused`."""
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = None if body is None else json.dumps(body).encode()
        give_up, pause = time.monotonic() + self._patience, 0.1
        while True:
            try:
                request = Request(self._api + path, data, headers, method=method)
                with urlopen(request, timeout=_TIMEOUT) as reply:
                    return json.load(reply)
            except HTTPError as error:
                refused = _refusal(error)
                if error.code < 500 and error.code != 429 and refused.code != "conflict":
                    raise refused from None
                trouble: Exception = refused
            except (OSError, HTTPException) as error:
                trouble = error
            if time.monotonic() > give_up:
                raise Refused("unreachable", f"{self._api} can't be reached: {trouble}")
            _log.warning("Trying %s again: %s", self._api, trouble)
            time.sleep(pause := min(2 * pause, _LONGEST_PAUSE))


def _refusal(error: HTTPError) -> Refused:
    with error, suppress(ValueError, LookupError, TypeError, OSError):
        said = json.load(error)
        return Refused(said["code"], said["message"])
    return Refused("http_error", f"The site answered {error.code} {error.reason}.")


def _hear(socket: ClientConnection) -> bool:
    """Wait for news of the table, and take all that there is. False if the socket has closed."""
    try:
        socket.recv(_LOOK_AGAIN)
        while True:
            socket.recv(0)
    except TimeoutError:
        return True
    except WebSocketException:
        return False
