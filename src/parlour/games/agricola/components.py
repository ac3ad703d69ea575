"""The goods, the cards and the action spaces."""

from pathlib import Path
from typing import Literal

from parlour import Component, Sentence, Translated, say
from parlour.parts import Goods, from_sheet

_DATA = Path(__file__).with_name("data")

BUILDING = ("wood", "clay", "reed", "stone")
CROPS = {"grain": 3, "vegetable": 2}
"""With how many a sown field holds."""
ANIMALS = ("sheep", "boar", "cattle")


class Good(Component):
    pass


Good("food", "food")
Good("wood", "wood")
Good("clay", "clay")
Good("reed", "reed")
Good("stone", "stone")
Good("grain", "grain")
Good("vegetable", "vegetable")
Good("sheep", "sheep")
Good("boar", "boar")
Good("cattle", "cattle")
GOODS = [good.id for good in Good.all()]


def _known(goods: Goods) -> list[Good]:
    return [Good.named(good) for good in goods]


class Card(Component):
    kind: Literal["occupation", "minor", "major"]
    text: Translated
    players: int = 1
    """The fewest with which it is used."""
    cost: Goods = {}
    points: int = 0
    needs: Translated = ""
    passes: bool = False

    @property
    def back(self) -> str:
        return self.kind


class Space(Component):
    stage: int
    """0 for those that are there from the start."""
    players: list[int]
    piles: Goods = {}
    """What is added to it each round."""
    gives: Goods = {}
    text: Translated = ""
    only: Literal["", "cards", "beginner", "tile"] = ""


CARDS = from_sheet(Card, _DATA / "cards.csv", check=lambda card: _known(card.cost))
SPACES = from_sheet(Space, _DATA / "spaces.csv", check=lambda one: _known(one.piles | one.gives))


def amounts(goods: Goods) -> list[Sentence]:
    """For a sentence. A price may also hold a card to give back."""
    return [
        say("{n} {good}", n=amount, good=Good.named(id))
        if id in GOODS
        else say("{card}", card=Card.named(id))
        for id, amount in goods.items()
    ]
