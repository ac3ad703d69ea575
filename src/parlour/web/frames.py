"""WebSocket frames. Nearly all are one whole message, which needs no more than this.

Every other frame goes to the `websockets` library, which also judges what is malformed.
"""

from __future__ import annotations

from websockets.frames import Close, Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.protocol import State
from websockets.server import ServerProtocol

from parlour.site import limits

PING = Frame(Opcode.PING, b"").serialize(mask=False)
_WHOLE_TEXT, _MASKED = 0x81, 0x80
_SHORT, _MEDIUM = 125, 126
_LARGEST = 4 * limits.BODY_BYTES
"""A message a little over the limit is told why; a far larger one ends the connection."""


def text(message: bytes) -> bytes:
    size = len(message)
    if size <= _SHORT:
        return b"\x81%c%b" % (size, message)
    if size < 2**16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), message)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), message)


def closing(code: int) -> bytes:
    return Frame(Opcode.CLOSE, Close(code, "").serialize()).serialize(mask=False)


class Reader:
    __slots__ = ("_buffer", "_library", "_parts", "ended", "replies", "unusual")

    def __init__(self) -> None:
        self._buffer = bytearray()
        self._library: ServerProtocol | None = None
        """Kept only while a message is in parts."""
        self._parts = b""
        self.replies = b""
        """What the protocol itself must send back."""
        self.unusual = 0
        """How many frames were not whole messages."""
        self.ended = False

    def read(self, data: bytes) -> list[bytes]:
        """The messages that this completes."""
        buffer, messages = self._buffer, []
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
            if sound and buffer[0] == _WHOLE_TEXT and self._library is None:
                messages.append(apply_mask(buffer[start + 4 : end], buffer[start : start + 4]))
            else:
                messages += self._consult(bytes(buffer[:end]))
            del buffer[:end]
        return messages

    def _consult(self, data: bytes) -> list[bytes]:
        self.unusual += 1
        between_parts = self._library is not None
        library = self._library or ServerProtocol(state=State.OPEN, max_size=_LARGEST)
        library.receive_data(data)
        self.replies += b"".join(library.data_to_send())
        self.ended = library.state is not State.OPEN
        messages = []
        for frame in library.events_received():
            if isinstance(frame, Frame) and frame.opcode <= Opcode.BINARY:
                self._parts, between_parts = self._parts + frame.data, not frame.fin
                if frame.fin:
                    messages, self._parts = [self._parts], b""
        self._library = library if between_parts else None
        return messages
