"""What the log says, and the board animates."""

from parlour import Event, Seat, translatable

from .tiles import Shape, Tile


class Laid(Event):
    """{seat} lays {tile}@{at}."""

    seat: Seat
    tile: Tile
    at: str


class Placed(Event):
    seat: Seat
    pawn: Shape
    at: str

    def template(self) -> str:
        if self.pawn is Shape.CIRCLE:
            return translatable("{seat} places the circle pawn @{at}.")
        if self.pawn is Shape.SQUARE:
            return translatable("{seat} places the square pawn @{at}.")
        return translatable("{seat} places the triangle pawn @{at}.")


class Passed(Event):
    """{seat} has nothing that can be placed, and passes."""

    seat: Seat


class MovementBegan(Event):
    """Everything is placed. From now on, a turn is a move or a trade."""


class Moved(Event):
    """{seat} moves {start}-{to}."""

    seat: Seat
    start: str
    to: str


class Traded(Event):
    """{seat} trades {one}⇄{other}."""

    seat: Seat
    one: str
    other: str


class Activated(Event):
    """{tile} comes into force."""

    tile: Tile


class Cancelled(Event):
    """{tiles} are matched at once and cancel out, so the rule stays."""

    tiles: list[Tile]


class BothMet(Event):
    """Both players meet the goal, so play goes on."""


class Met(Event):
    """{seat} meets the goal: {tile}."""

    seat: Seat
    tile: Tile
