"""A round for three to six players: the deal, the romance, the wedding and its Love."""

from random import Random

from parlour import (
    Decision,
    Finish,
    Hand,
    Move,
    Next,
    One,
    Piece,
    Row,
    Seat,
    Sentence,
    Step,
    Who,
    Words,
    action,
    say,
    translatable,
)

from . import events, hints
from .attributes import Attribute, best_first, worth
from .ranking import rank
from .table import Catch, Deed, Gentleman, Marriage, Share, Table, Wedding

HAND = 4
NOT_YOURS = say("That is not one of your attributes.")


def catches_of(number: int, players: int) -> list[Seat]:
    if players < 6:
        return [number - 1]
    # In a second game, each pair swaps its roles by moving one seat further.
    first = (2 * (number - 1) + (number > 3)) % players
    return [first, (first - 1) % players]


class Deal(Step):
    def run(self, g: Table) -> Next:
        g.round += 1
        ladies = catches_of(g.round, len(g.seats))
        g.catches, g.deeds = [Catch(seat) for seat in ladies], []
        g.gentlemen = [Gentleman(s, Hand.of(s)) for s in g.around(ladies[0]) if s not in ladies]
        g.shuffle()
        g.deck.deal(HAND, [man.hand for man in g.gentlemen])
        g.emit(events.RoundBegan(g.round, ladies))
        return Woo(g.gentlemen[0].seat)


def turn_after(g: Table, seat: Seat) -> Decision:
    seat = g.after(seat)
    if all(lady.seat != seat for lady in g.catches):
        return Woo(seat)
    return Choose(seat, hurried=not g.until_clock and seat == g.catches[-1].seat)


class Woo(Decision):
    """{seat} must boast of a card, or change one."""

    def cards(self, g: Table) -> One[Attribute]:
        return One(g.gentleman(self.seat).hand, otherwise=NOT_YOURS)

    def discards(self, g: Table) -> One[Attribute]:
        """Each is noted with his Dandy Points without it."""
        hand = list(g.gentleman(self.seat).hand)
        return One(
            hand,
            otherwise=NOT_YOURS,
            note=lambda gone: worth(card for card in hand if card is not gone).points,
        )

    def hint(self, g: Table, random: Random) -> Move:
        return hints.woo(g.gentleman(self.seat), random)

    @action(card=cards)
    def boast(self, g: Table, card: Attribute) -> Next:
        """Boast"""
        man, ticking = g.gentleman(self.seat), g.until_clock > 0
        man.hand.show(card)
        man.boasts.append(card)
        g.emit(events.Boasted(self.seat, card))
        self.draw(g, 1)
        g.tally("boasts", self.seat)
        return self.end(g, Deed(self.seat, "boast", self.seat), ticking)

    @action(card=discards)
    def change(self, g: Table, card: Attribute) -> Next:
        """Change"""
        man, ticking = g.gentleman(self.seat), g.until_clock > 0
        g.emit(events.Changed(self.seat))
        self.draw(g, 2, discard=man.hand.move(card, man.discards))
        g.tally("changes", self.seat)
        return self.end(g, Deed(self.seat, "change", self.seat), ticking)

    def draw(self, g: Table, count: int, discard: Piece[Attribute] | None = None) -> None:
        cards = [g.deck.draw(g.gentleman(self.seat).hand) for _ in range(count)]
        g.emit(events.Drew(self.seat, cards, discard), to=self.seat)

    def end(self, g: Table, deed: Deed, ticking: bool) -> Next:
        g.note(deed)
        if ticking and not g.until_clock:
            g.emit(events.ClockStruck(g.catches[-1].seat))
        return turn_after(g, self.seat)


