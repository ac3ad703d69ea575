"""What happens in Harmonies, for the log and the board."""

from parlour import Event, Seat, translatable

from .animals import Animal
from .tokens import Token


class Befriended(Event):
    """{seat} chooses a spirit: {card}."""

    seat: Seat
    card: Animal


class Gathered(Event):
    """{seat} takes {tokens}."""

    seat: Seat
    group: int
    tokens: list[Token]


class Placed(Event):
    seat: Seat
    token: Token
    space: str
    points: int

    def template(self) -> str:
        if self.points:
            return translatable(
                "{seat} places {token} on {space}, for {points} {points|point|points}."
            )
        return translatable("{seat} places {token} on {space}.")


class Adopted(Event):
    """{seat} takes a card: {card}."""

    seat: Seat
    card: Animal


class Replaced(Event):
    """{seat} discards a card on offer: {card}."""

    seat: Seat
    card: Animal


class Settled(Event):
    """{seat} settles {card} on {space}, for {points} {points|point|points}."""

    seat: Seat
    card: Animal
    space: str
    points: int


class Completed(Event):
    """{seat} completes a card: {card}."""

    seat: Seat
    card: Animal


class Refilled(Event):
    groups: list[int]


class EndBegan(Event):
    seat: Seat
    bag_empty: bool

    def template(self) -> str:
        if self.bag_empty:
            return translatable("The bag is empty, so this round is the last.")
        return translatable("{seat} has run out of room, so this round is the last.")
