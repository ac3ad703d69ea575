"""What the log says, and the board shows."""

from parlour import Event, Piece, Seat, translatable

from .cards import Card, Kind
from .spinner import Sector


class Skipped(Event):
    """{seat} misses a turn."""

    seat: Seat


class Drew(Event):
    """{seat} draws {count} {count|card|cards}."""

    seat: Seat
    count: int


class Laid(Event):
    """{seat} puts {count} {count|card|cards} on the launch track."""

    seat: Seat
    count: int


class Revealed(Event):
    """{seat} turns up {card}."""

    seat: Seat
    card: Card


class Discarded(Event):
    """{seat} discards {cards}."""

    seat: Seat
    cards: list[Card]


class Wasted(Event):
    """{card} comes to nothing."""

    seat: Seat
    card: Card


class Kept(Event):
    """{card} lands, and {seat} takes it back."""

    seat: Seat
    card: Card


class Deterred(Event):
    """{seat} puts {card} on show, as a deterrent."""

    seat: Seat
    card: Card


class Withdrew(Event):
    """{seat} takes {card} off show."""

    seat: Seat
    card: Card


class Deployed(Event):
    """{seat} deploys {card}."""

    seat: Seat
    card: Card


class Loaded(Event):
    """{seat} loads {warhead} into {card}."""

    seat: Seat
    card: Card
    warhead: Piece[Card]


class Cruised(Event):
    """The cruise missile of {seat} is now over {target}."""

    seat: Seat
    target: Seat


class Rammed(Event):
    """{seat} destroys the space platform of {target} with {card}."""

    seat: Seat
    target: Seat
    card: Card


class WarBegan(Event):
    """{seat} starts a war, reluctantly."""

    seat: Seat


class PeaceBegan(Event):
    """Peace breaks out. Everyone may plan afresh."""


class Launched(Event):
    """{seat} sends {megatons} megatons to {target} by {carrier}."""

    seat: Seat
    target: Seat
    carrier: Card
    warhead: Card
    megatons: int


class Stopped(Event):
    """{seat} stops {carrier} with {card}."""

    seat: Seat
    card: Card
    carrier: Card


class Spun(Event):
    """{seat} spins. {sector}."""

    seat: Seat
    sector: Sector


class Rolled(Event):
    seat: Seat
    face: int
    """1 is the cloud."""

    def template(self) -> str:
        if self.face == 1:
            return translatable("{seat} rolls the cloud. Something has gone wrong.")
        return translatable("{seat} rolls, and adds {face} million.")


class Malfunctioned(Event):
    seat: Seat
    face: int

    def template(self) -> str:
        return (
            translatable("Another cloud: {seat} was holding the map upside down."),
            translatable("A 2: the warhead bursts above {seat}, who will miss a turn."),
            translatable("A 3: the delivery system fails."),
            translatable("A 4: the warhead is a dud."),
            translatable("A 5: it was a neutron bomb, with twice the toll."),
            translatable("A 6: it hits a power station, for twice the toll and a missed turn."),
        )[self.face - 1]


class Died(Event):
    """{seat} loses {millions} million people."""

    seat: Seat
    millions: int
    blast: bool


class Defected(Event):
    """{millions} million people leave {target} for {seat}."""

    seat: Seat
    target: Seat
    millions: int


class Grew(Event):
    """{seat} gains {millions} million people."""

    seat: Seat
    millions: int


class Announced(Event):
    seat: Seat
    grade: Kind

    def template(self) -> str:
        if self.grade is Kind.TOP_SECRET:
            return translatable("{seat} has a top secret.")
        return translatable("{seat} has a secret.")


class Spied(Event):
    """{seat} steals the secret of {target} with {card}."""

    seat: Seat
    target: Seat
    card: Card


class Leaked(Event):
    """{seat} plays {card}."""

    seat: Seat
    card: Card


class Delayed(Event):
    """{seat} will miss {turns} {turns|turn|turns}."""

    seat: Seat
    turns: int


class Pilfered(Event):
    """{seat} takes {card} from {target}."""

    seat: Seat
    target: Seat
    card: Piece[Card]


class Exposed(Event):
    """{seat} looks at the hand and launch track of {target}."""

    seat: Seat
    target: Seat


class Retaliating(Event):
    """{seat} has nobody left to govern, and may make a final strike."""

    seat: Seat


class WorldEnded(Event):
    """{seat} sets off a chain reaction. There is no longer a planet."""

    seat: Seat
