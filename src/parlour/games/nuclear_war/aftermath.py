"""Final strikes, one after another, and the peace that follows them."""

from parlour import Decision, Next, One, Seat, Step, Words, action, say

from . import events
from .cards import Card, Kind
from .state import Earth
from .strikes import launch
from .systems import Commanding
from .track import plan_afresh


class Aftermath(Step):
    """Follows whatever may have wiped a nation out."""

    mourning: bool = False

    def run(self, g: Earth) -> Next:
        if g.avengers:
            return [*self._muster(g, g.avengers[0]), Bury(), Aftermath(mourning=True)]
        if len(g.alive) < 2:
            return g.ending()
        if not (self.mourning and g.at_war):
            return None
        g.at_war = False
        g.emit(events.PeaceBegan())
        return plan_afresh(g) if g.begun else None

    def _muster(self, g: Earth, seat: Seat) -> list[Decision]:
        """Everything on the mat comes to hand, but for platforms and a bomber under way."""
        if not g.alive:
            return []
        nation = g.nations[seat]
        g.emit(events.Retaliating(seat))
        nation.deterrents.move_all(nation.hand)
        nation.track.move_all(nation.hand)
        for system in nation.systems:
            if system.card.kind is not Kind.PLATFORM:
                system.cargo.move_all(nation.hand)
                nation.take_back([system.card])
        nation.systems = [s for s in nation.systems if s.card.kind is Kind.PLATFORM]
        nation.over = None
        if nation.load:
            return [Arm(seat), FinalStrike(seat)]
        nation.take_back(nation.active)
        nation.active = []
        return [FinalStrike(seat)]


class Bury(Step):
    def run(self, g: Earth) -> Next:
        g.retire(g.avengers.pop(0))
        return None


class FinalStrike(Commanding):
    """{seat} may make a final strike."""

    def arrive(self, g: Earth) -> Next:
        nation = g.nations[self.seat]
        armed = nation.hand or any(system.cargo for system in nation.systems)
        return self if armed and g.alive else None

    def carriers(self, g: Earth) -> One[Card]:
        hand = list(g.nations[self.seat].hand)

        def useless(card: Card) -> Words | None:
            if card.kind is Kind.PLATFORM:
                return say("It is too late to put a platform into orbit.")
            others = hand.copy()
            others.remove(card)
            if card.kind is Kind.CRUISE or any(map(card.carries, others)):
                return None
            return say("That card can carry none of your warheads.")

        return One(hand, unless=useless, otherwise="You have nothing left to launch.")

    @action(card=carriers)
    def ready(self, g: Earth, card: Card) -> Next:
        """Prepare to launch"""
        nation = g.nations[self.seat]
        nation.active = [nation.play(card)]
        g.emit(events.Revealed(self.seat, card))
        return [launch(g, self.seat, card) if card.kind is Kind.CRUISE else Arm(self.seat), self]

    @action(system=Commanding.armed, card=Commanding.cargo)
    def fire(self, g: Earth, system: int, card: Card) -> Next:
        """Fire"""
        return [self._fire(g, system, card), self]

    @action()
    def rest(self, g: Earth) -> Next:
        """Rest in peace"""
        return None


class Arm(Decision):
    """{seat} may load warheads for the final strike."""

    def arrive(self, g: Earth) -> Next:
        nation = g.nations[self.seat]
        carrier = nation.active[0]
        full = self._load(g) >= carrier.capacity or (g.face_up and carrier.kind is not Kind.BOMBER)
        return Sortie(self.seat) if full or not nation.hand else self

    def warheads(self, g: Earth) -> One[Card]:
        nation, load = g.nations[self.seat], self._load(g)
        return One(
            (card for card in nation.hand if nation.active[0].carries(card, load)),
            otherwise="You hold no such warhead that fits.",
        )

    @action(card=warheads)
    def arm(self, g: Earth, card: Card) -> Next:
        """Load"""
        g.face_up.append(g.nations[self.seat].play(card))
        return self

    @action()
    def take_off(self, g: Earth) -> Next:
        """Load no more"""
        return Sortie(self.seat)

    def _load(self, g: Earth) -> int:
        return g.nations[self.seat].load + sum(warhead.megatons for warhead in g.face_up)


class Sortie(Step):
    """Delivers the loaded warheads. Those aboard a lost bomber are lost with it."""

    seat: Seat

    def run(self, g: Earth) -> Next:
        if g.face_up and g.nations[self.seat].active:
            return [launch(g, self.seat, g.face_up.pop(0)), self]
        g.stand_down(self.seat)
        g.discard(self.seat, g.face_up)
        g.face_up = []
        return None
