"""A turn: one main action, with free conversions before and after it."""

from parlour import Custom, Move, Next, One, Seat, Step, Words, action

from . import building, economy, events, federations, planner, research
from .charging import Neighbours
from .components import ROUNDS, SHARED, TRACKS, TRADES, Term, Tile, Trade
from .state import Asked, Galaxy, Player, Preferences


def _drop_spare(me: Player) -> None:
    me.power.spare = 0


class Converting(Asked):
    def trades(self, g: Galaxy) -> One[Trade]:
        me, gaia_phase = self.me(g), isinstance(self, GaiaPhase)

        def unless(trade: Trade) -> Words | None:
            if trade.institute and not me.has_institute:
                return "That takes your planetary institute."
            poor = economy.short_of(me, trade.cost, converting=True)
            return poor or economy.useless(g, me, trade.gives)

        return One(
            [t for t in TRADES if t.faction in (None, me.faction) and t.gaia_phase == gaia_phase],
            unless=unless,
            otherwise="You have nothing to convert.",
        )

    @action(trade=trades)
    def convert(self, g: Galaxy, trade: Trade) -> Next:
        """Convert"""
        me = self.me(g)
        economy.pay(g, me, trade.cost)
        me.resting += trade.cost.get("formers", 0)
        gained = economy.receive(g, me, trade.gives)
        g.emit(events.Converted(self.seat, events.worded(trade.cost), events.worded(gained)))
        return self


class GaiaPhase(Converting):
    """{seat} may use the tokens in the Gaia area."""

    def arrive(self, g: Galaxy) -> Next:
        return self if self.trades(g).options else None

    @action()
    def done(self, g: Galaxy) -> Next:
        """Done"""
        return None

    def shortlist(self, g: Galaxy) -> list[Move]:
        best = max(self.trades(g).options, key=lambda one: planner.worth(g, self.me(g), one.gives))
        return [Move("convert", {"trade": best})]


class Turn(Converting):
    """{seat} must take an action, or pass."""

    def mines(self, g: Galaxy) -> One[str]:
        survey = building.Survey(g, self.me(g))
        return survey.choice(survey.mine, otherwise="You can't pay for a mine on any planet.")

    @action(at=mines)
    def build(self, g: Galaxy, at: str) -> Next:
        """Build a mine"""
        building.build(g, self.me(g), building.Survey(g, self.me(g)).mine(at))
        return self._then(g)

    def projects(self, g: Galaxy) -> One[str]:
        survey = building.Survey(g, self.me(g))
        return survey.choice(
            survey.project, otherwise="You can't start a Gaia project on any planet."
        )

    @action(at=projects)
    def gaiaform(self, g: Galaxy, at: str) -> Next:
        """Start a Gaia project"""
        building.build(g, self.me(g), building.Survey(g, self.me(g)).project(at))
        return self._then(g)

    def structures(self, g: Galaxy) -> One[str]:
        me = self.me(g)
        upgradable = [cell for cell in me.buildings if building.upgrades(g, me, cell)]
        return One(upgradable, otherwise="That can't be upgraded.")

    def kinds(self, g: Galaxy, at: str) -> One[Term]:
        me = self.me(g)
        sites = {Term.named(site.building): site for site in building.upgrades(g, me, at)}
        return One(
            sites,
            unless=lambda kind: building.why_not_upgrade(g, me, sites[kind]),
            otherwise="You can't pay for an upgrade there, or have no structure left for it.",
            note=lambda kind: building.preview(g, me, sites[kind]),
        )

    @action(at=structures, to=kinds)
    def upgrade(self, g: Galaxy, at: str, to: Term) -> Next:
        """Upgrade"""
        sites = building.upgrades(g, self.me(g), at)
        building.build(g, self.me(g), next(site for site in sites if site.building == to.id))
        return self._then(g)

    def networks(self, g: Galaxy) -> Custom[list[str]]:
        return federations.choice(g, self.me(g))

    @action(hexes=networks, unless=lambda self, g: federations.why_not(g, self.me(g)))
    def federate(self, g: Galaxy, hexes: list[str]) -> Next:
        """Form a federation"""
        federations.form(g, self.me(g), hexes)
        return [TakeToken(self.seat), self._then(g)]

    def tracks(self, g: Galaxy) -> One[Term]:
        return research.choice(g, self.me(g), [*TRACKS], research.PRICE)

    @action(track=tracks)
    def research(self, g: Galaxy, track: Term) -> Next:
        """Research"""
        economy.pay(g, self.me(g), research.PRICE)
        research.advance(g, self.me(g), track)
        return self._then(g)

    def actions(self, g: Galaxy) -> One[Tile]:
        me = self.me(g)

        def unless(tile: Tile) -> Words | None:
            if tile in g.taken or tile in me.used:
                return "That action has been taken in this round."
            return economy.short_of(me, tile.cost) or economy.useless(g, me, tile.gives)

        return One(
            [*SHARED, *(tile for tile in me.tiles if tile.when == "action")],
            unless=unless,
            otherwise="That is no action that you can take.",
            note=lambda tile: economy.deal(me, tile.cost, [("", economy.yield_of(g, me, tile))]),
        )

    @action(tile=actions)
    def use(self, g: Galaxy, tile: Tile) -> Next:
        """Use an action"""
        me = self.me(g)
        if tile.kind == "shared":
            g.taken[tile] = self.seat
        else:
            me.used.append(tile)
        g.emit(events.Used(self.seat, tile))
        _drop_spare(me)
        economy.pay(g, me, tile.cost)
        return [Reap(self.seat, tile), self._then(g)]

    def boosters(self, g: Galaxy) -> One[Tile | None]:
        deal = economy.deal(self.me(g), {}, _passing(g, self.me(g)))
        return One(
            [None] if g.round == ROUNDS else [*g.boosters],
            otherwise="Choose a free booster, or none in the last round.",
            note=lambda _: deal,
        )

    @action(booster=boosters)
    def retire(self, g: Galaxy, booster: Tile | None) -> Next:
        """Pass"""
        me = self.me(g)
        g.emit(events.Passed(self.seat))
        g.passed.append(self.seat)
        economy.reward(g, me, _passing(g, me))
        take_booster(g, me, booster)
        return TurnEnds(self.seat)

    def _then(self, g: Galaxy) -> list["AfterAction | TurnEnds"]:
        _drop_spare(self.me(g))
        return [AfterAction(self.seat), TurnEnds(self.seat)]

    def shortlist(self, g: Galaxy) -> list[Move]:
        me = self.me(g)
        ideas = [
            *planner.sites(g, me, "build", self.mines(g)),
            *planner.sites(g, me, "gaiaform", self.projects(g)),
            *planner.tracks(g, me, self.tracks(g)),
            *planner.actions(g, me, self.actions(g)),
            *planner.passes(g, me, self.boosters(g)),
            *planner.trades(g, me, self.trades(g)),
        ]
        for cell in self.structures(g).options:
            ideas += planner.upgrades(g, me, cell, self.kinds(g, cell))
        if not federations.why_not(g, me):
            ideas += planner.federations(g, me, federations.proposals(g, me))
        return planner.ranked(ideas)


