"""The companies and the city."""

from typing import Annotated, Literal

from parlour import Game, Option, Options, Record, Words

from .components import (
    ECONOMIES,
    JOB_PRICES,
    ROOMS,
    SPACES_A_LEVEL,
    SPOTS,
    TASKS,
    Automa,
    Era,
    Forecast,
    Spot,
    Task,
    Tile,
)

_RIVALS = {"pei": "Pei (easy)", "gropius": "Gropius (medium)", "hadid": "Hadid (hard)"}
_DECKS = {"shuffled": "Shuffled", "gentle": "A gentle start", "era": "An era card"}


class Rules(Options, frozen=True):
    rival: Annotated[
        Literal["pei", "gropius", "hadid"], Option("Automa", labels=_RIVALS, players=[1])
    ] = "pei"
    second: Annotated[
        Literal["none", "pei", "gropius", "hadid"],
        Option("Second Automa", labels={"none": "None", **_RIVALS}, players=[1]),
    ] = "none"
    economy: Annotated[Literal["shuffled", "gentle", "era"], Option("Forecasts", labels=_DECKS)] = (
        "shuffled"
    )
    extremes: Annotated[bool, Option("Great Depression and Windfall")] = False
    event: Annotated[bool, Option("An event card")] = False

    def impossible(self, players: int) -> Words | None:
        return "Choose two different Automas." if self.rival == self.second else None


class Tenant(Record):
    tile: Tile
    at: str
    """A room, or a loft on the Empty Floor. A later tenant covers it."""


class Company(Record):
    who: int
    """A seat, or for an Automa its place from the end of the companies."""
    specialty: Tile
    automa: Automa | None = None
    money: int = 0
    info: int = 7
    supply: int = 1
    time: int = 0
    temp: int = 0
    staff: int = 0
    untrained: int = 0
    popularity: int = 0
    remodeled: list[Tile] = []
    tenants: list[Tenant] = []
    floors: list[Tile] = []
    done: list[Task] = []
    """In this round."""
    deck: list[str] = []
    drawn: list[str] = []

    @property
    def tag(self) -> tuple[int, Automa | None]:
        """What names it in the log."""
        return self.who, self.automa

    @property
    def rooms(self) -> list[Tile]:
        covered = [tenant.at for tenant in self.tenants]
        return [room for room in ROOMS if room.id not in covered]

    @property
    def plain_rooms(self) -> list[Tile]:
        return [room for room in self.rooms if room not in self.remodeled]

    @property
    def improvements(self) -> list[Tile]:
        return [*self.floors, *(tenant.tile for tenant in self.tenants)]

    @property
    def level(self) -> int:
        return 1 + self.popularity // SPACES_A_LEVEL

    @property
    def tasks(self) -> list[Task]:
        tiles = {*self.rooms, *self.floors}
        return [
            task
            for task in TASKS
            if task.tile in tiles and task.remodeled in (None, task.tile in self.remodeled)
        ]

    def perk(self, name: str) -> int:
        """A remodeled room's counts twice. What an Automa builds does nothing."""
        tiles = [self.specialty]
        if self.automa:
            tiles += filter(None, [self.automa.tenant])
        else:
            rooms, on_top = self.rooms, {tenant.at: tenant.tile for tenant in self.tenants}
            tiles += [*rooms, *(room for room in rooms if room in self.remodeled)]
            tiles += [*self.floors, *on_top.values()]
        return sum(tile.perks.get(name, 0) for tile in tiles)


class City(Game):
    options: Rules
    companies: list[Company] = []
    order: list[int] = []
    """The most popular first."""
    round: int = 0
    stage: int = 0
    jobs: int = 5
    """The marker's place on the job market."""
    booked: dict[str, int] = {}
    consulted: list[int] = []
    """The Consulting Firm's second column."""
    campaigns: dict[str, list[int]] = {}
    bonuses: list[str] = []
    """Those taken in this round."""
    crates: list[str] = []
    """The Warehouse's places that have a supply."""
    shares: list[int | None] = []
    for_sale: list[Tile] = []
    economies: list[str] = []
    """Each round's, as far as the backs of the forecasts have shown them."""
    forecasts: list[Forecast] = []
    """Those revealed."""
    era: Era | None = None
    event: Tile | None = None

    @property
    def ranked(self) -> list[Company]:
        return [self.companies[who] for who in self.order]

    @property
    def upswing(self) -> int:
        return ECONOMIES.index(self.economies[self.round - 1])

    @property
    def job_price(self) -> int:
        return JOB_PRICES[self.jobs]

    def spots(self, building: str) -> list[Spot]:
        count = len(self.companies)
        return [one for one in SPOTS if one.building == building and one.companies <= count]

    def free(self, building: str) -> list[Spot]:
        return [
            spot
            for spot in self.spots(building)
            if spot.place not in self.booked
            and (building != "warehouse" or spot.place in self.crates)
        ]

    def bookings(self, building: str) -> list[tuple[Spot, Company]]:
        return [
            (spot, self.companies[self.booked[spot.id]])
            for spot in self.spots(building)
            if spot.id in self.booked
        ]

    def twist(self, name: str) -> int:
        """What the event card adds."""
        return self.event.perks.get(name, 0) if self.event else 0
