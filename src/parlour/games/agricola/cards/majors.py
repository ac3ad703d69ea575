"""The major improvements."""

from ..components import Card
from ..hooks import EXCHANGES, FEEDING, OVENS, PLAYED, PRICES, WORKSHOPS, Oven, Workshop, on_play
from ..tasks import Deal, Later, may, may_trade


def cooker(card: str, bread: int, **food: int) -> None:
    deals = [Deal({"food": amount}, {good: 1}) for good, amount in food.items()]
    EXCHANGES[card] = lambda g, me: deals
    OVENS[card] = lambda: Oven(bread)


def hearth(card: str) -> None:
    cooker(card, 3, vegetable=3, sheep=2, boar=3, cattle=4)
    PRICES[card] = lambda g, me: [Card.named(card).cost, {"fireplace_2": 1}, {"fireplace_3": 1}]


def oven(card: str, food: int, most: int) -> None:
    OVENS[card] = lambda: Oven(food, most)
    on_play(card, may("bake"))


def workshop(card: str, good: str, food: int, steps: tuple[int, ...]) -> None:
    FEEDING[card] = lambda g, me: may_trade({good: 1}, {"food": food})
    WORKSHOPS[card] = lambda: Workshop(good, steps)


cooker("fireplace_2", 2, vegetable=2, sheep=2, boar=2, cattle=3)
cooker("fireplace_3", 2, vegetable=2, sheep=2, boar=2, cattle=3)
hearth("hearth_4")
hearth("hearth_5")
PLAYED["well"] = lambda g, me: Later(g.next_rounds(5), {"food": 1})
oven("clay_oven", 5, most=1)
oven("stone_oven", 4, most=2)
workshop("joinery", "wood", 2, (3, 5, 7))
workshop("pottery", "clay", 2, (3, 5, 7))
workshop("basketmaker", "reed", 3, (2, 4, 5))
