"""What each player has, and the cards that they have laid down."""

from enum import StrEnum

from parlour import Hand, Internal, Record, Seat

from .cards import Card

FAMILIES, PRAYER, HAPPINESS = 10, 5, 5
HAPPIEST = 10


class Way(StrEnum):
    PLAIN = "plain"
    SPARED = "spared"
    DOUBLED = "doubled"


SURCHARGE = {Way.PLAIN: 0, Way.SPARED: 6, Way.DOUBLED: 12}


class Change(Record):
    """What one card, one leader's action or one conversion did to a religion."""

    cause: str
    """A card's id, a leader's action, or "conversion"."""
    joined: int = 0
    left: int = 0
    died: int = 0
    happiness: int = 0
    prayer: int = 0


class Religion(Record):
    hand: Hand[Card]
    families: int = FAMILIES
    prayer: int = PRAYER
    happiness: int = HAPPINESS
    leader: bool = True
    temples: list[Card] = []
    amulets: list[Card] = []
    last: Change | None = None
    joined: Internal[int] = 0
    left: Internal[int] = 0
    died: Internal[int] = 0


class Laid(Record):
    """A card in the row. It stays on show until the next cycle's first card."""

    seat: Seat
    card: Card
    way: Way = Way.PLAIN
    target: Seat | None = None
    done: bool = False
