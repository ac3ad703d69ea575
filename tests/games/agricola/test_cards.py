"""Every card's effect. The last test fails for a card that is named nowhere here."""

import re
from pathlib import Path

import pytest

from parlour.games.agricola.components import CARDS, Card, Space
from parlour.testing import arrange
from tests.games.agricola.scenes import Scene, dawn, dusk, plays, ring

THREE = ["a1", "a2", "a3"]
PLENTY = dict.fromkeys(["wood", "clay", "reed", "stone", "food"], 20)
LEARNED = ["tutor", "braggart", "conservator", "carpenter"]
SOWN = {"d1": ["grain"], "e1": ["grain"], "d2": ["vegetable"], "e2": ["vegetable"]}


@pytest.mark.parametrize(
    ("card", "space", "goods"),
    [
        ("wood_cutter", "grove", {"wood": 3}),
        ("wood_cutter", "clay_pit", {"clay": 1}),
        ("conjurer", "traveling_players", {"food": 1, "wood": 1, "grain": 1}),
        ("geologist", "forest", {"wood": 3, "clay": 1}),
        ("geologist", "reed_bank", {"reed": 1, "clay": 1}),
        ("geologist", "clay_pit", {"clay": 2}),
        ("greengrocer", "grain_seeds", {"grain": 1, "vegetable": 1}),
        ("corn_scoop", "grain_seeds", {"grain": 2}),
        ("canoe", "fishing", {"food": 2, "reed": 1}),
        ("stone_tongs", "eastern_quarry", {"stone": 2}),
        ("stone_tongs", "resource_market_4", {"reed": 1, "stone": 1, "food": 1}),
        ("loam_pit", "day_laborer", {"food": 2, "clay": 3}),
        ("brook", "reed_bank", {"reed": 1, "food": 1}),
        ("brook", "grove", {"wood": 2}),
        ("pitchfork", "grain_seeds", {"grain": 1}),
    ],
)
def test_a_card_adds_goods_to_a_space(card, space, goods):
    assert Scene(card, players=4).go(space).goods == goods


@pytest.mark.parametrize(
    ("card", "space", "gain", "left"),
    [
        ("seasonal_worker", "day_laborer", {"vegetable": 1}, {"wood": 1, "food": 3}),
        ("harpooner", "fishing", {"reed": 1}, {"food": 4}),
        ("animal_dealer", "pig_market", {"boar": 1}, {"wood": 1, "boar": 2}),
        (
            "storehouse_keeper",
            "resource_market_4",
            {"clay": 1},
            {"wood": 1, "food": 2, "reed": 1, "stone": 1},
        ),
        ("cattle_feeder", "grain_seeds", {"cattle": 1}, {"wood": 1, "grain": 1}),
    ],
)
def test_a_card_makes_one_offer_at_a_space(card, space, gain, left):
    scene = Scene(card, players=4, wood=1, food=1).go(space)
    scene.do(
        "accept", deal=next(one for one in scene.offers() if gain.keys() <= one["gain"].keys())
    )
    assert (scene.goods, scene.offers()) == (gain | left, [])


def test_what_some_of_those_depend_on():
    assert Scene("geologist").go("clay_pit").goods == {"clay": 1}
    assert Scene("seasonal_worker", round=5).go("day_laborer").goods == {"food": 2, "grain": 1}
    assert Scene("pitchfork").occupy("farmland", 1).go("grain_seeds").me["food"] == 3
    assert Scene("brook", clay=2).go("major_improvement").me["food"] == 1


@pytest.mark.parametrize(("card", "wood", "food"), [("mushroom_collector", 1, 2), ("basket", 2, 3)])
def test_wood_is_put_back_for_food(card, wood, food):
    scene = Scene(card).go("forest").take(food=food)
    assert scene.goods == {"wood": 3 - wood, "food": food}
    assert scene.g.spaces[Space.named("forest")] == {"wood": wood}


