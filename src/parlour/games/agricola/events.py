"""The log."""

from parlour import Event, Seat, Sentence, translatable
from parlour.parts import Goods

from .components import Card, Good, Space, amounts
from .tasks import Kind

_BUILT = {
    "plow": translatable("{seat} plows a field."),
    "room": translatable("{seat} builds a room."),
    "stable": translatable("{seat} builds a stable."),
}


class RoundBegan(Event):
    """Round {round} opens {space}."""

    round: int
    space: Space


class Placed(Event):
    """{seat} goes to {space}."""

    seat: Seat
    space: Space


class Rested(Event):
    """{seat} has nowhere to go."""

    seat: Seat


class Got(Event):
    seat: Seat
    goods: Goods
    card: Card | None

    @property
    def what(self) -> list[Sentence]:
        return amounts(self.goods)

    def template(self) -> str:
        if self.card:
            return translatable("{seat} gets {what} from {card}.")
        return translatable("{seat} gets {what}.")


class Paid(Got):
    def template(self) -> str:
        return translatable("{seat} pays {what}.")


class Released(Event):
    """{seat} lets 1 {animal} go."""

    seat: Seat
    animal: Good


class Built(Event):
    seat: Seat
    what: Kind
    at: str

    def template(self) -> str:
        return _BUILT[self.what]


class Sown(Event):
    """{seat} sows {crop}."""

    seat: Seat
    crop: Good
    at: str


class Fenced(Event):
    """{seat} builds {count} {count|fence|fences}."""

    seat: Seat
    count: int


class Renovated(Event):
    """{seat} renovates with {material}."""

    seat: Seat
    material: Good


class Played(Event):
    """{seat} plays {card}."""

    seat: Seat
    card: Card


class Passed(Event):
    """{card} passes to {seat}."""

    seat: Seat
    card: Card


class Scored(Event):
    """{seat} scores {points} with {card}."""

    seat: Seat
    points: int
    card: Card | None


class Born(Event):
    """{seat} has a child."""

    seat: Seat


class HarvestBegan(Event):
    """It is harvest time."""


class Begged(Event):
    """{seat} must beg for {food} {:food}."""

    seat: Seat
    food: int
