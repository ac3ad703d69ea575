"""Makes a table's deck from the chosen sets."""

from math import ceil

from parlour import Chance

from .cards import CARRIERS, SECRETS, Card, Kind, printed
from .options import Rules

PER_PLAYER = 14
"""Cards other than secrets that a nation may tie up, with a few to spare for drawing."""

RECIPE = (
    (CARRIERS, 28),
    (frozenset({Kind.WARHEAD}), 34),
    (frozenset({Kind.PROPAGANDA}), 16),
    (SECRETS, 12),
    (frozenset({Kind.ANTI_MISSILE, Kind.SABOTEUR, Kind.SPY, Kind.SATELLITE}), 10),
)
"""The percentages of a constructed deck."""


def constructed_size(players: int) -> int:
    return 50 if players == 2 else 100 if players <= 5 else 150


def boxes(rules: Rules, players: int) -> int:
    """How many copies of the sets this table needs. The Booster Pack is never doubled."""
    cards = [card for name in rules.sets if name != "booster" for card in printed(name)]
    needed = [PER_PLAYER * players / sum(card.kind not in SECRETS for card in cards)]
    if rules.deck == "constructed":
        for kinds, percent in RECIPE:
            if supply := sum(card.kind in kinds for card in cards):
                needed.append(constructed_size(players) * percent / 100 / supply)
    return ceil(max(needed))


def build(rules: Rules, players: int, chance: Chance) -> tuple[list[Card], list[Card]]:
    """The deck, and the cards that are left out of it."""
    cards = [card for name in rules.sets if name != "booster" for card in printed(name)]
    cards *= boxes(rules, players)
    pack = printed("booster") if rules.booster else []
    chance.shuffle(pack)
    cards += pack[: len(pack) // 2]
    left_out = pack[len(pack) // 2 :]
    if rules.deck == "combined":
        return cards, left_out
    chance.shuffle(cards)
    deck = []
    for kinds, percent in RECIPE:
        supply = [card for card in cards if card.kind in kinds]
        quota = constructed_size(players) * percent // 100
        deck += supply[:quota]
        left_out += supply[quota:]
    return deck, left_out
