"""The minor improvements."""

from parlour.parts import discount, swap

from .. import hooks
from ..components import Card, Space
from ..hooks import MARKETS, NEEDS, on_play, on_use, piling, reached, spaces
from ..state import HARVESTS, ROUNDS, Player, Village
from ..tasks import Deal, Later, Points, Task, may, may_trade

FOOD = {"food": 1}
IMPROVING = ("major", "minor")
FISHING, FARMLAND = Space.named("fishing"), Space.named("farmland")
WISHES = spaces("Basic Wish for Children", "Urgent Wish for Children", "Modest Wish for Children")


def needs_occupations(least: int, most: int, *cards: str) -> None:
    for card in cards:
        NEEDS[card] = lambda g, me: least <= len(me.occupations) <= most


def three_meals(g: Village, me: Player) -> Later:
    return Later(g.next_rounds(3), FOOD)


def beside_the_brook(g: Village, space: Space) -> bool:
    first = next(one for one in g.spaces if one.stage)
    return space is first or space.name in ("Forest", "Clay Pit", "Reed Bank")


def rotates(me: Player) -> bool:
    return all([me.farm.sown_with("grain"), me.farm.sown_with("vegetable"), me.farm.fallow])


needs_occupations(1, 99, "canoe", "moldboard_plow")
needs_occupations(2, 99, "threshing_board", "large_greenhouse", "loom", "sack_cart", "beanfield")
needs_occupations(3, 99, "three_field_rotation", "loam_pit", "acorns_basket")
needs_occupations(2, 2, "pond_hut")
needs_occupations(0, 3, "lumber_mill", "butter_churn")

on_play("shifting_cultivation", may("plow"))

