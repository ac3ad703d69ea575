"""The set-up, the market, the court and the six actions."""

from collections import Counter

import pytest

import parlour
from parlour.games.pax_pamir.components import ACROSS
from parlour.testing import state
from tests.games.pax_pamir.scenes import COURTIERS, Scene, card, named

RULES_KABUL = "tribe kabul 0"


def test_the_cards_add_up():
    def counts(field):
        return [
            count
            for value, count in Counter(getattr(one, field) for one in COURTIERS).most_common()
            if value
        ]

    assert counts("suit") == [28, 25, 24, 23]
    assert counts("region") == [21, 17, 17, 16, 15, 14]
    assert (counts("patriot"), counts("prize")) == ([13, 10, 7], [18, 17, 17])


def test_the_map():
    assert [len(near) for near in ACROSS.values()] == [3, 4, 2, 2, 4, 3]
    assert set(ACROSS["herat"]) == {"transcaspia", "persia", "kabul", "kandahar"}


@pytest.mark.parametrize(("players", "size"), [(1, 52), (2, 52), (3, 58), (4, 64), (5, 70)])
def test_the_deck_has_a_check_in_each_of_its_last_four_piles(players, size):
    g = state(parlour.start("pax_pamir", players, seed=players))
    kinds = [one.kind for one in [*(stall.card for stall in g.stalls), *list(g.deck)[::-1]]]
    pile = 5 + max(2, players)
    assert len(kinds) == size
    assert set(kinds[:pile]) == {"court"}
    piles = [Counter(kinds[at : at + pile + 2]) for at in range(pile, size, pile + 2)]
    assert [(one["check"], one["event"]) for one in piles] == [(0, 2)] + [(1, 1)] * 4


def test_the_last_to_pledge_moves_first():
    match = parlour.start("pax_pamir", 3, seed=1)
    for _ in range(3):
        match.play(last := match.active[0], "pledge", coalition="afghan")
    assert (match.active, state(match).favored) == ([last], "political")


def test_a_purchase_puts_a_rupee_on_each_card_to_the_left_and_takes_those_on_it():
    scene = Scene(tips={2: 3}).buy(10)
    assert (scene.rupees[0], scene.tips[0]) == (5, [1, 1, 0, 0, 0, 0])
    assert "put a rupee" in scene.why("buy", card="c8")
    assert "takes 5" in Scene(tips={5: 9}).why("buy", card="c13")


def test_a_gap_is_paid_to_the_other_row_and_military_doubles_the_price():
    scene = Scene(favored="military").buy(8).buy(10)
    assert (scene.rupees[0], scene.tips[0][:2], scene.tips[1][:2]) == (0, [0, 2], [2, 0])
    assert "both of your actions" in scene.why("buy", card="c29")


def test_a_bought_card_is_hidden_unless_hands_are_open():
    for open_hands in (False, True):
        match = parlour.start("pax_pamir", 2, seed=1, options={"open_hands": open_hands})
        for _ in range(2):
            match.play(seat := match.active[0], "pledge", coalition="afghan")
        match.play(seat, "buy", card=(bought := state(match).stalls[0].card.id))
        assert match.view(1 - seat)["leaders"][seat]["hand"] == [bought if open_hands else None]


def test_cleanup_slides_cards_with_their_rupees_and_refills_from_the_left():
    scene = Scene().buy(9).buy(48).do("end")
    assert [[one.card.number for one in row] for row in scene.g.market] == [
        [8, 10, 11, 12, 13, 63],
        [28, 29, 49, 61, 62, 64],
    ]
    assert (scene.tips[0][:2], scene.tips[1][:2]) == ([1, 0], [1, 1])


@pytest.mark.parametrize("played", COURTIERS, ids=lambda one: one.id)
def test_a_card_has_its_impact(played):
    scene = Scene(hand=[played.number], top=(101,) + (None,) * 5, favored="none").play(
        played.number
    )
    while scene.asked[1] == "Station":
        scene.do("station", at=scene.offers("station")[0])
    loyalty, g = played.patriot or "afghan", scene.g
    pieces = [icon for icon in played.impact if icon in ("army", "road", "tribe", "spy")]
    assert [one.kind for one in g.tokens] == pieces
    assert all(one.whose in (0, loyalty) for one in g.tokens)
    assert all(played.region in one.at or one.at == played.id for one in g.tokens)
    assert scene.rupees[0] == 4 + 2 * ("leverage" in played.impact)
    assert g.favored == next(
        (one for one in played.impact if one not in [*pieces, "leverage"]), "none"
    )