@pytest.mark.parametrize(
    ("card", "space", "actions"),
    [
        ("cottager", "day_laborer", ["build_room", "renovate"]),
        ("assistant_tiller", "day_laborer", ["plow"]),
        ("oven_firing_boy", "forest", ["bake"]),
        ("threshing_board", "farmland", ["bake"]),
        ("threshing_board", "cultivation", ["bake"]),
    ],
)
def test_a_card_allows_one_more_thing_at_a_space(card, space, actions):
    scene = Scene(card, "fireplace_2", grain=2, **PLENTY).go(space)
    assert all(map(scene.offers, actions))
    scene.match.play(0, next(one for one in scene.match.moves(0) if one.action == actions[0]))
    assert not any(map(scene.offers, actions))


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [
        ("scythe_worker", {}, {"grain": 1}),
        ("pig_breeder", {}, {"boar": 1}),
        ("groom", {}, {"wood": 1}),
        ("priest", {}, {}),
        ("priest", {"material": "clay"}, {"clay": 3, "reed": 2, "stone": 2}),
        ("priest", {"material": "clay", "rooms": THREE}, {}),
        ("consultant", {"players": 1}, {"grain": 2}),
        ("consultant", {}, {"clay": 3}),
        ("consultant", {"players": 3}, {"reed": 2}),
        ("consultant", {"players": 4}, {"sheep": 2}),
        ("house_steward", {"round": 5}, {"wood": 4}),
        ("house_steward", {"round": 9}, {"wood": 2}),
        ("house_steward", {"round": 14}, {}),
        ("clay_embankment", {"food": 1, "clay": 5}, {"clay": 7}),
        ("young_animal_market", {"sheep": 1}, {"cattle": 1}),
        ("market_stall", {"grain": 1}, {"vegetable": 1}),
        ("rammed_clay", {}, {"clay": 1}),
        ("junk_room", {"wood": 1, "clay": 1}, {"food": 1}),
        ("mining_hammer", {"wood": 1}, {"food": 1}),
        ("bread_paddle", {"wood": 1}, {"food": 1}),
        ("bottles", {"people": 3, "clay": 4, "food": 3}, {"clay": 1}),
    ],
)
def test_what_a_card_costs_and_gives_at_once(card, before, after):
    assert plays(card, **before).goods == after


@pytest.mark.parametrize(
    ("card", "good", "rounds"),
    [
        ("sheep_whisperer", "sheep", [8, 11, 14]),
        ("pond_hut", "food", [7, 8, 9]),
        ("strawberry_patch", "food", [7, 8, 9]),
        ("large_greenhouse", "vegetable", [10, 13]),
        ("sack_cart", "grain", [8, 11, 14]),
        ("thick_forest", "wood", [8, 10, 12, 14]),
        ("acorns_basket", "boar", [7, 8]),
    ],
)
def test_a_card_played_in_round_6_sends_goods_to_later_rounds(card, good, rounds):
    scene = plays(card, *LEARNED[: 2 + (card == "acorns_basket")], fields=SOWN, **PLENTY)
    assert scene.me.coming == {round: {good: 1} for round in rounds}


def test_goods_arrive_when_their_round_begins():
    assert dawn(coming={6: {"reed": 2}, 7: {"wood": 1}}).goods == {"reed": 2}
    assert dawn(coming={6: {"boar": 1}}, sheep=1).asked == [(0, "Work")]


