"""The bots' rules of thumb. A worth is in credits."""

from typing import Any

from parlour import Move, One
from parlour.parts import Goods

from . import economy
from .building import steps_to
from .components import LEVELS, POWERS, ROUNDS, TRACKS, WHEEL, Faction, Term, Tile, Trade
from .state import Galaxy, Player

Ideas = list[tuple[float, Move]]

_WORTHS = {
    "credits": 1,
    "ore": 2.8,
    "knowledge": 3.2,
    "qic": 3.5,
    "formers": 2,
    "project": 0.7,
    "charge": 0.7,
    "power": 0.8,
    "tokens": 0.5,
    "steps": 5,
    "range": 4,
    "outpost": 4,
    "lowest": 9,
    "downgrade": 3,
    "swap": -9,
}
_POINT = (0.8, 0.8, 0.9, 1.1, 1.5, 2.2, 5)
"""By round."""
_POINTS_IN = {"tech": 6, "rescore": 8, "prize": 9, "discovery": 6}
_TRACKS = dict(zip(TRACKS, (1.9, 2.0, 0.3, 0.6, 0, 0), strict=True))
"""What a level is worth in each further round, beyond what it gives."""


def _left(g: Galaxy) -> int:
    return ROUNDS - g.round


def worth(g: Galaxy, me: Player, goods: Goods) -> float:
    """What a player has plenty of is worth less."""
    plenty = {"credits": me.goods["credits"] / 14, "ore": me.goods["ore"] / 6}
    found = (goods.get("points", 0)) * _POINT[g.round] + 3 * _left(g) * goods.get("tech", 0)
    for good, amount in goods.items():
        scarcity = max(0.5, 1.5 - plenty.get(good, 0.5) * 0.6)
        found += amount * (_WORTHS.get(good, 0) * scarcity / 1.2)
        found += amount * _POINTS_IN.get(good, 0) * _POINT[g.round]
    return found


def _profit(g: Galaxy, me: Player, choice: One[Any], option: object) -> float:
    deal = choice.note(option) if choice.note else None
    if not isinstance(deal, economy.Deal):
        return 0
    return worth(g, me, deal.gain) - worth(g, me, deal.cost) * (0.8 if _left(g) else 0.3)


def lasting(g: Galaxy, me: Player, tile: Tile) -> float:
    """What a tile will yet bring, after what it gives at once."""
    rounds = 1 if tile.kind == "booster" else _left(g) + 0.5
    often = {"action": tile.gives, "whenever": tile.each, "pass": economy.yield_of(g, me, tile)}
    each_round = worth(g, me, tile.income) + worth(g, me, often.get(tile.when, {}))
    return each_round * rounds if tile.when or tile.income else 9


def _surroundings(g: Galaxy, me: Player, cell: str) -> float:
    far, taken = g.distances(cell), g.occupants
    easy = sum(
        (3 - steps_to(me, kind)) / far[at]
        for at, kind in g.planets.items()
        if 0 < far[at] <= 3 and at not in taken and kind != "transdim"
    )
    company = any(g.near(cell, one) for one in g.others(me))
    return easy * 0.06 * _left(g) + 2 * company + min(2, len(g.near(cell, me))) * bool(g.round)


def prospects(g: Galaxy, faction: Faction) -> float:
    homes = [cell for cell, kind in g.planets.items() if kind == faction.home]
    kin = [WHEEL[(WHEEL.index(faction.home) + step) % len(WHEEL)] for step in (-1, 0, 1)]
    easy = [cell for cell, kind in g.planets.items() if kind in (*kin, "gaia")]
    near = sorted(sum(g.distances(home)[cell] <= 2 for cell in easy) for home in homes)
    return sum(near[-2:]) + sum(_WORTHS[good] * n for good, n in faction.income.items())