def _passing(g: Galaxy, me: Player) -> economy.Rewards:
    return [(tile.kind, economy.yield_of(g, me, tile)) for tile in me.tiles if tile.when == "pass"]


def take_booster(g: Galaxy, me: Player, booster: Tile | None) -> None:
    g.boosters = [tile for tile in (*g.boosters, me.booster) if tile and tile is not booster]
    me.booster = booster
    if booster:
        g.emit(events.Took(me.seat, booster))


class Reap(Step):
    seat: Seat
    tile: Tile

    def run(self, g: Galaxy) -> Next:
        me = g.players[self.seat]
        _drop_spare(me)
        economy.reward(g, me, [(self.tile.kind, economy.yield_of(g, me, self.tile))])
        return None


class TakeToken(Asked):
    """{seat} must take a federation token."""

    def tiles(self, g: Galaxy) -> One[Tile]:
        me = self.me(g)
        return One(
            [tile for tile, left in g.tokens.items() if left],
            otherwise="None of those is left.",
            note=lambda tile: economy.deal(me, {}, federations.rewards(g, me, tile)),
        )

    @action(tile=tiles)
    def take(self, g: Galaxy, tile: Tile) -> Next:
        """Take"""
        g.tokens[tile] -= 1
        federations.earn(g, self.me(g), tile)
        return None

    def shortlist(self, g: Galaxy) -> list[Move]:
        return planner.takes(g, self.me(g), self.tiles(g))


class AfterAction(Converting):
    """{seat} may convert, and must end the turn."""

    def arrive(self, g: Galaxy) -> Next:
        return self if g.preferences_of(self.seat, Preferences).linger else None

    @action()
    def done(self, g: Galaxy) -> Next:
        """End the turn"""
        return None

    def shortlist(self, g: Galaxy) -> list[Move]:
        return [Move("done", {})]


class TurnEnds(Step):
    seat: Seat

    def run(self, g: Galaxy) -> Next:
        _drop_spare(g.players[self.seat])
        at = g.order.index(self.seat) + 1
        waiting = [seat for seat in g.order[at:] + g.order[:at] if seat not in g.passed]
        return [Neighbours(), *map(Turn, waiting[:1])]
