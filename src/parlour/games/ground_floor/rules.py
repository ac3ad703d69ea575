"""The rules of Ground Floor, second edition: the set-up and the seven rounds."""

from collections import Counter

from parlour import About, Finish, Move, Next, Record, Row, Step, Words, action, say, shown

from . import automa, events, office, retail
from .components import (
    CAMPAIGNS,
    ECONOMIES,
    ERAS,
    FORECASTS,
    GENTLE,
    JOB_PRICES,
    ROUNDS,
    SHARE_VALUES,
    STAGES,
    TILES,
    Automa,
    Task,
    Term,
    Tile,
)
from .construction import Construction
from .exchange import Exchange
from .marketing import Agency
from .office import Asked
from .scheduling import Hiring, Scheduling
from .state import City, Company, Tenant


class Books(Record):
    prestige: int
    income: int
    storage: int
    floor_price: tuple[int, int]
    tenant_price: tuple[int, int]
    tasks: list[Task]


class GroundFloor(City):
    """Spend your start-up's time, money and information, and build the proudest tower."""

    about = About(
        "Ground Floor",
        players=[1, 2, 3, 4, 5],
        minutes=90,
        seconds=25,
        credit="Designed by David Short, published by Spielworxx. Many figures are Parlour's own.",
    )
    statistics = {
        "booked": "Bookings in the city",
        "hired": "Employees hired",
        "sold": "Products sold",
        "floors": "Floors built",
    }

    def setup(self) -> Next:
        options = self.options
        rivals = [options.rival, options.second] if len(self.seats) == 1 else []
        self._found([Automa.named(rival) for rival in rivals if rival != "none"])
        self.campaigns = {campaign: [0] * len(self.companies) for campaign in CAMPAIGNS}
        self.shares = [None] * len(SHARE_VALUES)
        self.crates = list(dict.fromkeys(spot.place for spot in self.spots("warehouse")))
        if options.economy != "shuffled":
            self.era = GENTLE if options.economy == "gentle" else self.chance.pick(ERAS)
            self.economies = self.era.economies.copy()
            self.emit(events.Dawned(self.era))
        if options.event:
            self.event = self.chance.pick([tile for tile in TILES if tile.kind == "event"])
            self.emit(events.Drawn(self.event))
        return Round()

    def _found(self, automas: list[Automa]) -> None:
        first, *specialties = [tile for tile in TILES if tile.kind == "specialty"]
        specialties += [] if automas else [first]
        self.chance.shuffle(specialties)
        self.companies = [Company(seat, specialties.pop()) for seat in self.seats]
        for at, rival in enumerate(automas):
            me = Company(at - len(automas), specialties.pop() if at else first, rival, 0, 0, 0)
            me.deck = [*automa.BUILDINGS, *rival.cards]
            me.tenants = [Tenant(rival.tenant, "")] if rival.tenant else []
            self.companies.append(me)
        for me in self.companies:
            self.emit(events.Founded(*me.tag, me.specialty))
            office.gain(me, me.perk("first_money"), me.perk("first_info"))
            if me.specialty.remodels:
                office.remodel(self, me, Tile.named(me.specialty.remodels))
        leader = [-len(automas)] if automas else []
        others = [me.who for me in self.companies if me.who not in leader]
        self.chance.shuffle(others)
        self.order = [*leader, *others]

    @shown
    def books(self) -> list[Books]:
        floor, tenant = (next(t for t in TILES if t.kind == kind) for kind in ("floor", "tenant"))
        return [
            Books(
                *(office.prestige(me), office.income(me), me.perk("storage")),
                *(office.price(self, me, floor), office.price(self, me, tenant), me.tasks),
            )
            for me in self.companies
        ]

    @shown
    def wage(self) -> int:
        return self.job_price

    @shown
    def share_values(self) -> list[int]:
        return list(SHARE_VALUES)

    @shown
    def demand(self) -> tuple[int, int]:
        """The fewest and the most consumers that this round may bring."""
        cards = self.forecasts[self.round - 1 :] or retail.forecasts(self)
        counts = [retail.consumers(self, card) for card in cards]
        return min(counts), max(counts)

    def score_sheet(self) -> list[Row]:
        return office.sheet(self.companies[: len(self.seats)])

    def progress(self) -> float:
        return (self.round - 1) / ROUNDS

    def banner(self) -> Words | None:
        return "This is the last round." if self.round == ROUNDS else None


