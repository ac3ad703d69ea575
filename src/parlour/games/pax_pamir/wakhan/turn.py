"""Wakhan's turn."""

from parlour import Next, Plan, Step

from .. import events, hooks, pieces, standing
from ..components import Card
from ..placing import Settle
from ..state import WAKHAN, Pamir, Token
from . import acting, radicalizing, senses


def draw(g: Pamir) -> None:
    if len(g.schemes) < 2:  # Her arrows need a next card.
        g.schemed.move_all(g.schemes)
        g.schemes.shuffle(g.chance)
    g.schemes.draw(g.schemed)
    scheme, taken = g.schemed.top, [g.leaders[seat].loyalty for seat in g.seats]
    g.leaders[WAKHAN].loyalty = next(one for one in scheme.loyalties if one not in taken)
    g.emit(events.Schemed(scheme))


def unwatched(g: Pamir, region: str) -> list[Card]:
    spied = {token.at for token in g.tokens}
    return [card for card in g.ring if card.region == region and card.id not in spied]


class Scheming(Step):
    def run(self, g: Pamir) -> Next:
        draw(g)
        for region in blackmailed(g, WAKHAN):
            for card in senses.ranked(g, unwatched(g, region))[:1]:
                radicalizing.place(g, Token("spy", card.id, WAKHAN))
        return [Following(), Bonuses()]


def blackmailed(g: Pamir, who: int) -> list[str]:
    me = g.leaders[who]
    return list(dict.fromkeys(one for some in hooks.TURN_START(g.powers(me), me) for one in some))


class Following(Step):
    """Down her card, and round again, until two actions are taken or none is possible."""

    at: int = 0

    def run(self, g: Pamir) -> Next:
        if not g.actions:
            return None
        if check := radicalizing.tempting_check(g):
            g.actions -= 1
            return [radicalizing.radicalize(g, check), self]
        steps = g.schemed.top.steps
        for at in range(self.at, self.at + len(steps)):
            if (plan := _attempt(g, steps[at % len(steps)])) is not None:
                return [plan, Settle(), Following(at + 1)]
        return None


def _attempt(g: Pamir, step: str) -> Plan | None:
    me = g.leaders[WAKHAN]
    if step.startswith(("seek", "radicalize")):
        if card := radicalizing.choice(g, step):
            g.actions -= 1
            return radicalizing.radicalize(g, card)
        return None
    for card in senses.ranked(g, me.court):
        if acting.can(g, card, step):
            g.actions -= not standing.is_favored(g, me, card)
            return acting.act(g, card, step)
    return None


class Bonuses(Step):
    def run(self, g: Pamir) -> Next:
        me = g.leaders[WAKHAN]
        for card in me.court:
            for deed in card.actions if standing.is_favored(g, me, card) else ():
                if acting.can(g, card, deed):
                    return [acting.act(g, card, deed), Settle(), self]
        while len(me.court) > me.court_limit:
            pieces.discard(g, me, min(me.court, key=lambda card: senses.dearness(g, card)))
        return None
