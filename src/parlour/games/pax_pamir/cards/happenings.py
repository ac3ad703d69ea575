"""The events. A lasting one is kept by its buyer, or by everyone, unless it says otherwise."""

from parlour import Hand, Next, One, Plan, action

from .. import events, hooks, pieces
from ..components import REGIONS, SUITS, Card, Power, Term, place_name
from ..placing import Asked, Discard
from ..state import WAKHAN, Leader, Pamir, name_of
from ..wakhan import senses


def favors(power: str, suit: str) -> None:
    hooks.HAPPENS[power] = lambda g, me: pieces.favor(g, suit)


def riots(region: str) -> None:
    hooks.HAPPENS[f"riots_in_{region}"] = lambda g, me: pieces.clear(g, region)


def lose_prizes(g: Pamir, me: Leader) -> None:
    for leader in g.leaders:
        leader.prizes = []


def fatigue(g: Pamir, me: Leader) -> None:
    g.lasting.append(Power.named("conflict_fatigue"))


def slander(g: Pamir, me: Leader, rival: int) -> None:
    g.leaders[rival].lasting.append(Power.named("rumor"))
    g.emit(events.Slandered(me.who, rival, 0))


def fix_suit(g: Pamir, suit: str) -> None:
    pieces.favor(g, suit)
    g.lasting.append(Power.named("pashtunwali_values"))


def rebuke(g: Pamir, me: Leader) -> Plan | None:
    if me.who != WAKHAN:
        return Rebuke(me.who)
    theirs = {token.at for token in g.tokens if token.kind == "tribe" and token.whose != WAKHAN}
    pieces.clear(g, min(g.schemed.top.regions, key=lambda region: region not in theirs))
    return None


class Rumor(Asked):
    """{seat} must choose whose patriots give no influence."""

    def rivals(self, g: Pamir) -> One[int]:
        return One(
            [one.who for one in g.rivals(self.me(g))], otherwise="Choose a rival.", label=name_of
        )

    @action(rival=rivals)
    def slander(self, g: Pamir, rival: int) -> Next:
        """Spread a rumor"""
        slander(g, self.me(g), rival)
        return None


class Persuade(Asked):
    """{seat} must choose a rival to swap hands with."""

    def rivals(self, g: Pamir) -> One[int]:
        return One(
            [one for one in g.seats if one != self.seat], otherwise="Choose a rival.", label=name_of
        )

    @action(rival=rivals)
    def swap(self, g: Pamir, rival: int) -> Next:
        """Swap hands"""
        mine, theirs = self.me(g).hand, g.leaders[rival].hand
        passing = Hand[Card].of(rival)
        mine.move_all(passing)
        theirs.move_all(mine)
        passing.move_all(theirs)
        g.emit(events.Swapped(self.seat, rival, 0))
        return None


class Values(Asked):
    """{seat} must choose the favored suit."""

    def suits(self, g: Pamir) -> One[Term]:
        return One(map(Term.named, SUITS))

    @action(suit=suits)
    def favor(self, g: Pamir, suit: Term) -> Next:
        """Favor"""
        fix_suit(g, suit.id)
        return None


class Rebuke(Asked):
    """{seat} must choose a region to clear of tribes and armies."""

    def regions(self, g: Pamir) -> One[str]:
        return One(REGIONS, otherwise="Choose a region.", label=place_name)

    @action(at=regions)
    def attack(self, g: Pamir, at: str) -> Next:
        """Rebuke"""
        pieces.clear(g, at)
        return None


favors("military_favored", "military")
favors("intelligence_favored", "intelligence")
favors("political_favored", "political")
riots("punjab")
riots("herat")
riots("kabul")
riots("persia")
hooks.GIFT_FACTOR["embarrassment_of_riches"] = lambda: 0
hooks.NO_BRIBES["disregard_for_customs"] = lambda: ("ruler", "spies")
hooks.HAPPENS["failure_to_impress"] = lose_prizes
hooks.HAPPENS["confidence_failure"] = lambda g, me: [Discard(seat, "order") for seat in g.seats]

hooks.FAVORED["new_tactics"] = lambda card: card.suit == "military"
hooks.GIFT_FACTOR["koh_i_noor_recovered"] = lambda: 2
hooks.NO_BRIBES["courtly_manners"] = lambda: ("ruler", "spies")
hooks.HAPPENS["rumor"] = lambda g, me: (
    slander(g, me, senses.by_arrow(g, g.rivals(me)).who) if me.who == WAKHAN else Rumor(me.who)
)
hooks.PATRIOT_FACTOR["rumor"] = lambda: 0
hooks.HAPPENS["conflict_fatigue"] = fatigue
hooks.LEAD["conflict_fatigue"] = lambda: 2
hooks.TRIBES_AS_ARMIES["nationalism"] = lambda: True
hooks.WITHDRAWN["public_withdrawal"] = lambda: True
hooks.BLOCKS_FOR_TWO["nation_building"] = lambda: 2
hooks.HAPPENS["backing_of_persian_aristocracy"] = lambda g, me: pieces.borrow(g, me, 3)
hooks.HAPPENS["other_persuasive_methods"] = lambda g, me: (
    me.who != WAKHAN and len(g.seats) > 1 and Persuade(me.who)
)
hooks.HAPPENS["pashtunwali_values"] = lambda g, me: (
    fix_suit(g, g.favored) if me.who == WAKHAN else Values(me.who)
)
hooks.FIXES_SUIT["pashtunwali_values"] = lambda: True
hooks.HAPPENS["rebuke"] = rebuke
