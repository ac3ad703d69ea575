"""What the animals are worth."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from parlour.parts import SquareGrid

from .wheel import CALVES, Animal

PENS = SquareGrid(4, 4)
BESIDE = {pen: frozenset(PENS.neighbours(pen)) for pen in PENS}

PIGS, SHEEP, FRIENDS = (0, 1, 6), (0, 0, 2, 12), (0, 1, 4, 8, 12, 18)
"""Points for a group, by its size."""
CHICKEN, MOST_HORSES, SECOND_MOST_HORSES = 2, 10, 6

Farm = Mapping[str, Animal]
Pens = frozenset[str]


def farm_points(farm: Farm, family: str) -> int:
    """What a family scores on one farm. Horses and forest friends are counted over both."""
    pens = frozenset(pen for pen, animal in farm.items() if animal.family == family)
    if family == "pigs":
        return best_split(pens, PIGS)
    if family == "sheep":
        return best_split(pens, SHEEP)
    if family == "cattle":
        return herds(pens, frozenset(pen for pen in pens if farm[pen] is CALVES))
    return CHICKEN * len(pens) if family == "chickens" else 0


@lru_cache(maxsize=4096)
def best_split(pens: Pens, points: tuple[int, ...]) -> int:
    """The most that these animals score as groups that touch, with each in one group."""
    if not pens:
        return 0
    groups, best = {frozenset([min(pens)])}, 0
    for worth in points[1:]:
        best = max([best, *(worth + best_split(pens - group, points) for group in groups)])
        groups = {
            group | {more}
            for group in groups
            for pen in group
            for more in BESIDE[pen] & pens - group
        }
    return best


@lru_cache(maxsize=4096)
def herds(pens: Pens, calves: Pens) -> int:
    """Each pen of calves holds two."""
    return sum(
        len(set(herd) - calves) * 2 * len(calves.intersection(herd)) for herd in PENS.groups(pens)
    )


def forest_points(animals: Iterable[Animal]) -> int:
    """A second friend of one kind begins a second set."""
    counts = Counter(animal for animal in animals if animal.family == "forest").values()
    return sum(FRIENDS[sum(n > layer for n in counts)] for layer in range(max(counts, default=0)))


def horse_points(horses: Sequence[int]) -> list[int]:
    most = max(horses)
    second = max((count for count in horses if count < most), default=0)
    prizes = {second: SECOND_MOST_HORSES} if len(horses) > 2 and horses.count(most) == 1 else {}
    prizes |= {most: MOST_HORSES, 0: 0}
    return [prizes.get(count, 0) for count in horses]
