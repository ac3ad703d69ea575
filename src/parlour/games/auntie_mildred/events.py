"""What the log tells, and the board animates."""

from parlour import Event, Seat, translatable

from .cards import Indulgency, Task


class Shook(Event):
    """{seat} shakes {dice}."""

    seat: Seat
    dice: list[int]


class Indulged(Event):
    """{seat} places {dice} on {card}."""

    seat: Seat
    card: Indulgency
    dice: list[int]


class Scored(Event):
    seat: Seat
    card: Indulgency
    won: bool
    cookies: int

    def template(self) -> str:
        if not self.won:
            return translatable("{seat} is beaten on {card}, and takes the dice back.")
        if not self.cookies:
            return translatable("{seat} scores {card}.")
        return translatable("{seat} scores {card} for {cookies} {cookies|cookie|cookies}.")


class Crowned(Event):
    """{seat} gains {count} {count|victory die|victory dice}."""

    seat: Seat
    count: int


class Worked(Event):
    """{seat} places a {level} on {task}."""

    seat: Seat
    task: Task
    level: int


class Used(Event):
    """{seat} uses {task}."""

    seat: Seat
    task: Task


class Retired(Event):
    """{seat} takes the die back from {task}."""

    seat: Seat
    task: Task


class CrossedLine(Event):
    """{seat} has reached the goal line in every chore, and takes those dice back."""

    seat: Seat


class Turned(Event):
    """{seat} turns a {die} into a {to}."""

    seat: Seat
    die: int
    to: int


class Braced(Event):
    seat: Seat
    prank: bool
    slot: int

    def template(self) -> str:
        if self.prank:
            return translatable("{seat} has a prank of {slot} ready.")
        return translatable("{seat} has a dodge of {slot} ready.")


class Pranked(Event):
    seat: Seat
    rival: Seat
    loss: str

    def template(self) -> str:
        return {
            "dodged": translatable("{rival} dodges the prank of {seat}."),
            "cookie": translatable("{seat} plays a prank, and {rival} loses a cookie."),
            "nothing": translatable("{seat} plays a prank, but {rival} has no cookie to lose."),
            "victory": translatable("{seat} plays a prank, and {rival} loses a victory die."),
            "game": translatable("{seat} plays a prank, and {rival} has nothing left to lose."),
        }[self.loss]
