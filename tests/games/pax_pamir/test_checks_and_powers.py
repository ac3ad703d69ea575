"""Dominance Checks, the events and the special abilities."""

import pytest

from parlour.games.pax_pamir import standing
from parlour.testing import arrange
from tests.games.pax_pamir.scenes import TOP, Scene, buys, card, expires, named, token

DOMINANT = "road persia-herat afghan," * 4
ALL_AFGHAN = {"players": 3, "loyalty": ["afghan"] * 3}


def influence(scene, who=0):
    return scene.match.view(0)["standings"][who]["influence"]


@pytest.mark.parametrize(
    ("tokens", "more", "points"),
    [
        ("tribe kabul 0,gift - 0,spy c9 1", {"players": 3}, [3, 1, 0]),
        ("", {}, [2, 2]),
        (DOMINANT + "army kabul british,tribe kabul 1", {}, [1, 3]),
        (DOMINANT, {"points": [0, 2]}, [5, 2]),
        (DOMINANT + "gift - 0", ALL_AFGHAN, [5, 2, 2]),
        (DOMINANT + "gift - 0,gift - 1", ALL_AFGHAN, [4, 4, 1]),
        ("gift - 0", {"players": 3, "checks": 3}, [6, 1, 1]),
    ],
)
def test_what_a_check_scores(tokens, more, points):
    assert buys(101, [9], tokens=tokens, **more).points == points


def test_only_a_dominant_coalition_clears_the_blocks():
    assert buys(101, tokens=DOMINANT + "tribe kabul 1", points=[0, 2]).g.tokens == [
        token("tribe kabul 1")
    ]
    assert buys(101, tokens="army kabul afghan").has("army kabul afghan") == 1


def test_a_lead_of_four_ends_the_game():
    assert list(buys(101, tokens="gift - 0", points=[2, 0]).match.result.ranks) == [1, 2]
    assert buys(101, tokens="gift - 0", points=[1, 0]).match.result is None


def test_a_final_tie_goes_to_military_stars_and_then_rupees():
    assert list(buys(101, [], [15], checks=3, rupees=[9, 0]).match.result.ranks) == [2, 1]
    assert list(buys(101, checks=3, rupees=[9, 0]).match.result.ranks) == [1, 2]


def test_a_check_runs_when_it_is_discarded_and_leaves_its_rupees():
    scene = expires(101, tips={0: 2, 1: 1})
    assert (scene.points, scene.tips[0][0]) == ([2, 2], 3)


@pytest.mark.parametrize(("before", "over"), [(0, False), (2, True)])
def test_two_checks_in_the_market_run_as_one(before, over):
    scene = Scene(top=(*TOP[:5], 101), deck=[102], checks=before).buy(8).do("end")
    assert (scene.points, scene.g.checks) == ([4, 4] if over else [2, 2], before + 2)
    assert (scene.match.result is not None) == over
    assert over or all(stall.card.kind == "court" for stall in scene.g.stalls)


@pytest.mark.parametrize(
    ("number", "suit"), [(105, "military"), (115, "intelligence"), (116, "political")]
)
def test_a_discarded_event_changes_the_suit(number, suit):
    assert expires(number, favored="economic").g.favored == suit


@pytest.mark.parametrize(
    ("number", "region"), [(109, "punjab"), (110, "herat"), (112, "kabul"), (113, "persia")]
)
def test_riots_spare_only_the_roads(number, region):
    scene = expires(
        number,
        tokens=f"army {region} afghan,tribe {region} 1,"
        "road persia-herat afghan,road kabul-punjab afghan",
    )
    assert [one.kind for one in scene.g.tokens] == ["road", "road"]


def test_gifts_count_nothing_or_double_until_the_next_check():
    assert influence(expires(106, tokens="gift - 0")) == 1
    scene = Scene(top=(106, 101, *TOP[2:]), tokens="gift - 0").buy(106)
    assert influence(scene) == 3
    assert influence(scene.buy(101)) == 2


def test_bribes_are_waived():
    def due(scene, who):
        leader, g = scene.g.leaders[who], scene.g
        return [
            bool(bribe(g, leader, card(9)))
            for bribe in (standing.bribe_to_play, standing.bribe_to_use)
        ]

    table = {"tokens": "tribe kabul 2,spy c9 2", "players": 3}
    assert due(expires(107, [9], **table), 1) == due(buys(107, [9], **table), 0) == [False, False]
    assert due(buys(107, [9], **table), 1) == [True, True]
    assert (due(Scene([9, 24], **table), 0), due(Scene([9, 42], **table), 0)) == (
        [True, False],
        [False, True],
    )


def test_failure_to_impress_and_rumor():
    scene = Scene(top=(108, *TOP[1:]))
    with arrange(scene.match) as g:
        g.leaders[0].prizes = [card(4)]
    assert (influence(scene), influence(scene.do("end"))) == (2, 1)
    scene = buys(108, [], [32])
    assert (
        scene.offers("slander"),
        influence(scene, 1),
        influence(scene.do("slander", rival=1), 1),
    ) == ([1], 2, 1)


def test_conflict_fatigue_lets_any_coalition_dominate_by_two():
    assert buys(109, tokens="army kabul russian," * 2).match.view(0)["dominant"] == "russian"


