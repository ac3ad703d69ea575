"""Interrupts rules that loop for ever, which would otherwise stall every table.

It looks at the stack on a timer of CPU time, so a move pays nothing and an idle site never wakes.
"""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from parlour.engine import match, starting
from parlour.site import limits
from parlour.site.refusals import Refused
from parlour.store.time import HOUR, SECOND, now

_TICK = 0.25
_DOORS = match.__file__, starting.__file__


class Endless(Exception):
    """Raised inside the rules, so that it is undone and reported like any fault of theirs."""


class Stalls:
    """Each overrun holds up the whole site, so a player may not simply keep trying."""

    def __init__(self) -> None:
        self._last: dict[str, int] = {}
        self._resting: dict[str, int] = {}

    def note(self, table_id: str, error: BaseException) -> None:
        if isinstance(error, Endless) or isinstance(error.__cause__, Endless):
            if now() < self._last.get(table_id, 0) + HOUR:
                self._resting[table_id] = now() + limits.STALLED_SECONDS * SECOND
            self._last[table_id] = now()

    def require_rested(self, table_id: str) -> None:
        if table_id in self._resting and now() < self._resting[table_id]:
            raise Refused(429, "too_fast", "That was too much at once. Try again in a moment.")


class _Watch:
    call: FrameType | None = None
    seconds = 0.0

    def look(self, _: int, frame: FrameType | None) -> None:
        call = None
        while frame:
            call = frame if frame.f_code.co_filename in _DOORS else call
            frame = frame.f_back
        self.seconds = self.seconds + _TICK if call is self.call else 0
        self.call = call
        if call and self.seconds >= limits.RULES_SECONDS:
            self.seconds = 0  # Which leaves time to roll the move back.
            raise Endless(f"the rules were still running after {limits.RULES_SECONDS} seconds")


@contextmanager
def watching() -> Iterator[None]:
    """For the main thread. Windows has no such timer."""
    if sys.platform == "win32":
        yield
        return
    signal.signal(signal.SIGVTALRM, _Watch().look)
    signal.siginterrupt(signal.SIGVTALRM, False)
    signal.setitimer(signal.ITIMER_VIRTUAL, _TICK, _TICK)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
