"""Before the first round: the factions, their auction, the first structures and boosters."""

from collections.abc import Iterator, Sequence

from parlour import Move, Next, One, Path, Sealed, Seat, Sentence, Step, action, say

from . import building, economy, events, planner, research
from .components import FACTIONS, Faction, Tile
from .hooks import Site
from .power import NO_STONE, Power
from .state import Asked, Galaxy
from .turn import take_booster

MOST_BID = 50


def free_factions(g: Galaxy) -> One[Faction]:
    homes = [faction.home for faction in g.drafted]
    return One(
        FACTIONS,
        unless=lambda one: (
            "A faction of that colour is in the game." if one.home in homes else None
        ),
    )


def settle(g: Galaxy, seat: Seat, faction: Faction) -> None:
    me = g.players[seat]
    one, two, three, stone = (*faction.areas, *(0, 0, 0, NO_STONE)[len(faction.areas) :])
    me.faction, me.power = faction, Power([0, one, two, three], stone)
    me.goods = dict.fromkeys(("credits", "ore", "knowledge", "qic", "formers"), 0) | faction.goods
    g.order.append(seat)
    g.emit(events.Settled(seat, faction))
    if faction.track:
        for _, goods in research.rewards(g, me, faction.track):
            economy.receive(g, me, goods)
        me.levels[faction.track] = 1


class Draft(Asked):
    """{seat} must choose a faction."""

    def factions(self, g: Galaxy) -> One[Faction]:
        return free_factions(g)

    def ask(self, g: Galaxy) -> Sentence:
        if g.options.factions == "auction":
            return say("You must put a faction up for auction.")
        return super().ask(g)

    @action(faction=factions)
    def draft(self, g: Galaxy, faction: Faction) -> Next:
        """Choose"""
        g.drafted.append(faction)
        if g.options.factions == "auction":
            g.emit(events.Drafted(self.seat, faction))
        else:
            settle(g, self.seat, faction)
        return None

    def shortlist(self, g: Galaxy) -> list[Move]:
        factions = sorted(self.factions(g).options, key=lambda one: -planner.prospects(g, one))
        return [Move("draft", {"faction": faction}) for faction in factions[:4]]


class SetLimits(Asked):
    """{seat} must set the most to bid for each faction."""

    def amounts(self, g: Galaxy) -> Path[int]:
        def following(limits: list[int]) -> One[int]:
            if len(limits) == len(g.drafted):
                return One([], otherwise="Give one limit for each faction.")
            return One(
                range(MOST_BID + 1),
                ask=say("Your limit for the {faction}", faction=g.drafted[len(limits)]),
                otherwise=say("A limit is from 0 to {most} points.", most=MOST_BID),
            )

        return Path(
            following,
            can_end=lambda limits: len(limits) == len(g.drafted),
            otherwise="Give one limit for each faction.",
        )

    @action(limits=amounts)
    def bid(self, g: Galaxy, limits: list[int]) -> Next:
        """Bid"""
        g.limits[self.seat] = limits
        return None

    def shortlist(self, g: Galaxy) -> list[Move]:
        merits = [planner.prospects(g, faction) for faction in g.drafted]
        return [Move("bid", {"limits": [round(merit - min(merits)) for merit in merits]})]


def bidding(limits: Sequence[Sequence[int]]) -> Iterator[tuple[int, int, int]]:
    """Each bid's bidder, lot and amount. In turn, whoever leads on no lot raises the one that is
    furthest below their limit, and of equals the one that they want more."""
    bids, leaders = [-1] * len(limits), dict[int, int]()
    while len(leaders) < len(limits):
        for bidder, most in enumerate(limits):
            if bidder not in leaders.values():
                *_, lot = max((limit - bids[at], limit, -at) for at, limit in enumerate(most))
                bids[-lot], leaders[-lot] = bids[-lot] + 1, bidder
                yield bidder, -lot, bids[-lot]


class Auction(Step):
    def run(self, g: Galaxy) -> Next:
        won = {}
        for seat, lot, amount in bidding([g.limits[seat] for seat in g.seats]):
            won[lot] = seat, amount
            g.emit(events.Bid(seat, g.drafted[lot], amount, g.limits[seat][lot]))
        highest = max(amount for _, amount in won.values())
        for lot, (seat, amount) in sorted(won.items()):
            settle(g, seat, g.drafted[lot])
            g.players[seat].points["start"] += highest - amount
        if highest:
            g.emit(events.Levelled(highest))
        return None


class Landing(Step):
    def run(self, g: Galaxy) -> Next:
        g.table = g.order.copy()
        places = [
            Land(seat, kind)
            for wave in range(4)
            for seat in (g.order[::-1] if wave == 1 else g.order)
            if (kind := g.players[seat].faction.starts[wave]) != "none"
        ]
        return [*places, *map(FirstBooster, reversed(g.order))]


class Land(Asked):
    """{seat} must place a first structure on a home planet."""

    building: str

    def homes(self, g: Galaxy) -> One[str]:
        home, taken = self.me(g).faction.home, g.occupants
        free = [cell for cell, kind in g.planets.items() if kind == home and cell not in taken]
        return One(free, otherwise="Choose a free planet of your home type.", label=g.landmark)

    @action(at=homes)
    def choose(self, g: Galaxy, at: str) -> Next:
        """Place"""
        building.place(g, self.me(g), Site(at, self.building))
        return None

    def shortlist(self, g: Galaxy) -> list[Move]:
        return planner.ranked(planner.sites(g, self.me(g), "choose", self.homes(g)))


class FirstBooster(Asked):
    """{seat} must take a round booster."""

    def tiles(self, g: Galaxy) -> One[Tile]:
        return One(g.boosters, otherwise="That booster isn't free.")

    @action(tile=tiles)
    def take(self, g: Galaxy, tile: Tile) -> Next:
        """Take"""
        take_booster(g, self.me(g), tile)
        return None

    def shortlist(self, g: Galaxy) -> list[Move]:
        return planner.takes(g, self.me(g), self.tiles(g))


def factions(g: Galaxy) -> list[Draft | Sealed | Auction]:
    if g.options.factions == "random":
        for seat in g.seats:
            g.drafted.append(g.chance.pick(free_factions(g).options))
            settle(g, seat, g.drafted[-1])
        return []
    if g.options.factions == "turns":
        return [*map(Draft, g.seats)]
    return [*map(Draft, g.seats), Sealed(map(SetLimits, g.seats)), Auction()]
