"""A round: the draw, the leaders, cycles of cards, and the conversion."""

from random import Random

from parlour import Finish, Move, Next, One, Row, Seat, Step, Words, action, say, translatable

from . import events
from .cards import CHEAPEST, Card, Effect, Kind
from .drawing import HAND, Draw, Shopping, too_poor
from .leaders import Lead
from .religions import SURCHARGE, Change, Laid, Way
from .resolving import Resolve
from .state import Island

LAST_ROUND = 60
"""Parlour's own limit, since religions that play no disasters could go on for ever."""

WAYS = {
    Way.PLAIN: translatable("Play it"),
    Way.SPARED: translatable("Play it, and be spared"),
    Way.DOUBLED: translatable("Play it, doubled for all"),
}


class Round(Step):
    def run(self, g: Island) -> Next:
        g.round += 1
        g.tally("rounds")
        g.emit(events.Began(g.round, g.first))
        wanted = max(1, HAND - len(g.religions[g.first].hand))
        return [Draw(g.first, wanted), *(Lead(seat) for seat in g.around(g.first)), Open(g.first)]


class Playing(Shopping):
    """A decision in which a seat may lay a card in the row."""

    def arrive(self, g: Island) -> Next:
        # Only the cards' backs count here: not being asked must give nothing away.
        religion = g.religions[self.seat]
        if any(CHEAPEST[card.back] <= religion.prayer for card in religion.hand):
            return self
        if not too_poor(g, self.seat) and any(g.stock.values()):
            return self
        return self.decline(g)

    def decline(self, g: Island) -> Next:
        raise NotImplementedError

    def played(self, g: Island) -> Next:
        raise NotImplementedError

    def unplayable(self, g: Island, card: Card) -> Words | None:
        religion = g.religions[self.seat]
        if card.effect is Effect.LEADER and religion.leader:
            return say("You still have your leader.")
        if card.effect is Effect.LEADER and not religion.families:
            return say("You have no family to choose a leader from.")
        if card.effect is Effect.RAZE and not self.sees_a_temple(g):
            return say("No other religion has a temple.")
        return self.too_dear(g, card.cost)

    def sees_a_temple(self, g: Island) -> bool:
        rising = [
            laid.seat for laid in g.row if laid.card.effect is Effect.TEMPLE and not laid.done
        ]
        return any(g.religions[seat].temples or seat in rising for seat in g.around(self.seat)[1:])

    def too_dear(self, g: Island, cost: int) -> Words | None:
        prayer = g.religions[self.seat].prayer
        if cost > prayer:
            return say("That costs {cost} prayer, and you have {prayer}.", cost=cost, prayer=prayer)
        return None

    def cards(self, g: Island) -> One[Card]:
        return One(
            dict.fromkeys(g.religions[self.seat].hand),
            unless=lambda card: self.unplayable(g, card),
            otherwise="You don't hold that card.",
        )

    def ways(self, g: Island, card: Card) -> One[Way]:
        return One(
            Way if card.kind is Kind.GLOBAL else [Way.PLAIN],
            unless=lambda way: self.too_dear(g, card.cost + SURCHARGE[way]),
            otherwise="Only a global disaster can be escaped or doubled.",
            label=lambda way: say(WAYS[way]),
        )

    @action(card=cards, way=ways)
    def play(self, g: Island, card: Card, way: Way) -> Next:
        """Play a card"""
        religion, cost = g.religions[self.seat], card.cost + SURCHARGE[way]
        religion.prayer -= cost
        religion.hand.move(card, g.table)
        g.row = [*(laid for laid in g.row if not laid.done), Laid(self.seat, card, way)]
        g.tally("bonuses" if card.kind is Kind.BONUS else "disasters", self.seat)
        g.emit(events.Played(self.seat, card, way, cost))
        return self.played(g)


class Open(Playing):
    """{seat} must play a card, or call the conversion."""

    def decline(self, g: Island) -> Next:
        return Convert()

    def played(self, g: Island) -> Next:
        return GoOn(self.seat)

    def hint(self, g: Island, random: Random) -> Move:
        return Move("convert")

    @action()
    def convert(self, g: Island) -> Next:
        """Call the conversion"""
        return self.decline(g)


class Passing(Playing):
    """A decision in which a seat may play no card."""

    def hint(self, g: Island, random: Random) -> Move:
        return Move("pass_on")

    @action()
    def pass_on(self, g: Island) -> Next:
        """Pass"""
        return self.decline(g)


class GoOn(Passing):
    """{seat} may play more cards before the others answer."""

    def decline(self, g: Island) -> Next:
        return [*(Answer(seat) for seat in g.around(self.seat)[1:]), Resolve(), Open(self.seat)]

    def played(self, g: Island) -> Next:
        return self


class Answer(Passing):
    """{seat} may answer with one card."""

    def decline(self, g: Island) -> Next:
        g.emit(events.Passed(self.seat))
        return None

    def played(self, g: Island) -> Next:
        return None


class Convert(Step):
    def run(self, g: Island) -> Next:
        g.emit(events.Converting(g.first))
        before, forecast = g.scores(), g.forecast
        # Those who lose families come first: the happiest take theirs from the pool.
        for seat in sorted(g.playing, key=lambda seat: forecast[seat][0]):
            (gain, prayer), temples = forecast[seat], len(g.religions[seat].temples)
            change = Change("conversion", max(0, gain), max(0, -gain), 0, temples, prayer)
            g.change(seat, change)
        if end := g.extinction(before):
            return end
        for seat in g.playing:
            if not g.religions[seat].families and not g.religions[seat].leader:
                _dissolve(g, seat)
        g.first = g.after(g.first)
        return _verdict(g) or Round()


def _dissolve(g: Island, seat: Seat) -> None:
    religion = g.religions[seat]
    held = [piece.face for piece in religion.hand.move_all(g.table)]
    for card in (*held, *religion.temples, *religion.amulets):
        g.discard(card)
    religion.temples, religion.amulets = [], []
    g.eliminate(seat)


def _verdict(g: Island) -> Finish | None:
    if sum(map(bool, g.scores())) == 1:
        return g.finish(say("Only one religion has families left."))
    if g.round < LAST_ROUND:
        return None
    return g.finish(
        say("The last round is over."),
        Row("Happiness", [religion.happiness for religion in g.religions]),
        Row("Prayer", [religion.prayer for religion in g.religions]),
    )
