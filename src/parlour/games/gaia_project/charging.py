"""Charging power when a neighbour builds. All who may are asked at once."""

from parlour import Move, Next, Parallel, Sentence, Step, action, say

from . import economy, events, hooks
from .components import ROUNDS
from .power import Power
from .state import Asked, Galaxy, Player, Preferences


class Neighbours(Step):
    def run(self, g: Galaxy) -> Next:
        if not g.fresh:
            return None
        seat, cell = g.fresh.pop(0)
        charges = [
            Charge(one.seat, max(economy.power_of(g, one, at) for at in near))
            for one in g.others(g.players[seat])
            if (near := g.near(cell, one))
        ]
        return [Parallel(charges), self] if charges else self


def _tokens(me: Player) -> int:
    return sum(hooks.CHARGING(me.cards, me))


class Charge(Asked):
    """{seat} may charge power."""

    power: int

    def amount(self, g: Galaxy, *, early: bool = False) -> int:
        """No more than fits, or than the points can pay for."""
        me = self.me(g)
        return min(self.power, me.power.room + 2 * _tokens(me) * early, me.score + 1)

    def outcome(self, g: Galaxy, *, early: bool = False) -> Power:
        power, tokens = self.me(g).power, _tokens(self.me(g))
        if early:
            return power.gained("tokens", tokens).charged(self.amount(g, early=True))
        return power.charged(self.amount(g)).gained("tokens", tokens)

    def _order_matters(self, g: Galaxy) -> bool:
        return self.outcome(g) != self.outcome(g, early=True)

    def arrive(self, g: Galaxy) -> Next:
        wishes, most = g.preferences_of(self.seat, Preferences), self.amount(g, early=True)
        if not most:
            return None
        if most <= wishes.charge:
            return self if wishes.order and self._order_matters(g) else self._take(g, early=True)
        return self.decline(g) if wishes.decline else self

    def ask(self, g: Galaxy) -> Sentence:
        n = self.amount(g)
        return say("You may charge {n} {:charge} for {price} {:points}.", n=n, price=max(0, n - 1))

    def _take(self, g: Galaxy, *, early: bool) -> Next:
        me, amount = self.me(g), self.amount(g, early=early)
        price, me.power = max(0, amount - 1), self.outcome(g, early=early)
        economy.receive(g, me, {"points": -price}, "charging")
        g.emit(events.Charged(self.seat, amount, price))
        g.tally("charged", self.seat, amount)
        return None

    @action()
    def charge(self, g: Galaxy) -> Next:
        """Charge"""
        return self._take(g, early=False)

    @action(unless=lambda self, g: None if self._order_matters(g) else "It makes no difference.")
    def token_first(self, g: Galaxy) -> Next:
        """Gain the token first, then charge"""
        return self._take(g, early=True)

    @action()
    def decline(self, g: Galaxy) -> Next:
        """Decline"""
        g.emit(events.Declined(self.seat))
        return None

    def shortlist(self, g: Galaxy) -> list[Move]:
        worth_it = self.amount(g) <= 1 or (g.round < ROUNDS - 1 and self.amount(g) <= 3)
        return [Move("charge" if worth_it else "decline", {})]
