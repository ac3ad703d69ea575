"""Secrets, which are played as soon as they are drawn, and the spies who steal them."""

from parlour import Call, Decision, Done, Next, One, Race, Seat, Step, Who, action, translatable

from . import events
from .aftermath import Aftermath
from .cards import SECRETS, Card, Effect, Kind
from .state import Earth
from .track import Lay


def secrets_of(g: Earth, seat: Seat) -> list[Card]:
    return [card for card in g.nations[seat].hand if card.kind in SECRETS]


class Secrets(Step):
    """Plays and replaces a nation's secrets until it holds none."""

    seat: Seat
    replace: bool = False

    def run(self, g: Earth) -> Next:
        if g.nations[self.seat].fallen:
            return None
        if self.replace:
            g.draw(self.seat, 1)
        secrets = secrets_of(g, self.seat)
        count = g.disclose(min(2, len(secrets)))
        if not count:
            return None
        first = Declassify(self.seat) if count > 1 else announce(g, self.seat, secrets[0])
        return [first, Secrets(self.seat, replace=True)]


class Declassify(Decision):
    """{seat} must choose which secret to play first."""

    def secrets(self, g: Earth) -> One[Card]:
        return One(secrets_of(g, self.seat), otherwise="That isn't one of your secrets.")

    @action(card=secrets)
    def announce(self, g: Earth, card: Card) -> Next:
        """Play this secret"""
        return announce(g, self.seat, card)


def announce(g: Earth, seat: Seat, secret: Card) -> Step:
    g.nations[seat].hand.move(secret, g.dossier)
    g.grade = g.disclose(secret.kind)
    g.emit(events.Announced(seat, secret.kind))
    return Intrigue(seat)


class Intrigue(Step):
    """Rivals get their chance at the announced secret; then it is read out."""

    seat: Seat

    def run(self, g: Earth) -> Next:
        rivals = g.rivals(self.seat) if g.at_large(lambda card: card.kind is Kind.SPY) else []
        asked = [r for r in rivals if g.nations[r].held and not g.nations[r].looking_away]
        top = g.grade is Kind.TOP_SECRET
        return Call(Race(Spy(rival, self.seat, top) for rival in asked), then=self.read_out)

    def read_out(self, g: Earth, thief: Seat | None) -> Next:
        seat = self.seat if thief is None else thief
        secret = g.dossier.draw(g.deck.discards).face
        g.grade = None
        g.emit(events.Leaked(seat, secret))
        g.tally("secrets", seat)
        if secret.effect is Effect.SUFFER:
            g.kill(seat, secret.millions, by=seat)
        elif secret.effect is Effect.GROW:
            g.gain(seat, secret.millions)
            g.emit(events.Grew(seat, secret.millions))
        elif secret.effect is Effect.DELAY:
            g.delay(seat, secret.number)
        elif secret.effect is Effect.PLAGUE:
            for rival in g.rivals(seat):
                g.kill(rival, secret.millions, by=seat)
        else:
            return [Afflict(seat, secret), Aftermath()]
        return Aftermath()


class Spy(Decision):
    holder: Seat
    top: bool

    seconds = 10

    def template(self) -> str:
        if self.top:
            return translatable("{seat} may send a spy after the top secret of {holder}.")
        return translatable("{seat} may send a spy after the secret of {holder}.")

    def spies(self, g: Earth) -> One[Card]:
        held = g.nations[self.seat].held
        return One((card for card in held if card.kind is Kind.SPY), otherwise="You have no spy.")

    @action(card=spies)
    def spy(self, g: Earth, card: Card) -> Next:
        """Steal the secret"""
        g.deck.discards.add([g.nations[self.seat].play(card)])
        g.emit(events.Spied(self.seat, self.holder, card))
        return Done(self.seat)

    @action()
    def ignore(self, g: Earth) -> Next:
        """Pass"""
        return None

    @action()
    def look_away(self, g: Earth) -> Next:
        """Pass until I next draw"""
        g.nations[self.seat].looking_away = True
        return None


class Afflict(Decision):
    """{seat} must choose a rival for {card}."""

    card: Card

    def arrive(self, g: Earth) -> Next:
        rivals = g.rivals(self.seat)
        return self if len(rivals) > 1 else self.afflict(g, rivals[0])

    def rivals(self, g: Earth) -> One[Seat]:
        return One(g.rivals(self.seat), otherwise="Choose a rival who is still there.", label=Who)

    @action(target=rivals)
    def afflict(self, g: Earth, target: Seat) -> Next:
        """Choose"""
        seat, card, victim = self.seat, self.card, g.nations[target]
        if card.effect is Effect.KILL:
            g.kill(target, card.millions, by=seat)
        elif card.effect is Effect.STEAL:
            g.win_over(seat, target, card.millions)
            if victim.fallen:
                g.avengers.append(target)
        elif card.effect is Effect.STALL:
            g.delay(target, card.number)
        elif card.effect is Effect.EXPOSE:
            victim.hand.show_all(seat)
            victim.track.show_all(seat)
            g.emit(events.Exposed(seat, target))
        elif card.effect is Effect.SCRUB and victim.track:
            scrubbed = victim.track.move_all(g.deck.discards)
            g.emit(events.Discarded(target, [piece.face for piece in scrubbed]))
            return Lay(target)
        elif card.effect is Effect.PILFER:
            victim.deterrents.move_all(victim.hand)
            for _ in range(min(card.number, len(victim.hand))):
                taken = victim.hand.move_random(g.chance, g.nations[seat].hand)
                g.emit(events.Pilfered(seat, target, taken))
            g.nations[seat].looking_away = False
            return Secrets(seat)
        return None
