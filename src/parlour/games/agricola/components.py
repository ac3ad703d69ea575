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


def _goods(written: list[str]) -> Goods:
    """From items such as "2 wood"."""
    return {Good.named(good).id: int(amount) for amount, good in map(str.split, written)}


class Card(Component):
    kind: Literal["occupation", "minor", "major"]
    text: Translated
    players: int = 1
    """The fewest with which it is used."""
    cost: list[str] = []
    points: int = 0
    needs: Translated = ""
    passes: bool = False

    @property
    def back(self) -> str:
        return self.kind

    @property
    def price(self) -> Goods:
        return _goods(self.cost)


class Space(Component):
    stage: int
    """0 for those that are there from the start."""
    players: list[int]
    piles: list[str] = []
    gives: list[str] = []
    text: Translated = ""
    only: Literal["", "cards", "beginner", "tile"] = ""

    @property
    def growth(self) -> Goods:
        """What is added to it each round."""
        return _goods(self.piles)

    @property
    def gift(self) -> Goods:
        return _goods(self.gives)


CARDS = from_sheet(Card, _DATA / "cards.csv", check=lambda card: card.price)
SPACES = from_sheet(Space, _DATA / "spaces.csv", check=lambda one: one.growth | one.gift)


def amounts(goods: Goods) -> list[Sentence]:
    """For a sentence. A price may also hold a card to give back."""
    return [
        say("{n} {good}", n=amount, good=Good.named(id))
        if id in GOODS
        else say("{card}", card=Card.named(id))
        for id, amount in goods.items()
    ]