@pytest.mark.parametrize(
    ("card", "enough", "short"),
    [
        *((one, {"cards": 1}, {}) for one in ("canoe", "moldboard_plow")),
        *(
            (one, {"cards": 2}, {"cards": 1})
            for one in ("threshing_board", "large_greenhouse", "loom", "sack_cart", "beanfield")
        ),
        *(
            (one, {"cards": 3}, {"cards": 2})
            for one in ("three_field_rotation", "loam_pit", "acorns_basket")
        ),
        *((one, {"cards": 3}, {"cards": 4}) for one in ("lumber_mill", "butter_churn")),
        ("pond_hut", {"cards": 2}, {"cards": 3}),
        *(
            (one, {"fields": SOWN}, {"fields": {"d1": ["grain"]}})
            for one in ("sleeping_corner", "strawberry_patch")
        ),
        ("wool_blankets", {"sheep": 5, "pastures": ["d1 e1"]}, {"sheep": 4, "pastures": ["d1 e1"]}),
        ("mantlepiece", {"material": "clay"}, {}),
        ("thick_forest", {"clay": 5}, {"clay": 4}),
    ],
)
def test_a_cards_condition(card, enough, short):
    def playable(farm):
        rest = PLENTY | {name: value for name, value in farm.items() if name != "cards"}
        scene = Scene(*LEARNED[: farm.get("cards", 0)], hand=[card], **rest)
        return scene.go("meeting_place").offers("play") == [card]

    assert (playable(enough), playable(short)) == (True, False)


def test_the_brook_needs_your_person_fishing():
    assert not Scene(hand=["brook"]).occupy("fishing", 1).go("meeting_place").offers("play")
    assert Scene(hand=["brook"]).occupy("fishing", 0).go("meeting_place").offers("play")


def test_big_country_needs_a_full_farm():
    farm = {"rooms": THREE, "pastures": ["b1 c1 d1 e1 b2 c2 d2 e2 b3 c3 d3 e3"], "round": 11}
    assert not Scene(hand=["big_country"]).go("meeting_place").offers("play")
    scene = plays("big_country", **farm)
    assert (scene.goods, scene.points("Bonus points")) == ({"food": 6}, 3)


def test_a_passing_card_goes_to_the_left_or_alone_leaves_the_game():
    scene = plays("shifting_cultivation", players=3, food=2).do("plow", at="e1")
    assert (scene.me.cards, list(scene.g.players[1].hand)) == (
        {},
        [Card.named("shifting_cultivation")],
    )
    assert not plays("market_stall", players=1, grain=1).me.hand


@pytest.mark.parametrize(
    ("cards", "material", "ways"),
    [
        (["carpenter"], "clay", [{"clay": 3, "reed": 2}]),
        (["carpenters_parlor"], "wood", [{"wood": 2, "reed": 2}]),
        (["carpenters_parlor"], "clay", [{"clay": 5, "reed": 2}]),
        (["stonecutter"], "stone", [{"stone": 4, "reed": 2}]),
        (["frame_builder"], "clay", [{"clay": 5, "reed": 2}, {"clay": 3, "reed": 2, "wood": 1}]),
        (["brushwood_collector"], "wood", [{"wood": 5, "reed": 2}, {"wood": 6}]),
        (
            ["carpenter", "frame_builder", "stonecutter"],
            "stone",
            [{"stone": 2, "reed": 2}, {"reed": 2, "wood": 1}],
        ),
    ],
)
def test_the_price_of_a_room(cards, material, ways):
    assert (
        Scene(*cards, material=material, **PLENTY).go("farm_expansion").ways("build_room", at="a1")
        == ways
    )


@pytest.mark.parametrize(
    ("card", "to", "ways"),
    [
        ("conservator", "stone", [{"stone": 2, "reed": 1}]),
        ("frame_builder", "clay", [{"clay": 2, "reed": 1}, {"reed": 1, "wood": 1}]),
        ("brushwood_collector", "clay", [{"clay": 2, "reed": 1}, {"clay": 2, "wood": 1}]),
    ],
)
def test_the_price_of_a_renovation(card, to, ways):
    assert Scene(card, **PLENTY).go("house_redevelopment").ways("renovate", to=to) == ways


@pytest.mark.parametrize(
    ("card", "bought", "ways"),
    [
        ("stonecutter", "well", [{"wood": 1, "stone": 2}]),
        ("lumber_mill", "well", [{"stone": 3}]),
        ("master_bricklayer", "well", [{"wood": 1, "stone": 1}]),
        ("master_bricklayer", "carpenters_parlor", [{"wood": 1, "stone": 1}]),
        ("fireplace_3", "hearth_5", [{"clay": 5}, {"fireplace_3": 1}]),
    ],
)
def test_the_price_of_an_improvement(card, bought, ways):
    scene = Scene(card, rooms=[*THREE, "b1"], hand=["carpenters_parlor"], **PLENTY)
    assert scene.go("major_improvement").ways("play", card=bought) == ways


