"""What holds for every bundled game."""

import pytest

import parlour
from parlour import bots
from parlour.engine import shelf
from parlour.engine.rulebook import rulebook
from parlour.studio import versions
from parlour.studio.check import check
from parlour.testing import play_out
from scripts.bundled import BUNDLED

pytestmark = pytest.mark.parametrize("game", BUNDLED)


def test_the_check_passes(game):
    """One game, at the first table. `make fuzz` covers every player count and option."""
    report = check(shelf.installed(game), games=1)
    assert report.fault is None, (report.fault, vars(report.fault))


def test_its_saved_state_is_locked(game):
    rules = rulebook(shelf.installed(game))
    assert versions.lock_file(rules, rules.game.version).exists(), f"run `parlour lock {game}`"


def test_it_has_a_cover_a_help_page_a_board_and_statistics(game):
    assert {"cover.svg", "help.md", "board.tsx"} <= {p.name for p in shelf.folder(game).iterdir()}
    assert shelf.installed(game).statistics


def test_nobody_can_move(game):
    """Whichever seat leaves, early or later, the game reaches its end and ranks that seat last."""
    players = max(count for count in shelf.describe(game).players if count <= 4)
    for leaver in range(players):
        match = parlour.start(game, players, seed=leaver)
        for number in range(7 * leaver):
            if match.active:
                match.play(seat := match.active[0], bots.choose(match, seat, "random", seed=number))
        if match.result is None and leaver not in match.progress().eliminated:
            match.concede(leaver)
            assert play_out(match, leaver).result.ranks[leaver] == players
