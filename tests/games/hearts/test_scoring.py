import pytest

from parlour.testing import state
from tests.games.hearts.positions import scored


def changes(match):
    return state(match).sheet[-1].changes


def test_a_heart_costs_one_and_the_queen_thirteen():
    match = scored("QS", "2H AH", "JD KS AS")
    assert changes(match) == [-11, -13, -2, 0]
    assert match.view(None)["totals"] == [39, 37, 48, 50]


@pytest.mark.parametrize(
    ("moon", "expected"),
    [("others_lose", [0, -26, -26]), ("shooter_gains", [26, 0, 0]), ("off", [-26, 0, 0])],
)
def test_taking_every_penalty_card_shoots_the_moon(moon, expected):
    assert changes(scored("", "", rule_set="custom", moon=moon)) == expected


def test_the_jack_gains_ten_in_omnibus():
    assert changes(scored("QS JD", "", rule_set="omnibus")) == [-13, -3, 0]


def test_the_jack_is_not_needed_for_a_moon_and_is_added_after_it():
    assert changes(scored("JD", "", rule_set="omnibus")) == [0, -16, -26]
    assert changes(scored("", "", rule_set="omnibus")) == [10, -26, -26]


def test_black_maria_charges_for_high_spades_and_has_no_moon():
    assert changes(scored("KS", "AS", rule_set="black_maria")) == [-26, -10, -7]
    assert changes(scored("", "", rule_set="black_maria")) == [-43, 0, 0]


def test_costly_high_spades_are_needed_for_a_moon():
    assert changes(scored("AS", "", rule_set="custom", high_spades=True)) == [-36, -7, 0]
    assert changes(scored("", "", rule_set="custom", high_spades=True)) == [0, -43, -43]


def test_spot_hearts_charges_face_value_from_five_times_the_score():
    match = scored("QS KS JD", "2H AH", rule_set="spot", starting_score=75)
    assert match.view(None)["totals"] == [375 - 88, 375 - 25, 375 - 16]


def test_face_value_raises_the_high_spades_and_the_bonus():
    rules = {"face_value": True, "high_spades": True, "jack_bonus": True}
    assert changes(scored("KS", "AS", "JD", rule_set="custom", **rules)) == [-129, -20, -15, 20]


def test_the_game_goes_on_while_everyone_is_above_zero():
    assert scored("QS", "", before=[0, -36, 0]).result is None


def test_the_highest_score_wins_once_anyone_is_at_zero():
    result = scored("QS", "", before=[0, -37, -20]).result
    assert (result.scores, result.ranks) == ([37, 0, 30], [1, 3, 2])
    assert [line.values for line in result.breakdown] == [[50] * 3, [0, -37, -20], [-13, -13, 0]]


def test_a_tie_for_the_top_score_is_a_shared_win():
    assert scored("QS", "", before=[0, -40, -13]).result.ranks == [1, 3, 1]


def test_statistics_count_what_each_player_took():
    result = scored("QS 2H", "", before=[0, -40, 0]).result
    counts = {line.label.text: line.values for line in result.statistics}
    assert counts["Hearts taken"] == [12, 1, 0]
    assert counts["Queens of spades taken"] == [0, 1, 0]
    assert counts["Hands without a penalty card"] == [0, 0, 1]