def test_a_fireplace_that_is_given_back_can_be_built_again():
    scene = Scene("fireplace_2").go("major_improvement").do("play", card="hearth_4")
    assert ([card.id for card in scene.me.cards], scene.g.majors[0].id) == (
        ["hearth_4"],
        "fireplace_2",
    )


def test_the_price_of_fences():
    def ways(*cards, **goods):
        return Scene(*cards, **goods).go("fencing").ways("fence", edges=ring("e1"))

    assert ways("hedge_keeper", wood=1) == [{"wood": 1}]
    assert ways("rammed_clay", wood=3, clay=2) == [{"wood": 3, "clay": 1}, {"wood": 2, "clay": 2}]
    assert ways("rammed_clay", "hedge_keeper", clay=1) == [{"clay": 1}]


def test_the_paper_maker_pays_for_a_lesson():
    scene = Scene("paper_maker", "tutor", "groom", hand=["carpenter"], wood=1).go("lessons")
    assert scene.do("play", card="carpenter").goods == {"food": 2}


@pytest.mark.parametrize(
    ("cards", "food"),
    [
        (["fireplace_2"], [2, 4, 6, 8]),
        (["hearth_4"], [3, 6, 9, 12]),
        (["clay_oven"], [5]),
        (["stone_oven"], [4, 8]),
        (["fireplace_3", "clay_oven", "stone_oven"], [5, 9, 13, 15]),
    ],
)
def test_baking(cards, food):
    scenes = [Scene(*cards, grain=4).go("grain_utilization") for _ in food]
    assert len(scenes[0].offers("bake")) == len(food)
    assert [one.do("bake", grain=at + 1).me["food"] for at, one in enumerate(scenes)] == food


@pytest.mark.parametrize(
    ("card", "food"), [("fireplace_2", [2, 2, 2, 3]), ("hearth_5", [3, 2, 3, 4])]
)
def test_cooking(card, food):
    goods = ["vegetable", "sheep", "boar", "cattle"]
    offers = Scene(card, **dict.fromkeys(goods, 1)).offers("exchange")
    assert {(*one["pay"], one["gain"]["food"]) for one in offers} == set(
        zip(goods, food, strict=True)
    )


def test_an_oven_may_be_used_at_once_and_the_well_feeds_for_five_rounds():
    scene = Scene(grain=1, **PLENTY).go("major_improvement").do("play", card="clay_oven")
    assert scene.do("bake", grain=1).me["food"] == 25
    scene = Scene(**PLENTY).go("major_improvement").do("play", card="well")
    assert list(scene.me.coming) == [7, 8, 9, 10, 11]


@pytest.mark.parametrize(
    ("card", "good", "food", "points"),
    [
        ("joinery", "wood", 2, [0, 0, 1, 1, 2, 2, 3]),
        ("pottery", "clay", 2, [0, 0, 1, 1, 2, 2, 3]),
        ("basketmaker", "reed", 3, [0, 1, 1, 2, 3]),
    ],
)
def test_a_workshop(card, good, food, points):
    scene = dusk(card, **{good: 2}).take(food=food)
    assert (scene.goods, scene.offers()) == ({good: 1, "food": food}, [])
    assert [
        Scene(card, **{good: n + 1}).points("Bonus points") for n in range(len(points))
    ] == points


@pytest.mark.parametrize(
    ("card", "farm", "goods"),
    [
        ("small_scale_farmer", {}, {"wood": 1}),
        ("small_scale_farmer", {"rooms": THREE}, {}),
        ("scullery", {}, {"food": 1}),
        ("scullery", {"material": "clay"}, {}),
        ("childless", {}, {}),
        ("childless", {"rooms": THREE, "people": 3}, {}),
    ],
)
def test_what_a_round_begins_with(card, farm, goods):
    assert dawn(card, **farm).goods == goods


