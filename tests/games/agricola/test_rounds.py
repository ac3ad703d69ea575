"""The set-up, the rounds, the action spaces, the harvest and the end."""

import pytest

import parlour
from parlour.games.agricola.components import CARDS, Card
from parlour.games.agricola.rules import End
from parlour.games.agricola.state import Campaign
from parlour.testing import arrange, play_out, state
from tests.games.agricola.scenes import Scene, dawn, dusk, ring


def start(players=2, **options):
    return parlour.start("agricola", players, seed=1, options=options)


def test_the_decks():
    kinds = [(card.kind, card.players) for card in CARDS]
    wanted = [("occupation", 1), ("occupation", 3), ("occupation", 4), ("minor", 1), ("major", 1)]
    assert [kinds.count(kind) for kind in wanted] == [34, 7, 7, 48, 10]


@pytest.mark.parametrize(("players", "spaces"), [(1, 10), (2, 10), (3, 14), (4, 16)])
def test_the_set_up(players, spaces):
    g = state(start(players))
    assert len(g.spaces) == spaces + 1
    food = [me["food"] for me in g.players]
    assert food == [0] if players == 1 else food == [3 - (seat == g.first) for seat in g.seats]
    for me in g.players:
        assert sorted(card.kind for card in me.hand) == ["minor"] * 7 + ["occupation"] * 7
        assert all(card.players <= players for card in me.hand)


def test_each_stages_spaces_come_in_its_rounds():
    g = state(play_out(start(), 1))
    assert [one.stage for one in g.spaces if one.stage] == [
        1,
        1,
        1,
        1,
        2,
        2,
        2,
        3,
        3,
        4,
        4,
        5,
        5,
        6,
    ]


def test_the_draft_passes_left_until_seven_of_each_are_kept():
    match = start(3, draft=9)
    first = set(state(match).players[0].packet)
    for pick in range(7):
        for seat in range(3):
            match.play(seat, next(match.moves(seat)))
        if not pick:
            assert set(state(match).players[1].packet) < first
    assert [(len(me.hand), len(me.packet)) for me in state(match).players] == [(14, 0)] * 3


def test_the_beginner_game_has_a_side_job_and_food_but_no_cards():
    scene = Scene(options={"beginner": True}, wood=3)
    assert not state(start(beginner=True)).players[0].hand
    assert "can't go there" in scene.why("place", space="lessons")
    scene.go("side_job").do("build_stable", at="e1")
    assert (scene.goods, scene.offers("build_stable")) == ({"wood": 2}, [])
    scene.do("finish").go("meeting_place_food", 1)
    assert (scene.g.first, scene.g.players[1].goods) == (1, {"food": 1})


@pytest.mark.parametrize(
    ("players", "space", "goods"),
    [
        *(
            (2, "forest", {"wood": 3}),
            (1, "forest_solo", {"wood": 2}),
            (2, "clay_pit", {"clay": 1}),
        ),
        *(
            (2, "reed_bank", {"reed": 1}),
            (2, "fishing", {"food": 1}),
            (2, "day_laborer", {"food": 2}),
        ),
        *((2, "grain_seeds", {"grain": 1}), (2, "vegetable_seeds", {"vegetable": 1})),
        *((2, "western_quarry", {"stone": 1}), (2, "eastern_quarry", {"stone": 1})),
        *((2, "sheep_market", {"sheep": 1}), (2, "pig_market", {"boar": 1})),
        *(
            (2, "cattle_market", {"cattle": 1}),
            (3, "grove", {"wood": 2}),
            (3, "hollow_3", {"clay": 1}),
        ),
        *(
            (4, "hollow_4", {"clay": 2}),
            (4, "copse", {"wood": 1}),
            (4, "traveling_players", {"food": 1}),
        ),
        (4, "resource_market_4", {"reed": 1, "stone": 1, "food": 1}),
    ],
)
def test_a_space_gives_its_goods_to_one_person(players, space, goods):
    scene = Scene(players=players).go(space).do("finish")
    assert scene.goods == goods
    with pytest.raises(parlour.IllegalMove, match="taken"):
        scene.go(space, players - 1)


