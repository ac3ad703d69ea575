"""The ranking of the gentlemen, which ends a round at every size of table."""

from collections.abc import Callable, Mapping

from parlour import Sentence, say

from . import events
from .attributes import Attribute, worth
from .table import Standing, Table


def rank(
    g: Table,
    hands: Mapping[int, list[Attribute]],
    name: Callable[[int], object],
    favoured: int | None = None,
) -> list[Standing]:
    """The dandiest first. A full tie goes to `favoured`, and then to the earlier in `hands`."""

    def called(gentleman: int) -> Sentence:
        return say("{name}", name=name(gentleman))

    standings = []
    for gentleman, cards in hands.items():
        if drawn := g.solve_mysteries(cards):
            g.emit(events.Solved(called(gentleman), drawn))
        standings.append(Standing(gentleman, worth(cards + drawn), drawn))
    standings.sort(key=lambda s: (s.worth.dandiness(), s.gentleman == favoured), reverse=True)
    for place, standing in enumerate(standings, 1):
        g.emit(events.Ranked(place, called(standing.gentleman), standing.worth.points))
    return standings