def test_the_childless_choose_a_crop():
    assert dawn("childless", rooms=THREE).take(vegetable=1).goods == {"food": 1, "vegetable": 1}


def test_the_plow_driver_groom_and_scholar_need_a_stone_house():
    assert dawn("plow_driver", "groom", "scholar", **PLENTY).asked == [(0, "Place")]
    scene = dawn("groom", "scholar", material="stone", wood=1, food=2, hand=["plow_driver"])
    scene.do("build_stable", at="e1").do("play", card="plow_driver").do("plow", at="b1")
    assert (scene.goods, scene.asked) == ({}, [(0, "Place")])
    assert dawn("scholar", material="stone", hand=["rammed_clay"]).offers("play") == ["rammed_clay"]


def test_the_handplow_plows_five_rounds_later():
    assert [bool(dawn("handplow", round=round).offers("plow")) for round in (5, 6, 7)] == [
        False,
        True,
        False,
    ]


def test_the_moldboard_plow_serves_twice():
    scene = Scene("moldboard_plow", uses={Card.named("moldboard_plow"): 1}).go("farmland")
    assert scene.do("plow", at="e1").do("plow", at="e2").me.used("moldboard_plow") == 2
    scene = Scene("moldboard_plow", uses=scene.me.uses).go("farmland").do("plow", at="e1")
    assert not scene.offers("plow")


@pytest.mark.parametrize(
    ("card", "farm", "food"),
    [
        ("loom", {"sheep": 4}, 2),
        ("butter_churn", {"sheep": 5, "cattle": 4}, 3),
        ("three_field_rotation", {"fields": SOWN | {"c1": []}}, 3),
        ("three_field_rotation", {"fields": {"d1": ["grain"], "e1": ["vegetable"]}}, 0),
        ("claypipe", {"gathered": 7, "sheep": 1}, 2),
        ("claypipe", {"gathered": 6, "sheep": 1}, 0),
    ],
)
def test_food_at_the_end_of_a_round(card, farm, food):
    assert dusk(card, **farm).me["food"] == food


def test_the_claypipe_counts_what_work_brings():
    assert dawn("claypipe", "wood_cutter", "small_scale_farmer").go("forest").me.gathered == 7


def test_the_scythe_worker_may_reap_each_grain_field_again():
    scene = dusk(
        "scythe_worker", fields={"d1": ["grain"] * 3, "e1": ["grain"] * 2, "e2": ["vegetable"] * 2}
    )
    assert scene.do("reap", at="d1").offers("reap") == ["e1"]
    assert scene.goods == {"grain": 3, "vegetable": 1}


def test_the_pig_breeders_boar_breed_in_round_12():
    assert [dusk("pig_breeder", round=r, boar=2, pastures=["e1"]).me["boar"] for r in (10, 12)] == [
        2,
        3,
    ]
    assert dusk("pig_breeder", round=12, boar=3, pastures=["e1"]).me["boar"] == 3


def test_the_roughcaster_and_the_wall_builder_pay_once_an_action():
    scene = Scene("roughcaster", "wall_builder", material="clay", **PLENTY).go("farm_expansion")
    scene.do("build_room", at="a1").do("build_room", at="b1")
    assert (scene.me["food"], scene.me.coming) == (
        23,
        {round: {"food": 1} for round in range(7, 11)},
    )
    for was, to, food in (("wood", "clay", 20), ("clay", "stone", 23)):
        scene = Scene("roughcaster", material=was, **PLENTY).go("house_redevelopment")
        assert scene.do("renovate", to=to).me["food"] == food


