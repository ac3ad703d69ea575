"""Gaining, paying and counting."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from parlour import Move, Next, One, Plan, Record, Sentence, Words, action, say
from parlour.parts import Goods, changed

from . import events, hooks
from .components import BIG, POWERS, STORES, Tile
from .power import GAIA, Power
from .state import Asked, Galaxy, Player

Rewards = list[tuple[str, Goods]]
"""Each with its line of the score sheet."""

GRANTS: dict[str, Callable[[Player, int], Plan]] = {}
"""Goods that are something to do, such as taking a tech tile."""

_MINE_ORE = (0, 1, 2, 2, 3, 4, 5, 6, 7)


class Deal(Record):
    """What a move would cost and give, for the board to show first."""

    cost: Goods
    gain: Goods


def total(rewards: Iterable[Goods]) -> Goods:
    found: Goods = {}
    for goods in rewards:
        for good, amount in goods.items():
            if amount:
                found[good] = found.get(good, 0) + amount
    return found


def deal(me: Player, cost: Goods, rewards: Rewards) -> Deal:
    return Deal(cost, _as_gained(me, total(goods for _, goods in rewards)))


def count(g: Galaxy, me: Player, what: str) -> int:
    built = list(me.buildings.values())
    match what:
        case "big":
            return sum(kind in BIG for kind in built)
        case "federation":
            return len(me.tokens)
        case "gaia":
            return sum(g.planets[cell] == "gaia" for cell in me.colonies)
        case "type":
            return len({g.planets[cell] for cell in me.colonies})
        case "sector":
            return len({g.sector(cell) for cell in me.structures})
        case "structure":
            return len(me.structures)
        case "federated":
            return sum(cell in me.federated for cell in me.structures)
        case "satellite":
            return len(me.satellites) + built.count("space_station")
    return built.count(what)


def yield_of(g: Galaxy, me: Player, tile: Tile) -> Goods:
    return changed(tile.gives, tile.each, count(g, me, tile.per)) if tile.per else tile.gives


def triggered(g: Galaxy, me: Player, deeds: dict[str, int]) -> Rewards:
    """What the round's scoring and tech tiles give for these deeds."""
    return [
        (tile.kind, changed({}, tile.each, deeds[tile.per]))
        for tile in (*g.scorings[g.round - 1 : g.round], *me.techs)
        if tile.when == "whenever" and deeds.get(tile.per)
    ]


def incomes(g: Galaxy, me: Player) -> list[Goods]:
    """One for each source, since the order of gaining tokens and charging matters."""
    faction, built = me.faction, list(me.buildings.values())
    return [
        faction.income,
        {"ore": _MINE_ORE[g.built(me, "mine")]},
        *faction.stations[: built.count("trading_station")],
        *faction.labs[: built.count("lab")],
        *([faction.institute] if "institute" in built else []),
        *([faction.academy] if "academy" in built else []),
        *(tile.income for tile in me.tiles if tile.income),
    ]


def power_of(g: Galaxy, me: Player, cell: str) -> int:
    kind = me.buildings[cell]
    more = hooks.FACTION_POWER(me.cards, g, me, cell) + hooks.TILE_POWER(me.cards, kind)
    return POWERS[kind] + sum(more)


def _as_gained(me: Player, goods: Goods) -> Goods:
    return hooks.GAINING.first(me.cards, goods, me, goods)


def receive(g: Galaxy, me: Player, goods: Goods, line: str = "") -> Goods:
    goods = _as_gained(me, goods)
    for good, amount in goods.items():
        if good == "points":
            me.points[line] = me.points.get(line, 0) + amount
        elif good in ("charge", "tokens"):
            me.power = me.power.gained(good, amount)
        elif good in GRANTS:
            g.trigger(GRANTS[good](me, amount))
        else:
            stock = me.goods[good] + amount
            me.goods[good] = min(stock, STORES.get(good, stock))
    return goods


