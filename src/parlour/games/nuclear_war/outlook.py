"""How the game stands, for bots and for the progress bar."""

from math import exp

from .cards import WARHEADS, Card, Effect, Kind
from .nations import Nation
from .population import AVERAGE, DEALT, HEAD_START
from .state import Earth

FALLOUT = 2
"""Roughly what the spinner adds to a strike."""
PATIENCE = 0.9
DECISIVE = 20
"""A lead of this many millions nearly triples a nation's odds."""


def usual_start(g: Earth) -> float:
    head_start = HEAD_START - AVERAGE if g.options.more_people else 0
    return DEALT[len(g.seats)] * AVERAGE + head_start


def chances(g: Earth) -> list[float] | None:
    """Population counts by its public changes: guesses at hidden cards would only add noise."""
    if g.strike or g.face_up or g.avengers or g.grade:
        return None
    odds = [
        0 if nation.fallen else exp(min(600, nation.balance + _prospects(g, nation)) / DECISIVE)
        for nation in g.nations
    ]
    total = sum(odds) or 1
    return [share / total for share in odds]


def _prospects(g: Earth, nation: Nation) -> float:
    """The millions that the launch track will gain or cost rivals, then the best card in hand."""
    room = nation.active[0].capacity - nation.load if nation.active else 0
    bomber = bool(nation.active) and nation.active[0].kind is Kind.BOMBER
    worth, weight = -3.0 * nation.skips, 1.0
    for card in nation.track:
        weight *= PATIENCE
        worth += weight * _worth(g, card, room)
        if card.kind in WARHEADS and card.megatons <= room:
            room = room - card.megatons if bomber else 0
        else:
            room, bomber = card.capacity, card.kind is Kind.BOMBER
    held = nation.held
    worth += weight * 0.6 * max((_worth(g, card, room) for card in held), default=0)
    worth += 0.5 * sum(card.kind in (Kind.ANTI_MISSILE, Kind.SABOTEUR) for card in held)
    worth -= 10 * len(nation.deterrents)  # They give plans away, and nothing deters a bot.
    for system in nation.systems:
        worth += 0.7 * sum(c.millions + FALLOUT for c in (system.card, *system.cargo))
    return worth


def _worth(g: Earth, card: Card, room: int) -> float:
    if card.kind is Kind.PROPAGANDA:
        return 0 if g.at_war else 1.5 * card.millions
    if card.kind is Kind.CRUISE or (card.kind in WARHEADS and card.megatons <= room):
        return card.millions + FALLOUT * (2 if card.effect is Effect.DIRTY else 1)
    return 3 if card.number and card.capacity else 0
