"""The occupations."""

from collections.abc import Callable
from typing import Literal

from parlour.parts import Goods, changed, discount, swap

from .. import hooks, housing
from ..components import Card
from ..hooks import MARKETS, on_play, on_use, piling, reached, spaces
from ..state import ROUNDS, Player, Village
from ..tasks import Deal, Effect, Later, Task, may, may_trade, one_of

GRAIN, VEGETABLE, WOOD, FOOD = {"grain": 1}, {"vegetable": 1}, {"wood": 1}, {"food": 1}
DAY_LABORER, GRAIN_SEEDS = spaces("Day Laborer"), spaces("Grain Seeds")
TRAVELING = spaces("Traveling Players")
BUILDING = ("room", "renovate")


def in_stone(card: str, task: Task, on_arrival: Goods | None = None) -> None:
    """If a Scholar plays it, it is in time for the same round."""

    def each_round(g: Village, me: Player) -> Task | Literal[False]:
        return me.farm.material == "stone" and task

    def arrives(g: Village, me: Player) -> Effect:
        return [on_arrival or {}, (g.phase == "start" and each_round(g, me)) or {}]

    hooks.ROUND_START[card], hooks.PLAYED[card] = each_round, arrives


def adopt(g: Village, me: Player) -> None:
    me.newborn, me.home = me.newborn - 1, me.home + 1


def groceries(g: Village, me: Player) -> list[Deal]:
    shelf = ["wood", "grain", "reed", "stone", "vegetable", "clay", "reed", "vegetable"]
    return [Deal({good: 1}, FOOD) for good in shelf[me.used("grocer") :][:1]]


def second_cut(g: Village, me: Player) -> Task | Literal[False]:
    fields = tuple(me.farm.sown_with("grain"))
    return bool(fields) and Task(("reap",), places=fields)


def piglet(g: Village, me: Player) -> Goods | Literal[False]:
    room = housing.fits(me, (me["sheep"], me["boar"] + 1, me["cattle"]))
    return g.round == 12 and me["boar"] > 1 and room and {"boar": 1}


def paper(me: Player) -> Callable[[Goods], list[Goods]]:
    return lambda fee: [changed(fee, {"wood": 1, "food": -len(me.occupations)})]


def later_occupations(g: Village, me: Player) -> int:
    return me.occupations[::-1].index(Card.named("tutor"))


on_play("animal_tamer", one_of(WOOD, GRAIN))
hooks.PETS["animal_tamer"] = lambda me: me.rooms

hooks.RENOVATES_TO["conservator"] = lambda me: me.farm.material == "wood" and "stone"

hooks.DISCOUNTS["hedge_keeper"] = lambda g, me, job: job.kind == "fence" and discount("wood", 3)

in_stone("plow_driver", may("plow", fee=FOOD))

hooks.EXCHANGES["adoptive_parents"] = lambda g, me: (
    g.phase == "work" and me.newborn > 0 and [Deal({}, FOOD)]
)
hooks.ACCEPTED["adoptive_parents"] = adopt

hooks.BONUS["stable_architect"] = lambda g, me: len(me.farm.lone_stables)

hooks.EXCHANGES["grocer"] = groceries
hooks.ACCEPTED["grocer"] = lambda g, me: None

hooks.USING["mushroom_collector"] = lambda g, me, at: (
    "wood" in at.piles and may_trade(WOOD, {"food": 2}, at)
)

hooks.DONE["roughcaster"] = lambda g, me, job: (
    (job.was == "clay" or (job.kind, job.material, job.again) == ("room", "clay", False))
    and {"food": 3}
)

hooks.DONE["wall_builder"] = lambda g, me, job: (
    job.kind == "room" and not job.again and Later(g.next_rounds(4), FOOD)
)

on_play("scythe_worker", GRAIN)
hooks.FEEDING["scythe_worker"] = second_cut

on_use(
    "seasonal_worker",
    DAY_LABORER,
    lambda g, me: one_of(GRAIN, VEGETABLE) if g.round >= 6 else GRAIN,
)

on_use("wood_cutter", piling("wood"), WOOD)

TILLING = spaces("Farmland", "Grain Seeds", "Grain Utilization", "Cultivation")
hooks.USED["firewood_collector"] = lambda g, me, at: at in TILLING and WOOD

hooks.ONCE["clay_hut_builder"] = lambda g, me: (
    me.farm.material != "wood" and Later(g.next_rounds(5), {"clay": 2})
)

hooks.SWAPS["frame_builder"] = lambda g, me, job: (
    job.kind in BUILDING and job.material != "wood" and [swap({job.material: 2}, WOOD)]
)

