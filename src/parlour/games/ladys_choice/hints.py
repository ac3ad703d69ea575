"""How bots size up gentlemen, and what they remember of them. Each reads one seat's knowledge."""

from collections.abc import Collection
from math import sqrt
from random import Random
from statistics import fmean, pstdev

from parlour import Move, Seat

from .attributes import DECK, Attribute, best_first, worth
from .table import Catch, Gentleman, Table

USUAL = fmean(card.points for card in DECK)
SPREAD = pstdev(card.points for card in DECK)
CHANGE_GAINS = 2
"""About what a gentleman gains by giving up his worst card."""


def woo(man: Gentleman, random: Random) -> Move:
    hand = best_first(man.hand)
    fresh = [card for card in hand if card.points > 1 and card not in man.boasts]
    if fresh and (hand[-1].points >= 0 or random.random() < 0.5):
        return Move("boast", {"card": fresh[0]})
    return Move("change", {"card": hand[-1]})


def remembered(man: Gentleman, lady: Catch | None) -> list[Attribute]:
    """The cards that he is known to have held in this round."""
    noted = [card for card, seat in lady.notes.items() if seat == man.seat] if lady else []
    return list(dict.fromkeys(man.boasts + noted))


def promise(man: Gentleman, lady: Catch) -> float:
    """The Dandy Points that she expects of him."""
    seen, changes = remembered(man, lady), len(man.discards)
    # He boasts of his best, so what he keeps quiet about is worse than usual.
    quiet = USUAL - len(set(man.boasts)) * SPREAD / len(man.hand)
    unseen = len(man.hand) + changes - len(seen)
    return worth(seen).points + unseen * quiet + changes * CHANGE_GAINS


def least_known(g: Table, lady: Catch) -> Seat:
    single = [man for man in g.gentlemen if man.wife is None]
    return min(single, key=lambda man: (lady.courted.count(man.seat), -len(man.hand))).seat


def choose(g: Table, lady: Catch, may_court: bool) -> Move:
    if may_court and len(lady.courted) < len(g.gentlemen):
        return Move("court", {"gentleman": least_known(g, lady)})
    single = [man for man in g.gentlemen if man.wife is None]
    return Move("marry", {"gentleman": max(single, key=lambda man: promise(man, lady)).seat})


def call(g: Table, seat: Seat, strangers: Collection[int], may_marry: bool) -> Move:
    """With two players: marry a clear favourite, or else learn more of those who might be best."""
    seen = [[*man.sides[seat], *man.gossip] for man in g.bachelors]
    unseen = [len(man.unseen) + len(man.sides[1 - seat]) for man in g.bachelors]
    hopes = [worth(cards).points + USUAL * left for cards, left in zip(seen, unseen, strict=True)]
    best, *others = sorted(range(len(hopes)), key=lambda at: -hopes[at])
    clear = all(
        hopes[best] - hopes[at] > 0.8 * SPREAD * sqrt(unseen[best] + unseen[at]) for at in others
    )
    if not strangers or (may_marry and clear):
        return Move("marry", {"gentleman": best})
    likeliest = max(strangers, key=lambda at: hopes[at] + SPREAD * sqrt(unseen[at]))
    return Move("court", {"gentleman": likeliest})


def recall(g: Table, seat: Seat | None, random: Random) -> None:
    """Put each card that `seat` has seen with a gentleman back in his hand or his discards.

    After a change nobody else knows which of the two it is in, so the engine deals it anywhere.
    """
    lady = next((lady for lady in g.catches if lady.seat == seat), None)
    zones = [g.deck, *(zone for man in g.gentlemen for zone in (man.hand, man.discards))]
    memories = [remembered(man, lady) for man in g.gentlemen]
    for man, memory in zip(g.gentlemen, memories, strict=True):
        fixed = {*memory, *man.hand.known(seat), *man.discards.known(seat)}
        for card in memory:
            if card in man.hand or card in man.discards:
                continue
            held, gone = ([c for c in zone if c not in fixed] for zone in (man.hand, man.discards))
            likely = (gone if card.points < 0 and random.random() < 0.5 else held) or held + gone
            other = random.choice(likely)
            swapped = {card: other, other: card}
            for zone in zones:
                zone.faces = [swapped.get(face, face) for face in zone.faces]
