"""The log."""

from parlour import Event, Seat, Sentence, say, translatable
from parlour.parts import Goods

from .components import Faction, Sector, Term, Tile

_AMOUNTS = {
    "credits": translatable("{n} {:credits}"),
    "ore": translatable("{n} {:ore}"),
    "knowledge": translatable("{n} {:knowledge}"),
    "qic": translatable("{n} {:qic}"),
    "points": translatable("{n} {:points}"),
    "power": translatable("{n} {:power}"),
    "charge": translatable("{n} {:charge}"),
    "tokens": translatable("{n} {:tokens}"),
    "formers": translatable("{n} {:formers}"),
    "tech": translatable("{n} {:tech}"),
}
_TOKENS = ("project", "ready", "returning", "leaving", "burn")


def worded(goods: Goods) -> list[Sentence]:
    named = {"tokens" if good in _TOKENS else good: n for good, n in goods.items()}
    return [say(_AMOUNTS[good], n=n) for good, n in named.items() if good in _AMOUNTS]


class Act(Event):
    seat: Seat


class Dealt(Event):
    """The final scorings: {finals}."""

    finals: list[Tile]


class Drafted(Act):
    """{seat} puts the {faction} up for auction."""

    faction: Faction


class Bid(Act):
    """{seat} bids {bid} on the {faction}, with a limit of {limit}."""

    faction: Faction
    bid: int
    limit: int


class Levelled(Event):
    """Everyone gets {n} {:points}, so that nobody starts with less than 10."""

    n: int


class Settled(Act):
    """{seat} plays the {faction}."""

    faction: Faction


class Began(Event):
    """Round {round} begins: {scoring}"""

    round: int
    scoring: Tile


class Earned(Act):
    """{seat} has an income of {goods}."""

    goods: list[Sentence]


class Gained(Act):
    """{seat} gains {goods}."""

    goods: list[Sentence]
    points: int


class Built(Act):
    """{seat} builds: {building}, {planet}, sector {sector}."""

    at: str
    building: Term
    planet: Term | None
    sector: Sector
    cost: list[Sentence]

    def template(self) -> str:
        if self.planet is None:
            return translatable("{seat} builds: {building}, sector {sector}.")
        if self.cost:
            return translatable("{seat} pays {cost}: {building}, {planet}, sector {sector}.")
        return super().template()


class Swapped(Act):
    """{seat} moves the institute to sector {sector}."""

    sector: Sector


class Federated(Act):
    """{seat} forms a federation, with {n} new {n|satellite|satellites}."""

    n: int


class Advanced(Act):
    """{seat} reaches level {level} of {track}."""

    track: Term
    level: int
    tile: Tile | None


class Took(Act):
    """{seat} takes {tile}"""

    tile: Tile


class Covered(Act):
    """{seat} covers {tile}"""

    tile: Tile


class Used(Act):
    """{seat} uses {tile}"""

    tile: Tile


class Converted(Act):
    """{seat} converts {cost} to {goods}."""

    cost: list[Sentence]
    goods: list[Sentence]

    def template(self) -> str:
        return super().template() if self.goods else translatable("{seat} burns {cost}.")


class Charged(Act):
    """{seat} charges {n} {:charge} for {price} {:points}."""

    n: int
    price: int


class Declined(Act):
    """{seat} declines to charge."""


class Passed(Act):
    """{seat} passes."""
