"""The same games of Reversi, played over sockets on Parlour's server or on boardgame.io's."""

import asyncio
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any, NamedTuple

from msgspec import json

import parlour
from benchmarks._sockets import Socket
from tests.support.server import PATIENCE, Server

PEER = Path(__file__).with_name("boardgame_io")
NODE = [sys.executable, str(PEER.parents[1] / "scripts/nodejs.py")]
DIFFERENT_GAMES = 100


class Script(NamedTuple):
    moves: list[tuple[int, str]]
    scores: list[int]


@cache
def script(number: int) -> Script:
    match, random, moves = parlour.start("reversi", 2), Random(number), []
    while match.active:
        move = random.choice(list(match.moves(seat := match.active[0])))
        match.play(seat, move)
        moves.append((seat, move.args["at"]))
    return Script(moves, list(match.result.scores))


class Site:
    """A server process."""

    def __init__(self, kind: type["Table"], port: int, pid: int) -> None:
        self.port, self.pid, self._kind, self._made = port, pid, kind, 0
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2
        )

    def cpu_seconds(self) -> float:
        """Of all its threads, in its own code and in the kernel."""
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * resource.getpagesize() / 1e6

    def post(self, path: str, body: object, token: str = "") -> Any:
        http = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        headers = {"content-type": "application/json"}
        if token:
            headers["authorization"] = f"Bearer {token}"
        http.request("POST", path, json.encode(body), headers)
        with http.getresponse() as reply:
            answer = json.decode(reply.read())
        http.close()
        assert reply.status == 200, answer
        return answer

    async def tables(self, count: int) -> list["Table"]:
        """Each with two new people, who are connected."""
        made = []
        for _ in range(count):
            self._made += 1
            made.append(self._kind(self, script(self._made % DIFFERENT_GAMES)))
            await made[-1].connect()
        return made


class Table:
    def __init__(self, site: Site, game: Script) -> None:
        self.site, self.game, self.played = site, game, 0
        self.sockets: list[Socket] = []
        self.scores: list[list[int] | None] = [None, None]
        """As each player has been told them."""
        self._heard: list[asyncio.Future[float]] = []

    async def connect(self) -> None:
        self._expect()
        for seat in (0, 1):
            self.sockets.append(await self._open(seat))
        await self._both()

    @property
    def over(self) -> bool:
        return self.played == len(self.game.moves)

    async def move(self) -> float:
        """Seconds until the opponent's socket has it. It returns once both have."""
        seat, square = self.game.moves[self.played]
        message = self._message(seat, square)
        self._expect()
        sent = perf_counter()
        self.sockets[seat].send(message)
        arrived = await self._both()
        self.played += 1
        assert self.scores == [self.game.scores if self.over else None] * 2
        return arrived[1 - seat] - sent

    def close(self) -> None:
        for socket in self.sockets:
            assert not socket.lost
            socket.close()

    def _expect(self) -> None:
        self._heard = [asyncio.get_running_loop().create_future() for _ in (0, 1)]

    async def _both(self) -> list[float]:
        async with asyncio.timeout(PATIENCE):
            return [await one for one in self._heard]

    async def _open(self, seat: int) -> Socket:
        raise NotImplementedError

    def _message(self, seat: int, square: str) -> bytes:
        raise NotImplementedError


class ParlourTable(Table):
    def __init__(self, site: Site, game: Script) -> None:
        super().__init__(site, game)
        self._tokens = [site.post("/api/guests", {"name": name})["token"] for name in "AB"]
        self.id = site.post("/api/tables", {"game": "reversi", "players": 2}, self._tokens[0])["id"]
        site.post(f"/api/tables/{self.id}/join", {}, self._tokens[1])
        self._asked = [0, 0]

    async def _open(self, seat: int) -> Socket:
        path, hear = f"/api/tables/{self.id}/live", partial(self._hear, seat)
        return await Socket.to(self.site.port, path, hear, self._tokens[seat])

    def _message(self, seat: int, square: str) -> bytes:
        self._asked[seat] += 1
        move = {"decision": self._asked[seat], "action": "place", "args": {"at": square}}
        return json.encode({"type": "move", "key": os.urandom(12).hex(), **move})

    def _hear(self, seat: int, raw: bytes, arrived: float) -> None:
        message = json.decode(raw)
        if message["type"] == "refused":
            self._heard[seat].set_exception(RuntimeError(message["message"]))
        elif message["type"] in ("table", "update"):
            if result := message.get("patch", {}).get("result"):
                self.scores[seat] = result[0]["scores"]
            self._heard[seat].set_result(arrived)


