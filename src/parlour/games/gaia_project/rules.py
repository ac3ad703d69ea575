"""The rules of Gaia Project: the set-up and the six rounds."""

from parlour import About, Finish, Next, Parallel, Record, Row, Seat, Step, Words, shown
from parlour.parts import Goods

from . import abilities, economy, events, founding, scoring, space, specials  # noqa: F401
from .charging import Neighbours
from .components import RANGES, ROUNDS, STEP_PRICES, TRACKS, Tile, tiles
from .power import GAIA
from .state import Galaxy, Player, Preferences
from .turn import GaiaPhase, Turn


class Outlook(Record):
    income: Goods
    actions: list[Tile]
    range: int
    step_price: int


class Standing(Record):
    counts: list[int]
    points: list[int]


class GaiaProject(Galaxy):
    """Terraform planets, research and federate: fourteen factions, and no luck after the start."""

    about = About(
        "Gaia Project",
        players=[2, 3, 4],
        minutes=150,
        seconds=45,
        credit="Designed by Jens Drögemüller and Helge Ostertag, published by Feuerland Spiele.",
    )
    preferences = Preferences
    statistics = {
        "mines": "Mines built",
        "upgrades": "Upgrades",
        "federations": "Federations formed",
        "research": "Research steps",
        "charged": "Power charged from neighbours",
    }

    def setup(self) -> Next:
        self.players = [Player(seat) for seat in self.seats]
        chance = self.chance if self.options.map == "random" else None
        self.sectors, self.planets = space.lay_out(len(self.seats), chance)
        self.boosters = self._drawn("booster", len(self.seats) + 3)
        self.techs = self._drawn("tech", 9)
        self.advanced = [*self._drawn("advanced", len(TRACKS))]
        self.scorings, self.finals = self._drawn("round", ROUNDS), self._drawn("final", 2)
        [self.prize] = self._drawn("token", 1)
        self.tokens = {tile: 3 - (tile is self.prize) for tile in tiles("token")}
        self.emit(events.Dealt(self.finals))
        return [*founding.factions(self), founding.Landing(), Round()]

    def _drawn(self, kind: str, count: int) -> list[Tile]:
        self.chance.shuffle(pile := tiles(kind))
        return pile[:count]

    @shown
    def outlooks(self) -> list[Outlook]:
        return [
            Outlook(
                economy.total(economy.incomes(self, me)),
                [tile for tile in me.tiles if tile.when == "action" and tile.kind == "faction"],
                RANGES[me.levels["navigation"]],
                STEP_PRICES[me.levels["terraforming"]],
            )
            for me in self.players
        ]

    @shown
    def standings(self) -> list[Standing]:
        """What each final scoring would give now."""
        return [
            Standing(counts, scoring.awards(counts, tile))
            for tile in self.finals
            if (counts := [economy.count(self, me, tile.per) for me in self.players])
        ]

    def score_sheet(self) -> list[Row]:
        return scoring.sheet(self)

    def factions(self) -> list[str]:
        return [me.faction.name for me in self.players]

    def progress(self) -> float:
        return max(0, self.round - 1 + len(self.passed) / len(self.seats)) / ROUNDS

    def banner(self) -> Words | None:
        return "This is the last round." if self.round == ROUNDS else None


class Round(Step):
    def run(self, g: Galaxy) -> Next:
        if g.round == ROUNDS:
            scoring.score_end(g)
            return Finish.totalling(g.score_sheet())
        if g.passed:
            at = g.table.index(g.passed[0])
            g.order = g.passed if g.options.order == "passing" else g.table[at:] + g.table[:at]
        g.round, g.passed, g.taken = g.round + 1, [], {}
        g.emit(events.Began(g.round, g.scorings[g.round - 1]))
        return [
            Parallel(map(Income, g.order)),
            Transform(),
            Parallel([GaiaPhase(seat), Return(seat)] for seat in g.order),
            *(Neighbours(), Turn(g.order[0]), Round()),
        ]


class Income(Step):
    seat: Seat

    def run(self, g: Galaxy) -> Next:
        me = g.players[self.seat]
        me.used = []
        gains = [one for source in economy.incomes(g, me) for one in source.items()]
        of_power = [one for one in gains if one[0] in ("charge", "tokens")]
        goods = economy.total(dict([one]) for one in gains if one not in of_power)
        earned = economy.receive(g, me, goods) | economy.total(dict([one]) for one in of_power)
        g.emit(events.Earned(self.seat, events.worded(earned)))
        ways = me.power.ways_to_gain(of_power)
        asks = g.preferences_of(self.seat, Preferences).order
        economy.choose_power(g, me, ways if asks else ways[:1])
        return None


class Transform(Step):
    def run(self, g: Galaxy) -> Next:
        for cell, kind in g.occupants.items():
            if kind == "former":
                g.planets[cell] = "gaia"
        return None


class Return(Step):
    seat: Seat

    def run(self, g: Galaxy) -> Next:
        me = g.players[self.seat]
        me.power = me.power.moved(me.power.areas[GAIA], GAIA, economy.return_area(me))
        me.power.stone = 1 if me.power.stone == GAIA else me.power.stone
        me.goods["formers"] += me.resting
        me.resting = 0
        return None
