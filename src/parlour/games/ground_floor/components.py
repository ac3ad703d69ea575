"""The city, the tiles and the cards."""

from pathlib import Path
from typing import Literal

from parlour import Component, Translated
from parlour.parts import from_sheet

_DATA = Path(__file__).with_name("data")

ROUNDS, MOST_STAFF = 7, 4
STAGES = {1: 1, 3: 2, 6: 3}
"""The rounds in which they begin."""
JOB_PRICES = (2, 3, 3, 4, 4, 5, 5, 6, 6, 7)
SHARE_VALUES = (1, 1, 1, 2, 3, 4, 4)
MOST_POPULAR, SPACES_A_LEVEL = 8, 3
ECONOMIES = ("depression", "recession", "stable", "boom")
"""Shares climb, and multiply, by an economy's place here."""
CAMPAIGNS = {"networking": 3, "social": 2, "broadcast": 1}
"""The markers for a step of popularity."""
CAMPAIGN_PRICES = {"networking": 0, "social": 1, "broadcast": 2}
IN_ORDER = ("consulting", "factory", "construction")
"""Buildings whose spaces fill from the first."""


class Term(Component):
    text: Translated = ""


TERMS = from_sheet(Term, _DATA / "terms.csv")


class Spot(Component):
    """A way to take a place in the city. In the Retail Outlets, `money` is the product's price."""

    building: str
    place: str
    money: int
    info: int
    supply: int
    companies: int
    bracket: int


SPOTS = from_sheet(Spot, _DATA / "spaces.csv", check=lambda spot: Term.named(spot.building))


class Tile(Component):
    kind: Literal["room", "tenant", "floor", "achievement", "specialty", "event"]
    stage: int
    points: int
    perks: dict[str, int] = {}
    counts: str = ""
    """It scores `each` further points for these. An Automa has the `most`, if that is set."""
    each: int = 0
    most: int = 0
    remodels: str = ""
    text: Translated = ""


TILES = from_sheet(Tile, _DATA / "tiles.csv")
ROOMS = [tile for tile in TILES if tile.kind == "room"]


class Task(Component):
    tile: Tile
    time: int
    uses: int
    """Supplies."""
    money: int
    info: int
    supply: int
    limit: int
    """In a round, or 0 for any number."""
    effect: str = ""
    remodeled: bool | None = None
    """Which side of a room has it. None is both."""


TASKS = from_sheet(Task, _DATA / "tasks.csv")


class Forecast(Component):
    economy: str
    consumers: list[int]
    unemployed: int
    replaces: str = ""


FORECASTS = from_sheet(Forecast, _DATA / "forecasts.csv")


class Era(Component):
    economies: list[str]


GENTLE, *ERAS = from_sheet(Era, _DATA / "eras.csv")


class Automa(Component):
    hires: bool
    cards: list[str] = []
    """Beyond one for each building."""
    tenant: Tile | None = None


AUTOMAS = from_sheet(Automa, _DATA / "automas.csv")
