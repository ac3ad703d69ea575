import re
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts
from pettingzoo.test import api_test, seed_test

from parlour import IllegalMove
from parlour.engine.imagining import redeal
from parlour.research.open_spiel import load_game
from parlour.research.pettingzoo import Env
from scripts.bundled import BUNDLED

# PettingZoo advises against observations with an action mask, though its own board games have them.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

ODD = """
from parlour import *

class Odd(Game):
    about = About("Odd", players=[1])
    salt: int = 0
    got: list[int] = []

    def setup(self):
        self.salt = 1000 * self.chance.roll(10**6)
        return Pick(0)

class Pick(Decision):
    @action(
        big=lambda self, g: Number(0, 10**6),
        rare=lambda self, g: One(range(g.salt, g.salt + 100)),
        words=lambda self, g: Text(examples=["yes", "no"]),
    )
    def pick(self, g, big, rare, words):
        g.got = [big, rare - g.salt]
        return Finish([1], winners=[0] if words == "yes" else [])
"""


@pytest.mark.parametrize("game", BUNDLED)
@pytest.mark.long(but=("reversi", "hearts", "kalua"))
def test_pettingzoos_own_tests_pass(game):
    api_test(Env(game, render_mode="ansi"), num_cycles=30)
    seed_test(lambda: Env(game), num_cycles=15)


@pytest.mark.parametrize("game", BUNDLED)
@pytest.mark.long(but=("reversi", "hearts", "kalua"))
def test_open_spiels_own_test_passes(game):
    pyspiel.random_sim_test(load_game(game), num_sims=1, serialize=True, verbose=False)


def legal(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"])


def test_a_reversi_move_is_one_step_with_a_name_of_its_own():
    env = Env("reversi")
    env.reset(seed=1)
    assert [env.action_names[number] for number in legal(env)] == ['"c4"', '"d3"', '"e6"', '"f5"']
    env.step(env.action_names.index('"f5"'))
    seen = dict(zip(env.feature_names, env.observe("player_1")["observation"], strict=True))
    assert (env.agent_selection, seen[".view.black=e5"], seen[".view.white=e5"]) == (
        "player_1",
        1,
        0,
    )
    with pytest.raises(IllegalMove, match="masked"):
        env.step(env.action_names.index('"a1"'))


def test_several_cards_are_picked_one_at_a_time_and_only_their_picker_sees_which():
    env = Env("hearts", 4)
    env.reset(seed=1)
    others = env.observe("player_1")["observation"]
    for left in (13, 12, 11):
        assert (env.agent_selection, len(legal(env))) == ("player_0", left)
        assert np.array_equal(env.observe("player_1")["observation"], others)
        env.step(legal(env)[0])
    assert env.match.active == [1, 2, 3]


def test_an_observation_shows_a_seats_cards_and_not_the_others():
    env = Env("hearts", 4)
    env.reset(seed=1)
    before = [env.observe(agent)["observation"] for agent in env.agents]
    redeal(env.match.world, 0, Random(1))
    same = [
        np.array_equal(env.observe(a)["observation"], b)
        for a, b in zip(env.agents, before, strict=True)
    ]
    assert same == [True, False, False, False]


def test_wide_ranges_unforeseen_options_and_text_can_all_be_reached(tmp_path):
    (tmp_path / "odd.py").write_text(ODD)
    env = Env(str(tmp_path / "odd.py"))
    ends = []
    for end in (0, -1):
        env.reset(seed=1)
        while not env.terminations["player_0"]:
            env.step(legal(env)[end])
        ends.append((env.match.view(0)["got"][1], env.last()[1]))
    assert ends == [(0, -1), (95, 1)]


def test_open_spiels_own_search_plays_our_reversi():
    game, random, luck = load_game("reversi"), Random(1), np.random.RandomState(1)
    bot = mcts.MCTSBot(game, 2, 30, mcts.RandomRolloutEvaluator(1, luck), random_state=luck)
    state = game.new_initial_state()
    while not state.is_terminal():
        searching = state.current_player() == 0 and state.move_number() > 44
        state.apply_action(bot.step(state) if searching else random.choice(state.legal_actions()))
    black, white = state.episode.match.result.scores
    assert black > white
    assert state.returns() == [1, -1]


@pytest.mark.long
def test_the_training_example_beats_random_play():
    example = Path(__file__).parents[2] / "examples/train_reversi.py"
    printed = subprocess.check_output([sys.executable, example], text=True)
    assert int(re.match(r"(\d+)% of the points", printed)[1]) >= 60