hooks.PLAYED["clay_embankment"] = lambda g, me: {"clay": me["clay"] // 2}

on_play("young_animal_market", {"cattle": 1})

hooks.PASTURE_ROOM["drinking_trough"] = lambda: 2

on_play("rammed_clay", {"clay": 1})
hooks.SWAPS["rammed_clay"] = lambda g, me, job: (
    job.kind == "fence" and [swap({"wood": 1}, {"clay": 1}, me["clay"])]
)

hooks.ROUND_START["handplow"] = lambda g, me: (
    g.round == me.cards[Card.named("handplow")] + 5 and may("plow")
)

on_use("threshing_board", spaces("Farmland", "Cultivation"), may("bake"))

NEEDS["sleeping_corner"] = lambda g, me: len(me.farm.sown_with("grain")) >= 2
hooks.SHARES["sleeping_corner"] = lambda g, me, at: (
    at in WISHES and [seat != me.seat for seat in g.workers.get(at, ())] == [True]
)

hooks.BONUS["manger"] = lambda g, me: reached(len(me.farm.fenced), (6, 7, 8, 10))

NEEDS["big_country"] = lambda g, me: not me.farm.unused
hooks.PLAYED["big_country"] = lambda g, me: [Points(g.rounds_left), {"food": 2 * g.rounds_left}]

NEEDS["wool_blankets"] = lambda g, me: me["sheep"] >= 5
hooks.BONUS["wool_blankets"] = lambda g, me: {"wood": 3, "clay": 2}.get(me.farm.material)

hooks.PLAYED["pond_hut"] = three_meals

hooks.ANYONE_USING["milk_jug"] = lambda g, me, at, user: (
    at.id == "cattle_market" and {seat: {"food": 3 if seat == me.seat else 1} for seat in g.seats}
)

hooks.GOING_HOME["claypipe"] = lambda g, me: me.gathered >= 7 and {"food": 2}

hooks.DONE["junk_room"] = lambda g, me, job: job.kind in IMPROVING and FOOD

hooks.USING["basket"] = lambda g, me, at: (
    "wood" in at.piles and may_trade({"wood": 2}, {"food": 3}, at)
)

hooks.DONE["dutch_windmill"] = lambda g, me, job: (
    job.kind == "bake" and g.round - 1 in HARVESTS and {"food": 3}
)

on_use("corn_scoop", spaces("Grain Seeds"), {"grain": 1})

hooks.PLAYED["large_greenhouse"] = lambda g, me: Later(
    [g.round + n for n in (4, 7, 9)], {"vegetable": 1}
)

hooks.SHIFTS_CROPS["clearing_spade"] = lambda: True

hooks.DISCOUNTS["lumber_mill"] = lambda g, me, job: job.kind in IMPROVING and discount("wood")

on_use("canoe", {FISHING}, {"food": 1, "reed": 1})

on_use("stone_tongs", piling("stone"), {"stone": 1})

hooks.DONE["shepherds_crook"] = lambda g, me, job: (
    job.kind == "fence" and job.size >= 4 and {"sheep": 2}
)

on_play("mini_pasture", Task(("fence",), fee={}, largest=1))

on_play("market_stall", {"vegetable": 1})

hooks.BEDS["caravan"] = lambda: 1

hooks.INSTEAD["carpenters_parlor"] = lambda g, me, job: (
    (job.kind, job.material) == ("room", "wood") and {"wood": 2, "reed": 2}
)

on_play("mining_hammer", FOOD)
hooks.DONE["mining_hammer"] = lambda g, me, job: job.kind == "renovate" and may("stable", fee={})

on_use("moldboard_plow", {FARMLAND}, lambda g, me: me.used("moldboard_plow") < 2 and may("plow"))

hooks.GOES_AGAIN["lasso"] = lambda g, at: [
    one for one in g.spaces if at in MARKETS or one in MARKETS
]

on_play("bread_paddle", FOOD)
hooks.DONE["bread_paddle"] = lambda g, me, job: job.kind == "occupation" and may("bake")

NEEDS["mantlepiece"] = lambda g, me: me.farm.material != "wood"
hooks.PLAYED["mantlepiece"] = lambda g, me: Points(g.rounds_left)
hooks.STOPS_RENOVATING["mantlepiece"] = lambda: True

hooks.PRICES["bottles"] = lambda g, me: [{"clay": me.people, "food": me.people}]

hooks.FIELD_PHASE["loom"] = lambda g, me: {"food": reached(me["sheep"], (1, 4, 7))}
hooks.BONUS["loom"] = lambda g, me: me["sheep"] // 3

NEEDS["strawberry_patch"] = lambda g, me: len(me.farm.sown_with("vegetable")) >= 2
hooks.PLAYED["strawberry_patch"] = three_meals

on_use("herring_pot", {FISHING}, three_meals)

hooks.FIELD_PHASE["butter_churn"] = lambda g, me: {"food": me["sheep"] // 3 + me["cattle"] // 2}

NEEDS["brook"] = lambda g, me: me.seat in g.workers.get(FISHING, ())
hooks.USING["brook"] = lambda g, me, at: beside_the_brook(g, at) and FOOD

hooks.ROUND_START["scullery"] = lambda g, me: me.farm.material == "wood" and FOOD

hooks.FIELD_PHASE["three_field_rotation"] = lambda g, me: rotates(me) and {"food": 3}

on_use("pitchfork", spaces("Grain Seeds"), lambda g, me: FARMLAND in g.workers and {"food": 3})

on_play("sack_cart", Later((5, 8, 11, 14), {"grain": 1}))

hooks.FIELD_FOR["beanfield"] = lambda: "vegetable"

NEEDS["thick_forest"] = lambda g, me: me["clay"] >= 5
on_play("thick_forest", Later(range(2, ROUNDS + 1, 2), {"wood": 1}))

on_use("loam_pit", spaces("Day Laborer"), {"clay": 3})

hooks.EXCHANGES["hard_porcelain"] = lambda g, me: [
    Deal({"stone": n}, {"clay": n + 1}) for n in (1, 2, 3)
]

hooks.PLAYED["acorns_basket"] = lambda g, me: Later(g.next_rounds(2), {"boar": 1})