hooks.PLAYED["priest"] = lambda g, me: (
    (me.farm.material, me.rooms) == ("clay", 2) and {"clay": 3, "reed": 2, "stone": 2}
)

hooks.BONUS["braggart"] = lambda g, me: reached(
    len(me.cards) - len(me.occupations), (5, 5, 6, 7, 8, 9, 9, 10, 10)
)

on_use(
    "harpooner", spaces("Fishing"), lambda g, me: may_trade(WOOD, {"reed": 1, "food": me.people})
)

hooks.DISCOUNTS["stonecutter"] = lambda g, me, job: discount("stone")

hooks.USING["animal_dealer"] = lambda g, me, at: at in MARKETS and may_trade(FOOD, at.piles)

on_use("conjurer", TRAVELING, WOOD | GRAIN)

hooks.ANYONE_USING["lutenist"] = lambda g, me, at, user: (
    at in TRAVELING
    and user is not me
    and {me.seat: [FOOD | WOOD, may_trade({"food": 2}, VEGETABLE)]}
)

on_play("pig_breeder", {"boar": 1})
hooks.GOING_HOME["pig_breeder"] = piglet

on_use("cottager", DAY_LABORER, may("room", "renovate"))

in_stone("groom", may("stable", fee=WOOD), on_arrival=WOOD)

on_use("assistant_tiller", DAY_LABORER, may("plow"))

hooks.DISCOUNTS["master_bricklayer"] = lambda g, me, job: (
    job.kind == "major" and discount("stone", me.rooms - 2)
)

in_stone("scholar", may("occupation", "minor", fee=FOOD))

hooks.BONUS["organic_farmer"] = lambda g, me: housing.roomy_pastures(me, spare=3)

hooks.BONUS["tutor"] = later_occupations

ADVICE = [{"grain": 2}, {"clay": 3}, {"reed": 2}, {"sheep": 2}]
hooks.PLAYED["consultant"] = lambda g, me: ADVICE[len(g.players) - 1]

WALKS = [Deal({good: 1}, {"sheep": 1}) for good in ("boar", "vegetable", "stone")]
hooks.EXCHANGES["sheep_walker"] = lambda g, me: not me.strays and WALKS

hooks.ONCE["manservant"] = lambda g, me: (
    me.farm.material == "stone" and Later(g.next_rounds(ROUNDS), {"food": 3})
)

on_use("oven_firing_boy", piling("wood"), may("bake"))

hooks.SWAPS["paper_maker"] = lambda g, me, job: job.kind == "occupation" and [paper(me)]

hooks.ROUND_START["childless"] = lambda g, me: (
    me.rooms > 2 and me.people == 2 and [FOOD, one_of(GRAIN, VEGETABLE)]
)

hooks.ROUND_START["small_scale_farmer"] = lambda g, me: me.rooms == 2 and WOOD

ROCKY = spaces("Forest", "Reed Bank")
hooks.USING["geologist"] = lambda g, me, at: (
    (at in ROCKY or (at.id == "clay_pit" and len(g.players) > 2)) and {"clay": 1}
)

hooks.PLAYED["roof_ballaster"] = lambda g, me: may_trade(FOOD, {"stone": me.rooms})

hooks.INSTEAD["carpenter"] = lambda g, me, job: job.kind == "room" and {job.material: 3, "reed": 2}

hooks.PLAYED["house_steward"] = lambda g, me: {"wood": reached(g.rounds_left, (1, 3, 6, 9))}
hooks.BONUS_FOR_ALL["house_steward"] = lambda g, me: (
    3 * all(me.rooms >= one.rooms for one in g.players)
)

on_use("greengrocer", GRAIN_SEEDS, VEGETABLE)

hooks.SWAPS["brushwood_collector"] = lambda g, me, job: (
    job.kind in BUILDING and [swap({"reed": 2 if job.kind == "room" else 1}, WOOD)]
)

on_use("storehouse_keeper", spaces("Resource Market"), one_of({"clay": 1}, GRAIN))

hooks.ONCE["pastor"] = lambda g, me: (
    [one.seat for one in g.players if one.rooms == 2] == [me.seat]
    and {"wood": 3, "clay": 2, "reed": 1, "stone": 1}
)

hooks.PLAYED["sheep_whisperer"] = lambda g, me: Later(
    [g.round + n for n in (2, 5, 8, 10)], {"sheep": 1}
)

on_use("cattle_feeder", GRAIN_SEEDS, may_trade(FOOD, {"cattle": 1}))
