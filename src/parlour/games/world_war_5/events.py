"""What the log says, and what the board animates. Each line ends with the move in short."""

from parlour import Event, Seat, translatable

from .pyramids import LARGE, MEDIUM
from .world import Continent, Territory


class Settled(Event):
    """{seat} makes {continent} their home."""

    seat: Seat
    continent: Continent


class Changed(Event):
    """A pyramid of this size now stands in a territory."""

    seat: Seat
    at: Territory
    size: int

    @property
    def short(self) -> str:
        return f"{self.at.id}={self.size}"


class Built(Changed):
    """{seat} builds a small pyramid in {at} ({short})."""


class Deployed(Changed):
    """{seat} starts with a small pyramid in {at} ({short})."""

    def template(self) -> str:
        if self.size == MEDIUM:
            return translatable("{seat} starts with a medium pyramid in {at} ({short}).")
        if self.size == LARGE:
            return translatable("{seat} starts with a large pyramid in {at} ({short}).")
        return super().template()


class Grew(Changed):
    """{seat} grows the pyramid in {at} ({short})."""


class Shrank(Changed):
    """{seat} can't retreat, and the pyramid in {at} shrinks ({short})."""

    def template(self) -> str:
        if not self.size:
            return translatable("{seat} can't retreat, and loses the pyramid in {at} ({short}).")
        return super().template()


class Moved(Event):
    """{seat} moves from {origin} to {to} ({short})."""

    seat: Seat
    origin: Territory
    to: Territory

    @property
    def short(self) -> str:
        return f"{self.origin.id}-{self.to.id}"


class Retreated(Moved):
    """{seat} retreats from {origin} to {to} ({short})."""


class Advanced(Moved):
    """{seat} takes {to} ({short})."""


class Fought(Event):
    """{seat} invades {to} from {origin}, and beats {defender} ({short})."""

    seat: Seat
    defender: Seat
    origin: Territory
    to: Territory
    attack: list[int]
    defence: list[int]
    won: bool

    @property
    def short(self) -> str:
        return f"{self.origin.id}×{self.to.id} {sum(self.attack)}:{sum(self.defence)}"

    def template(self) -> str:
        if not self.won:
            return translatable(
                "{seat} invades {to} from {origin}, but {defender} holds ({short})."
            )
        return super().template()


class Ousted(Event):
    """{seat} has no pyramid left at home."""

    seat: Seat
