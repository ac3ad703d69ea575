"""Rules of thumb for bots."""

from .farms import Farmer, Player
from .scoring import BESIDE, Farm, farm_points
from .wheel import CALVES, COW, FOREST, HORSE, PIG, SHEEP, Animal


def hope(rounds_left: int) -> float:
    """How far to count on animals still to come, from 0 to 1."""
    return min(1, rounds_left / 5)


def appeal(player: Player, farmer: Farmer, animals: list[Animal], rounds_left: int) -> float:
    """Roughly what these animals would add, going by numbers alone."""
    here, everywhere = list(player.farms[farmer].values()), player.animals
    ahead, total = hope(rounds_left), 0.0
    lead = len(here) - len(player.farms[farmer.other]) + len(animals)
    for animal in animals:
        count = here.count(animal)
        if animal is PIG:
            total += (1 + 1.5 * ahead, 5 - 1.5 * ahead)[count % 2]
        elif animal is SHEEP:
            total += (2.5 * ahead, 2 + 2 * ahead, 10 - 4.5 * ahead)[count % 3]
        elif animal in (COW, CALVES):
            total += 2 * here.count(CALVES if animal is COW else COW) + 1.5 * ahead
        elif animal is HORSE:
            total += 3 if everywhere.count(HORSE) < 4 else 1
        elif animal in FOREST:
            kinds = sum(friend in everywhere for friend in FOREST)
            total += 1 if animal in everywhere else (1 + 1.5 * ahead, 3, 4, 4, 6)[kinds]
        else:
            total += 2
        here.append(animal)
        everywhere.append(animal)
    return total - max(0, lead - rounds_left) - 0.15 * lead


def promise(player: Player, rounds_left: int) -> float:
    """What unfinished groups may yet add to a score."""
    total = 0.0
    for farm in player.farms.values():
        here = list(farm.values())
        total += 1.5 * (here.count(PIG) % 2) + (0, 2.5, 4.5)[here.count(SHEEP) % 3]
        total += 1.5 * (here.count(COW) + here.count(CALVES))
    return hope(rounds_left) * total + min(player.imbalance, rounds_left)


def best_pen(farm: Farm, animal: Animal) -> str:
    """Herds go together with room to grow, and the others out of their way."""
    social = animal.family in ("pigs", "sheep", "cattle")

    def merit(pen: str) -> float:
        near = [farm[other].family for other in BESIDE[pen] if other in farm]
        kin, room = near.count(animal.family), len(BESIDE[pen]) - len(near)
        crowding = near.count("sheep") + near.count("cattle") + near.count("pigs") - kin
        if not social:
            return -room - 2 * crowding
        return (
            10 * farm_points({**farm, pen: animal}, animal.family) + 5 * bool(kin) + room - crowding
        )

    return max((pen for pen in BESIDE if pen not in farm), key=merit)
