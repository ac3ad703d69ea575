"""The automaton. Card 1's back reads top, bottom, and then 3 4 5 0 1 2."""

import pytest

import parlour
from parlour.games.pax_pamir.state import WAKHAN, Stall
from parlour.games.pax_pamir.wakhan import radicalizing, senses
from parlour.testing import arrange, state
from tests.games.pax_pamir.scenes import Scene, card

NOTHING = (None,) * 6


def idle(scheme, *courts, **more):
    """After her turn with that card, at a market from which she can buy nothing."""
    empty = [[Stall() for _ in range(6)] for _ in range(2)]
    return Scene(*courts, scheme=scheme, market=empty, **more)


def test_she_sits_before_the_last_to_pledge_and_moves_first():
    match = parlour.start("pax_pamir", 2, seed=1, options={"wakhan": True})
    for _ in range(2):
        match.play(last := match.active[0], "pledge", coalition="afghan")
    g = state(match)
    assert (g.order[1:], len(g.schemed), match.active) == ([WAKHAN, last], 1, [last])


def test_she_acts_for_the_first_coalition_on_her_card_that_no_player_has():
    assert [idle(scheme).g.leaders[WAKHAN].loyalty for scheme in (2, 4, 7)] == [
        "british",
        "russian",
        "russian",
    ]


def test_she_rules_with_the_largest_army_and_scores_for_any_coalition():
    scene = idle(
        2, [], [32, 11], tokens="tribe kabul -1,tribe kabul 0," + "army kabul british," * 4
    )
    view = scene.match.view(0)
    assert (view["rulers"]["kabul"], [one["award"] for one in view["standings"]]) == (
        WAKHAN,
        [0, 5],
    )
    assert view["standings"][1]["influence"] == 2


def test_she_follows_her_arrows_and_plays_at_once():
    """Card 4 points to the top row and to column 1. Then that row has nothing that she may buy."""
    scene = Scene(scheme=4, top=(15, 16, *NOTHING[2:]))
    assert sorted(scene.court(WAKHAN)) == [16, 29]
    assert scene.court(WAKHAN)[0] == 29


def test_she_discards_a_card_whose_bribe_she_cannot_pay():
    scene = Scene(scheme=4, top=(15, 16, *NOTHING[2:]), tokens="tribe kabul 0," * 4)
    assert 16 not in scene.court(WAKHAN)


@pytest.mark.parametrize(
    ("step", "table", "number"),
    [
        ("seek_military", {"favored": "military"}, 38),
        ("seek_military", {}, None),
        ("seek_economic", {}, 29),
        ("seek_political", {}, 7),
        ("seek_intelligence", {}, 21),
        ("seek_any_intelligence", {}, 4),
        ("seek_rupees", {"rupees": [4, 1], "tips": {1: 3}}, 38),
        ("seek_rupees", {"tips": {1: 3}}, None),
        ("seek_region", {"tokens": "tribe kabul 0"}, 7),
        ("seek_blocks", {}, 38),
        ("seek_cylinders", {}, 7),
        ("seek_cylinders", {"tokens": "army kabul russian," * 4}, None),
        ("seek_move", {}, 4),
        ("seek_patriot", {"tokens": "army kabul british," * 4}, 37),
        ("seek_room", {}, None),
        ("seek_spies", {}, None),
        ("seek_spies", {"tokens": "spy c9 0"}, 21),
    ],
)
def test_her_instructions(step, table, number):
    scene = Scene([9], [], top=(4, 38, 7, 21, 37, None), **table)
    g = scene.g
    g.leaders[1].who, g.order = WAKHAN, [0, WAKHAN]
    g.leaders[1].loyalty = "russian"
    assert radicalizing.choice(g, step) == (number and card(number))


def test_she_buys_a_check_that_she_would_win():
    assert Scene(scheme=4, top=(8, 101, *NOTHING[2:]), tokens="gift - -1").points == [1, 3]
    assert Scene(
        scheme=4, top=(8, 9, 101, *NOTHING[3:]), tokens="gift - 0," * 3, rupees=[4, 2]
    ).points == [0, 0]


def test_if_she_wins_everyone_loses():
    assert (
        Scene(
            scheme=4, top=(101, *NOTHING[1:]), tokens="gift - -1", points=[0, 2]
        ).match.result.outcome
        == "lost"
    )


def test_she_taxes_a_rival_before_the_market():
    assert idle(1, [16], [13], tokens="tribe kabul -1").rupees == [2, 6]


def test_she_builds_armies_in_the_first_region_that_she_rules():
    scene = idle(7, [], [10], tokens="tribe herat -1,tribe kabul -1")
    assert (scene.has("army kabul russian"), scene.rupees[1]) == (2, 0)


def test_she_betrays_for_a_prize():
    scene = idle(8, [2, 16], [10], tokens="spy c2 -1,spy c16 -1")
    assert (scene.court(), scene.g.leaders[WAKHAN].prizes) == ([16], [card(2)])


def test_she_battles_tribes_first():
    scene = idle(5, [], [38], tokens="army kabul british,army kabul afghan,tribe kabul 0")
    assert (scene.has("tribe kabul 0"), scene.has("army kabul afghan")) == (0, 1)


def test_her_spies_battle_where_there_are_most():
    scene = idle(16, [9, 16], [38], tokens="spy c9 -1,spy c9 0,spy c16 -1,spy c16 0,spy c16 0")
    assert (scene.has("spy c9 0"), scene.has("spy c16 0")) == (1, 1)


def test_she_moves_towards_tribes_without_roads_but_keeps_what_she_rules():
    table = "army kabul british,army kabul british,tribe punjab 0"
    assert idle(6, [], [63], tokens=table).has("army punjab british") == 1
    assert (
        idle(
            6, [], [63], tokens=table + ",tribe kabul -1,army kabul afghan" + ",tribe kabul 0"
        ).has("army punjab british")
        == 0
    )


def test_she_takes_her_bonus_actions_and_keeps_political_cards():
    scene = idle(2, [], [7, 12, 15, 16, 17, 31], favored="economic", tokens="tribe kabul -1")
    assert (scene.has("gift - -1"), scene.court(WAKHAN)) == (1, [7, 12, 16, 17, 31])


def test_her_priority_among_cards():
    scene = idle(2, [15], [14, 12, 11, 7, 16])
    assert [one.number for one in senses.ranked(scene.g, scene.g.ring)] == [15, 7, 11, 14, 12, 16]


def test_her_deck_is_shuffled_before_its_last_card():
    scene = idle(2)
    with arrange(scene.match) as g:
        while len(g.schemes) > 1:
            g.schemes.draw(g.schemed)
    assert len(scene.do("end").g.schemes) == 23
