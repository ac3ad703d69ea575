"""What tiles let a player do, beyond gaining goods."""

from parlour import Move, Next, One, Seat, Step, action, translatable

from . import building, economy, events, federations, planner, research
from .components import SUPPLY, TRACKS, Tile
from .economy import Granted
from .hooks import Site
from .state import Galaxy, Player


class Special(Granted):
    def shortlist(self, g: Galaxy) -> list[Move]:
        return planner.ranked(planner.sites(g, self.me(g), "choose", self.options(g)))


class Terraform(Special):
    """{seat} must build a mine, with {steps} free terraforming {steps|step|steps}."""

    steps: int

    def options(self, g: Galaxy) -> One[str]:
        survey = building.Survey(g, self.me(g), steps=self.steps)
        return survey.choice(
            survey.mine, otherwise="You can't pay for any mine that needs terraforming."
        )

    @action(at=options)
    def choose(self, g: Galaxy, at: str) -> Next:
        """Build a mine"""
        building.build(g, self.me(g), building.Survey(g, self.me(g), steps=self.steps).mine(at))
        return None


class Voyage(Special):
    """{seat} must build a mine or start a Gaia project, with {boost} more range."""

    boost: int

    def options(self, g: Galaxy) -> One[str]:
        survey = building.Survey(g, self.me(g), boost=self.boost)
        return survey.choice(
            survey.either, otherwise="You can't pay for any planet that this would reach."
        )

    @action(at=options)
    def choose(self, g: Galaxy, at: str) -> Next:
        """Build"""
        building.build(g, self.me(g), building.Survey(g, self.me(g), boost=self.boost).either(at))
        return None


def _open_space(g: Galaxy, me: Player, kind: str, taken: list[str]) -> One[str]:
    fare, closed = building.fares(g, me), {*g.planets, *g.occupants, *taken}
    sites = [Site(cell, kind, fare(cell)) for cell in g.grid if cell not in closed]
    sites = [site for site in sites if site.cost.get("qic", 0) <= me.goods["qic"]]
    return building.offer(g, me, sites, otherwise="Choose an empty hex within your range.")


class Outpost(Special):
    """{seat} must place a space station."""

    def options(self, g: Galaxy) -> One[str]:
        return _open_space(g, self.me(g), "space_station", self.me(g).satellites)

    @action(at=options)
    def choose(self, g: Galaxy, at: str) -> Next:
        """Place"""
        building.build(g, self.me(g), Site(at, "space_station", building.fares(g, self.me(g))(at)))
        return None


class Discover(Special):
    """{seat} must place the Lost Planet."""

    def options(self, g: Galaxy) -> One[str]:
        satellites = [cell for player in g.players for cell in player.satellites]
        return _open_space(g, self.me(g), "mine", satellites)

    @action(at=options)
    def choose(self, g: Galaxy, at: str) -> Next:
        """Place"""
        g.planets[at] = "lost"
        building.build(g, self.me(g), Site(at, "mine", building.fares(g, self.me(g))(at)))
        return None


def _own(me: Player, kind: str) -> list[str]:
    return [cell for cell, one in me.buildings.items() if one == kind]


class Swap(Special):
    """{seat} must choose a mine to change places with the institute."""

    def options(self, g: Galaxy) -> One[str]:
        mines = [cell for cell in _own(self.me(g), "mine") if g.planets[cell] != "lost"]
        return One(
            mines,
            otherwise="That takes one of your mines, but not the Lost Planet's.",
            label=g.landmark,
        )

    @action(at=options)
    def choose(self, g: Galaxy, at: str) -> Next:
        """Swap"""
        me = self.me(g)
        [old] = _own(me, "institute")
        me.buildings[old], me.buildings[at], g.last = "mine", "institute", [old, at]
        g.emit(events.Swapped(self.seat, g.sector(at)))
        return None


class Downgrade(Special):
    """{seat} must turn a research lab into a trading station."""

    def options(self, g: Galaxy) -> One[str]:
        me, kind = self.me(g), "trading_station"
        labs = _own(me, "lab") if g.built(me, kind) < SUPPLY[kind] else []
        why = translatable("That takes a research lab, and a trading station for its place.")
        return building.offer(g, me, [Site(cell, kind) for cell in labs], why)

    @action(at=options)
    def choose(self, g: Galaxy, at: str) -> Next:
        """Downgrade"""
        building.build(g, self.me(g), Site(at, "trading_station"))
        return research.Advance(self.seat, [*TRACKS])


class Rescore(Granted):
    """{seat} must choose a federation token to score again."""

    def options(self, g: Galaxy) -> One[Tile]:
        return One(self.me(g).tokens, otherwise="That takes a federation token of your own.")

    @action(tile=options)
    def rescore(self, g: Galaxy, tile: Tile) -> Next:
        """Score again"""
        economy.reward(g, self.me(g), [("shared", tile.gives)])
        return None

    def shortlist(self, g: Galaxy) -> list[Move]:
        best = max(self.me(g).tokens, key=lambda tile: planner.worth(g, self.me(g), tile.gives))
        return [Move("rescore", {"tile": best})]


class Prize(Step):
    seat: Seat

    def run(self, g: Galaxy) -> Next:
        if g.prize:
            federations.earn(g, g.players[self.seat], g.prize)
        g.prize = None
        return None


def _lowest(me: Player) -> list[str]:
    return [track for track, level in me.levels.items() if level == min(me.levels.values())]


economy.GRANTS.update(
    steps=lambda me, n: Terraform(me.seat, n),
    range=lambda me, n: Voyage(me.seat, n),
    outpost=lambda me, n: Outpost(me.seat),
    discovery=lambda me, n: Discover(me.seat),
    swap=lambda me, n: Swap(me.seat),
    downgrade=lambda me, n: Downgrade(me.seat),
    rescore=lambda me, n: Rescore(me.seat),
    prize=lambda me, n: Prize(me.seat),
    tech=lambda me, n: research.TakeTech(me.seat),
    lowest=lambda me, n: research.Advance(me.seat, _lowest(me)),
)
