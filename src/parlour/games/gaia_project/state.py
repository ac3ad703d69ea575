"""The players and the galaxy."""

from typing import Annotated, Literal

from parlour import Decision, Game, Option, Options, Record, Seat, Sentence, field, say
from parlour.parts import Goods, HexGrid

from . import space
from .components import (
    FACTIONS,
    FIRST_POINTS,
    LEVELS,
    NEAR,
    POWERS,
    TRACKS,
    Faction,
    Sector,
    Term,
    Tile,
)
from .power import Power

_CHOOSING = {"turns": "Chosen in turn", "auction": "Auctioned", "random": "Dealt at random"}
_ORDERS = {"passing": "In the order of passing", "clockwise": "Clockwise from the first to pass"}
_MAPS = {"random": "Mixed and turned", "first": "For a first game"}
_CHARGES = {
    0: "Never",
    1: "When it is free",
    2: "Up to 2 power",
    3: "Up to 3 power",
    4: "Up to 4 power",
    5: "Always",
}


class Rules(Options, frozen=True):
    factions: Annotated[
        Literal["turns", "auction", "random"], Option("Factions", labels=_CHOOSING)
    ] = "turns"
    order: Annotated[Literal["passing", "clockwise"], Option("Turn order", labels=_ORDERS)] = (
        "passing"
    )
    map: Annotated[Literal["random", "first"], Option("Map", labels=_MAPS)] = "random"


class Preferences(Options, frozen=True):
    charge: Annotated[
        Literal[0, 1, 2, 3, 4, 5], Option("Charge power without being asked", labels=_CHARGES)
    ] = 1
    decline: Annotated[bool, Option("Decline larger charges without being asked")] = False
    order: Annotated[bool, Option("Ask whether to gain tokens before or after charging")] = True
    linger: Annotated[bool, Option("Let me convert or undo before my turn ends")] = True


class Player(Record):
    seat: Seat
    faction: Faction = FACTIONS[0]
    """It holds once the player has a place in the order."""
    goods: Goods = {}
    points: dict[str, int] = field(default_factory=lambda: {"start": FIRST_POINTS})
    """By where they came from."""
    power: Power = field(default_factory=lambda: Power([0, 0, 0, 0]))
    levels: dict[str, int] = field(default_factory=lambda: dict.fromkeys(TRACKS, 0))
    buildings: dict[str, str] = {}
    guests: list[str] = []
    """Mines on others' planets."""
    resting: int = 0
    """Gaiaformers in the Gaia area."""
    booster: Tile | None = None
    techs: list[Tile] = []
    covered: list[Tile] = []
    tokens: list[Tile] = []
    green: int = 0
    used: list[Tile] = []
    federations: int = 0
    federated: list[str] = []
    satellites: list[str] = []

    @property
    def score(self) -> int:
        return sum(self.points.values())

    @property
    def has_institute(self) -> bool:
        return "institute" in self.buildings.values()

    @property
    def structures(self) -> list[str]:
        return [cell for cell, kind in self.buildings.items() if kind in POWERS]

    @property
    def colonies(self) -> list[str]:
        return [cell for cell in self.structures if cell not in self.guests]

    @property
    def tiles(self) -> list[Tile]:
        """Those that are in force."""
        faction, built = self.faction, self.buildings.values()
        tiles = (
            self.booster,
            faction.own_action,
            faction.institute_action if "institute" in built else None,
            faction.academy_action if "qic_academy" in built else None,
            *(LEVELS.get(f"{track}_{level}") for track, level in self.levels.items()),
        )
        return [*self.techs, *filter(None, tiles)]

    @property
    def cards(self) -> list[Faction | Tile]:
        """What may have a say in the rules."""
        return [self.faction, *self.techs]


class Galaxy(Game):
    options: Rules
    players: list[Player] = []
    sectors: dict[str, Sector] = {}
    """By their centres."""
    planets: dict[str, str] = {}
    round: int = 0
    drafted: list[Faction] = []
    limits: dict[Seat, list[int]] = {}
    """The most that each would bid, once all have said."""
    table: list[Seat] = []
    """The first round's order."""
    order: list[Seat] = []
    passed: list[Seat] = []
    boosters: list[Tile] = []
    techs: list[Tile] = []
    """One under each track, and then the free ones."""
    advanced: list[Tile | None] = []
    scorings: list[Tile] = []
    finals: list[Tile] = []
    tokens: dict[Tile, int] = {}
    prize: Tile | None = None
    """The federation token at the top of Terraforming."""
    taken: dict[Tile, Seat] = {}
    """The power and Q.I.C. actions of this round."""
    fresh: list[tuple[Seat, str]] = []
    """Structures from which neighbours have yet to charge."""
    last: list[str] = []

    @property
    def grid(self) -> HexGrid:
        return space.grid(tuple(self.sectors))

    def distances(self, cell: str) -> dict[str, int]:
        return space.distances(cell, tuple(self.sectors))

    def sector(self, cell: str) -> Sector:
        far = self.distances(cell)
        return next(sector for centre, sector in self.sectors.items() if far[centre] <= 2)

    def landmark(self, cell: str) -> Term | Sentence:
        """What a prompt calls a hex."""
        if cell in self.planets:
            return Term.named(self.planets[cell])
        return say("sector {sector}", sector=self.sector(cell))

    def near(self, cell: str, player: Player) -> list[str]:
        far = self.distances(cell)
        return [at for at, kind in player.buildings.items() if far[at] <= NEAR and kind in POWERS]

    def tracks_of(self, tile: Tile) -> list[str]:
        """Those on which taking a tech tile lets a player advance."""
        above = [track for track, one in zip(TRACKS, self.techs, strict=False) if one is tile]
        return above or [*TRACKS]

    def others(self, me: Player) -> list[Player]:
        return [player for player in self.players if player is not me]

    @property
    def occupants(self) -> dict[str, str]:
        return {cell: kind for player in self.players for cell, kind in player.buildings.items()}

    def built(self, me: Player, kind: str) -> int:
        """How many have left the faction's board. The Lost Planet brings its own mine."""
        cells = (cell for cell, one in me.buildings.items() if one == kind)
        return sum(self.planets.get(cell) != "lost" or cell in me.guests for cell in cells)


class Asked(Decision):
    def me(self, g: Galaxy) -> Player:
        return g.players[self.seat]
