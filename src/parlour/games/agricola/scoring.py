"""The score sheet."""

from collections.abc import Callable

from parlour import Row

from . import hooks
from .components import BUILDING
from .state import Player, Village

_ROOM = {"wood": 0, "clay": 1, "stone": 2}


def _stepped(amount: int, *steps: int) -> int:
    return hooks.reached(amount, steps) or -1


def _grown(me: Player, crop: str) -> int:
    return me[crop] + sum(crops.count(crop) for crops in me.farm.fields.values())


def _bonus(g: Village, me: Player) -> int:
    anyones = (card for player in g.players for card in player.cards)
    crafts = (hooks.reached(me[shop.good], shop.steps) for shop in hooks.WORKSHOPS(me.cards))
    return me.bonus + sum(
        [*hooks.BONUS(me.cards, g, me), *hooks.BONUS_FOR_ALL(anyones, g, me), *crafts]
    )


def leftovers(me: Player) -> int:
    """Building resources, once the workshops have had theirs."""
    shops = hooks.WORKSHOPS(me.cards)
    spent = (
        max((step for step in shop.steps if step <= me[shop.good]), default=0) for shop in shops
    )
    return sum(me[good] for good in BUILDING) - sum(spent)


def sheet(g: Village) -> list[Row]:
    def each(points: Callable[[Player], int]) -> list[int]:
        return [points(me) for me in g.players]

    return [
        Row("Fields", each(lambda me: _stepped(len(me.farm.tiles), 2, 3, 4, 5))),
        Row("Pastures", each(lambda me: _stepped(len(me.farm.pastures), 1, 2, 3, 4))),
        Row("Grain", each(lambda me: _stepped(_grown(me, "grain"), 1, 4, 6, 8))),
        Row("Vegetables", each(lambda me: _stepped(_grown(me, "vegetable"), 1, 2, 3, 4))),
        Row("Sheep", each(lambda me: _stepped(me["sheep"], 1, 4, 6, 8))),
        Row("Boar", each(lambda me: _stepped(me["boar"], 1, 3, 5, 7))),
        Row("Cattle", each(lambda me: _stepped(me["cattle"], 1, 2, 4, 6))),
        Row("Unused spaces", each(lambda me: -len(me.farm.unused))),
        Row("Fenced stables", each(lambda me: len(me.farm.stables) - len(me.farm.lone_stables))),
        Row("Rooms", each(lambda me: me.rooms * _ROOM[me.farm.material])),
        Row("People", each(lambda me: 3 * me.people)),
        Row("Begging", each(lambda me: -3 * me.begging)),
        Row("Cards", each(lambda me: sum(card.points for card in me.cards))),
        Row("Bonus points", each(lambda me: _bonus(g, me))),
    ]
