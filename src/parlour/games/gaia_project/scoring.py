"""The end of the game, and the score sheet."""

from parlour import Row, translatable

from . import economy
from .components import Tile
from .state import Galaxy, Player

_AWARDS = (18, 12, 6, 0)
_LINES = {
    "start": translatable("Start"),
    "round": translatable("Round scoring"),
    "booster": translatable("Round boosters"),
    "token": translatable("Federations"),
    "tech": translatable("Tech tiles"),
    "advanced": translatable("Advanced tech tiles"),
    "shared": translatable("Q.I.C. actions"),
    "faction": translatable("Faction"),
    "charging": translatable("Charging"),
    "level": translatable("Research"),
    "final": translatable("Final scoring"),
    "goods": translatable("Leftovers"),
}


def awards(counts: list[int], tile: Tile) -> list[int]:
    """Equals share their places' points. Who has none of the thing gets nothing."""
    ranked = sorted(counts + [tile.neutral] * (len(counts) == 2), reverse=True)
    places = [_AWARDS[ranked.index(n) :][: ranked.count(n)] if n else (0,) for n in counts]
    return [sum(shared) // len(shared) for shared in places]


def leftovers(me: Player) -> int:
    power = me.power
    while power.can_burn:
        power = power.burnt(None)
    goods = sum(me.goods[good] for good in ("credits", "ore", "knowledge", "qic"))
    return (goods + power.ready(economy.token_worth(me))) // 3


def score_end(g: Galaxy) -> None:
    won = [awards([economy.count(g, me, tile.per) for me in g.players], tile) for tile in g.finals]
    for me in g.players:
        research = sum(4 * max(0, level - 2) for level in me.levels.values())
        me.points["level"] = me.points.get("level", 0) + research
        me.points |= {"final": sum(points[me.seat] for points in won), "goods": leftovers(me)}


def sheet(g: Galaxy) -> list[Row]:
    rows = ((label, [me.points.get(line, 0) for me in g.players]) for line, label in _LINES.items())
    return [Row(label, points) for label, points in rows if any(points)]
