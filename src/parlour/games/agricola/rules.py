"""The rules of Agricola: the set-up, the rounds and the end."""

from parlour import (
    About,
    Decision,
    Finish,
    Hand,
    Move,
    Next,
    One,
    Row,
    Step,
    Words,
    action,
    say,
    shown,
)
from parlour.parts import changed

from . import cards, dealing, effects, events, hooks, housing, means, scoring, spaces  # noqa: F401
from .chores import Chores
from .components import CARDS, Space
from .harvest import Harvest
from .placing import Turns
from .state import HARVESTS, ROUNDS, Campaign, Player, Village
from .working import Work, put_in_play


class Agricola(Village):
    """Grow a family and a farm over fourteen rounds, and keep everyone fed."""

    about = About(
        "Agricola",
        players=[1, 2, 3, 4],
        minutes=90,
        seconds=30,
        credit="Designed by Uwe Rosenberg, published by Lookout Games: the revised edition.",
    )
    statistics = {
        "occupations": "Occupations played",
        "improvements": "Improvements built",
        "begged": "Food begged",
    }

    def setup(self) -> Next:
        self.first = self.chance.pick(list(self.seats))
        food = (
            [0] if len(self.seats) == 1 else [2 if seat == self.first else 3 for seat in self.seats]
        )
        if self.options.campaign:
            self.campaign = self.carried(Campaign, 0) or Campaign()
            food = [self.campaign.food]
        self.players = [
            Player(seat, Hand.of(seat), Hand.of(seat), changed({}, {"food": food[seat]}))
            for seat in self.seats
        ]
        self.spaces = {space: {} for space in spaces.of_stage(self, 0)}
        self.majors = [card for card in CARDS if card.kind == "major"]
        for card in self.campaign.permanent if self.campaign else ():
            put_in_play(self, self.players[0], card)
        hands = [] if self.options.beginner else dealing.deal(self)
        return [*hands, Work(0), Round()]

    @shown
    def capacities(self) -> list[dict[str, int]]:
        return [housing.pastures(me) | housing.corners(me) for me in self.players]

    @shown
    def appetites(self) -> list[int]:
        return [self.appetite(me) for me in self.players]

    @shown
    def harvests(self) -> list[int]:
        return list(HARVESTS)

    @shown
    def target(self) -> int | None:
        return self.campaign.target if self.campaign else None

    def score_sheet(self) -> list[Row]:
        return scoring.sheet(self)

    def progress(self) -> float:
        return max(0, self.round - 1) / ROUNDS

    def banner(self) -> Words | None:
        return "This is the last round." if self.round == ROUNDS else None


class Round(Step):
    def run(self, g: Agricola) -> Next:
        g.phase, g.round = "start", g.round + 1
        if not g.unopened:
            g.unopened.add(spaces.of_stage(g, 1 + sum(g.round > one for one in HARVESTS)))
            if g.options.free_choice:
                g.unopened.show_all()
            else:
                g.unopened.shuffle(g.chance)
        if g.options.free_choice and len(g.unopened) > 1:
            return ChooseSpace(0)
        return _open(g, g.unopened.top)


class ChooseSpace(Decision):
    """{seat} must choose this round's space."""

    def unopened(self, g: Agricola) -> One[Space]:
        return One(g.unopened, otherwise="That space doesn't belong to this stage.")

    @action(space=unopened)
    def reveal(self, g: Agricola, space: Space) -> Next:
        """Open a space"""
        return _open(g, space)


def _open(g: Agricola, space: Space) -> Next:
    g.unopened.show(space)
    g.unopened.remove(space)
    g.spaces[space], g.workers, g.latest = {}, {}, None
    g.spaces = {one: changed(goods, one.piles) for one, goods in g.spaces.items()}
    g.emit(events.RoundBegan(g.round, space))
    for me in g.players:
        me.home, me.newborn = me.people, 0
        effects.gain(g, me, me.coming.pop(g.round, {}))
        effects.apply_all(g, me, hooks.ROUND_START.each(me.cards, g, me))
    return [*_whoever_can(g), Dawn(), Turns(g.first), Dusk()]


def _whoever_can(g: Agricola) -> list[Work]:
    return [Work(seat) for seat in g.around(g.first)]


class Dawn(Step):
    def run(self, g: Agricola) -> Next:
        g.phase = "work"
        for me in g.players:
            me.gathered = 0
        return None


class Dusk(Step):
    def run(self, g: Agricola) -> Next:
        for me in g.players:
            effects.apply_all(g, me, hooks.GOING_HOME.each(me.cards, g, me))
        if g.round == ROUNDS:
            return [Harvest(), *(LastTrades(seat) for seat in g.around(g.first)), End()]
        return [Harvest(), Round()] if g.round in HARVESTS else Round()


class LastTrades(Chores):
    """{seat} may make last trades."""

    def arrive(self, g: Agricola) -> Next:
        g.phase, me = "end", self.me(g)
        worthwhile = any("food" not in deal.gain for deal in means.exchanges(g, me))
        return self if worthwhile or me.strays else None

    @action(unless=Chores.crowded)
    def finish(self, g: Agricola) -> Next:
        """Finish"""
        return None

    def shortlist(self, g: Agricola) -> list[Move]:
        return [Move("finish", {})]


class End(Step):
    carried: bool = False

    def run(self, g: Agricola) -> Next:
        if (campaign := g.campaign) is None:
            left = Row("Building resources left", [scoring.leftovers(me) for me in g.players])
            return Finish.totalling(g.score_sheet(), tiebreaks=[left])
        margin = sum(row.values[0] for row in g.score_sheet()) - campaign.target
        if margin >= 0 and not self.carried:
            return [dealing.Legacy(0, margin), End(carried=True)]
        if margin < 0:
            g.carry(Campaign(campaign.won, campaign.permanent), 0)
        why = say(
            "The target of game {game} was {target} points.",
            game=campaign.won + 1,
            target=campaign.target,
        )
        score, winners = campaign.target + margin, [0] if margin >= 0 else []
        return Finish([score], breakdown=g.score_sheet(), winners=winners, reason=why)
