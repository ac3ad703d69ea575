"""Whose turn it is, and what they may do before the launch track moves."""

from parlour import Next, One, Pile, Seat, Step, Who, Words, action, say

from . import events
from .aftermath import Aftermath
from .cards import FOR_THE_TRACK, Card, Kind
from .reveal import Reveal
from .secrets import Secrets
from .state import HAND, Earth
from .systems import Commanding, Patrol, fitting, load
from .track import Lay, plan_afresh, unfit

DETERRENTS = 2


class FirstPlans(Step):
    def run(self, g: Earth) -> Next:
        g.begun = True
        return [plan_afresh(g), Begin(g.turn)]


class Begin(Step):
    seat: Seat

    def run(self, g: Earth) -> Next:
        g.turn = seat = self.seat
        nation = g.nations[seat]
        if nation.fallen:
            return End()
        if nation.skips:
            nation.skips -= 1
            g.emit(events.Skipped(seat))
            return End()
        g.tally("turns")
        g.draw(seat, HAND - len(nation.held))
        for system in nation.systems:
            system.used = False
        patrol = [Patrol(seat), Aftermath()] if nation.systems else []
        return [Secrets(seat), *patrol, Turn(seat), Aftermath(), End()]


class End(Step):
    def run(self, g: Earth) -> Next:
        interceptor, g.interceptor = g.interceptor, None
        if interceptor is not None and interceptor in g.alive:
            return Begin(interceptor)
        return Begin(g.after(g.turn))


class Turn(Commanding):
    """{seat} must put a card on the launch track."""

    posturing: bool = False
    """A deterrent has gone on show in this turn, so none comes back before the next."""

    def arrive(self, g: Earth) -> Next:
        return self if g.nations[self.seat].held else self._advance(g, None)

    def playable(self, g: Earth) -> One[Card]:
        held = g.nations[self.seat].held
        any_fit = any(card.kind in FOR_THE_TRACK for card in held)
        unless = unfit if any_fit else None
        return One(held, unless=unless, otherwise="You don't hold that card.")

    @action(card=playable)
    def place(self, g: Earth, card: Card) -> Next:
        """Put on the track"""
        return self._advance(g, card)

    def hidden(self, g: Earth) -> One[Card]:
        return One(g.nations[self.seat].hand, otherwise="You have no such card out of sight.")

    def force_is_full(self, g: Earth) -> Words | None:
        full = len(g.nations[self.seat].deterrents) >= DETERRENTS
        return say("A deterrent force has two cards at most.") if full else None

    @action(card=hidden, unless=force_is_full)
    def deter(self, g: Earth, card: Card) -> Next:
        """Show as a deterrent"""
        nation = g.nations[self.seat]
        nation.hand.move(card, nation.deterrents)
        g.emit(events.Deterred(self.seat, card))
        return Turn(self.seat, posturing=True)

    def on_show(self, g: Earth) -> One[Card]:
        return One(g.nations[self.seat].deterrents, otherwise="You have no such card on show.")

    def just_shown(self, g: Earth) -> Words | None:
        return say("Take deterrents back before you show new ones.") if self.posturing else None

    @action(card=on_show, unless=just_shown)
    def withdraw(self, g: Earth, card: Card) -> Next:
        """Take off show"""
        nation = g.nations[self.seat]
        nation.deterrents.move(card, nation.hand)
        g.emit(events.Withdrew(self.seat, card))
        return self

    @action(system=Commanding.armed, card=Commanding.cargo)
    def fire(self, g: Earth, system: int, card: Card) -> Next:
        """Fire"""
        return [self._fire(g, system, card), Aftermath(), self]

    def submarines(self, g: Earth) -> One[int]:
        systems = g.nations[self.seat].systems
        return One(
            (at for at, s in enumerate(systems) if s.card.kind is Kind.SUBMARINE and not s.used),
            otherwise="You have no submarine that awaits orders.",
            label=lambda at: systems[at].card,
        )

    def warheads(self, g: Earth, system: int) -> One[Card]:
        return fitting(g, self.seat, g.nations[self.seat].systems[system])

    @action(system=submarines, card=warheads)
    def reload(self, g: Earth, system: int, card: Card) -> Next:
        """Load the submarine"""
        load(g, self.seat, g.nations[self.seat].systems[system], card)
        return self

    def satellites(self, g: Earth) -> One[Card]:
        return One(
            (card for card in g.nations[self.seat].held if card.kind is Kind.SATELLITE),
            otherwise="You have no killer satellite.",
        )

    def in_orbit(self, g: Earth) -> One[Seat]:
        return One(
            (rival for rival in g.rivals(self.seat) if _platforms(g, rival)),
            otherwise="A killer satellite needs a rival's space platform to aim at.",
            label=Who,
        )

    @action(card=satellites, target=in_orbit)
    def ram(self, g: Earth, card: Card, target: Seat) -> Next:
        """Destroy a platform"""
        g.deck.discards.add([g.nations[self.seat].play(card)])
        g.emit(events.Rammed(self.seat, target, card))
        systems = g.nations[target].systems
        g.dismantle(target, max(_platforms(g, target), key=lambda at: len(systems[at].cargo)))
        return self

    def _advance(self, g: Earth, card: Card | None) -> Next:
        seat, nation = self.seat, g.nations[self.seat]
        due = bool(nation.track)
        if card is not None:
            nation.give(card, nation.track)
            g.emit(events.Laid(seat, 1))
        if not due:
            return Lay(seat)
        g.face_up = [nation.track.draw(Pile.face_up(), position=0).face]
        g.emit(events.Revealed(seat, g.face_up[0]))
        return [Lay(seat), Reveal(seat)]


def _platforms(g: Earth, seat: Seat) -> list[int]:
    systems = g.nations[seat].systems
    return [at for at, system in enumerate(systems) if system.card.kind is Kind.PLATFORM]