def reward(g: Galaxy, me: Player, rewards: Rewards) -> None:
    gained = total([receive(g, me, goods, line) for line, goods in rewards])
    if words := events.worded(gained):
        g.emit(events.Gained(me.seat, words, gained.get("points", 0)))


def token_worth(me: Player) -> int:
    return hooks.TOKEN_WORTH.first(me.cards, 1, me)


def stock(me: Player, good: str, *, converting: bool = False) -> int:
    if good in me.goods:
        return me.goods[good]
    power = me.power
    match good:
        case "power":
            return power.ready(token_worth(me)) + power.spare * converting
        case "tokens" | "project":
            return power.tokens
        case "burn":
            return power.can_burn
    return power.areas[3 if good == "ready" else GAIA]


def short_of(me: Player, cost: Goods, *, converting: bool = False) -> Words | None:
    for good, amount in cost.items():
        if stock(me, good, converting=converting) < amount:
            if good == "burn":
                return "Burning takes two tokens in area II."
            return _too_dear(*cost.items())
    return None


# Each prompt refuses dozens of planets and actions, at the same few prices.
@lru_cache(maxsize=512)
def _too_dear(*cost: tuple[str, int]) -> Sentence:
    return say("You can't pay {cost}.", cost=events.worded(dict(cost)))


def return_area(me: Player) -> int:
    return hooks.RETURN_AREA.first(me.cards, 1)


def pay(g: Galaxy, me: Player, cost: Goods) -> None:
    """Power may take a decision, so whatever else changes it must wait for a later step."""
    for good, amount in cost.items():
        if good in me.goods:
            me.goods[good] -= amount
        else:
            choose_power(g, me, _ways_to_pay(me, good, amount))


def _ways_to_pay(me: Player, good: str, amount: int) -> list[Power]:
    power = me.power
    match good:
        case "power":
            return power.ways_to_spend(amount, token_worth(me))
        case "tokens" | "project":
            return power.ways_to_give(amount, GAIA if good == "project" else None)
        case "burn":
            return [power.burnt(hooks.ASHES.first(me.cards, None))]
        case "ready":
            return [power.moved(amount, 3, GAIA)]
    return [power.moved(amount, GAIA, return_area(me) if good == "returning" else None)]


def choose_power(g: Galaxy, me: Player, ways: list[Power]) -> None:
    if len(ways) == 1:
        me.power = ways[0]
    else:
        g.trigger(ArrangePower(me.seat, ways))


def pictured(power: Power) -> Sentence:
    _, one, two, three = power.areas
    areas = say("I: {one}, II: {two}, III: {three}", one=one, two=two, three=three)
    if power.stone < 1:
        return areas
    return say("{areas}, Brainstone in {area}", areas=areas, area="I" * power.stone)


class Granted(Asked):
    """It is skipped if it has no option, and no action that leads to it is then offered."""

    def options(self, g: Galaxy) -> One[Any]:
        raise NotImplementedError

    def arrive(self, g: Galaxy) -> Next:
        return None if self.options(g).is_empty() else self


def useless(g: Galaxy, me: Player, goods: Goods) -> Words | None:
    """Why what these goods grant can't be done."""
    for good in goods.keys() & GRANTS.keys():
        frame = GRANTS[good](me, goods[good])
        if isinstance(frame, Granted) and (choice := frame.options(g)).is_empty():
            return choice.otherwise
    return None


class ArrangePower(Asked):
    """{seat} must choose how the power tokens end up."""

    ways: list[Power]

    def outcomes(self, g: Galaxy) -> One[int]:
        return One(range(len(self.ways)), label=lambda way: pictured(self.ways[way]))

    @action(way=outcomes)
    def arrange(self, g: Galaxy, way: int) -> Next:
        """Choose"""
        self.me(g).power = self.ways[way]
        return None

    def shortlist(self, g: Galaxy) -> list[Move]:
        return [Move("arrange", {"way": 0})]
