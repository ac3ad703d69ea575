"""The animal and spirit cards, and the shapes of their habitats."""

from pathlib import Path
from typing import Literal

from parlour import Component
from parlour.parts import from_sheet

from .tokens import Landscape


class Shape(Component):
    places: tuple[tuple[int, int], ...]
    """The other spaces of a habitat, as axial steps from the animal's own."""

    def turned(self) -> list[list[tuple[int, int]]]:
        """The places in all six directions."""
        turns = [list(self.places)]
        while len(turns) < 6:
            turns.append([(-r, q + r) for q, r in turns[-1]])
        return turns


Shape("pair", "side by side", ((1, 0),))
Shape("line", "in a straight line, in that order", ((1, 0), (2, 0)))
Shape("middle", "on opposite sides of it", ((1, 0), (-1, 0)))
Shape("triangle", "all touching each other", ((1, 0), (0, 1)))
Shape("vee", "both touching it, one space apart", ((1, 0), (-1, 1)))
Shape("fan", "all touching it, in a row", ((1, 0), (0, 1), (-1, 1)))
Shape("diamond", "in a diamond, with the last at the far tip", ((1, 0), (0, 1), (1, 1)))


class Animal(Component):
    home: Landscape
    """Where its cube goes."""
    shape: Shape
    others: tuple[Landscape, ...]
    points: tuple[int, ...]
    """By the cubes placed. For a spirit, by the height or the size of each thing that it counts."""
    counts: Literal["trees", "mountains", "fields", "buildings", "waters", "drops"] | None = None
    """Only a spirit has this. `waters` are groups of water tokens, and `drops` single ones."""
    suns: int = 0
    """What a spirit adds to a solo rating."""

    @property
    def back(self) -> str | None:
        return "spirit" if self.counts else None

    @property
    def cubes(self) -> int:
        return 1 if self.counts else len(self.points)


def check(card: Animal) -> None:
    if len(card.others) != len(card.shape.places):
        raise ValueError(f"a {card.shape.id} has {len(card.shape.places)} other spaces")
    if not card.points:
        raise ValueError("it needs points")


CARDS = from_sheet(Animal, Path(__file__).with_name("animals.csv"), check=check)
ANIMALS = [card for card in CARDS if not card.counts]
SPIRITS = [card for card in CARDS if card.counts]