def _foresee(g: City) -> None:
    """Half of each kind of forecast is in the deck, and the backs of two can be seen."""
    deck = Counter(card.economy for card in FORECASTS if not card.replaces)
    while len(g.economies) < min(g.round + 1, ROUNDS):
        kinds = ECONOMIES if g.economies else ("recession", "stable")
        left = [kind for kind in kinds for _ in range(deck[kind] // 2 - g.economies.count(kind))]
        g.economies.append(g.chance.pick(left))


def _open_stage(g: City) -> None:
    g.stage = STAGES[g.round]
    for tile in TILES:
        if tile.stage == g.stage:
            single = len(g.companies) <= 3 or tile.kind == "achievement" or tile.counts
            g.for_sale += [tile] * (1 if single else 2)
    for me in g.companies:
        if me.automa and g.stage == 3:
            me.deck.append("construction")


def _receive_income(g: City, me: Company) -> None:
    if me.automa:
        me.drawn = []
    else:
        while me.money + office.income(me) < 0:
            office.fire(g, me)
        office.gain(me, office.income(me), me.perk("info"))
        g.emit(events.Earned(*me.tag, events.worded(office.income(me), me.perk("info"))))
    me.time = 4 + 3 * (me.staff - me.untrained) + me.perk("time") + me.temp
    me.temp, me.done = 0, []


class Round(Step):
    def run(self, g: City) -> Next:
        g.round += 1
        _foresee(g)
        if g.round in STAGES:
            _open_stage(g)
        g.emit(events.Began(g.round, Term.named(g.economies[g.round - 1])))
        for me in g.ranked:
            _receive_income(g, me)
        return [
            *(Hiring(g.order.copy()), Scheduling(), Consulting(), Agency(), Warehouse()),
            *(retail.Factory(), Exchange(), retail.Shopping(), Construction(), Closing()),
        ]


class Consulting(Step):
    def run(self, g: City) -> Next:
        bookings = g.bookings("consulting")
        for row, who in enumerate(g.consulted):
            if row < len(bookings):
                office.award(g, g.companies[who], "consulting", info=10 + g.twist("advice"))
            else:
                g.emit(events.Cancelled(*g.companies[who].tag))
        g.consulted = [g.booked.pop(spot.place) for spot, _ in bookings]
        return None


class Warehouse(Step):
    def run(self, g: City) -> Next:
        for spot, me in g.bookings("warehouse"):
            del g.booked[spot.place]
            g.crates.remove(spot.place)
            office.award(g, me, "warehouse", supply=1)
        return None


class Closing(Step):
    def run(self, g: City) -> Next:
        if g.round < ROUNDS:
            return [*(Downsize(me.who) for me in g.ranked if not me.automa), Reorganize()]
        best = max(g.ranked, key=office.prestige)
        rivals = [me for me in g.ranked if me.automa]
        reason = None
        if rival := max(rivals, key=office.prestige, default=None):
            points = office.prestige(rival)
            reason = say("{name} has {n} {n|point|points}.", name=rival.automa, n=points)
        places = [len(g.order) - g.order.index(seat) for seat in g.seats]
        return Finish(
            [office.prestige(g.companies[seat]) for seat in g.seats],
            breakdown=g.score_sheet(),
            tiebreaks=[Row("Popularity", places)],
            winners=[] if best.automa else None,
            reason=reason,
        )


class Downsize(Asked):
    """{seat} may let an employee go."""

    def arrive(self, g: City) -> Next:
        return self if self.me(g).staff else None

    @action()
    def done(self, g: City) -> Next:
        """Keep the staff"""
        return None

    @action()
    def fire(self, g: City) -> Next:
        """Let one go"""
        office.fire(g, self.me(g))
        return Downsize(self.seat)

    def shortlist(self, g: City) -> list[Move]:
        return [Move("done", {})]


class Reorganize(Step):
    def run(self, g: City) -> Next:
        empty = [one.place for one in g.spots("warehouse")[::-2] if one.place not in g.crates]
        g.crates += empty[: 1 + g.twist("crates")]
        for me in g.companies:
            me.popularity -= me.popularity > 0 and not me.perk("stays_popular")
        g.order.sort(key=lambda who: -g.companies[who].popularity)
        g.jobs = max(0, min(g.jobs - g.forecasts[-1].unemployed, len(JOB_PRICES) - 1))
        g.bonuses = []
        return Round()
