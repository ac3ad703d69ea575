"""What the card at the front of the launch track does when it is turned up."""

from parlour import Decision, Many, Next, One, Seat, Step, Who, action

from . import events
from .cards import DEPLOYED, Card, Effect, Kind
from .secrets import Secrets
from .state import Earth
from .strikes import launch
from .systems import Stock, deploy

REDRAWN = 2


class Reveal(Step):
    seat: Seat

    def run(self, g: Earth) -> Next:
        seat, card = self.seat, g.face_up[0]
        if card.kind is Kind.HYBRID:
            return Hybrid(seat, card)
        if card.kind is Kind.WARHEAD:
            return as_warhead(g, seat)
        g.stand_down(seat)
        if card.kind is Kind.PROPAGANDA and not g.at_war:
            return Persuade(seat, card)
        if card.kind is Kind.PROPAGANDA and (
            card.effect is Effect.REDRAW or g.options.war_propaganda
        ):
            return Rethink(seat)
        if card.kind in DEPLOYED:
            return deploy(g, seat, g.face_up.pop())
        if card.kind not in (Kind.MISSILE, Kind.BOMBER):
            return waste(g, seat)
        g.nations[seat].active = [g.face_up.pop()]
        return Shuttle(seat) if card.effect is Effect.RESTOCKS else None


def as_warhead(g: Earth, seat: Seat) -> Next:
    if g.nations[seat].can_launch(g.face_up[0]):
        return launch(g, seat, g.face_up.pop())
    g.stand_down(seat)
    return Improvise(seat, g.face_up[0])


def waste(g: Earth, seat: Seat) -> Next:
    g.emit(events.Wasted(seat, g.face_up[0]))
    g.deck.discards.add([g.face_up.pop()])
    return None


class Hybrid(Decision):
    """{seat} must use {card} as a missile or as a warhead."""

    card: Card

    @action()
    def use_as_missile(self, g: Earth) -> Next:
        """As a missile"""
        g.stand_down(self.seat)
        g.nations[self.seat].active = [g.face_up.pop()]
        return None

    @action()
    def use_as_warhead(self, g: Earth) -> Next:
        """As a warhead"""
        return as_warhead(g, self.seat)


class Improvise(Decision):
    """{seat} may find another way to deliver {warhead}."""

    warhead: Card

    seconds = 15

    def arrive(self, g: Earth) -> Next:
        might_hold = g.nations[self.seat].held and g.at_large(self._scrambles)
        return self if might_hold or self._cannons(g) else waste(g, self.seat)

    def carriers(self, g: Earth) -> One[Card]:
        return One(
            filter(self._scrambles, g.nations[self.seat].held),
            otherwise="You hold no such card that can take this warhead straight from your hand.",
        )

    def cannons(self, g: Earth) -> One[int]:
        return One(
            self._cannons(g),
            otherwise="You have no cannon that can fire this warhead.",
            label=lambda at: g.nations[self.seat].systems[at].card,
        )

    @action(card=carriers)
    def scramble(self, g: Earth, card: Card) -> Next:
        """Launch with this"""
        nation = g.nations[self.seat]
        nation.active = [nation.play(card)]
        return launch(g, self.seat, g.face_up.pop())

    @action(system=cannons)
    def shell(self, g: Earth, system: int) -> Next:
        """Fire the cannon"""
        return launch(g, self.seat, g.face_up.pop(), system)

    @action()
    def scrap(self, g: Earth) -> Next:
        """Scrap the warhead"""
        return waste(g, self.seat)

    def _scrambles(self, card: Card) -> bool:
        return card.effect is Effect.FROM_HAND and card.carries(self.warhead)

    def _cannons(self, g: Earth) -> list[int]:
        cards = [system.card for system in g.nations[self.seat].systems]
        return [
            at for at, c in enumerate(cards) if c.kind is Kind.CANNON and c.carries(self.warhead)
        ]


class Shuttle(Decision):
    """{seat} may send the shuttle to restock a platform."""

    def arrive(self, g: Earth) -> Next:
        return self if self._platforms(g) and g.nations[self.seat].held else None

    def platforms(self, g: Earth) -> One[int]:
        return One(
            self._platforms(g),
            otherwise="That isn't a platform of yours with room aboard.",
            label=lambda at: g.nations[self.seat].systems[at].card,
        )

    @action(system=platforms)
    def restock(self, g: Earth, system: int) -> Next:
        """Restock the platform"""
        g.stand_down(self.seat)
        return Stock(self.seat, system)

    @action()
    def keep_as_bomber(self, g: Earth) -> Next:
        """Use it as a bomber"""
        return None

    def _platforms(self, g: Earth) -> list[int]:
        return [
            at
            for at, system in enumerate(g.nations[self.seat].systems)
            if system.card.kind is Kind.PLATFORM and len(system.cargo) < system.card.number
        ]


class Persuade(Decision):
    """{seat} must choose an audience for {card}."""

    card: Card

    def arrive(self, g: Earth) -> Next:
        rivals = g.rivals(self.seat)
        return self if len(rivals) > 1 else self.persuade(g, rivals[0])

    def rivals(self, g: Earth) -> One[Seat]:
        return One(g.rivals(self.seat), otherwise="Choose a rival who is still there.", label=Who)

    @action(target=rivals)
    def persuade(self, g: Earth, target: Seat) -> Next:
        """Win over"""
        g.deck.discards.add([g.face_up.pop()])
        g.win_over(self.seat, target, self.card.millions)
        if g.nations[target].fallen:
            g.retire(target)
        return None


class Rethink(Decision):
    """{seat} may draw two cards and discard two."""

    @action()
    def redraw(self, g: Earth) -> Next:
        """Draw two cards"""
        g.draw(self.seat, REDRAWN)
        g.deck.discards.add([g.face_up.pop()])
        return [Secrets(self.seat), Shred(self.seat)]

    @action()
    def decline(self, g: Earth) -> Next:
        """Keep my hand"""
        return waste(g, self.seat)


class Shred(Decision):
    """{seat} must discard two cards."""

    def cards(self, g: Earth) -> Many[Card]:
        held = g.nations[self.seat].held
        return Many(held, min(REDRAWN, len(held)), otherwise="You don't hold that card.")

    @action(cards=cards)
    def shred(self, g: Earth, cards: list[Card]) -> Next:
        """Discard"""
        g.discard(self.seat, [g.nations[self.seat].play(card) for card in cards])
        return None
