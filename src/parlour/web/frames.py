"""WebSocket frames. Nearly all are one whole message, which needs no more than this.

Every other frame goes to the `websockets` library, which also judges what is malformed.
"""

from __future__ import annotations

import zlib

from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Close, Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.protocol import State
from websockets.server import ServerProtocol

from parlour.site import limits

PING = Frame(Opcode.PING, b"").serialize(mask=False)
_WHOLE_TEXT, _WHOLE_DEFLATED, _MASKED = 0x81, 0xC1, 0x80
_FLUSH = b"\x00\x00\xff\xff"
"""The end of every deflated message, which is not sent."""
_REMEMBERED = 1_700
"""Bytes: about a player's last two updates."""
_MISBEHAVING = 1008
_SHORT, _MEDIUM = 125, 126
_USUAL = 2_048
_LARGEST = 4 * limits.BODY_BYTES
"""A message a little over the limit is told why; a far larger one ends the connection."""


def text(message: bytes, first: int = _WHOLE_TEXT) -> bytes:
    size = len(message)
    if size <= _SHORT:
        return b"%c%c%b" % (first, size, message)
    if size < 2**16:
        return b"%c\x7e%b%b" % (first, size.to_bytes(2), message)
    return b"%c\x7f%b%b" % (first, size.to_bytes(8), message)


def closing(code: int) -> bytes:
    return Frame(Opcode.CLOSE, Close(code, "").serialize()).serialize(mask=False)


class Deflater:
    """Keeps the latest bytes sent, where a lasting zlib stream would take ten times as much."""

    __slots__ = ("_bits", "_latest", "_remembered")

    def __init__(self, agreed: PerMessageDeflate) -> None:
        self._bits = agreed.local_max_window_bits
        self._remembered = 0 if agreed.local_no_context_takeover else _REMEMBERED
        self._latest = b""

    def text(self, message: bytes) -> bytes:
        if len(message) <= _SHORT:
            return text(message)
        bits, memory = (11, 3) if len(message) < 2_000 else (15, 7)  # Quicker to clear.
        deflater = zlib.compressobj(
            1, zlib.DEFLATED, -min(bits, self._bits), memory, 0, self._latest
        )
        packed = deflater.compress(message) + deflater.flush(zlib.Z_SYNC_FLUSH)
        if self._remembered:
            self._latest = (self._latest + message)[-self._remembered :]
        return text(packed[: -len(_FLUSH)], _WHOLE_DEFLATED)


class Reader:
    __slots__ = ("_buffer", "_deflated", "_library", "_parts", "ended", "replies", "unusual")

    def __init__(self, *, deflated: bool = False) -> None:
        """If messages may be `deflated`, each is so by itself."""
        self._deflated = deflated
        self._buffer = bytearray()
        self._library: ServerProtocol | None = None
        """Kept only while a message is in parts."""
        self._parts = b""
        self.replies = b""
        """What the protocol itself must send back."""
        self.unusual = 0
        """A count of the frames that were not small, whole messages."""
        self.ended = False

    def read(self, data: bytes) -> list[bytes]:
        """The messages that this completes."""
        buffer, messages = self._buffer, list[bytes]()
        buffer += data
        while len(buffer) > 1 and not self.ended:
            size, start = buffer[1] & ~_MASKED, 2
            if size > _SHORT:
                start = 4 if size == _MEDIUM else 10
                size = int.from_bytes(buffer[2:start])
            end = start + 4 + size
            sound = buffer[1] & _MASKED and size <= _LARGEST
            if len(buffer) < (end if sound else start):
                break
            whole = None
            if sound and self._library is None:
                payload = apply_mask(buffer[start + 4 : end], buffer[start : start + 4])
                if buffer[0] == _WHOLE_TEXT:
                    whole = payload
                elif buffer[0] == _WHOLE_DEFLATED and self._deflated:
                    whole = _inflated(payload)
            messages += self._consult(bytes(buffer[:end])) if whole is None else [whole]
            del buffer[:end]
            if self.unusual > limits.UNUSUAL_FRAMES:
                self.replies, self.ended = closing(_MISBEHAVING), True
        return messages

    def _consult(self, data: bytes) -> list[bytes]:
        between_parts = self._library is not None
        library = self._library or ServerProtocol(state=State.OPEN, max_size=_LARGEST)
        if self._deflated and not between_parts:
            library.extensions = [PerMessageDeflate(True, True, 15, 15)]
        library.receive_data(data)
        self.replies += b"".join(library.data_to_send())
        self.ended = library.state is not State.OPEN
        self.unusual += 1
        messages = []
        for frame in library.events_received():
            if isinstance(frame, Frame) and frame.opcode <= Opcode.BINARY:
                self.unusual += len(frame.data) // _USUAL  # It may have been far smaller.
                self._parts, between_parts = self._parts + frame.data, not frame.fin
                if frame.fin:
                    messages, self._parts = [self._parts], b""
        self._library = library if between_parts else None
        return messages


def _inflated(payload: bytes) -> bytes | None:
    """None if it is large or faulty."""
    try:
        message = zlib.decompressobj(-15).decompress(payload + _FLUSH, _USUAL)
    except zlib.error:
        return None
    return message if len(message) < _USUAL else None