def test_nationalism_lets_tribes_fight_and_move_even_to_their_overthrow():
    table = {"tokens": "tribe kabul 0,army kabul british,road kabul-herat afghan"}
    assert buys(110, [38], **table).use(38, "battle").offers("attack") == ["kabul"]
    scene = (
        buys(110, [9, 7], **table)
        .use(9, "move")
        .do("march", token=named("tribe kabul 0"), to="herat")
    )
    assert scene.court() == [9]


def test_public_withdrawal_is_not_for_sale_and_swallows_rupees():
    scene = Scene(top=(111, *TOP[1:]))
    assert "can't be bought" in scene.why("buy", card="c111")
    assert (scene.buy(9).rupees[0], scene.tips[0][0]) == (3, 0)


@pytest.mark.parametrize(
    ("court", "lasting", "blocks"), [([10], ["nation_building"], 4), ([10, 78], [], 3)]
)
def test_more_blocks_for_four_rupees(court, lasting, blocks):
    scene = Scene(court, tokens="tribe kabul 0", lasting=lasting).use(10, "build")
    while scene.asked[1] == "Building":
        scene.do("station", at="kabul")
    assert (scene.has("army kabul afghan"), scene.rupees[0]) == (blocks, 0)


def test_persian_backing_a_swap_of_hands_and_a_failure_of_confidence():
    assert buys(113).rupees == [7, 4]
    assert [len(one.hand) for one in buys(114, hand=[15, 16]).do("swap", rival=1).g.leaders] == [
        0,
        2,
    ]
    assert expires(114, hand=[15]).do("discard", card="c15").asked == (1, "Turn")


def test_pashtunwali_values_fix_the_suit():
    assert buys(115, hand=[31]).do("favor", suit="economic").play(31).g.favored == "economic"


def test_a_rebuke_can_overthrow():
    assert buys(116, [], [7], tokens="tribe kabul 1").do("attack", at="kabul").court(1) == []


def test_cards_that_count_as_favored():
    scene = buys(105, [15, 9, 91], [99, 16], favored="intelligence")
    assert [one["favored"] for one in scene.match.view(0)["standings"]] == [["c15", "c91"], ["c99"]]


@pytest.mark.parametrize(
    ("shield", "tokens", "safe"),
    [
        (1, "spy c38 0,spy c38 1", True),
        (17, "army kabul afghan,tribe kabul 1", True),
        (97, "army transcaspia afghan,tribe transcaspia 1", True),
        (97, "army kabul afghan,tribe kabul 1", False),
    ],
)
def test_advisors_and_citadels_shield_from_battle(shield, tokens, safe):
    assert Scene([38], [shield], tokens=tokens).offers("use") == ([] if safe else ["c38"])


@pytest.mark.parametrize("guard", [15, 83])
def test_bodyguards_shield_political_cards(guard):
    scene = Scene([10], [7, guard], tokens=f"spy c7 0,spy c{guard} 0").use(10, "betray")
    assert scene.offers("betray") == [f"c{guard}"]


@pytest.mark.parametrize("house", [41, 72])
def test_a_spy_that_falls_may_go_to_a_safe_house(house):
    scene = (
        Scene([38], [house], tokens="spy c38 0,spy c38 1").use(38, "battle").do("attack", at="c38")
    )
    assert scene.do("remove", token=named("spy c38 1")).asked == (1, "Station")
    assert scene.do("station", at=f"c{house}").has(f"spy c{house} 1") == 1


def test_insurrection_follows_the_clearing_of_blocks():
    assert buys(101, [], [3], tokens=DOMINANT, points=[0, 2]).has("army kabul afghan") == 2


def test_an_ancient_lineage_taxes_everywhere():
    assert Scene([5, 9], [18]).use(9, "tax").offers("tax") == [1]


@pytest.mark.parametrize(("ability", "further"), [(21, {"c16"}), (56, {"c31", "c33"})])
def test_spies_that_step_further(ability, further):
    scene = Scene([9, ability], [31, 16, 33, 34], tokens="spy c9 0").use(9, "move")
    assert set(scene.offers("march", token=named("spy c9 0"))) == {f"c{ability}", "c34"} | further


@pytest.mark.parametrize(("blackmailer", "victim"), [(43, 39), (54, 55)])
def test_blackmail_places_a_spy_as_the_turn_begins(blackmailer, victim):
    scene = Scene([blackmailer], [victim, 9], tokens=f"spy c{blackmailer} 1")
    assert scene.offers("station") == [f"c{victim}"]
    assert scene.do("done").asked == (0, "Turn")


def test_indian_supplies_need_no_road():
    scene = Scene([9, 51], tokens="army persia afghan").use(9, "move")
    assert scene.offers("march", token=named("army persia afghan")) == ["herat", "transcaspia"]


@pytest.mark.parametrize(("influential", "free"), [(66, 55), (68, 75), (70, 100)])
def test_influence_makes_cards_free(influential, free):
    scene = Scene([influential], top=(*TOP[:5], free), rupees=[0])
    assert f"c{free}" in scene.offers("buy")
    assert f"c{TOP[4]}" not in scene.offers("buy")
    assert scene.buy(free).tips[0] == [0] * 6
