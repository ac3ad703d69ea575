"""What the log tells, and the board animates."""

from parlour import Event, Seat, translatable

from .sheet import Contract, Office, Resource


class Rolled(Event):
    """{seat} rolls {dice}."""

    seat: Seat
    dice: list[Resource]


class StrangerRolled(Event):
    """A passing stranger rolls {dice}."""

    dice: list[Resource]


class Surveyed(Event):
    """{seat} sets {die} aside as the terrain."""

    seat: Seat
    die: Resource


class Copied(Event):
    """{seat} banks {resource} from another's roll."""

    seat: Seat
    resource: Resource


class Banked(Event):
    """{seat} banks {resource}."""

    seat: Seat
    resource: Resource


class Bought(Event):
    """{seat} buys an office: {office}."""

    seat: Seat
    office: Office


class Fulfilled(Event):
    """{seat} completes a contract for {points} points: {contract}."""

    seat: Seat
    contract: Contract
    points: int


class Shipped(Event):
    """{seat} ships {amount} × {metal} for {points} {points|point|points}."""

    seat: Seat
    metal: Resource
    amount: int
    points: int


class Built(Event):
    seat: Seat
    terrain: Resource
    wood: int
    points: int

    def template(self) -> str:
        if self.wood == 1:
            return translatable("{seat} builds a camp for {points} {points|point|points}.")
        return translatable(
            "{seat} builds a camp and a settlement for {points} {points|point|points}."
        )