def test_goods_pile_up_from_round_to_round():
    assert dawn().go("forest").goods == {"wood": 6}


def test_the_market_for_three_gives_reed_or_stone():
    scene = Scene(players=3).go("resource_market_3")
    assert scene.why("finish")
    assert (scene.take(stone=1).goods, scene.offers()) == ({"food": 1, "stone": 1}, [])


@pytest.mark.parametrize(
    ("players", "space", "fees"),
    [(2, "lessons", [0, 1, 1]), (3, "lessons_3", [2, 2, 2]), (4, "lessons_4", [1, 1, 2])],
)
def test_the_fees_for_lessons(players, space, fees):
    for had, fee in enumerate(fees):
        scene = Scene(*["tutor", "geologist"][:had], players=players, hand=["carpenter"], food=2)
        assert scene.go(space).do("play", card="carpenter").me["food"] == 2 - fee


def test_one_person_blocks_the_whole_extra_tile():
    assert "round 5" in Scene(options={"tile": True}, round=4).why("place", space="modest_wish")
    scene = Scene(options={"tile": True}, food=1).go("animal_market").take(cattle=1).do("finish")
    assert scene.goods == {"cattle": 1}
    assert "tile_copse" not in scene.offers("place", 1)


def test_an_action_must_really_be_carried_out():
    assert Scene().why("place", space="farm_expansion") == "That costs 5 wood and 2 reed."
    scene = Scene(grain=1, fields={"b1": []}).go("grain_utilization")
    assert "carry out" in scene.why("finish")
    assert "need that" in scene.why("exchange", deal={"gain": {"food": 1}, "pay": {"grain": 1}})


def test_several_rooms_and_stables_in_one_action():
    scene = Scene(wood=14, reed=4).go("farm_expansion")
    assert "beside your house" in scene.why("build_room", at="c2", pay={"wood": 5, "reed": 2})
    scene.do("build_room", at="b2").do("build_room", at="c2")
    scene.do("build_stable", at="e1").do("build_stable", at="e3")
    assert (scene.goods, scene.me.rooms, scene.me.farm.stables) == ({}, 4, ["e1", "e3"])


def test_four_stables_at_most():
    scene = Scene(wood=2, stables=["e1", "e2", "e3", "d1"])
    assert "farm_expansion" not in scene.offers("place")


def test_fields_touch_and_are_sown_with_three_grain_or_two_vegetables():
    scene = Scene(grain=1, vegetable=1, fields={"e1": []}).go("cultivation")
    assert scene.offers("plow") == ["d1", "e2"]
    scene.do("plow", at="e2").do("sow", crop="grain", at="e1").do("sow", crop="vegetable", at="e2")
    assert scene.me.farm.fields == {"e1": ["grain"] * 3, "e2": ["vegetable"] * 2}


def test_renovation_takes_one_reed_in_all_and_then_allows_an_improvement():
    scene = Scene(clay=4, reed=1).go("house_redevelopment")
    assert not scene.offers("play")
    scene.do("renovate", to="clay").do("play", card="fireplace_2")
    assert (scene.goods, scene.me.farm.material, scene.offers("renovate")) == ({}, "clay", [])


def test_farm_redevelopment_renovates_and_then_fences():
    scene = Scene(material="clay", stone=2, reed=1, wood=4).go("farm_redevelopment")
    scene.do("renovate", to="stone").do("fence", edges=ring("e1"))
    assert (scene.points("Rooms"), scene.points("Pastures")) == (4, 1)


def test_a_child_needs_a_room_unless_the_wish_is_urgent_and_works_from_the_next_round():
    assert "more rooms" in Scene().why("place", space="basic_wish")
    assert "five" in Scene(people=5).why("place", space="urgent_wish")
    assert Scene().go("urgent_wish").me.people == 3
    scene = Scene(rooms=["a1", "a2", "a3"], hand=["rammed_clay"]).go("basic_wish")
    assert (scene.me.people, scene.me.home, scene.offers("play")) == (3, 1, ["rammed_clay"])


