"""What a board's tokens score, and which habitats they make."""

from collections.abc import Mapping
from functools import lru_cache

from .animals import CARDS, Animal
from .sides import SIDES, around, group_sizes, longest_chain, shift
from .tokens import GROWN, STACKS, Token

BY_HEIGHT = (1, 3, 7)
RIVER = (0, 0, 2, 5, 8, 11, 15)
FURTHER_WATER = 4
FIELD = BUILDING = ISLAND = 5

Layers = Mapping[str, int]
"""The spaces that are each landscape, and those that each token tops."""

TOPS = [token.id for token in Token.all()]
LAYERS = {stack: (landscape, stack.split()[-1]) for stack, landscape in STACKS.items()}
HABITATS = {
    card: [
        [(card.home.value, 0)]
        + [(land.value, shift(*place)) for land, place in zip(card.others, places, strict=True)]
        for places in card.shape.turned()
    ]
    for card in CARDS
}
"""In each direction, the landscapes that a card needs, and their shifts from its cube."""


def moved(bits: int, by: int) -> int:
    return bits << by if by >= 0 else bits >> -by


def trees(layers: Layers) -> int:
    return by_height(layers, "T", BY_HEIGHT)


def mountains(layers: Layers) -> int:
    return by_height(layers, "M", BY_HEIGHT, within=around(layers["stone"]))


def by_height(layers: Layers, kind: str, points: tuple[int, ...], within: int = -1) -> int:
    heights = zip("123", points, strict=False)
    return sum((layers[kind + height] & within).bit_count() * each for height, each in heights)


def fields(layers: Layers) -> int:
    sizes = group_sizes(layers["F"])
    return FIELD * (len(sizes) - sizes.count(1))


def buildings(layers: Layers) -> int:
    points, left = 0, layers["B"]
    while left:
        building = left & -left
        beside, left = around(building), left ^ building
        if len([top for top in TOPS if layers[top] & beside]) >= 3:
            points += BUILDING
    return points


def river(layers: Layers) -> int:
    length, known = longest_chain(layers["W"]), len(RIVER) - 1
    return RIVER[min(length, known)] + FURTHER_WATER * max(0, length - known)


def islands(layers: Layers) -> int:
    return ISLAND * len(group_sizes(SIDES["B"].everywhere & ~layers["W"]))


def blessing(layers: Layers, spirit: Animal) -> int:
    """What a spirit scores once its cube is placed."""
    points = spirit.points
    if spirit.counts in ("trees", "mountains"):
        return by_height(layers, "T" if spirit.counts == "trees" else "M", points)
    if spirit.counts == "drops":
        return points[0] * layers["W"].bit_count()
    grouped = layers[{"fields": "F", "buildings": "B", "waters": "W"}[str(spirit.counts)]]
    return sum(points[min(size, len(points)) - 1] for size in group_sizes(grouped))


class Terrain:
    """One arrangement of tokens. It never changes, so tables and bots share it: see `survey`."""

    def __init__(self, side: str, stacks: Mapping[str, str]) -> None:
        self.side, self.stacks = SIDES[side], stacks
        self.layers = dict.fromkeys([*STACKS.values(), *TOPS], 0)
        for space, stack in stacks.items():
            for layer in LAYERS[stack]:
                self.layers[layer] |= self.side.bits[space]
        water = river if side == "A" else islands
        scorers = trees, mountains, fields, buildings, water
        self.scores = {scorer: scorer(self.layers) for scorer in scorers}
        self._wanted: dict[tuple[Animal, int], dict[str, int]] = {}
        # Any token may be a building's third colour. Otherwise it changes one score at most.
        self._changes = {
            "water": water,
            "field": fields,
            "leaves": trees,
            "stone": mountains,
            "brick": mountains,
        }

    def gain(self, token: Token, space: str, spirit: Animal | None) -> int:
        """The points that placing a token adds, or takes away."""
        layers, bit, below = self.layers.copy(), self.side.bits[space], self.stacks.get(space, "")
        for layer in (*LAYERS.get(below, ()), *LAYERS[GROWN[token][below]]):
            layers[layer] ^= bit
        points = blessing(layers, spirit) - blessing(self.layers, spirit) if spirit else 0
        if scorer := self._changes.get(token.id):
            points += scorer(layers) - self.scores[scorer]
        if layers["B"] & (bit | around(bit)):
            points += buildings(layers) - self.scores[buildings]
        return points

    def homes(self, card: Animal, taken: int) -> dict[str, list[str]]:
        """Each space, other than those `taken`, where its cube fits, with a habitat's spaces."""
        layers, found = self.layers, {}
        if free := layers[card.home.value] & ~taken:
            for habitat in HABITATS[card]:
                fitting = free
                for landscape, by in habitat:
                    fitting &= moved(layers[landscape], -by)
                for space in self.side.spaces(fitting):
                    bit = self.side.bits[space]
                    found[space] = self.side.spaces(sum(moved(bit, by) for _, by in habitat))
        return found

    def wanting(self, card: Animal, taken: int) -> dict[str, int]:
        """By landscape, the spaces on which it would complete a habitat."""
        if (card, taken) in self._wanted:
            return self._wanted[card, taken]
        found = self._wanted[card, taken] = {}
        for habitat in HABITATS[card]:
            present = [moved(self.layers[landscape], -by) for landscape, by in habitat]
            for missing, (landscape, by) in enumerate(habitat):
                homes = self.side.everywhere & ~taken
                for part in present[:missing] + present[missing + 1 :]:
                    homes &= part
                if homes:
                    found[landscape] = found.get(landscape, 0) | moved(homes, by)
        return found


@lru_cache(256)
def survey(side: str, stacks: tuple[tuple[str, str], ...]) -> Terrain:
    return Terrain(side, dict(stacks))