def test_a_card_joins_either_end_and_its_spy_any_card_of_its_region():
    scene = Scene([9], [16, 18], hand=[4]).play(4, "left")
    assert (scene.court(), scene.offers("station")) == ([4, 9], ["c4", "c9", "c16"])


def test_a_foreign_patriot_costs_the_old_patriots_gifts_and_prizes():
    scene = Scene([11, 9], tokens="gift - 0", hand=[32]).play(32)
    assert (scene.court(), scene.has("gift - 0"), scene.has("army punjab british")) == (
        [9, 32],
        0,
        3,
    )


@pytest.mark.parametrize(
    ("tokens", "ruler"),
    [
        ("tribe kabul 0", 0),
        ("army kabul afghan", None),
        ("tribe kabul 0,tribe kabul 1", None),
        ("tribe kabul 0,army kabul russian", None),
        ("tribe kabul 0,tribe kabul 1,army kabul british", 1),
    ],
)
def test_who_rules(tokens, ruler):
    assert Scene(tokens=tokens).match.view(0)["rulers"]["kabul"] == ruler


def test_a_ruler_may_ask_a_rupee_a_tribe_or_accept_less():
    def asking():
        return Scene(tokens="tribe kabul 1,tribe kabul 1", hand=[15]).play(15)

    assert asking().do("offer", rupees=2).rupees == [2, 6]
    scene = asking().do("offer", rupees=1)
    assert scene.asked == (1, "Consider")
    assert (scene.do("accept").rupees, scene.court()) == ([3, 5], [15])
    scene = asking().do("offer", rupees=0).do("refuse")
    assert (scene.g.actions, scene.court(), scene.play(15).offers("offer")) == (2, [], [2])


@pytest.mark.parametrize(
    ("spies", "due"), [([1], 1), ([1, 1, 0], 2), ([1, 0], None), ([1, 2], None), ([1, 2, 2], 2)]
)
def test_a_card_is_hostage_to_whoever_alone_has_most_spies_on_it(spies, due):
    scene = Scene([9], players=3, tips={0: 1}, tokens=",".join(f"spy c9 {one}" for one in spies))
    assert max(scene.use(9, "tax").offers("offer"), default=None) == due


def test_a_card_acts_once_a_turn_and_for_nothing_if_its_suit_is_favored():
    scene = Scene([9, 16], favored="economic", tips={3: 2}).buy(8).buy(28)
    assert scene.offers("use") == ["c9"]
    assert "once in a turn" in scene.use(9, "tax").do("done").why("use", card="c9", deed="move")


def test_taxes_reach_courts_of_a_ruled_region_beyond_their_economic_stars():
    scene = Scene(
        [13], [10], [18], players=3, tokens=RULES_KABUL, rupees=[0, 2, 9], tips={0: 4}
    ).use(13, "tax")
    assert scene.offers("tax") == [1]
    assert scene.do("tax", rival=1).offers("tax") == []
    assert (scene.do("skim", card="c8").rupees, scene.asked[1]) == ([2, 1, 9], "Turn")


def test_gifts_cost_more_each_time_and_are_paid_onto_the_market_from_the_right():
    scene = Scene([12], tokens="gift - 0", top=(8, 9, 10, 11, None, 13)).use(12, "gift")
    assert (scene.rupees[0], scene.tips) == (0, [[0, 0, 0, 1, 0, 1], [0, 0, 0, 0, 1, 1]])
    assert "no more gifts" in Scene([12], tokens="gift - 0," * 3, rupees=[9]).why(
        "use", card="c12", deed="gift"
    )