def test_a_whole_turn_can_be_taken_back():
    scene = (
        Scene(wood=7, reed=2)
        .go("farm_expansion")
        .do("build_room", at="a1")
        .do("build_stable", at="e1")
    )
    scene.match.undo(0, whole_turn=True)
    assert (scene.goods, scene.asked) == ({"wood": 7, "reed": 2}, [(0, "Place")])


@pytest.mark.parametrize(
    ("have", "edges", "why"),
    [
        ([], ring("e1")[:3], "close a pasture"),
        ([], [*ring("e1"), "h00"], "close a pasture"),
        ([], ring("a2"), "Rooms and fields"),
        ([], ring("e1") + ring("c3"), "touch"),
        (["e1"], ring("d2"), "touch"),
        (["e1"], ring("e1"), "at least one new"),
        (["c1 d1 e1 c2 d2 e2 c3 d3 e3"], ring("e1") + ring("c3"), "only 15"),
        ([], ring("d1 e1 d2 e2"), "costs 8 wood"),
        ([], [["h00"]], "at least one new"),
    ],
)
def test_fences_that_cannot_stand(have, edges, why):
    scene = Scene(wood=7, pastures=have)
    assert why in scene.go("fencing").why("fence", edges=edges, pay={"wood": len(edges)})


def test_neighbours_share_fences_and_a_pasture_may_be_split():
    scene = Scene(wood=5, pastures=["e1 e2"]).go("fencing")
    scene.do("fence", edges=["h41", *ring("d1 d2")])
    assert (scene.me.farm.pastures, scene.goods) == ([["d1", "d2"], ["e1"], ["e2"]], {})


def test_what_pastures_stables_and_the_house_hold():
    scene = Scene(pastures=["d1 e1", "e2"], stables=["d1", "e1", "b3"])
    assert scene.match.view(0)["capacities"][0] == {"d1": 16, "e2": 2, "b3": 1, "house": 1}


def test_animals_are_housed_by_themselves_and_can_be_moved():
    scene = Scene(pastures=["d1 e1", "e2"], sheep=2, boar=3, cattle=1)
    assert scene.me.farm.pens == {"d1": ["boar"] * 3, "e2": ["sheep"] * 2, "house": ["cattle"]}
    assert "no room" in scene.why("drive", start="d1", to="e2")
    scene.do("release", animal="boar").do("drive", start="d1", to="e2")
    assert scene.go("forest").me.farm.pens["e2"] == ["boar"] * 2


def test_an_animal_with_no_room_is_cooked_or_let_go():
    scene = Scene("fireplace_2", boar=1).go("sheep_market")
    assert "no room" in scene.why("finish")
    assert scene.take("exchange", pay={"sheep": 1}, food=2).do("finish").goods == {
        "boar": 1,
        "food": 2,
    }


def test_the_harvest_reaps_one_crop_a_field_and_the_hungry_beg():
    fields = {"e1": ["grain"] * 3, "e2": ["vegetable"]}
    scene = dusk(fields=fields, people=3, newborn=1, food=2).take(
        "exchange", pay={"grain": 1}, food=1
    )
    scene.do("feed")
    assert (scene.goods, scene.me.begging) == ({"vegetable": 1}, 2)
    assert scene.me.farm.fields == {"e1": ["grain"] * 2, "e2": []}


@pytest.mark.parametrize("round", range(1, 14))
def test_the_harvests_follow_their_rounds(round):
    assert dusk(round=round).me.begging == 4 * (round in (4, 7, 9, 11, 13))


def test_alone_adults_eat_three():
    assert dusk(players=1, food=7).goods == {"food": 1}


