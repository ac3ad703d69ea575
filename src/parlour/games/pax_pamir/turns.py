"""A player's turn: two actions, any bonus actions, and the bribes that they need."""

from parlour import Move, Next, One, Plan, Record, Seat, Sentence, Words, action, say

from . import checks, deeds, events, market, pieces, planner, reach, standing
from .components import Card, Term
from .placing import Asked, Impact, Settle
from .standing import Bribe
from .state import WAKHAN, Leader, Pamir, name_of


class Wish(Record):
    """To play a card at one end of the court, or to use one of its actions."""

    card: Card
    what: str

    @property
    def plays(self) -> bool:
        return self.what in ("left", "right")

    def bribe(self, g: Pamir, me: Leader) -> Bribe | None:
        return (standing.bribe_to_play if self.plays else standing.bribe_to_use)(g, me, self.card)


def _grant(g: Pamir, seat: Seat, wish: Wish) -> Plan:
    me, card = g.leaders[seat], wish.card
    if not wish.plays:
        g.actions -= not standing.is_favored(g, me, card)
        g.used.append(card)
        g.emit(events.Used(seat, card, Term.named(wish.what)))
        return deeds.begin(g, seat, card, wish.what)
    g.actions -= 1
    me.hand.show(card)
    me.hand.remove(card)
    me.court.insert(0 if wish.what == "left" else len(me.court), card)
    g.emit(events.Played(seat, card))
    g.tally("played", seat)
    pieces.side_with(g, me, card.patriot or me.loyalty)
    return [Settle(), *(Impact(seat, card, icon) for icon in card.impact)]


def _may_haggle(g: Pamir, bribe: Bribe, card: Card) -> bool:
    return bribe.to != WAKHAN and card not in g.refused


def _unaffordable(g: Pamir, me: Leader, wish: Wish) -> Words | None:
    bribe = wish.bribe(g, me)
    if bribe and not _may_haggle(g, bribe, wish.card):
        price = bribe.rupees + reach.cost(g, me, wish.what)
        return say("That takes {n} {:rupee}.", n=price) if price > me.rupees else None
    return None


class Turn(Asked):
    """{seat} must take a turn."""

    def ask(self, g: Pamir) -> Sentence:
        if g.actions:
            return say("You have {n} {n|action|actions}. Tap a card.", n=g.actions)
        return say("You have only bonus actions left.")

    def spent(self, g: Pamir) -> Words | None:
        return None if g.actions else "You have taken both of your actions."

    def wares(self, g: Pamir) -> One[Card]:
        me = self.me(g)
        return One(
            market.on_offer(g),
            lambda card: market.barred(g, me, card),
            "That card isn't in the market.",
            note=lambda card: market.price(g, me, card),
        )

    @action(card=wares, unless=spent)
    def buy(self, g: Pamir, card: Card) -> Next:
        """Buy"""
        me = self.me(g)
        g.actions -= 1
        market.buy(g, me, card)
        g.tally("bought", self.seat)
        if card.kind != "court":
            return [*checks.resolve(g, me, card, bought=True), self]
        me.hand.add([card])
        if g.options.open_hands:
            me.hand.show_all()
        return self

    def held(self, g: Pamir) -> One[Card]:
        me = self.me(g)
        return One(
            me.hand,
            lambda card: _unaffordable(g, me, Wish(card, "left")),
            "You don't hold that card.",
            note=lambda card: standing.bribe_to_play(g, me, card),
        )

    def ends(self, g: Pamir) -> One[str]:
        return One(["left", "right"], otherwise="A card joins the court at either end.")

    @action(card=held, end=ends, unless=spent)
    def play(self, g: Pamir, card: Card, end: str) -> Next:
        """Play"""
        return self._attempt(g, Wish(card, end))

    def courtiers(self, g: Pamir) -> One[Card]:
        me = self.me(g)

        def resting(card: Card) -> Words | None:
            if card in g.used:
                return "Each card can be used once in a turn."
            return None if standing.is_favored(g, me, card) else self.spent(g)

        why = "That card isn't in your court."
        return One(me.court, resting, why, note=lambda card: standing.bribe_to_use(g, me, card))

    def deeds(self, g: Pamir, card: Card) -> One[Term]:
        me = self.me(g)
        return One(
            map(Term.named, card.actions),
            lambda deed: (
                reach.hindrance(g, me, deed.id) or _unaffordable(g, me, Wish(card, deed.id))
            ),
            "That card has no such action.",
            note=lambda deed: reach.cost(g, me, deed.id),
        )

    @action(card=courtiers, deed=deeds)
    def use(self, g: Pamir, card: Card, deed: Term) -> Next:
        """Use a card"""
        return self._attempt(g, Wish(card, deed.id))

    @action()
    def end(self, g: Pamir) -> Next:
        """End the turn"""
        return None

    def _attempt(self, g: Pamir, wish: Wish) -> Next:
        bribe = wish.bribe(g, self.me(g))
        if bribe is None:
            return [_grant(g, self.seat, wish), Settle(), self]
        if wish.plays:
            self.me(g).hand.show(wish.card)
        return [Offer(self.seat, wish, *bribe, say("{who}", who=name_of(bribe.to))), Settle(), self]

    def shortlist(self, g: Pamir) -> list[Move]:
        return planner.turn(g, self.me(g))


class Offer(Asked):
    """{seat} must bribe {whom}, who can ask {due} {:rupee}."""

    wish: Wish
    to: int
    due: int
    whom: Sentence

    def amounts(self, g: Pamir) -> One[int]:
        me = self.me(g)
        most = min(self.due, me.rupees - reach.cost(g, me, self.wish.what))
        least = 0 if _may_haggle(g, Bribe(self.to, self.due), self.wish.card) else self.due
        return One(
            range(least, most + 1),
            otherwise="You can't offer that.",
            label=lambda n: say("{n} {:rupee}", n=n),
        )

    @action(rupees=amounts)
    def offer(self, g: Pamir, rupees: int) -> Next:
        """Offer"""
        if rupees == self.due:
            pieces.bribe(g, self.me(g), self.to, rupees)
            return _grant(g, self.seat, self.wish)
        return Consider(self.to, self.seat, self.wish.card, self.wish.what, rupees)

    @action()
    def done(self, g: Pamir) -> Next:
        """Think again"""
        return None

    def shortlist(self, g: Pamir) -> list[Move]:
        return [Move("offer", {"rupees": max(self.amounts(g).options)})]


class Consider(Asked):
    """{seat} may let {asker} go ahead with {card} for {rupees} {:rupee}."""

    asker: Seat
    card: Card
    what: str
    rupees: int

    @action()
    def accept(self, g: Pamir) -> Next:
        """Accept"""
        pieces.bribe(g, g.leaders[self.asker], self.seat, self.rupees)
        return _grant(g, self.asker, Wish(self.card, self.what))

    @action()
    def refuse(self, g: Pamir) -> Next:
        """Refuse"""
        g.refused.append(self.card)
        g.emit(events.Refused(self.seat, self.asker, self.rupees))
        return None

    def shortlist(self, g: Pamir) -> list[Move]:
        return [Move("refuse", {})]
