"""What the log says, and what the board animates."""

from parlour import Event, Piece, Seat, Sentence, say, translatable

from .cards import Card
from .religions import Change, Way


class Began(Event):
    """Round {round}: {seat} leads."""

    round: int
    seat: Seat


class Drew(Event):
    """{seat} draws {card}."""

    seat: Seat
    card: Piece[Card]
    deck: str
    bought: bool

    def template(self) -> str:
        return translatable("{seat} buys {card}.") if self.bought else super().template()


class Spoke(Event):
    """{seat}'s leader gives a speech."""

    seat: Seat


class Preached(Event):
    """{seat}'s leader preaches to the atheists."""

    seat: Seat


class Poached(Event):
    """{seat}'s leader visits {rival}."""

    seat: Seat
    rival: Seat


class Sacrificed(Event):
    """{seat} sacrifices their leader."""

    seat: Seat


class Passed(Event):
    """{seat} passes."""

    seat: Seat


class Played(Event):
    """{seat} plays {card}."""

    seat: Seat
    card: Card
    way: Way
    cost: int

    def template(self) -> str:
        if self.way is Way.SPARED:
            return translatable("{seat} plays {card}, and pays to be spared.")
        if self.way is Way.DOUBLED:
            return translatable("{seat} plays {card}, and pays to double it.")
        return super().template()


class Resolving(Event):
    """{seat}'s {card} takes effect."""

    seat: Seat
    card: Card
    index: int


class Aimed(Event):
    """{card} strikes {rival}."""

    card: Card
    rival: Seat


class Fizzled(Event):
    """{card} finds no target."""

    card: Card


class Discarded(Event):
    """{seat} discards {cards}."""

    seat: Seat
    cards: list[Card]


class Rolled(Event):
    """{seat} rolls a {roll}."""

    seat: Seat
    roll: int


class Shielded(Event):
    """{seat} gives up an amulet, and loses no family."""

    seat: Seat


class Razed(Event):
    """{seat} loses a temple."""

    seat: Seat


class Crowned(Event):
    """One of {seat}'s families becomes the new leader."""

    seat: Seat


class Converting(Event):
    """{seat} calls the conversion."""

    seat: Seat


class Changed(Event):
    """{seat} {changes}."""

    seat: Seat
    change: Change
    atheists: int
    """How many there are afterwards."""

    @property
    def changes(self) -> list[Sentence]:
        change = self.change
        parts = (
            (change.joined, translatable("gains {n} {n|family|families}")),
            (change.left, translatable("sees {n} {n|family|families} leave")),
            (change.died, translatable("mourns {n} {n|family|families}")),
            (change.happiness, translatable("gains {n} happiness")),
            (-change.happiness, translatable("loses {n} happiness")),
            (change.prayer, translatable("gains {n} prayer")),
        )
        return [say(words, n=amount) for amount, words in parts if amount > 0]
