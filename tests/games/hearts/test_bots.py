from random import Random

import pytest

from parlour import bots
from parlour.games.hearts.hand import Play
from parlour.testing import state
from tests.games.hearts.positions import play, position


def hint(match):
    return Play(match.active[0]).hint(state(match), Random(1)).args["card"].id


def test_the_bot_ducks_under_the_queen():
    match = position("QS 3C", "AS 2S", "4S 4C")
    play(match, "QS")
    assert bots.choose(match, 1, bot="strong", iterations=40, seed=1).args == {"card": "2S"}


@pytest.mark.parametrize(
    ("hand", "lead"), [("9S 5C 8D", "9S"), ("2S AS 5C", "5C"), ("3D 5C 9H", "5C")]
)
def test_a_lead_smokes_out_the_queen_or_is_one_that_will_be_beaten(hand, lead):
    assert hint(position(hand, "QS 4C KC", "JS 9C 3H")) == lead


def test_a_high_card_goes_on_the_first_round_of_a_minor_suit_only():
    first = position("5D 6D 7D KD", "3D 4D AD 2H", "8D 9D TD JD", "2D QD 3H 4H")
    later = position("5D 6D 7D", "3D 4D AD", "8D 9D TD")
    for match in first, later:
        play(match, "5D")
    assert (hint(first), hint(later)) == ("AD", "4D")
