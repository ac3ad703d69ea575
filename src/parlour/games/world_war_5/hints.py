"""How a bot judges a position: by the turns that each seat needs to take a continent."""

from math import exp

from parlour import Seat

from .pyramids import ODDS
from .state import War
from .world import LANDS, NEIGHBOURS, Territory

SAFETY = [0, 0, 1.2, 1.6]
"""What it is worth, in turns, to hold so many home territories."""


def chances(g: War) -> list[float]:
    playing = g.playing
    weights = [exp(_standing(g, seat) / 2.5) if seat in playing else 0 for seat in g.seats]
    # Bots give a second place its share too. Playing on must look better, and winning better still.
    least = 0.1 + 0.85 * (len(weights) - 2) / (len(weights) - 1)
    return [least + (0.9 - least) * weight / sum(weights) for weight in weights]


def _standing(g: War, seat: Seat) -> float:
    held, home = g.held(seat), g.homes[seat]
    needs = [
        sum(_turns_to_take(g, seat, at) for at in lands)
        for continent, lands in LANDS.items()
        if continent is not home
    ]
    nearness = 6 / min(needs) - min(needs) if min(needs) else 10
    pips = sum(g.pyramids[at].size for at in held)
    return nearness + SAFETY[len(g.at_home(seat))] + 0.35 * pips + 1.5 * min(len(held), 5)


def _turns_to_take(g: War, seat: Seat, at: Territory) -> float:
    on = g.pyramids
    if at in on and on[at].seat == seat:
        return 0
    # A pyramid that is in the continent already would leave a gap there.
    sizes = [
        on[near].size
        for near in NEIGHBOURS[at]
        if near in on and on[near].seat == seat and near.continent is not at.continent
    ]
    approach = 0 if sizes else 0.8
    if at not in on:
        return 1 + approach
    return approach + min(1 / ODDS[max(sizes, default=2), on[at].size], 4) + 0.5
