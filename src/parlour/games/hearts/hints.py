"""How a bot judges its position as a hand opens, and how it expects cards to be played."""

from collections.abc import Iterable, Mapping, Sequence
from math import tanh

from parlour.parts import Card, Suit

from .options import ACE, KING, QUEEN

HEARTS = Suit.HEARTS


def danger(hand: Iterable[Card]) -> float:
    """Roughly the share of a hand's penalties that these cards attract, above the usual."""
    cards = list(hand)
    risk = 0.0
    for suit in Suit:
        held = [card for card in cards if card.suit is suit]
        # Low cards let a player duck until the high ones can be thrown away.
        exposed = 0.65 ** sum(card.rank < 8 for card in held)
        risk += exposed * sum(card.rank - 7 for card in held if card.rank > 7) / 200
    guards = sum(card.suit is Suit.SPADES and card.rank < QUEEN.rank for card in cards)
    return risk + 0.2 * 0.7**guards * sum(card in (QUEEN, KING, ACE) for card in cards)


def burden(card: Card) -> int:
    """How glad a player is to be rid of a card."""
    return card.rank + 20 * (card is QUEEN) + 10 * (card in (KING, ACE)) + 2 * (card.suit is HEARTS)


def safest_lead(legal: list[Card], hand: list[Card], unplayed: list[Card]) -> Card:
    """The likeliest to be beaten. Low spades smoke out the queen, unless they guard high ones."""
    smoking = QUEEN in unplayed and KING not in hand and ACE not in hand
    spades = -10 if smoking else 10 * (QUEEN in unplayed or QUEEN in hand)
    ranks: dict[Suit, list[int]] = {suit: [] for suit in Suit}
    for card in unplayed:
        ranks[card.suit].append(card.rank)

    def risk(card: Card) -> float:
        others = ranks[card.suit]
        wins = 13 * sum(rank < card.rank for rank in others) / len(others) if others else 30
        low_spade = card.suit is Suit.SPADES and card.rank < QUEEN.rank
        return wins + burden(card) - card.rank + spades * low_spade

    return min(legal, key=risk)


def cautious(legal: list[Card], trick: list[Card], safe: bool, cost: Mapping[Card, int]) -> Card:
    """Duck high, or shed the worst card. A trick that is `safe` from later penalties may be won."""
    led = trick[0].suit
    if legal[0].suit is not led:
        return max(legal, key=lambda card: burden(card) if cost.get(card, 0) >= 0 else 0)
    high = max(card.rank for card in trick if card.suit is led)
    under = [card for card in legal if card.rank < high]
    free = safe and sum(cost.get(card, 0) for card in trick) <= 0
    if under and (not free or QUEEN in under):
        return max(under, key=burden)
    harmless = [card for card in legal if card is not QUEEN] or legal
    return (max if safe else min)(harmless, key=lambda card: card.rank)


def standing(values: Sequence[float], scale: float) -> list[float]:
    """From 0 to 1, how far each value is above the others. `scale` is a clear lead."""
    return [
        0.5 + sum(tanh((mine - other) / scale) for other in values) / (2 * (len(values) - 1))
        for mine in values
    ]
