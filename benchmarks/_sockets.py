"""A WebSocket client that costs far less than the servers that it measures.

It offers to take deflated messages, as browsers do.
"""

import asyncio
import zlib
from collections.abc import Callable
from time import perf_counter

_NO_MASK = bytes(4)


class Socket(asyncio.Protocol):
    received = 0
    """Bytes, on all sockets together."""

    def __init__(self, hear: Callable[[bytes, float], None]) -> None:
        self._hear, self._buffer, self._open = hear, b"", False
        self._inflater = zlib.decompressobj(-15)
        self.lost = False

    @classmethod
    async def to(
        cls, port: int, path: str, hear: Callable[[bytes, float], None], token: str = ""
    ) -> "Socket":
        loop = asyncio.get_running_loop()
        transport, socket = await loop.create_connection(lambda: cls(hear), "127.0.0.1", port)
        bearer = f"Authorization: Bearer {token}\r\n" if token else ""
        transport.write(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n{bearer}"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        return socket

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self.close = transport.close

    def connection_lost(self, exc: Exception | None) -> None:
        self.lost = True

    def send(self, message: bytes, first: int = 0x81) -> None:
        size = len(message)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self._transport.write(bytes([first]) + length + _NO_MASK + message)

    def data_received(self, data: bytes) -> None:
        arrived, buffer = perf_counter(), self._buffer + data
        Socket.received += len(data)
        if not self._open:
            head, _, buffer = buffer.partition(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 101"), head
            self._open = True
        while len(buffer) > 1:
            start = {126: 4, 127: 10}.get(buffer[1], 2)
            end = start + (int.from_bytes(buffer[2:start]) if start > 2 else buffer[1])
            if len(buffer) < end:
                break
            if buffer[0] == 0x81:
                self._hear(buffer[start:end], arrived)
            elif buffer[0] == 0xC1:
                self._hear(self._inflater.decompress(buffer[start:end] + b"\0\0\xff\xff"), arrived)
            elif buffer[0] == 0x89:
                self.send(buffer[start:end], 0x8A)
            buffer = buffer[end:]
        self._buffer = buffer
