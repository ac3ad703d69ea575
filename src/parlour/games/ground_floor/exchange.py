"""The Stock Exchange."""

from parlour import Move, Next, One, Step, action

from . import office
from .components import ROUNDS, SHARE_VALUES
from .office import Asked
from .state import City


def _buy_out(g: City, who: int) -> None:
    office.award(g, g.companies[who], "exchange", 2 * SHARE_VALUES[-1] * g.upswing)


def _sell(g: City, who: int, at: int) -> None:
    g.shares[at] = None
    office.award(g, g.companies[who], "exchange", SHARE_VALUES[at] * g.upswing)


def _enter(g: City, who: int | None) -> None:
    """It pushes up those directly above it, as far as the first gap."""
    for at in range(len(g.shares)):
        if who is not None:
            g.shares[at], who = who, g.shares[at]
    if who is not None:
        _buy_out(g, who)


class Exchange(Step):
    def run(self, g: City) -> Next:
        for spot, me in g.bookings("exchange"):
            del g.booked[spot.place]
            _enter(g, me.who)
        for _ in range(g.upswing + g.twist("climb")):
            g.shares.insert(0, None)
            if (who := g.shares.pop()) is not None:
                _buy_out(g, who)
        for at, who in enumerate(g.shares):
            if who is not None and g.companies[who].automa and g.upswing >= 2:
                _sell(g, who, at)
        return [Sell(me.who) for me in g.ranked if not me.automa]


class Sell(Asked):
    """{seat} may sell shares."""

    def arrive(self, g: City) -> Next:
        return self if self.seat in g.shares else None

    def held(self, g: City) -> One[int]:
        held = [at for at, who in enumerate(g.shares) if who == self.seat]
        return One(held, otherwise="You have no share there.")

    @action(share=held)
    def sell(self, g: City, share: int) -> Next:
        """Sell"""
        _sell(g, self.seat, share)
        return Sell(self.seat)

    @action()
    def done(self, g: City) -> Next:
        """Keep the rest"""
        return None

    def shortlist(self, g: City) -> list[Move]:
        best = max(self.held(g).options)
        if g.round == ROUNDS or SHARE_VALUES[best] * g.upswing >= 6:
            return [Move("sell", {"share": best})]
        return [Move("done", {})]