def test_cards_that_wait_for_a_better_house():
    scene = Scene("clay_hut_builder", "manservant", "mining_hammer", round=12, **PLENTY)
    scene.go("house_redevelopment").do("renovate", to="clay").do("build_stable", at="e1")
    assert (scene.me.coming, scene.me["wood"]) == ({13: {"clay": 2}, 14: {"clay": 2}}, 20)
    assert plays("manservant", material="stone", round=12).me.coming == {
        13: {"food": 3},
        14: {"food": 3},
    }


def test_the_pastor_is_paid_when_the_last_rival_builds():
    scene = Scene("pastor").go("day_laborer").do("finish")
    with arrange(scene.match) as g:
        g.players[1].goods = {"wood": 5, "reed": 2}
    scene.go("farm_expansion", 1).do("build_room", 1, at="a1", pay={"wood": 5, "reed": 2})
    assert scene.goods == {"food": 2, "wood": 3, "clay": 2, "reed": 1, "stone": 1}


def test_the_lutenist_and_the_milk_jug_answer_a_rivals_move():
    scene = (
        Scene("lutenist", players=4)
        .go("day_laborer")
        .do("finish")
        .go("traveling_players", 3)
        .do("finish", 3)
    )
    assert scene.take(vegetable=1).goods == {"food": 1, "wood": 1, "vegetable": 1}
    scene = Scene("milk_jug").go("forest").do("finish").go("cattle_market", 1)
    assert [me["food"] for me in scene.g.players] == [3, 1]


def test_the_firewood_collector_is_paid_after_the_turn():
    scene = Scene("firewood_collector").go("grain_seeds")
    assert (scene.me["wood"], scene.do("finish").me["wood"]) == (0, 1)


def test_the_roof_ballaster_and_the_animal_tamer():
    assert plays("roof_ballaster", food=1, rooms=THREE).take(stone=3).goods == {"stone": 3}
    scene = plays("animal_tamer", sheep=1).take(grain=1)
    assert scene.match.view(0)["capacities"][0] == {"house": 2}


def test_adoptive_parents_put_a_newborn_to_work():
    scene = Scene("adoptive_parents", food=2).go("urgent_wish").take("exchange")
    assert (scene.me.home, scene.g.appetite(scene.me), scene.offers("exchange")) == (2, 6, [])


def test_the_grocer_sells_eight_goods_in_order():
    scene = Scene("grocer", food=9)
    for good in ("wood", "grain", "reed", "stone", "vegetable", "clay", "reed", "vegetable"):
        scene.take("exchange", **{good: 1})
    assert not [one for one in scene.offers("exchange") if one.get("card")]


def test_the_sheep_walker_and_hard_porcelain_trade_at_any_time():
    assert Scene("sheep_walker", sheep=1).take("exchange", stone=1).goods == {"stone": 1}
    assert not Scene("sheep_walker", sheep=1).go("sheep_market").offers("exchange")
    assert Scene("hard_porcelain", clay=4).take("exchange", stone=3).goods == {"stone": 3}
    assert dusk("hard_porcelain", round=14, clay=2, food=4).do("feed").asked == [(0, "LastTrades")]


def test_the_clearing_spade_and_the_beanfield():
    scene = plays(
        "beanfield",
        "clearing_spade",
        *LEARNED,
        food=1,
        fields={"d1": ["grain"] * 2, "e1": ["vegetable"] * 2},
    )
    assert scene.offers("shift") == ["e1"]
    scene.do("shift", start="e1", to="beanfield")
    assert (scene.points("Fields"), scene.points("Vegetables")) == (1, 2)


def test_the_drinking_trough_adds_two_after_the_stable():
    scene = Scene("drinking_trough", pastures=["e1"], stables=["e1"])
    assert scene.match.view(0)["capacities"][0]["e1"] == 6


def test_the_sleeping_corner_and_the_caravan():
    assert Scene("caravan").go("basic_wish").me.people == 3
    for there, allowed in (([1], True), ([0], False), ([1, 2], False)):
        scene = Scene("sleeping_corner", players=3).occupy("urgent_wish", *there)
        assert ("urgent_wish" in scene.offers("place")) == allowed


