"""`strong` against `random` in every game, and each level against the one below, seats swapped.

`python -m benchmarks.bot_strength [GAME ...]` measures only some games.
"""

import sys
from itertools import pairwise

from benchmarks._measuring import share, verdict
from parlour import bots
from parlour.engine import shelf
from parlour.studio.simulate.playing import Plan, play_several
from parlour.studio.workers import cores, in_order

THINK, GAMES = 0.05, 40
MORE_GAMES = {"ladys_choice": 300}
"""Where luck is so large that 40 games can't show a lead."""
SKILL_DECIDES = dict.fromkeys(
    ("reversi", "innovation", "agricola", "gaia_project", "pax_pamir", "ground_floor"), 0.9
) | dict.fromkeys(("yoxii", "proteus", "martian_chess", "orion_duel", "commander_chess"), 0.95)
"""The share to take. In other games the deal or the dice often settle it, whoever plays."""


def points(game: str, better: str, worse: str) -> tuple[list[float], int]:
    """One `better` among `worse`, at the smallest table: its share of each game's win."""
    players = max(2, min(shelf.describe(game).players))
    plan = Plan(game=game, bots=(better, *[worse] * (players - 1)), players=players, think=THINK)
    jobs = ((plan, range(number, number + 1)) for number in range(MORE_GAMES.get(game, GAMES)))
    won = []
    for (outcome,) in in_order(play_several, jobs, cores()):
        winners = outcome.result.winners or range(players)
        won.append((outcome.entries.index(0) in winners) / len(winners))
    return won, players


def main(games: list[str]) -> int:
    met = []
    for game in games or shelf.ids():
        won, players = points(game, "strong", "random")
        mean, low, text = share(won)
        figure = f"{game} for {players}: strong takes {text} against random"
        if game in SKILL_DECIDES:
            least = SKILL_DECIDES[game]
            met.append(verdict(figure, f"at least {least:.0%}", met=mean >= least))
        else:
            met.append(verdict(figure, f"clearly over {1 / players:.0%}", met=low > 1 / players))
    for worse, better in pairwise(bots.NAMES) if "reversi" in (games or ["reversi"]) else ():
        _, low, text = share(points("reversi", better, worse)[0])
        figure = f"reversi: {better} takes {text} against {worse}"
        met.append(verdict(figure, "clearly over 50%", met=low > 0.5))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
