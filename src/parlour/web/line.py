"""One open WebSocket. It has no task while it is quiet, and writes without one."""

from __future__ import annotations

import asyncio
from collections import deque
from typing import Protocol

from uvicorn.server import ServerState
from websockets.extensions.permessage_deflate import PerMessageDeflate

from parlour.site import limits
from parlour.web import frames

RESTARTING = 1012
_CLOSING_SECONDS = 5
_AT_A_TIME = 4
"""Lines that get what can wait, before the event loop looks for moves again."""


class Listener(Protocol):
    async def answer(self, message: bytes) -> None: ...

    def ended(self) -> None: ...


class Line(asyncio.Protocol):
    __slots__ = (
        *("_answering", "_choked", "_closing", "_heard", "_held", "_inbox", "_listener", "_lost"),
        *("_deflater", "_reader", "_server", "_timer", "_transport"),
    )
    _trickle: deque[Line] = deque()

    def __init__(
        self, transport: asyncio.Transport, server: ServerState, deflate: PerMessageDeflate | None
    ) -> None:
        self._transport, self._server = transport, server
        self._reader = frames.Reader(deflated=deflate is not None)
        self._deflater = deflate and frames.Deflater(deflate)
        self._listener: Listener | None = None
        self._inbox: list[bytes] = []
        self._held: list[bytes] = []
        self._answering = self._choked = self._lost = False
        self._heard = 0
        """How many looks ago the peer last sent anything."""
        self._closing: int | None = None
        self._timer = asyncio.get_running_loop().call_later(limits.QUIET_SECONDS, self._look)
        transport.set_write_buffer_limits(high=limits.SOCKET_BACKLOG)
        transport.set_protocol(self)
        server.connections.add(self)  # type: ignore[arg-type]

    def hand_to(self, listener: Listener) -> None:
        """It gets each message in order, and then the end."""
        self._listener = listener
        if self._lost:
            listener.ended()
        else:
            self._attend()

    def send(self, message: bytes) -> None:
        """While a message is being answered, all that is sent goes out together after that."""
        if self._closing is None:
            self._held.append((self._deflater or frames).text(message))
            if not self._answering:
                self._flush()

    def send_soon(self, message: bytes) -> None:
        """The same, but not deflated and giving way to other work. So a crowd holds up nobody."""
        if self._closing is None:
            if not self._held:
                if not self._trickle:
                    asyncio.get_running_loop().call_soon(self._drip)
                self._trickle.append(self)
            self._held.append(frames.text(message))

    def close(self, code: int) -> None:
        """After what has been sent so far. The peer has a moment to agree."""
        if self._closing is None and not self._lost:
            self._closing = code
            self._held.append(frames.closing(code))
            self._flush()
            self._inbox.clear()
            self._transport.resume_reading()
            self._timer.cancel()
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(_CLOSING_SECONDS, self._transport.abort)

    def shutdown(self) -> None:
        """The server calls this. A move that is under way is finished and acknowledged."""
        self._inbox.clear()
        self._reader.ended = True
        if not self._answering:
            self.close(RESTARTING)
            self._transport.close()

    def data_received(self, data: bytes) -> None:
        reader, self._heard = self._reader, 0
        if reader.ended:
            return
        messages = reader.read(data)
        if self._closing is None:
            if reader.replies:
                self._held.append(reader.replies)
                self._flush()
            if not reader.ended:
                self._inbox += messages
                self._attend()
        reader.replies = b""
        if reader.ended:
            self._transport.close()

    def pause_writing(self) -> None:
        self._choked = True

    def resume_writing(self) -> None:
        self._choked = False

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost = True
        self._timer.cancel()
        self._inbox.clear()
        self._server.connections.discard(self)
        if not self._answering:
            self._end()

    def _attend(self) -> None:
        if not self._inbox:
            return
        if self._answering or self._listener is None:
            self._transport.pause_reading()
        else:
            self._answering = True
            self._server.tasks.add(asyncio.create_task(self._answer(self._listener)))

    async def _answer(self, listener: Listener) -> None:
        try:
            while self._inbox:
                await listener.answer(self._inbox.pop(0))
                self._flush()
                if self._inbox:
                    await asyncio.sleep(0)  # A flood of refusals must not keep others waiting.
        finally:
            self._answering = False
            self._server.tasks.discard(asyncio.current_task())
            if self._lost:
                self._end()
            elif self._reader.ended:
                self.shutdown()
            else:
                self._transport.resume_reading()

    def _flush(self) -> None:
        if self._held and not self._transport.is_closing():
            if self._choked:
                self._transport.abort()  # It catches up by number when it reconnects.
            else:
                self._transport.write(b"".join(self._held))
        self._held.clear()

    @classmethod
    def _drip(cls) -> None:
        for _ in range(min(_AT_A_TIME, len(cls._trickle))):
            cls._trickle.popleft()._flush()
        if cls._trickle:
            asyncio.get_running_loop().call_soon(cls._drip)

    def _look(self) -> None:
        self._heard += 1
        self._reader.unusual = 0
        if self._heard > 2 and not self._answering:
            self._transport.abort()
            return
        if self._heard == 2:
            self._held.append(frames.PING)
            self._flush()
        self._timer = asyncio.get_running_loop().call_later(limits.QUIET_SECONDS, self._look)

    def _end(self) -> None:
        listener, self._listener = self._listener, None
        if listener:
            listener.ended()
