"""What the engine adds to Reversi's rules: in a search's playouts, and through `match.play`.

The yardsticks are the same rules as bare functions, OpenSpiel's C++ driven from Python, and
boardgame.io's headless client. All times are CPU times.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

import pyspiel

import parlour
from benchmarks._measuring import cpu_per_move, interleaved, micros, ratio, verdict
from benchmarks._tables import NODE, PEER, install_peer
from parlour.engine.journal import Journal
from parlour.engine.world import World
from parlour.games.reversi.discs import BIT, names, openings, outflanked

GAMES, ROUNDS = 40, 25

random = Random(1)


def bare() -> int:
    moves = 0
    for _ in range(GAMES):
        mine, theirs, passed = BIT["e4"] | BIT["d5"], BIT["d4"] | BIT["e5"], False
        while (legal := openings(mine, theirs)) or not passed:
            passed = not legal
            if legal:
                squares = names(legal)
                at = BIT[squares[int(random.random() * len(squares))]]
                flipped = outflanked(mine, theirs, at)
                mine, theirs, moves = mine | at | flipped, theirs ^ flipped, moves + 1
            mine, theirs = theirs, mine
    return moves


def in_search() -> int:
    match, moves = parlour.start("reversi", seed=1), 0
    for _ in range(GAMES):
        world = World(match.rules.load(match.position), match.seed)
        world.play_on(random, Journal(quiet=True), 100)
        moves += sum(world.position.ledger.result.scores) - 4
    return moves


def open_spiel() -> int:
    game, moves = pyspiel.load_game("othello"), 0
    for _ in range(GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            actions = state.legal_actions()
            state.apply_action(actions[int(random.random() * len(actions))])
        moves += sum(action < 64 for action in state.history())
    return moves


def through_play() -> int:
    moves = 0
    for seed in range(GAMES):
        match = parlour.start("reversi", seed=seed)
        while active := match.active:
            match.play(active[0], random.choice(list(match.moves(active[0]))))
        moves += sum(match.result.scores) - 4
    return moves


@contextmanager
def boardgame_io() -> Iterator[Callable[[], float]]:
    install_peer()
    with subprocess.Popen(
        [*NODE, "node", "random_moves.cjs"],
        cwd=PEER,
        env=os.environ | {"NODE_ENV": "production"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as peer:

        def measure() -> float:
            print(GAMES, file=peer.stdin, flush=True)
            return float(peer.stdout.readline())

        for _ in range(5):  # until its compiler has warmed up
            measure()
        yield measure


def main() -> int:
    ours = {f.__name__: cpu_per_move(f) for f in (bare, in_search, open_spiel, through_play)}
    with boardgame_io() as peer:
        taken = interleaved(ours | {"boardgame_io": peer}, ROUNDS)
    print("A move:", ", ".join(f"{name} {micros(times)}" for name, times in taken.items()))
    cost, cost_text = ratio(taken["in_search"], taken["bare"])
    speed, speed_text = ratio(taken["open_spiel"], taken["in_search"])
    lead, lead_text = ratio(taken["boardgame_io"], taken["through_play"])
    met = [
        verdict(f"A playout costs {cost_text} times the bare rules", "at most 2", met=cost <= 2),
        verdict(f"It has {speed_text} of OpenSpiel's speed", "at least 0.4", met=speed >= 0.4),
        verdict(f"match.play is {lead_text} times boardgame.io", "at least 5", met=lead >= 5),
    ]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
