"""What the log tells."""

from parlour import Event, Record, Seat, translatable

from .field import Effect
from .pieces import Kind

_SIGNS = {
    Effect.MOVE: "-",
    Effect.JOIN: "&",
    Effect.CAPTURE: "x",
    Effect.FIRE: ":",
    Effect.KAMIKAZE: "@",
    Effect.DOWNED: "/",
}


class Last(Record):
    """An order of the latest turn."""

    start: str
    to: str
    effect: Effect


class Moved(Event):
    seat: Seat
    start: str
    pieces: str
    to: str
    effect: Effect
    taken: list[Kind]
    left: str | None
    """The mover's pieces on `start` afterwards, as `arrived` are those on `to`."""
    arrived: str | None

    @property
    def notation(self) -> str:
        return f"{self.pieces} {self.start}{_SIGNS[self.effect]}{self.to}"

    def template(self) -> str:
        match self.effect:
            case Effect.JOIN:
                return translatable("{seat} plays {notation} and forms a stack.")
            case Effect.CAPTURE:
                return translatable("{seat} plays {notation} and captures {taken}.")
            case Effect.FIRE:
                return translatable("{seat} plays {notation} and destroys {taken} from afar.")
            case Effect.KAMIKAZE:
                return translatable("{seat} plays {notation} and gives up the plane for {taken}.")
            case Effect.DOWNED:
                return translatable("{seat} plays {notation}, and the plane is shot down.")
        return translatable("{seat} plays {notation}.")


class Promoted(Event):
    """{seat} gains a hero by giving check: {piece} on {at}."""

    seat: Seat
    piece: Kind
    at: str


class Checked(Event):
    """{seat} is in check."""

    seat: Seat
