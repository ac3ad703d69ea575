"""Prices in several goods, and the ways in which cards let a player meet them."""

from collections.abc import Callable, Iterable, Mapping

Goods = dict[str, int]
"""How much there is of each good."""

Modifier = Callable[[Goods], Iterable[Goods]]
"""From one way to pay, the further ways that it allows."""


def covers(stock: Mapping[str, int], cost: Mapping[str, int]) -> bool:
    """Whether there is enough of every good."""
    return all(stock.get(good, 0) >= amount for good, amount in cost.items())


def changed(goods: Mapping[str, int], by: Mapping[str, int], times: int = 1) -> Goods:
    """The sum, without the goods of which it has none. `times=-1` subtracts."""
    total = {good: goods.get(good, 0) + times * by.get(good, 0) for good in {**goods, **by}}
    return {good: amount for good, amount in total.items() if amount}


def discount(good: str, amount: int = 1) -> Modifier:
    """So much less of a good, but never less than none."""
    return lambda cost: [changed(cost, {good: max(0, min(amount, cost.get(good, 0)))}, -1)]


def swap(old: Goods, new: Goods, times: int = 1) -> Modifier:
    """Pay `new` in place of exactly `old`, up to so many times."""

    def swapped(cost: Goods) -> Iterable[Goods]:
        for _ in range(times):
            if not covers(cost, old):
                break
            yield (cost := changed(changed(cost, old, -1), new))

    return swapped


def ways_to_pay(costs: Iterable[Goods], modifiers: Iterable[Modifier] = ()) -> list[Goods]:
    """Any of the costs, with each modifier used once or not at all, in order.

    A way is left out if another asks no more of anything.
    """
    ways = list(costs)
    for modifier in modifiers:
        ways += [other for way in ways for other in modifier(way)]
    if len(ways) == 1:
        return ways
    ways = [way for at, way in enumerate(ways) if way not in ways[:at]]
    return [way for way in ways if not any(_cheaper(other, way) for other in ways)]


def _cheaper(one: Goods, other: Goods) -> bool:
    return one != other and all(extra > 0 for extra in changed(other, one, -1).values())
