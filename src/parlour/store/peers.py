"""The other nodes on the same database. On SQLite there are none, and this costs nothing.

A hint says only what to read again. Hints can be lost, so whoever listens also sweeps.
"""

from __future__ import annotations

import asyncio
import logging
import secrets
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress

from sqlalchemy import Engine, text

from parlour.store.errors import StoreError
from parlour.store.writer import Write

log = logging.getLogger(__name__)

SWEEP_SECONDS = 5
RECONNECT_SECONDS = 1

_CHANNEL = "parlour"
_HINT = text(f"SELECT pg_notify('{_CHANNEL}', :payload)")

Listener = Callable[..., Awaitable[None] | None]


class Peers:
    def __init__(
        self, engine: Engine, commit: Callable[[Sequence[Write]], Awaitable[None]]
    ) -> None:
        self._engine, self._commit = engine, commit
        self.possible = engine.dialect.name == "postgresql"
        self.node = secrets.token_hex(4)
        self.sweeps: list[Callable[[], Awaitable[None] | None]] = []
        """Run every `SWEEP_SECONDS`, to notice what no hint has told."""
        self.on_deaf: list[Callable[[], None]] = []
        """Run before the first sweep after a time in which no hint could arrive."""
        self._listeners: dict[str, Listener] = {}
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._tasks: set[asyncio.Task[None]] = set()

    def hint(self, topic: str, *words: str) -> list[Write]:
        """To commit with its cause. The words are ids, with no spaces."""
        if not self.possible:
            return []
        return [Write(_HINT, {"payload": " ".join((self.node, topic, *words))})]

    def tell(self, topic: str, *words: str) -> None:
        """Send a hint without waiting."""
        if self.possible:
            self._meanwhile(self._commit(self.hint(topic, *words)))

    def hear(self, topic: str, listener: Listener) -> None:
        """It is called with the words of other nodes' hints."""
        self._listeners[topic] = listener

    @asynccontextmanager
    async def lock(self, name: str) -> AsyncIterator[None]:
        """One holder at a time on the whole site. Use few names: each is kept."""
        async with self._locks[name]:
            if self.possible:
                from parlour.store import postgresql
            async with postgresql.lock(self._engine, name) if self.possible else nullcontext():
                yield

    async def start(self) -> None:
        if self.possible:
            tried = asyncio.Event()
            self._meanwhile(self._listen(tried))
            await tried.wait()

    async def stop(self) -> None:
        for task in (tasks := list(self._tasks)):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _listen(self, tried: asyncio.Event) -> None:
        from parlour.store import postgresql

        deaf, sweeping = False, None
        while True:
            try:
                async for payload in postgresql.listen(self._engine, _CHANNEL, SWEEP_SECONDS):
                    if payload is not None:
                        self._pass_on(payload)
                        continue
                    if deaf:
                        log.warning("The database is back.")
                        for react in self.on_deaf:
                            react()
                    if tried.is_set() and (sweeping is None or sweeping.done()):
                        sweeping = self._meanwhile(self._sweep())
                    deaf = False
                    tried.set()
            except StoreError as error:
                if not deaf:
                    log.error("The database is out of reach: %s", error)
                deaf = True
                tried.set()
                await asyncio.sleep(RECONNECT_SECONDS)

    def _pass_on(self, payload: str) -> None:
        match payload.split(" "):
            case [node, topic, *words] if node != self.node and topic in self._listeners:
                if (reading := self._listeners[topic](*words)) is not None:
                    self._meanwhile(reading)

    async def _sweep(self) -> None:
        for sweep in self.sweeps:
            if (reading := sweep()) is not None:
                await reading

    def _meanwhile(self, work: Awaitable[None]) -> asyncio.Task[None]:
        async def run() -> None:
            with suppress(StoreError):  # The listener reports it, and a sweep makes up for it.
                await work

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
