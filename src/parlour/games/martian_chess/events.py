"""What the log tells."""

from parlour import Event, Record, Seat, Words, say, translatable

from .layout import DRONE, PAWN, QUEEN

_LETTERS = {PAWN: "P", DRONE: "D", QUEEN: "Q"}


class Last(Record):
    seat: Seat
    start: str
    to: str


class Moved(Event):
    seat: Seat
    piece: int
    start: str
    to: str
    owner: Seat
    """Whose piece it is now."""
    captured: int = 0
    becomes: int = 0

    @property
    def notation(self) -> str:
        sign = "x" if self.captured else "+" if self.becomes else "-"
        promotion = f"={_LETTERS[self.becomes]}" if self.becomes else ""
        return f"{_LETTERS[self.piece]}{self.start}{sign}{self.to}{promotion}"

    @property
    def other(self) -> Words:
        """The piece that was captured or made."""
        names = {PAWN: say("a pawn"), DRONE: say("a drone"), QUEEN: say("a queen")}
        return names[self.captured or self.becomes]

    def template(self) -> str:
        if self.captured:
            return translatable(
                "{seat} plays {notation} and captures {other} for {captured} "
                "{captured|point|points}."
            )
        if self.becomes:
            return translatable("{seat} plays {notation} and makes {other}.")
        if self.owner != self.seat:
            return translatable("{seat} plays {notation}, and the piece passes to {owner}.")
        return translatable("{seat} plays {notation}.")


class ClockCalled(Event):
    """{seat} calls the clock."""

    seat: Seat


class ClockStarted(Event):
    """Nothing has been captured for {moves} moves, so the clock starts."""

    moves: int