class Choose(Decision):
    """A Catch's turn."""

    hurried: bool = False

    def template(self) -> str:
        if self.hurried:
            return translatable("{seat} must marry a gentleman.")
        return translatable("{seat} must court a gentleman, or marry one.")

    def ask(self, g: Table) -> Sentence:
        if self.hurried:
            return say("You must marry a gentleman.")
        return say("You must court a gentleman, or marry one.")

    def too_late(self, g: Table) -> Words | None:
        if not self.hurried:
            return None
        if is_wedding_day(g):
            return say("The other Catch has married, so you must marry too.")
        return say("The biological clock has struck, so you must marry.")

    def hint(self, g: Table, random: Random) -> Move:
        return hints.choose(g, g.catch(self.seat), may_court=not self.hurried)

    @action(gentleman=lambda self, g: single(g), unless=too_late)
    def court(self, g: Table, gentleman: Seat) -> Next:
        """Court"""
        look(g, g.catch(self.seat), g.gentleman(gentleman))
        return turn_after(g, self.seat)

    @action(gentleman=lambda self, g: single(g))
    def marry(self, g: Table, gentleman: Seat) -> Next:
        """Marry"""
        other_married = is_wedding_day(g)
        g.gentleman(gentleman).wife = self.seat
        g.note(Deed(self.seat, "marry", gentleman))
        g.emit(events.Married(self.seat, gentleman, len(g.gentlemen)))
        if other_married or len(g.catches) == 1:
            return Celebrate()
        first, second = (lady.seat for lady in g.catches)
        return LastLook(second) if self.seat == first else Choose(first, hurried=True)


class LastLook(Decision):
    """{seat} must court once more, and then marry."""

    def hint(self, g: Table, random: Random) -> Move:
        return Move("court", {"gentleman": hints.least_known(g, g.catch(self.seat))})

    @action(gentleman=lambda self, g: single(g))
    def court(self, g: Table, gentleman: Seat) -> Next:
        """Court"""
        look(g, g.catch(self.seat), g.gentleman(gentleman))
        return Choose(self.seat, hurried=True)


def is_wedding_day(g: Table) -> bool:
    return any(man.wife is not None for man in g.gentlemen)


def single(g: Table) -> One[Seat]:
    def taken(seat: Seat) -> Words | None:
        return None if g.gentleman(seat).wife is None else say("He is married already.")

    seats = [man.seat for man in g.gentlemen]
    return One(seats, unless=taken, label=Who, otherwise="Choose one of the gentlemen.")


def look(g: Table, lady: Catch, man: Gentleman) -> None:
    """She sees some of his cards, picked blindly. The others learn only whom she courted."""
    cards = best_first(man.hand)
    g.chance.shuffle(cards)
    found, rest = cards[: len(g.gentlemen)], cards[len(g.gentlemen) :]
    g.emit(events.Courted(lady.seat, man.seat))
    witnesses = [lady.seat, man.seat] if g.options.open_courting else [lady.seat]
    looks = [found, rest] if rest and any(card.shows_hand for card in found) else [found]
    for seen in looks:
        for card in seen:
            man.hand.show(card, to=witnesses)
            lady.notes[card] = man.seat
        if g.options.open_courting:
            man.exposed = best_first({*man.exposed, *seen})
        g.emit(events.Saw(lady.seat, man.seat, best_first(seen), seen is rest), to=witnesses)
    lady.courted.append(man.seat)
    g.note(Deed(lady.seat, "court", man.seat))
    g.tally("courtings", lady.seat)


class Celebrate(Step):
    def run(self, g: Table) -> Next:
        for man in g.gentlemen:
            man.hand.show_all()
        standings = rank(g, {man.seat: list(man.hand) for man in g.gentlemen}, Who)
        g.tally("dandiest", standings[0].gentleman)
        marriages = [
            share_love(g, wife, standing.gentleman, share)
            for standing, share in zip(standings, g.shares, strict=True)
            if (wife := g.gentleman(standing.gentleman).wife) is not None
        ]
        g.wedding = Wedding(g.round, standings, marriages)
        g.emit(events.Celebrated(g.wedding))
        if g.round < g.rounds:
            return Deal()
        kept = [love - returned for love, returned in zip(g.love, g.returned, strict=True)]
        return Finish(
            [love + true for love, true in zip(g.love, g.true_love, strict=True)],
            breakdown=[
                Row("Love returned by a husband", g.returned),
                Row("Love kept as a husband", kept),
                Row("True Love", g.true_love),
            ],
            tiebreaks=[Row("True Love", g.true_love)],
        )


def share_love(g: Table, wife: Seat, husband: Seat, share: Share) -> Marriage:
    g.love[wife] += share.returned
    g.returned[wife] += share.returned
    g.love[husband] += share.kept
    g.emit(events.Returned(husband, wife, share.returned, share.kept))
    g.tally("chosen", husband)
    if share.true_love:
        lucky = wife if share.true_love == "wife" else husband
        g.true_love[lucky] += 1
        g.emit(events.TrueLove(lucky, as_wife=lucky == wife))
    return Marriage(wife, husband, share)
