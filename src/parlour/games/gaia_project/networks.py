"""The fewest satellites that join groups of buildings: exact Steiner trees, on bitboards.

A set of hexes is an integer, and so is a set of groups. For each set of groups and each number
of satellites, the search knows the hexes at which one more satellite would be joined to them all.
It raises the number one at a time, so it never looks at more than the cheapest answers need.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .space import place

_ROW, _ORIGIN = 26, 12


def bits(hexes: Iterable[str]) -> int:
    return sum({1 << (q + _ORIGIN) * _ROW + r + _ORIGIN for q, r in map(place, hexes)})


def names(hexes: int) -> list[str]:
    places = (divmod(one.bit_length() - 1, _ROW) for one in _each(hexes))
    return [f"{q - _ORIGIN},{r - _ORIGIN}" for q, r in places]


def around(hexes: int) -> int:
    """These hexes and their neighbours."""
    pair, other = hexes | hexes >> 1, hexes | hexes << 1
    return pair | other | pair << _ROW | other >> _ROW


def spread(start: int, within: int) -> int:
    """All of `within` that hangs together with `start`."""
    while (more := around(start) & within) & ~start:
        start |= more
    return start


def pieces(hexes: int) -> Iterator[int]:
    while hexes:
        yield (piece := spread(hexes & -hexes, hexes))
        hexes ^= piece


def _each(several: int) -> Iterator[int]:
    while several:
        yield (one := several & -several)
        several ^= one


class Group(NamedTuple):
    hexes: int
    power: int


class Search:
    """Satellites may stand on `free` hexes, and cross `bridges` for nothing.

    A set is whole when it has the power that it needs and the groups in `root`.
    """

    def __init__(
        self,
        groups: Sequence[Group],
        free: int,
        need: int,
        root: int = 0,
        bridges: Sequence[int] = (),
    ) -> None:
        self._free, self._need, self._root = free, need, root
        self._bridges = [around(bridge) & free for bridge in bridges]
        self._borders = {1 << at: around(one.hexes) & free for at, one in enumerate(groups)}
        self._powers = {1 << at: one.power for at, one in enumerate(groups)}
        self._costs = dict.fromkeys(self._borders, 0)
        self._joints: dict[int, tuple[int, int, int]] = {}
        self._reached: dict[int, int] = {}
        self._news: list[dict[int, int]] = []
        """For each number of satellites, the hexes that each set reached first with it."""

    def _is_whole(self, chosen: int) -> bool:
        return self._powers[chosen] >= self._need and chosen & self._root == self._root

    def whole_sets(self, most: int) -> Iterator[list[int]]:
        """For no satellites, then 1, up to `most`: the whole sets that need just so many."""
        yield [one for one in self._borders if self._is_whole(one)]
        for cost in range(most):
            self._news.append({})
            for chosen, hexes in self._grown(cost).items():
                self._note(chosen, hexes, cost)
            yield self._join(cost)

    def _grown(self, cost: int) -> dict[int, int]:
        grown = {}
        for chosen, hexes in self._news[cost - 1].items() if cost else ():
            more = around(hexes) & self._free
            for border in self._bridges:
                more |= border if border & hexes else 0
            grown[chosen] = more
        for chosen, own in self._costs.items():
            if own == cost:
                grown[chosen] = grown.get(chosen, 0) | self._borders[chosen]
        return {chosen: hexes for chosen, hexes in grown.items() if not self._is_whole(chosen)}

    def _note(self, chosen: int, hexes: int, cost: int) -> int:
        if new := hexes & ~self._reached.get(chosen, 0):
            self._reached[chosen] = self._reached.get(chosen, 0) | new
            self._news[cost][chosen] = self._news[cost].get(chosen, 0) | new
        return new

    def _join(self, cost: int) -> list[int]:
        """Two sets that reach one hex are joined by a satellite there."""
        news, whole = self._news, []
        meetings = [
            (one, other, hexes & others)
            for spent in range(cost // 2 + 1)
            for one, hexes in news[spent].items()
            for other, others in news[cost - spent].items()
            if not one & other and hexes & others
        ]
        for one, other, hexes in meetings:
            if (both := one | other) not in self._costs:
                self._costs[both], self._joints[both] = cost + 1, (one, other, hexes & -hexes)
                self._powers[both] = self._powers[one] + self._powers[other]
                self._borders[both] = self._borders[one] | self._borders[other]
                whole += [both] * self._is_whole(both)
            if not self._is_whole(both) and (new := self._note(both, hexes, cost)):
                # The same satellite may touch a third group.
                meetings += [
                    (both, third, new & border)
                    for third, border in news[0].items()
                    if not both & third and new & border
                ]
        return whole

    def satellites(self, chosen: int) -> int:
        """The fewest for a set that has been found, in a search without bridges."""
        if chosen not in self._joints:
            return 0
        one, other, cell = self._joints[chosen]
        return cell | self._trail(one, cell) | self._trail(other, cell)

    def _trail(self, chosen: int, cell: int) -> int:
        news = self._news
        cost = next(at for at, level in enumerate(news) if level.get(chosen, 0) & cell)
        if cost == self._costs[chosen] and cell & self._borders[chosen]:
            return self.satellites(chosen)
        if cost and (before := news[cost - 1].get(chosen, 0) & around(cell)):
            return (step := before & -before) | self._trail(chosen, step)
        part = next(
            part
            for spent in range(cost + 1)
            for part, hexes in news[spent].items()
            if hexes & cell
            and not part & ~chosen
            and news[cost - spent].get(chosen ^ part, 0) & cell
        )
        return self._trail(part, cell) | self._trail(chosen ^ part, cell)