class PeerTable(Table):
    """It speaks Socket.IO as boardgame.io's client does, once that has upgraded to a WebSocket."""

    def __init__(self, site: Site, game: Script) -> None:
        super().__init__(site, game)
        self.id = site.post("/games/reversi/create", {"numPlayers": 2})["matchID"]
        people = ({"playerID": str(seat), "playerName": name} for seat, name in enumerate("AB"))
        joined = (site.post(f"/games/reversi/{self.id}/join", one) for one in people)
        self._tokens = [one["playerCredentials"] for one in joined]

    async def _open(self, seat: int) -> Socket:
        path = "/socket.io/?EIO=4&transport=websocket"
        return await Socket.to(self.site.port, path, partial(self._hear, seat))

    def _message(self, seat: int, square: str) -> bytes:
        at = "abcdefgh".index(square[0]) + 8 * (int(square[1]) - 1)
        move = {"type": "place", "args": [at], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": move | {"credentials": self._tokens[seat]}}
        return b"42/reversi," + json.encode(["update", action, self.played, self.id, str(seat)])

    def _hear(self, seat: int, raw: bytes, arrived: float) -> None:
        if raw.startswith(b"42"):
            kind, _, state, *_ = json.decode(raw.partition(b",")[2])
            if kind == "update":
                self.scores[seat] = state["ctx"].get("gameover")
            if kind in ("sync", "update"):
                self._heard[seat].set_result(arrived)
        elif raw.startswith(b"40"):
            sync = ["sync", self.id, str(seat), self._tokens[seat], 2]
            self.sockets[seat].send(b"42/reversi," + json.encode(sync))
        else:
            self.sockets[seat].send(b"3" if raw == b"2" else b"40/reversi,")


@contextmanager
def parlour_site(folder: Path | None = None, **more: Any) -> Iterator[Site]:
    """All of the load comes from one address, so that its rates are lifted."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(folder or scratch, args=["--no-rate-limits"], **more) as server,
    ):
        yield Site(ParlourTable, server.port, server.process.pid)
        assert "ERROR" not in server.output, server.output


@contextmanager
def peer_site() -> Iterator[Site]:
    install_peer()
    production = os.environ | {"NODE_ENV": "production"}
    command = [*NODE, "node", "server.cjs"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=PEER, env=production, **pipes) as process:
        yield Site(PeerTable, *map(int, process.stdout.readline().split()))


def install_peer() -> None:
    if not (PEER / "node_modules").exists():
        subprocess.run([*NODE, "npm", "ci", "--silent"], cwd=PEER, check=True)


async def play(
    tables: Sequence[Table], every: float = 0, moves: int = 60, over: float = 0
) -> list[float]:
    """Each table moves every so many seconds, or as soon as it is answered.

    They start at random in the first of those intervals, or `over` a longer time.
    """
    loop, random, waits = asyncio.get_running_loop(), Random(1), []

    async def at(table: Table, due: float) -> None:
        for _ in range(min(moves, len(table.game.moves) - table.played)):
            if every:
                await asyncio.sleep(due - loop.time())
            waits.append(await table.move())
            due += every

    await asyncio.gather(
        *(at(one, loop.time() + random.random() * (over or every)) for one in tables)
    )
    return waits


def close(tables: Sequence[Table]) -> None:
    for table in tables:
        table.close()