def sites(g: Galaxy, me: Player, action: str, choice: One[str]) -> Ideas:
    def gain(cell: str) -> float:
        if g.planets.get(cell) == "transdim":
            return 1.5 * _left(g) + 3 if _left(g) else -9
        return 2.6 * _left(g) + 2.2 * _POINT[g.round]

    return [
        (
            gain(cell) + _profit(g, me, choice, cell) + _surroundings(g, me, cell),
            Move(action, {"at": cell}),
        )
        for cell in choice.options
    ]


def upgrades(g: Galaxy, me: Player, cell: str, choice: One[Term]) -> Ideas:
    before, ideas = economy.total(economy.incomes(g, me)), []
    for kind in choice.options:
        after = economy.incomes(g, me.but(buildings=me.buildings | {cell: kind.id}))
        income = worth(g, me, economy.total(after)) - worth(g, me, before)
        power = (POWERS[kind.id] - POWERS[me.buildings[cell]]) * (
            1.3 if cell in me.federated else 2
        )
        way_on = 6 * (kind.id == "trading_station" and not g.built(me, kind.id))
        gain = income * _left(g) + power * _POINT[g.round] + way_on + 5 * (kind.id == "institute")
        ideas.append(
            (gain + _profit(g, me, choice, kind), Move("upgrade", {"at": cell, "to": kind}))
        )
    return ideas


def _level_worth(g: Galaxy, me: Player, track: str) -> float:
    level = me.levels[track]
    old, new = (LEVELS.get(f"{track}_{at}") for at in (level, level + 1))
    income = worth(g, me, new.income if new else {}) - worth(g, me, old.income if old else {})
    points = (0.7, 1.8, 4, 4, 4, 0)[level] * _POINT[g.round]
    return (income + _TRACKS[track] * (level < 3)) * _left(g) + points


def tracks(g: Galaxy, me: Player, choice: One[Term]) -> Ideas:
    return [
        (
            6 + _level_worth(g, me, track.id) + _profit(g, me, choice, track),
            Move("research", {"track": track}),
        )
        for track in choice.options
    ]


def actions(g: Galaxy, me: Player, choice: One[Tile]) -> Ideas:
    """Others may take a shared one first."""
    return [
        (_profit(g, me, choice, tile) * 2 + 3, Move("use", {"tile": tile}))
        for tile in choice.options
    ]


def takes(g: Galaxy, me: Player, choice: One[Tile]) -> list[Move]:
    def gain(tile: Tile) -> float:
        step = max(_level_worth(g, me, track) for track in g.tracks_of(tile))
        return _profit(g, me, choice, tile) + lasting(g, me, tile) + step

    return ranked([(gain(tile), Move("take", {"tile": tile})) for tile in choice.options])


def passes(g: Galaxy, me: Player, choice: One[Tile | None]) -> Ideas:
    return [
        (lasting(g, me, tile) / 100 if tile else 0, Move("retire", {"booster": tile}))
        for tile in choice.options
    ]


def trades(g: Galaxy, me: Player, choice: One[Trade]) -> Ideas:
    """Only when there is nothing better to do: power that is ready can't be charged."""
    wanted = "ore" if me.goods["ore"] * 2 < me.goods["credits"] else "credits"
    spare = ("power",) if _left(g) else ("power", "qic")
    return [
        (0.5, Move("convert", {"trade": trade}))
        for trade in choice.options
        if wanted in trade.gives and trade.cost.keys() & spare and me.goods[wanted] < 10
    ]


def federations(g: Galaxy, me: Player, proposals: list[list[str]]) -> Ideas:
    satellites = sum(cell not in me.buildings and cell not in me.federated for cell in proposals[0])
    gain = 9 * _POINT[g.round] + 6 - satellites * 0.9 * _left(g)
    return [(gain, Move("federate", {"hexes": proposals[0]}))]


def ranked(ideas: Ideas) -> list[Move]:
    return [move for _, move in sorted(ideas, key=lambda idea: -idea[0])[:4]]
