"""Finding room for the animals."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from . import hooks
from .components import ANIMALS
from .farm import HOUSE
from .state import Player

Herd = tuple[int, ...]
"""Sheep, boar and cattle."""


def pastures(me: Player) -> dict[str, int]:
    """How many each holds, of one kind."""
    more, stables = sum(hooks.PASTURE_ROOM(me.cards)), me.farm.stables
    return {
        cells[0]: 2 * len(cells) * 2 ** sum(cell in stables for cell in cells) + more
        for cells in me.farm.pastures
    }


def corners(me: Player) -> dict[str, int]:
    """How many the unfenced stables and the house hold, of any kinds."""
    return dict.fromkeys(me.farm.lone_stables, 1) | {HOUSE: max([1, *hooks.PETS(me.cards, me)])}


def holds(me: Player, pen: str, animals: list[str]) -> bool:
    if room := pastures(me).get(pen):
        return len(animals) <= room and len(set(animals)) <= 1
    return len(animals) <= corners(me).get(pen, 0)


def fits(me: Player, herd: Herd) -> bool:
    return _best(tuple(pastures(me).values()), herd)[0] <= sum(corners(me).values())


def rehouse(me: Player) -> None:
    """Animals stay where they are, unless moving them makes room for more."""
    if not (any(me.herd) or me.farm.pens):
        return
    rooms = pastures(me)
    kinds = {pen: animals[0] for pen, animals in me.farm.pens.items() if pen in rooms}
    _fill(me, me.farm.pens, kinds)
    if me.strays:
        best = (ANIMALS[kind] for kind in _best(tuple(rooms.values()), me.herd)[1])
        _fill(me, {}, dict(zip(rooms, best, strict=True)))


def _fill(me: Player, staying: dict[str, list[str]], kinds: dict[str, str]) -> None:
    rooms, left = pastures(me), [animal for animal in ANIMALS for _ in range(me[animal])]
    rooms, pens = rooms | corners(me), dict[str, list[str]]()
    wishes = [(pen, animal) for pen, animals in staying.items() for animal in animals]
    for pen, animal in [*wishes, *((pen, animal) for pen in rooms for animal in left)]:
        if animal in left and len(pens.get(pen, ())) < rooms.get(pen, 0):
            mixed = pen == HOUSE or pen in me.farm.lone_stables
            if mixed or kinds.setdefault(pen, animal) == animal:
                pens.setdefault(pen, []).append(animal)
                left.remove(animal)
    me.farm.pens = pens


def roomy_pastures(me: Player, spare: int) -> int:
    """The most pastures that can have an animal and so many free places."""
    return _roomiest(tuple(pastures(me).values()), me.herd, sum(corners(me).values()), spare)


@lru_cache(4096)
def _best(rooms: tuple[int, ...], herd: Herd) -> tuple[int, tuple[int, ...]]:
    """The fewest animals that the pastures leave out, and each pasture's kind for that."""
    return min((_left_out(rooms, kinds, herd), kinds) for kinds in _kinds(len(rooms)))


@lru_cache(1024)
def _roomiest(rooms: tuple[int, ...], herd: Herd, elsewhere: int, spare: int) -> int:
    wishes = product(*([0, 1] if room > spare else [0] for room in rooms))
    for roomy in sorted(wishes, key=sum, reverse=True):
        less = tuple(room - spare * wish for room, wish in zip(rooms, roomy, strict=True))
        for kinds in _kinds(len(rooms)):
            lived_in = [kind for kind, wish in zip(kinds, roomy, strict=True) if wish]
            enough = all(lived_in.count(kind) <= count for kind, count in enumerate(herd))
            if enough and _left_out(less, kinds, herd) <= elsewhere:
                return sum(roomy)
    return 0


def _kinds(count: int) -> Iterator[tuple[int, ...]]:
    return product(range(len(ANIMALS)), repeat=count)


def _left_out(rooms: tuple[int, ...], kinds: tuple[int, ...], herd: Herd) -> int:
    left = list(herd)
    for room, kind in zip(rooms, kinds, strict=True):
        left[kind] = max(0, left[kind] - room)
    return sum(left)
