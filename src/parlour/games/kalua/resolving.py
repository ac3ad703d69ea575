"""The row takes effect, oldest card first: discard, target, amulets, and then the numbers."""

from random import Random

from parlour import (
    Decision,
    Many,
    Move,
    Next,
    One,
    Parallel,
    Seat,
    Step,
    Who,
    Words,
    action,
    say,
)

from . import events
from .cards import ROLLED, Card, Effect, Kind
from .religions import Change, Laid, Way
from .state import Island


def present(g: Island) -> Laid:
    return next(laid for laid in g.row if not laid.done)


def victims(g: Island, laid: Laid) -> list[Seat]:
    if laid.card.kind is Kind.GLOBAL:
        return g.around(laid.seat)[laid.way is Way.SPARED :]
    if laid.card.kind is Kind.BONUS:
        return [laid.seat]
    return [] if laid.target is None else [laid.target]


def factor(laid: Laid) -> int:
    return 2 if laid.way is Way.DOUBLED else 1


class Resolve(Step):
    def run(self, g: Island) -> Next:
        index = sum(laid.done for laid in g.row)
        if index == len(g.row):
            return None
        laid = g.row[index]
        g.emit(events.Resolving(laid.seat, laid.card, index))
        aim = [Aim(laid.seat, laid.card)] if laid.card.kind is Kind.LOCAL else []
        return [*aim, Riot(), Amulets(), Strike(), self]


class Aim(Decision):
    """{seat} must choose whom {card} strikes."""

    card: Card

    def safe(self, g: Island, rival: Seat) -> Words | None:
        if self.card.effect is Effect.RAZE and not g.religions[rival].temples:
            return say("That religion has no temple to destroy.")
        return None

    def exposed(self, g: Island) -> list[Seat]:
        return [rival for rival in g.around(self.seat)[1:] if not self.safe(g, rival)]

    def arrive(self, g: Island) -> Next:
        exposed = self.exposed(g)
        if len(exposed) > 1:
            return self
        if exposed:
            self.aim(g, exposed[0])
        else:
            g.emit(events.Fizzled(self.card))
        return None

    def hint(self, g: Island, random: Random) -> Move:
        return Move("aim", {"rival": max(self.exposed(g), key=g.scores().__getitem__)})

    def rivals(self, g: Island) -> One[Seat]:
        return One(
            g.around(self.seat)[1:],
            unless=lambda rival: self.safe(g, rival),
            otherwise="A local disaster strikes another religion that is still in the game.",
            label=Who,
        )

    @action(rival=rivals)
    def aim(self, g: Island, rival: Seat) -> Next:
        """Strike"""
        present(g).target = rival
        g.emit(events.Aimed(self.card, rival))
        return None


class Riot(Step):
    def run(self, g: Island) -> Next:
        laid = present(g)
        if laid.card.effect is not Effect.DISCARD:
            return None
        held = {seat: len(g.religions[seat].hand) for seat in victims(g, laid)}
        return Parallel(Discard(seat, min(factor(laid), n)) for seat, n in held.items() if n)


class Discard(Decision):
    """{seat} must discard {count} {count|card|cards}."""

    count: int

    def cards(self, g: Island) -> Many[Card]:
        return Many(g.religions[self.seat].hand, self.count, otherwise="You don't hold that card.")

    @action(cards=cards)
    def discard(self, g: Island, cards: list[Card]) -> Next:
        """Discard"""
        for card in cards:
            g.religions[self.seat].hand.move(card, g.decks[card.back].discards)
        g.emit(events.Discarded(self.seat, cards))
        return None


class Ward(Decision):
    """{seat} may give up an amulet, to keep {families} {families|family|families} from {card}."""

    card: Card
    families: int

    def hint(self, g: Island, random: Random) -> Move:
        worth_it = self.families > 1 or g.religions[self.seat].families < 4
        return Move("use_amulet" if worth_it else "keep_amulet")

    @action()
    def use_amulet(self, g: Island) -> Next:
        """Use an amulet"""
        g.discard(g.religions[self.seat].amulets.pop())
        g.shielded.append(self.seat)
        g.tally("saved", self.seat, self.families)
        g.emit(events.Shielded(self.seat))
        return None

    @action()
    def keep_amulet(self, g: Island) -> Next:
        """Keep it"""
        return None


class Amulets(Step):
    def run(self, g: Island) -> Next:
        laid = present(g)
        toll = (laid.card.leave + laid.card.die) * factor(laid)
        wards = [
            Ward(seat, laid.card, families)
            for seat in victims(g, laid)
            if g.religions[seat].amulets and (families := min(toll, g.religions[seat].families))
        ]
        return Parallel(wards) if wards else None


class Strike(Step):
    def run(self, g: Island) -> Next:
        laid, before = present(g), g.scores()
        for seat in victims(g, laid):
            _affect(g, seat, laid)
        if laid.card.effect not in (Effect.AMULET, Effect.TEMPLE):
            g.discard(laid.card)
        laid.done, g.shielded = True, []
        return g.extinction(before)


def _affect(g: Island, seat: Seat, laid: Laid) -> None:
    card, religion, times = laid.card, g.religions[seat], factor(laid)
    change = Change(card.id, happiness=card.happiness * times, prayer=card.prayer * times)
    if seat not in g.shielded:
        change.left, change.died = card.leave * times, card.die * times
    roll = 0
    if card.effect in ROLLED:
        roll = g.chance.roll(6)
        g.emit(events.Rolled(seat, roll))
    match card.effect:
        case Effect.ROLL_SORROW:
            change.happiness -= roll * times
        case Effect.ROLL_JOY:
            change.happiness += roll * times
        case Effect.ROLL_PRAYER:
            change.prayer += roll * times
        case Effect.ROLL_FAMILIES:
            change.joined = roll * times
        case Effect.RAZE:
            g.discard(religion.temples.pop())
            g.emit(events.Razed(seat))
        case Effect.LEADER if religion.families and not religion.leader:
            religion.families -= 1
            religion.leader = True
            g.emit(events.Crowned(seat))
        case Effect.AMULET:
            religion.amulets.append(card)
        case Effect.TEMPLE:
            religion.temples.append(card)
    g.change(seat, change)
    if seat != laid.seat:
        g.tally("killed", laid.seat, change.died)
