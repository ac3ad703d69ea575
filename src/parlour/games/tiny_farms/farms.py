"""A player's two farms."""

from enum import StrEnum

from parlour import Record, field

from .scoring import BESIDE, farm_points, forest_points
from .wheel import Animal

MILK = 3


class Farmer(StrEnum):
    RED = "red"
    BLUE = "blue"

    @property
    def other(self) -> "Farmer":
        return Farmer.BLUE if self is Farmer.RED else Farmer.RED


class Player(Record):
    farms: dict[Farmer, dict[str, Animal]] = field(
        default_factory=lambda: {farmer: {} for farmer in Farmer}
    )
    """The animals of each farm, by pen."""
    milk: int = MILK
    farmer: Farmer | None = None
    """The farmer of their latest turn."""
    latest: list[str] = []
    """The pens that they filled then."""

    @property
    def animals(self) -> list[Animal]:
        return [animal for farm in self.farms.values() for animal in farm.values()]

    @property
    def imbalance(self) -> int:
        return abs(len(self.farms[Farmer.RED]) - len(self.farms[Farmer.BLUE]))

    def points(self, family: str) -> int:
        """For any family but the horses, which are compared between players."""
        if family == "forest":
            return forest_points(self.animals)
        return sum(farm_points(farm, family) for farm in self.farms.values())

    def gain(self, farmer: Farmer, animal: Animal, pen: str) -> int:
        """What an animal would add to those points in an empty pen."""
        family, farm = animal.family, self.farms[farmer]
        if family == "forest":
            return forest_points([*self.animals, animal]) - self.points(family)
        if not any(other in farm and farm[other].family == family for other in BESIDE[pen]):
            return farm_points({pen: animal}, family)
        return farm_points(farm | {pen: animal}, family) - farm_points(farm, family)
