"""What the log says, and what the board animates."""

from typing import Literal

from parlour import Event, Seat, translatable

from .goals import Goal
from .sky import Constellation
from .tiles import Tile

Token = Literal["galaxy", "hole"]


class Placed(Event):
    """{seat} places a galaxy on {at}."""

    seat: Seat
    token: Token
    at: str

    def template(self) -> str:
        if self.token == "hole":
            return translatable("{seat} places a black hole on {at}.")
        return super().template()


class Passed(Event):
    """{seat} passes."""

    seat: Seat


class Laid(Event):
    """{seat} lays {tile} on {hexes}."""

    seat: Seat
    tile: Tile
    hexes: str


class Covered(Event):
    """{seat} gets the galaxy on {at}."""

    seat: Seat
    token: Token
    at: str

    def template(self) -> str:
        if self.token == "hole":
            return translatable("{seat} gets the black hole on {at}.")
        return super().template()


class Reached(Event):
    """{seat} links {start} and {end}."""

    seat: Seat
    goal: Goal

    @property
    def start(self) -> Constellation:
        return self.goal.sides[0]

    @property
    def end(self) -> Constellation:
        return self.goal.sides[1]

    @property
    def count(self) -> int:
        return self.goal.tokens

    def template(self) -> str:
        if self.goal.by == "galaxies":
            return translatable("{seat} has {count} galaxies in one chain.")
        if self.goal.by == "holes":
            return translatable("{seat} scores for {count} black holes in the opponent's chain.")
        return super().template()


class Tied(Event):
    """Both players have reached equally many goals, so play goes on."""


class Blocked(Event):
    """{seat} can't lay any tile, and loses."""

    seat: Seat
