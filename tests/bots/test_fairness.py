"""In every bundled game, a bot's move depends on nothing that its seat can't know."""

from random import Random

import pytest

import parlour
from parlour import bots
from parlour.bots.answers import candidates
from parlour.bots.budget import Budget
from parlour.bots.monte_carlo import MonteCarlo
from parlour.engine import shelf
from parlour.engine.imagining import has_secrets, redeal, reseal
from parlour.engine.starting import resume
from parlour.engine.values import encode
from scripts.bundled import BUNDLED

pytestmark = pytest.mark.parametrize("game", BUNDLED)


def positions(game):
    """A few from the first moves of a random game at the smallest and at a larger table."""
    counts = shelf.describe(game).players
    for players in {counts[0], counts[len(counts) // 2]}:
        match = parlour.start(game, players, seed=players)
        for number in range(40):
            if match.active:
                if number % 13 == 1:
                    yield match, match.active[0]
                match.play(seat := match.active[0], bots.choose(match, seat, "random", seed=number))


def test_bot_knows_too_much(game):
    for match, seat in positions(game):
        world = parlour.load(match.dump()).world
        redeal(world, seat, Random(1))
        reseal(world, seat, Random(1))
        twin = resume(game, bytes(32), match.version, encode(world.position))
        assert twin.view(seat) == match.view(seat)
        assert twin.position != match.position or not has_secrets(world)
        for seed in range(2):
            move = bots.choose(match, seat, seed=seed, iterations=8)
            assert bots.choose(twin, seat, seed=seed, iterations=8) == move


@pytest.mark.long("vektorace")
def test_the_rules_can_play_on_in_the_worlds_that_a_bot_imagines(game):
    failures = iterations = 0
    for match, seat in positions(game):
        random, budget = Random(1), Budget(None, 12)
        search = MonteCarlo(match, seat, random, budget)
        search.best(candidates(match.world, match.world.decisions(seat)[0], random, 6))
        failures, iterations = failures + search.failures, iterations + budget.done
    assert failures < iterations / 20
