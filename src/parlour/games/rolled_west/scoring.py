"""What the marks are worth."""

from collections.abc import Sequence

from .sheet import (
    COPPER,
    METALS,
    RESOURCES,
    SETTLEMENT,
    Counted,
    Office,
    Player,
    Resource,
)


def shipping_points(players: Sequence[Player], player: Player, metal: Resource, amount: int) -> int:
    """What so much more of a metal would score now."""
    start, farthest = player.shipped[metal], max(other.shipped[metal] for other in players)
    return sum(
        (metal.shipping if space >= farthest else metal.shipping_later)[space]
        for space in range(start, start + amount)
    )


def claim_points(player: Player) -> int:
    return sum(sum(terrain.claims[: len(marks)]) for terrain, marks in player.claims.items())


def places(players: Sequence[Player], terrain: Resource) -> list[int | None]:
    """Who is first (0) and second (1) in a terrain. A shared first place leaves a second."""
    marks = [player.claims[terrain] for player in players]
    standings = [(len(row), row.count(SETTLEMENT)) for row in marks]
    best = sorted(set(standings) - {(0, 0)}, reverse=True)[:2]
    return [best.index(standing) if standing in best else None for standing in standings]


def majorities(players: Sequence[Player]) -> tuple[list[int], list[int]]:
    """Each player's points for the terrains, and in how many they are first."""
    points, leads = [0] * len(players), [0] * len(players)
    for terrain in RESOURCES:
        for seat, place in enumerate(places(players, terrain)):
            if place is not None:
                points[seat] += terrain.majority[place]
                leads[seat] += place == 0
    return points, leads


def stars(player: Player) -> int:
    claimed = [p for terrain, marks in player.claims.items() for p in terrain.claims[: len(marks)]]
    return sum(map(bool, claimed)) + sum(
        metal.shipping[space] != metal.shipping_later[space]
        for metal in METALS
        for space in range(player.shipped[metal])
    )


def count(player: Player, what: Counted, leads: int) -> int:
    match what:
        case "office":
            return len(player.offices)
        case "contract":
            return len(player.contracts)
        case "lead":
            return leads
        case "full_row":
            return sum(player.shipped[metal] == len(metal.shipping) for metal in METALS)
        case "settlement":
            return sum(marks.count(SETTLEMENT) for marks in player.claims.values())
        case "copper":
            return player.shipped[COPPER] + sum(c.cost.count(COPPER) for c in player.contracts)
        case "star":
            return stars(player)


def office_points(player: Player, office: Office, leads: int) -> int:
    """What an office scores for a player who has it, or would if they bought it now."""
    if not office.per:
        return office.points
    itself = "office" in office.per and office not in player.offices
    return office.points * (itself + sum(count(player, what, leads) for what in office.per))
