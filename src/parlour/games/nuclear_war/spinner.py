"""The spinner: its ten results, with their shares of the dial from data/spinner.csv."""

from pathlib import Path

from parlour import Component, Record, translatable
from parlour.parts import BadSheet, from_sheet

from .cards import DATA


class Sector(Component):
    share: int
    extra: int
    factor: int
    doom: int
    """From this many megatons it ends the world; 0 if it never does."""


# The name, the millions added, the factor and the megatons that end the world.
_RESULTS = {
    "clean": (translatable("No fallout to speak of"), 0, 1, 0),
    "fireball": (translatable("Fireball: 1 million more"), 1, 1, 0),
    "fallout": (translatable("Fallout: 2 million more"), 2, 1, 0),
    "beta": (translatable("Beta rays: 5 million more"), 5, 1, 0),
    "gamma": (translatable("Gamma rays: 10 million more"), 10, 1, 0),
    "shelters": (translatable("Shelters: 2 million fewer"), -2, 1, 0),
    "double": (translatable("Dirty bomb: twice the toll"), 0, 2, 200),
    "triple": (translatable("Stockpile hit: three times the toll"), 0, 3, 100),
    "dud": (translatable("A dud"), 0, 0, 0),
    "booster": (translatable("The delivery system fails"), 0, 0, 0),
}


class _Line(Record):
    id: str
    share: int

    def __post_init__(self) -> None:
        self.id = self.id.lower()
        if self.id not in _RESULTS:
            raise ValueError(f"`id` must be one of {', '.join(_RESULTS)}, not {self.id!r}")
        if not 1 <= self.share <= 360:
            raise ValueError("`share` must be at least 1, and at most 360")


def read_spinner(path: Path) -> dict[str, int]:
    shares = {line.id: line.share for line in from_sheet(_Line, path)}
    if missing := [id for id in _RESULTS if id not in shares]:
        raise BadSheet(f"{path.name} has no row for {', '.join(missing)}.")
    return shares


SECTORS = [
    Sector(id, _RESULTS[id][0], share, *_RESULTS[id][1:])
    for id, share in read_spinner(DATA / "spinner.csv").items()
]
DIAL = [sector for sector in SECTORS for _ in range(sector.share)]
DUD, BOOSTER = Sector.named("dud"), Sector.named("booster")
