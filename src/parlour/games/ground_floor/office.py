"""What a company pays, gains, remodels and builds. An Automa neither pays nor keeps anything."""

from parlour import Decision, Row, Words, say

from . import events
from .components import JOB_PRICES, MOST_POPULAR, MOST_STAFF, Task, Term, Tile
from .state import City, Company

REMODEL_PRICE = 3
_TENANT_PRICE = 7, 1


class Asked(Decision):
    def me(self, g: City) -> Company:
        return g.companies[self.seat]


def short_of(me: Company, money: int, info: int, supply: int = 0) -> Words | None:
    if me.automa:
        return None
    if supply > me.supply:
        return "That takes a supply."
    if money > me.money or info > me.info:
        return say("That takes {goods}.", goods=events.worded(money, info))
    return None


def gain(me: Company, money: int = 0, info: int = 0, supply: int = 0) -> None:
    if not me.automa:
        me.money, me.info = me.money + money, me.info + info
        me.supply = min(me.supply + supply, me.perk("storage"))


def pay(me: Company, money: int, info: int, supply: int = 0) -> None:
    gain(me, -money, -info, -supply)


def award(
    g: City, me: Company, source: str, money: int = 0, info: int = 0, supply: int = 0
) -> None:
    gain(me, money, info, supply)
    g.emit(events.Gained(*me.tag, events.worded(money, info, supply), Term.named(source)))


def income(me: Company) -> int:
    return 9 - 3 * me.staff + me.perk("money")


def wage(g: City, me: Company) -> int:
    return max(1, g.job_price - me.perk("hiring"))


def cannot_hire(g: City, me: Company) -> Words | None:
    if me.staff == MOST_STAFF:
        return "Your staff is complete."
    return short_of(me, wage(g, me), wage(g, me))


def hire(g: City, me: Company) -> None:
    pay(me, wage(g, me), wage(g, me))
    me.staff += 1
    me.untrained += not me.automa
    g.jobs = min(g.jobs + 1, len(JOB_PRICES) - 1)
    g.emit(events.Hired(*me.tag))


def fire(g: City, me: Company) -> None:
    me.staff, me.untrained = me.staff - 1, max(0, me.untrained - 1)
    g.emit(events.Fired(*me.tag))


def remodel(g: City, me: Company, room: Tile) -> None:
    me.remodeled.append(room)
    gain(me, supply=room.perks.get("storage", 0))
    g.emit(events.Remodeled(*me.tag, room))


def cannot_do(g: City, me: Company, task: Task) -> Words | None:
    if task.time > me.time:
        return say("That takes {n} {:time}.", n=task.time)
    if task.limit and me.done.count(task) == task.limit:
        return "You have used that as often as a round allows."
    if task.effect == "train" and not me.untrained:
        return "You have nobody to train."
    if task.effect == "remodel" and not me.plain_rooms:
        return "You have no room left to remodel."
    if task.effect in ("factory", "construction") and not g.free(task.effect):
        return "That building is full."
    if task.supply and me.supply == me.perk("storage"):
        return "You have no room for a supply."
    return short_of(me, 0, 0, task.uses)


def rise(g: City, me: Company, steps: int) -> None:
    """It lands on top of those who are there."""
    me.popularity = min(me.popularity + steps, MOST_POPULAR)
    g.order.remove(me.who)
    g.order.insert(sum(one.popularity > me.popularity for one in g.ranked), me.who)


def price(g: City, me: Company, tile: Tile) -> tuple[int, int]:
    money, info = _TENANT_PRICE if tile.kind == "tenant" else [4 + 2 * len(me.floors)] * 2
    return money - g.twist("steel"), info


def buildable(g: City, me: Company) -> list[Tile]:
    return [tile for tile in dict.fromkeys(g.for_sale) if tile not in me.improvements]


def worth(me: Company, tile: Tile) -> int:
    """Its points, for a company that has it."""
    counts = {
        "tenants": len(me.tenants),
        "floors": len(me.floors),
        "achievements": sum(floor.kind == "achievement" for floor in me.floors),
        "remodeled": len(me.remodeled),
        "level": me.level,
        "supply": me.supply,
        "staff": me.staff,
    }
    return tile.points + tile.each * ((me.automa and tile.most) or counts.get(tile.counts, 0))


def sheet(companies: list[Company]) -> list[Row]:
    return [
        Row("Remodeled rooms", [sum(room.points for room in one.remodeled) for one in companies]),
        Row(
            "Tenant improvements",
            [sum(worth(one, tenant.tile) for tenant in one.tenants) for one in companies],
        ),
        Row("Floors", [sum(worth(one, floor) for floor in one.floors) for one in companies]),
        Row("Money and info", [min(one.money, one.info) // 3 for one in companies]),
    ]


def prestige(me: Company) -> int:
    return sum(int(row.values[0]) for row in sheet([me]))
