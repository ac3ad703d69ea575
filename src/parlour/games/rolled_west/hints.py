"""Rules of thumb for bots. `left` is how many turns a player has still to begin."""

from collections.abc import Sequence

from .sheet import METALS, RESOURCES, Office, Player, Resource

GROWTH = {
    "office": 0.35,
    "contract": 0.2,
    "lead": 0.3,
    "full_row": 0.15,
    "settlement": 0.4,
    "copper": 1.0,
    "star": 1.2,
}
"""How much of each a player usually gains in a turn."""


def price(resource: Resource, left: int) -> float:
    """What a banked resource is likely to bring."""
    return (3.2 - 0.3 * resource.faces) * min(1, left * 0.75)


def outlay(cost: Sequence[Resource], dice: list[Resource], left: int) -> float:
    """Dice come cheap, since those that are left over are lost."""
    return sum(
        price(each, left) * (cost.count(each) - 0.6 * min(cost.count(each), dice.count(each)))
        for each in dict.fromkeys(cost)
    )


def growth(office: Office, left: int) -> float:
    return office.points * left * sum(GROWTH[what] for what in office.per)


def run_up(points: tuple[int, ...], marked: int, left: int) -> float:
    """What it is worth to stand so near to a row's next spaces."""
    ahead = [
        sum(points[marked : marked + steps]) - 2.2 * steps for steps in range(min(left, 3) + 1)
    ]
    return 0.6 * max(ahead)


def nearer(points: tuple[int, ...], marked: int, steps: int, left: int) -> float:
    return run_up(points, marked + steps, left) - run_up(points, marked, left) + 0.3 * steps * left


def promise(player: Player, left: int) -> float:
    """What the bank, the offices and half-filled rows may yet add to a score."""
    return (
        sum(price(resource, left) for resource in player.bank)
        + sum(growth(office, left) for office in player.offices)
        + sum(run_up(metal.shipping, player.shipped[metal], left) for metal in METALS)
        + sum(run_up(land.claims, len(player.claims[land]), left) for land in RESOURCES)
    )


def keenest(player: Player, resources: list[Resource]) -> Resource:
    """The one to bank: a rare one, or more of what is there."""
    return max(resources, key=lambda each: price(each, 2) + 0.2 * player.bank.count(each))
