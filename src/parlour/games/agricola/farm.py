"""One farmyard: five columns by three rows, from `a1` at the top left."""

from typing import Literal

from parlour import Record, field

COLUMNS, ROWS = "abcde", "123"
CELLS = [column + row for row in ROWS for column in COLUMNS]
BESIDE = {
    one: [
        other
        for other in CELLS
        if abs(ord(one[0]) - ord(other[0])) + abs(int(one[1]) - int(other[1])) == 1
    ]
    for one in CELLS
}
HOUSE = "house"
MOST_STABLES, MOST_FENCES = 4, 15

Material = Literal["wood", "clay", "stone"]


class Farm(Record):
    material: Material = "wood"
    rooms: list[str] = field(default_factory=lambda: ["a2", "a3"])
    fields: dict[str, list[str]] = {}
    """The crops on each, by its cell, or by its id if it is a card."""
    stables: list[str] = []
    fences: list[str] = []
    pastures: list[list[str]] = []
    pens: dict[str, list[str]] = {}
    """The animals in the house, in each unfenced stable and in each pasture, by its first cell."""

    @property
    def tiles(self) -> list[str]:
        return [cell for cell in self.fields if cell in BESIDE]

    @property
    def fenced(self) -> set[str]:
        return {cell for pasture in self.pastures for cell in pasture}

    @property
    def unused(self) -> list[str]:
        used = {*self.rooms, *self.fields, *self.stables, *self.fenced}
        return [cell for cell in CELLS if cell not in used]

    @property
    def lone_stables(self) -> list[str]:
        fenced = self.fenced
        return [cell for cell in self.stables if cell not in fenced]

    @property
    def fallow(self) -> list[str]:
        return [place for place, crops in self.fields.items() if not crops]

    def sown_with(self, crop: str) -> list[str]:
        return [place for place, crops in self.fields.items() if crop in crops]

    def free_beside(self, cells: list[str]) -> list[str]:
        return [cell for cell in self.unused if not cells or any(c in cells for c in BESIDE[cell])]