def test_up_to_three_blocks_are_built_where_one_rules():
    assert "where you rule" in Scene([10]).why("use", card="c10", deed="build")
    scene = Scene([10], tokens=RULES_KABUL, rupees=[9]).use(10, "build")
    assert scene.offers("station") == ["kabul", *ACROSS["kabul"].values()]
    for at in ("kabul", "kabul", "kabul-herat"):
        scene.do("station", at=at)
    assert (scene.rupees[0], scene.has("army kabul afghan"), scene.asked[1]) == (3, 2, "Turn")
    assert scene.tips[1] == [0, 0, 0, 1, 1, 1]


def test_armies_move_on_their_roads_and_spies_round_the_table():
    tokens = "army kabul afghan,road kabul-herat afghan,road kabul-punjab british,spy c13 0"
    scene = Scene([13, 9], [16, 18], tokens=tokens).use(13, "move")
    assert scene.offers("march", token=named("army kabul afghan")) == ["herat"]
    assert scene.offers("march", token=named("spy c13 0")) == ["c18", "c9"]
    scene.do("march", token=named("spy c13 0"), to="c9").do(
        "march", token=named("spy c9 0"), to="c16"
    )
    assert (scene.has("spy c16 0"), scene.asked[1]) == (1, "Turn")


def test_a_battle_removes_no_more_than_its_rank_or_its_armies_and_spares_the_loyal():
    tokens = (
        "army kabul afghan,army kabul russian,road kabul-herat british,"
        "road kabul-herat afghan,tribe kabul 1,tribe kabul 2"
    )
    scene = (
        Scene([38], players=3, tokens=tokens, loyalty=["afghan", "british", "afghan"])
        .use(38, "battle")
        .do("attack", at="kabul")
    )
    foes = ["army kabul russian", "road kabul-herat british", "tribe kabul 1"]
    assert scene.offers("remove") == [*map(named, foes)]
    assert scene.do("remove", token=named(foes[0])).asked[1] == "Turn"


def test_spies_fight_any_rivals_spies():
    scene = Scene([38], tokens="spy c38 0,spy c38 0,spy c38 1", loyalty=["afghan"] * 2).use(
        38, "battle"
    )
    assert scene.do("attack", at="c38").do("remove", token=named("spy c38 1")).has("spy c38 1") == 0


def test_the_last_tribe_takes_its_political_cards_and_the_last_card_its_tribes():
    scene = Scene([38], [5, 7, 16], tokens="army kabul afghan,tribe kabul 1").use(38, "battle")
    assert scene.do("attack", at="kabul").do("remove", token=named("tribe kabul 1")).court(1) == [
        16
    ]
    scene = Scene([10], [7], tokens="spy c7 0,tribe kabul 1,tribe kabul 1").use(10, "betray")
    assert scene.do("betray", card="c7").g.tokens == []


def test_a_prize_of_another_coalition_changes_loyalty():
    scene = (
        Scene([10, 11], [2], tokens="spy c2 0").use(10, "betray").do("betray", card="c2").do("take")
    )
    me = scene.g.leaders[0]
    assert (me.loyalty, me.prizes, scene.court(), me.rupees) == ("russian", [card(2)], [10], 2)


def test_leverage_is_repaid_in_rupees_and_then_in_cards():
    scene = (
        Scene([10], [14, 16, 18], tokens="spy c14 0", rupees=[2, 1])
        .use(10, "betray")
        .do("betray", card="c14")
    )
    assert (scene.asked, scene.rupees) == ((1, "Discard"), [0, 0])
    assert scene.do("discard", card="c16").asked == (0, "Turn")


def test_with_an_empty_supply_a_piece_comes_from_play_but_not_one_just_placed():
    scene = Scene(tokens="road persia-herat afghan," * 11, hand=[38]).play(38)
    assert scene.offers("remove") == [named("road persia-herat afghan")]
    assert (
        scene.do("remove", token=named("road persia-herat afghan")).has("army punjab afghan") == 2
    )


def test_stars_raise_the_limits_of_court_and_hand():
    scene = Scene([5, 4, 15, 16, 17], hand=[31, 33, 34, 35]).do("end")
    assert scene.do("discard", card="c4").asked == (0, "Discard")
    assert scene.do("discard", card="c31").do("discard", card="c33").asked == (1, "Turn")