def test_two_of_a_kind_have_one_young_if_it_has_room():
    scene = dusk(food=4, pastures=["c1 d1 e1", "d2 e2"], sheep=4, boar=1).do("feed")
    assert scene.goods == {"sheep": 5, "boar": 1}
    scene = dusk(food=4, pastures=["e1", "e2"], sheep=2, boar=2).do("feed")
    assert scene.do("breed", young={"boar": 1}).goods == {"sheep": 2, "boar": 3}


@pytest.mark.parametrize(
    ("label", "good", "points"),
    [
        ("Grain", "grain", [-1, 1, 1, 1, 2, 2, 3, 3, 4, 4]),
        ("Vegetables", "vegetable", [-1, 1, 2, 3, 4, 4]),
        ("Sheep", "sheep", [-1, 1, 1, 1, 2, 2, 3, 3, 4, 4]),
        ("Boar", "boar", [-1, 1, 1, 2, 2, 3, 3, 4, 4]),
        ("Cattle", "cattle", [-1, 1, 2, 2, 3, 3, 4, 4]),
    ],
)
def test_the_scoring_table(label, good, points):
    assert [Scene(**{good: count}).points(label) for count in range(len(points))] == points


def test_a_whole_score_sheet():
    fields = {"b1": ["grain"] * 3, "c1": ["vegetable"], "d1": []}
    scene = Scene(
        "well",
        material="clay",
        fields=fields,
        grain=1,
        pastures=["e2", "e3"],
        stables=["e3", "b3"],
        begging=1,
    )
    assert [row.values[0] for row in scene.g.score_sheet()] == [
        2,
        2,
        2,
        1,
        -1,
        -1,
        -1,
        -7,
        1,
        2,
        6,
        -3,
        4,
        0,
    ]


def test_a_tie_goes_to_the_building_resources_that_workshops_leave():
    scene = Scene("joinery", wood=4, begging=1)
    with arrange(scene.match) as g:
        g.players[1].goods = {"reed": 2}
    with arrange(scene.match, then=End()):
        pass
    assert (list(scene.match.result.scores), list(scene.match.result.ranks)) == ([-14, -14], [2, 1])


def test_alone_one_may_choose_the_hand_and_each_rounds_space():
    match = start(1, free_choice=True)
    ids = {
        kind: [one.id for one in CARDS if one.kind == kind and one.players == 1]
        for kind in ("occupation", "minor")
    }
    match.play(0, "choose", occupations=ids["occupation"][:7], minors=ids["minor"][-7:])
    match.play(0, "reveal", space="sheep_market")
    assert "acorns_basket" in match.view(0)["players"][0]["hand"]
    assert match.view(0)["spaces"]["sheep_market"] == {"sheep": 1}


def test_the_campaigns_targets():
    assert [Campaign(won).target for won in range(10)] == [50, 55, 59, 62, 64, 65, 66, 67, 68, 69]


def campaign_end(bonus):
    scene = Scene("carpenter", "groom", players=1, options={"campaign": True}, bonus=bonus + 14)
    with arrange(scene.match) as g:
        g.campaign = Campaign(1, [Card.named("groom")], 4)
    with arrange(scene.match, then=End()):
        pass
    return scene


def test_a_campaign_game_that_is_won_keeps_an_occupation_and_half_the_margin():
    scene = campaign_end(62)
    assert scene.offers("retain") == ["carpenter"]
    match = scene.do("retain", card="carpenter").match
    assert match.result.outcome == "won"
    assert match.carried(0) == {"won": 2, "permanent": ["groom", "carpenter"], "food": 3}
    me = state(
        parlour.start("agricola", 1, options={"campaign": True}, carried={0: match.carried(0)})
    ).players[0]
    assert (me.goods, len(me.occupations), len(me.hand)) == ({"food": 3, "wood": 1}, 2, 12)


def test_a_campaign_game_that_is_lost_is_tried_again_without_food():
    match = campaign_end(54).match
    assert (match.result.outcome, match.carried(0)) == (
        "lost",
        {"won": 1, "permanent": ["groom"], "food": 0},
    )
