"""What happens in Lady's Choice, for the log and the board."""

from parlour import Event, Piece, Seat, Sentence, translatable

from .attributes import Attribute
from .table import Title, Wedding


class RoundBegan(Event):
    round: int
    catches: list[Seat]

    def template(self) -> str:
        if len(self.catches) == 1:
            return translatable("Round {round}: the Catch is {catches}.")
        return translatable("Round {round}: the First and the Second Catch are {catches}.")


class Boasted(Event):
    """{seat} boasts of {card}."""

    seat: Seat
    card: Attribute


class Changed(Event):
    """{seat} changes a card."""

    seat: Seat


class Drew(Event):
    """For the gentleman alone."""

    seat: Seat
    cards: list[Piece[Attribute]]
    discard: Piece[Attribute] | None

    def template(self) -> str:
        if self.discard:
            return translatable("{seat} gives up {discard}, and draws {cards}.")
        return translatable("{seat} draws {cards}.")


class ClockStruck(Event):
    """The biological clock strikes: {seat} must marry next turn."""

    seat: Seat


class Courted(Event):
    """{seat} courts {gentleman}."""

    seat: Seat
    gentleman: Seat


class Saw(Event):
    seat: Seat
    gentleman: Seat
    cards: list[Attribute]
    by_openness: bool

    def template(self) -> str:
        if self.by_openness:
            return translatable("His openness shows {seat} the rest of his hand: {cards}.")
        return translatable("{seat} sees {cards}.")


class Married(Event):
    """{seat} marries {gentleman}, and gives him {love} Love."""

    seat: Seat
    gentleman: Seat
    love: int


class Discovered(Event):
    seat: Seat
    gentleman: int
    title: Title
    card: Piece[Attribute]
    for_both: bool

    def template(self) -> str:
        if self.for_both:
            return translatable("{seat} courts {title}, and turns up {card} for both to see.")
        return translatable("{seat} courts {title}, and sees {card}.")


class Chose(Event):
    """{seat} marries {title}."""

    seat: Seat
    gentleman: int
    title: Title


class Solved(Event):
    """The mysteries of {gentleman} turn out to hide {cards}."""

    gentleman: Sentence
    cards: list[Attribute]


class Ranked(Event):
    """Rank {rank}: {gentleman}, with {points} Dandy {points|Point|Points}."""

    rank: int
    gentleman: Sentence
    points: int


class Returned(Event):
    """{seat} returns {returned} Love to {wife}, and keeps {kept}."""

    seat: Seat
    wife: Seat
    returned: int
    kept: int


class TrueLove(Event):
    seat: Seat
    as_wife: bool

    def template(self) -> str:
        if self.as_wife:
            return translatable("{seat} married the dandiest of all, and finds True Love.")
        return translatable("{seat} was married though the least dandy, and finds True Love.")


class Celebrated(Event):
    wedding: Wedding
