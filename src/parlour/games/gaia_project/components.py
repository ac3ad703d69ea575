"""The tiles, the factions and the fixed figures."""

from pathlib import Path
from typing import Literal

from parlour import Component, Translated
from parlour.parts import Goods, from_sheet

_DATA = Path(__file__).with_name("data")

ROUNDS, TOP_LEVEL, FIRST_POINTS = 6, 5, 10
NEAR = 2
"""Structures this close are neighbours."""
WHEEL = ("terra", "oxide", "volcanic", "desert", "swamp", "titanium", "ice")
TRACKS = ("terraforming", "navigation", "intelligence", "gaiaforming", "economy", "science")
STORES = {"credits": 30, "ore": 15, "knowledge": 15}
STEP_PRICES, RANGES, PROJECT_PRICES = (3, 3, 2, 1, 1, 1), (1, 1, 2, 2, 3, 4), (6, 6, 6, 4, 3, 3)
"""By level of research."""


class Term(Component):
    text: Translated = ""


TERMS = from_sheet(Term, _DATA / "terms.csv")

PRICES: dict[str, Goods] = {
    "mine": {"credits": 2, "ore": 1},
    "trading_station": {"credits": 3, "ore": 2},
    "lab": {"credits": 5, "ore": 3},
    "institute": {"credits": 6, "ore": 4},
    "academy": {"credits": 6, "ore": 6},
    "qic_academy": {"credits": 6, "ore": 6},
}
SUPPLY = {"mine": 8, "trading_station": 4, "lab": 3, "institute": 1, "academy": 1, "qic_academy": 1}
BIG = ("institute", "academy", "qic_academy")
POWERS = {"mine": 1, "trading_station": 2, "lab": 2} | dict.fromkeys(BIG, 3)
"""Of the structures. A Gaiaformer or a space station is none."""
UPGRADES = {
    "mine": ["trading_station"],
    "trading_station": ["lab", "institute"],
    "lab": ["academy", "qic_academy"],
}


class Tile(Component):
    kind: Literal[
        "booster", "tech", "advanced", "round", "final", "token", "shared", "faction", "level"
    ]
    income: Goods = {}
    when: Literal["", "now", "action", "pass", "whenever"] = ""
    cost: Goods = {}
    gives: Goods = {}
    each: Goods = {}
    per: Literal[
        "", "mine", "trading_station", "lab", "big", "gaia", "gaia_mine", "step", "advance",
        "federation", "type", "sector", "structure", "federated", "satellite",
    ] = ""  # fmt: skip
    neutral: int = 0
    """What the neutral player has of a final scoring, in a game of two."""


TILES = from_sheet(Tile, _DATA / "tiles.csv")
LEVELS = {tile.id: tile for tile in TILES if tile.kind == "level"}
SHARED = [tile for tile in TILES if tile.kind == "shared"]


class Faction(Component):
    home: str
    goods: Goods = {"credits": 15, "ore": 4, "knowledge": 3, "qic": 1}
    areas: tuple[int, ...] = (2, 4)
    track: str = ""
    income: Goods = {"ore": 1, "knowledge": 1}
    starts: tuple[str, ...] = ("mine", "mine", "none", "none")
    stations: tuple[Goods, ...] = tuple({"credits": amount} for amount in (3, 4, 4, 5))
    labs: tuple[Goods, ...] = ({"knowledge": 1},) * 3
    institute: Goods = {"charge": 4, "tokens": 1}
    academy: Goods = {"knowledge": 2}
    academy_action: Tile = Tile.named("academy_qic")
    own_action: Tile | None = None
    institute_action: Tile | None = None
    ability: Translated = ""
    institute_ability: Translated = ""


FACTIONS = from_sheet(Faction, _DATA / "factions.csv", check=lambda one: WHEEL.index(one.home))


class Trade(Component):
    """A free action."""

    cost: Goods
    gives: Goods
    faction: Faction | None
    institute: bool
    gaia_phase: bool


TRADES = from_sheet(Trade, _DATA / "trades.csv")


class Sector(Component):
    planets: list[str]


SECTORS = from_sheet(Sector, _DATA / "sectors.csv")


def tiles(kind: str) -> list[Tile]:
    return [tile for tile in TILES if tile.kind == kind]