def test_the_shepherds_crook_stocks_only_a_new_large_pasture():
    assert Scene("shepherds_crook", wood=8).go("fencing").do(
        "fence", edges=ring("d1 e1 d2 e2")
    ).goods == {"sheep": 2}
    scene = Scene("shepherds_crook", wood=2, pastures=["c1 d1 e1 c2 d2 e2"]).go("fencing")
    assert scene.do("fence", edges=ring("c1 c2")).goods == {}


def test_the_mini_pasture_is_one_free_space():
    scene = plays("mini_pasture", food=2)
    assert "only one space" in scene.why("fence", edges=ring("e1 e2"), pay={})
    assert scene.do("fence", edges=ring("e1")).me.farm.pastures == [["e1"]]


def test_the_lasso_places_two_if_one_goes_for_animals():
    scene = Scene("lasso", home=3).go("forest").do("finish")
    assert scene.offers("place") == ["sheep_market", "pig_market", "cattle_market"]
    assert scene.go("pig_market").do("finish").asked == [(1, "Place")]
    scene = Scene("lasso").go("pig_market").do("finish")
    assert "forest" in scene.offers("place")
    assert scene.do("wait").me.home == 1


def test_cards_that_answer_a_deed():
    assert Scene("junk_room", clay=2).go("major_improvement").do(
        "play", card="fireplace_2"
    ).goods == {"food": 1}
    assert plays("tutor", "bread_paddle", "clay_oven", grain=1).do("bake", grain=1).goods == {
        "food": 5
    }
    assert list(Scene("herring_pot").go("fishing").me.coming) == [7, 8, 9]
    for round, food in ((8, 8), (9, 5)):
        scene = Scene("dutch_windmill", "clay_oven", grain=1, round=round).go("grain_utilization")
        assert scene.do("bake", grain=1).goods == {"food": food}


def test_the_mantlepiece():
    scene = (
        plays("mantlepiece", material="clay", **PLENTY).do("finish").go("forest", 1).do("finish", 1)
    )
    assert (scene.points("Bonus points"), scene.points("Cards")) == (8, -3)
    assert "can't be renovated" in scene.why("place", space="house_redevelopment")


MAJORS = [card.id for card in CARDS if card.kind == "major"]


@pytest.mark.parametrize(
    ("cards", "farm", "points"),
    [
        (["stable_architect"], {"stables": ["b1", "c1", "e1"], "pastures": ["e1"]}, 2),
        *(
            (["braggart", *MAJORS[:n]], {}, points)
            for n, points in enumerate([0, 2, 3, 4, 5, 7, 9], 4)
        ),
        (["groom", "tutor", "lasso", "carpenter", "priest"], {}, 2),
        (["organic_farmer"], {"pastures": ["d1 e1", "d2 e2"], "sheep": 3}, 2),
        (["organic_farmer"], {"pastures": ["d1 e1", "d2 e2"], "sheep": 4}, 1),
        (["organic_farmer"], {"pastures": ["d1 e1", "d2 e2"], "sheep": 1}, 1),
        (["manger"], {"pastures": ["c1 d1 e1 c2 d2 e2", "e3"]}, 2),
        (["wool_blankets"], {"material": "clay"}, 2),
        (["wool_blankets"], {"material": "stone"}, 0),
        (["loom"], {"sheep": 8}, 2),
    ],
)
def test_bonus_points(cards, farm, points):
    assert Scene(*cards, **farm).points("Bonus points") == points


def test_the_house_steward_rewards_anyone_with_the_most_rooms():
    for rooms, points in ((THREE[:2], [3, 3]), (THREE, [3, 0])):
        scene = Scene("house_steward", rooms=rooms)
        assert [scene.points("Bonus points", seat) for seat in (0, 1)] == points


def test_every_card_is_tested():
    named = set(re.findall(r'"(\w+)"', Path(__file__).read_text(encoding="utf-8")))
    assert [card for card in CARDS if card.id not in named] == []
