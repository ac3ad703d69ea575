"""`strong` against OpenSpiel's C++ bots at equal time a move, with seats swapped.

Their searches stop at a count, so each one's count is steered until it uses the time allowed.
"""

import sys
from collections.abc import Callable
from itertools import chain
from random import Random
from statistics import fmean
from time import perf_counter
from typing import Any

import pyspiel

import parlour
from benchmarks._measuring import mean_of, share, verdict
from parlour import bots
from parlour.games.hearts.hand import Deal
from parlour.games.hearts.table import HandScore
from parlour.games.reversi.discs import SQUARES
from parlour.parts import PACK, Card
from parlour.studio.workers import cores, in_order
from parlour.testing import arrange

REVERSI_GAMES = {0.05: 40, 1.0: 10}
HEARTS_HANDS, HEARTS_THINK = 480, 0.05
PASS = 64
POLICY = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
CARD_NUMBERS = {card: 4 * (card.rank - 2) + "CDHS".index(card.suit.value) for card in PACK}
CARDS = {number: card for card, number in CARD_NUMBERS.items()}


class Timed:
    """An OpenSpiel bot, made afresh for each move with as many simulations as fit the time."""

    def __init__(self, make: Callable[[int], Any], seconds: float) -> None:
        self._make, self._seconds, self._simulations = make, seconds, int(3000 * seconds)
        self.taken: list[float] = []

    def step(self, state: Any) -> int:
        if len(actions := state.legal_actions()) == 1:
            return actions[0]
        bot, began = self._make(self._simulations), perf_counter()
        action = bot.step(state)
        self.taken.append(perf_counter() - began)
        scale = min(2, self._seconds / self.taken[-1])
        self._simulations = max(20, min(2_000_000, int(self._simulations * scale)))
        return action


def reversi(job: tuple[int, float]) -> tuple[float, list[float]]:
    number, think = job
    game, ours = pyspiel.load_game("othello"), number % 2
    evaluator = pyspiel.RandomRolloutEvaluator(1, number)
    rival = Timed(
        lambda n: pyspiel.MCTSBot(game, evaluator, 1.4, n, 1000, True, number, False), think
    )
    state, match, random = game.new_initial_state(), parlour.start("reversi"), Random(number)
    while match.active:
        seat = match.active[0]
        if state.current_player() != seat:
            state.apply_action(PASS)
        if seat == ours:
            at = bots.choose(match, seat, think=think, seed=random.getrandbits(32)).args["at"]
        else:
            at = SQUARES[rival.step(state)]
        state.apply_action(SQUARES.index(at))
        match.play(seat, "place", at=at)
    return (state.returns()[ours] + 1) / 2, rival.taken


def hearts(number: int) -> tuple[float, float, list[float]]:
    """Our penalty points and the others' average, in the hand of the cycle that has no pass.

    OpenSpiel's search crashes while cards are being passed.
    """
    match = parlour.start("hearts", 4, number // 4, {"skip_dead_tricks": False})
    with arrange(match, then=Deal()) as g:
        g.sheet = [HandScore([0] * 4, None, [[] for _ in g.seats]) for _ in range(3)]
    state, ours = (
        pyspiel.load_game("hearts(qs_breaks_hearts=False)").new_initial_state(),
        number % 4,
    )
    state.apply_action(0)
    for dealt in zip(*[list(player.hand) for player in g.players], strict=True):
        for card in dealt:
            state.apply_action(CARD_NUMBERS[card])
    evaluator = pyspiel.RandomRolloutEvaluator(1, number)
    rival = Timed(
        lambda n: pyspiel.ISMCTSBot(number, evaluator, 10, n, -1, POLICY, False, False),
        HEARTS_THINK,
    )
    while not state.is_terminal():
        seat = state.current_player()
        if seat == ours:
            move = bots.choose(match, seat, think=HEARTS_THINK, seed=len(state.history()))
            card = Card.named(move.args["card"])
        else:
            card = CARDS[rival.step(state)]
        state.apply_action(CARD_NUMBERS[card])
        match.play(seat, "play", card=card)
    penalties = [26 - value for value in state.returns()]
    return penalties[ours], (sum(penalties) - penalties[ours]) / 3, rival.taken


def main() -> int:
    met = []
    for think, games in REVERSI_GAMES.items():
        played = list(in_order(reversi, [(number, think) for number in range(games)], cores()))
        mean, _, text = share([points for points, _ in played])
        theirs = fmean(seconds for _, taken in played for seconds in taken)
        figure = f"Reversi at {think} s (they took {theirs:.3f} s): {text}"
        met.append(verdict(figure, "at least 75%", met=mean >= 0.75))
    hands = list(in_order(hearts, range(HEARTS_HANDS), cores()))
    lead, margin = mean_of([theirs - ours for ours, theirs, _ in hands])
    own, others, times = zip(*hands, strict=True)
    figure = (
        f"Hearts at {HEARTS_THINK} s (they took {fmean(chain(*times)):.3f} s): {fmean(own):.2f} "
        f"penalty points a hand against their {fmean(others):.2f}, fewer by {lead:.2f} ± "
        f"{margin:.2f} in {len(hands)} hands"
    )
    met.append(verdict(figure, "fewer", met=lead > 0))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
