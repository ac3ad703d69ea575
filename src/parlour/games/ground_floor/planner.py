"""The bots' rules of thumb. A worth is in money, and a point is about four."""

from statistics import fmean

from parlour import Move

from . import office
from .components import ROUNDS, Spot, Task, Term, Tile
from .state import City, Company

_ROOMS = ("meeting", "assembly", "closet", "training", "research", "advertising")
"""The most useful to remodel first, and to cover last."""
_A_ROUND = {"time": 1.5, "info": 1, "money": 1, "premium": 1}


def rounds_left(g: City) -> int:
    return ROUNDS - g.round


def _booked(g: City, me: Company, building: str) -> int:
    return sum(one is me for _, one in g.bookings(building))


def _goods(me: Company, money: float, info: float) -> float:
    """They are spent in pairs, so the scarcer is worth more."""
    lack = max(-0.5, min(0.5, (me.money - me.info) / 16))
    return money * (1 - lack) + info * (1 + lack)


def _spare(g: City, me: Company) -> tuple[float, float]:
    """What will be left once the booked floors are paid, with what the round should bring."""
    due = sum(4 + 2 * (len(me.floors) + n) for n in range(_booked(g, me, "construction")))
    products = _booked(g, me, "factory") + _booked(g, me, "retail")
    advice = sum(
        who == me.who and f"consulting_{row + 1}" in g.booked for row, who in enumerate(g.consulted)
    )
    return me.money + 3 * g.upswing * products - due, me.info + 10 * advice + me.time - 1 - due


def hires(g: City, me: Company) -> bool:
    return g.round <= 3 and me.staff < 1 and office.wage(g, me) <= 4


def best_room(me: Company) -> Tile:
    return min(me.plain_rooms, key=lambda room: _ROOMS.index(room.id))


def remodels(g: City, me: Company) -> bool:
    if not me.plain_rooms or office.short_of(me, 3, 3) or min(_spare(g, me)) < 3:
        return False
    return best_room(me).id == "meeting" or not rounds_left(g)


def _spot_worth(g: City, me: Company, spot: Spot) -> float:
    money, info = _spare(g, me)
    worth = 0.0
    if spot.building == "construction":
        floor = 4 + 2 * (len(me.floors) + _booked(g, me, "construction"))
        wanted = any(tile.kind != "tenant" for tile in office.buildable(g, me))
        return 9 if wanted and money - spot.money >= floor and info - spot.info >= floor else -9
    if spot.building == "consulting":
        row = int(spot.place[-1]) - 1
        worth = _goods(me, 0, 7.5 - row) * bool(rounds_left(g))
        worth += _goods(me, 0, 9) * (g.consulted[row : row + 1] == [me.who])
    elif spot.building == "factory":
        worth = _goods(me, 7 + 1.5 * g.upswing - 1.5 * len(g.bookings("factory")), 0)
    elif spot.building == "warehouse":
        room = me.perk("storage") - me.supply - _booked(g, me, "warehouse")
        worth = 4.5 * (room > 0 and rounds_left(g) > 0)
    elif spot.building == "exchange":
        worth = _goods(me, min(5, g.upswing + 1.5 * rounds_left(g)), 0)
    elif spot.building == "agency":
        worth = 3 * (len(g.order) > 2 and g.order[-1] == me.who and not _booked(g, me, "agency"))
    committed = _booked(g, me, "construction") and (money < spot.money or info < spot.info)
    return worth - _goods(me, spot.money, spot.info) - 9 * bool(committed)


def _task_worth(g: City, me: Company, task: Task) -> float:
    effects = {"train": 3 * rounds_left(g), "remodel": 8, "factory": 8, "networking": 0.5}
    worth = _goods(me, task.money, task.info) + effects.get(task.effect, 0)
    return (worth + 4 * (task.supply - task.uses) * bool(rounds_left(g))) / task.time


def schedule(g: City, me: Company, spots: list[Spot], tasks: list[Task]) -> list[Move]:
    if remodels(g, me):
        return [Move("remodel", {"room": best_room(me)})]
    moves = [(_spot_worth(g, me, spot), Move("book", {"spot": spot})) for spot in spots]
    moves += [(_task_worth(g, me, task), Move("work", {"task": task})) for task in tasks]
    moves += [] if tasks else [(0, Move("idle", {}))]
    return [move for _, move in sorted(moves, key=lambda one: -one[0])[:4]]


def bonus(g: City, me: Company, term: Term) -> float:
    later = bool(rounds_left(g))
    worths = {"remodel": 6, "time": 2 * later, "supply": 4 * (me.supply < me.perk("storage"))}
    return worths.get(term.id, _goods(me, 2 * (term.id == "money"), 2 * (term.id == "info")))


def shelves(g: City, me: Company, demand: list[int]) -> list[Spot]:
    def worth(shelf: Spot) -> float:
        mine = shelf.bracket, g.order.index(me.who)
        others = [(spot.bracket, g.order.index(one.who)) for spot, one in g.bookings("retail")]
        ahead = sum(one <= mine for one in others) + len(g.bookings("factory")) * 0.7
        fallback = max(3, shelf.money - 8) if rounds_left(g) else 3
        return fmean(shelf.money if ahead < consumers else fallback for consumers in demand)

    return sorted(g.free("retail"), key=lambda shelf: -worth(shelf))[:3]


def tiles(g: City, me: Company, options: list[Tile]) -> list[Tile]:
    def worth(tile: Tile) -> float:
        perks = sum(_A_ROUND.get(name, 0) * amount for name, amount in tile.perks.items())
        points = office.worth(me, tile) + 3 * ("lofts" in tile.perks)
        return 4 * points + perks * rounds_left(g)

    return sorted(options, key=lambda tile: -worth(tile))[:3]


def place(me: Company, places: list[str]) -> str:
    taken = [tenant.at for tenant in me.tenants]
    return min(places, key=lambda at: (at in taken, -_ROOMS.index(at) if at in _ROOMS else -9))
