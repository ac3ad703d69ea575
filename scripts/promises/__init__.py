"""What a release promises to programs, as lines that later releases must honour.

A line is `THING | FACT`. A fact that begins with "needs" binds the caller, so a promised thing may
gain none. Every other fact is something that a caller may rely on, so none may go.
"""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from scripts.promises import commands, http, kit, python

FOLDER = Path(__file__).resolve().parents[2] / "tests" / "promises"
SURFACES: dict[str, Callable[[], Iterable[tuple[str, str]]]] = {
    "python": python.facts,
    "kit": kit.facts,
    "commands": commands.facts,
    "http": http.facts,
}
_LIMIT = re.compile(r"(.* \| needs .*(max|min)\w*) (-?[\d.]+)")


def today(surface: str) -> set[str]:
    return {f"{thing} | {fact}" for thing, fact in SURFACES[surface]()}


def promised(surface: str) -> set[str]:
    return set((FOLDER / f"{surface}.txt").read_text(encoding="utf-8").splitlines())


def _is_looser(line: str, earlier: set[str]) -> bool:
    if not (new := _LIMIT.fullmatch(line)):
        return False
    sign = 1 if new[2] == "max" else -1
    olds = (old for old in map(_LIMIT.fullmatch, earlier) if old and old[1] == new[1])
    return any(sign * float(new[3]) >= sign * float(old[3]) for old in olds)


def breaches(earlier: set[str], later: set[str]) -> list[str]:
    things = {line.partition(" | ")[0] for line in earlier}
    gone = [f"gone: {line}" for line in earlier - later if " | needs " not in line]
    demanded = [
        f"new: {line}"
        for line in later - earlier
        if " | needs " in line
        and line.partition(" | ")[0] in things
        and not _is_looser(line, earlier)
    ]
    return sorted(gone + demanded)
