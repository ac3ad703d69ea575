"""The game for two: both are ladies, and four piles of cards are the gentlemen."""

from collections.abc import Callable
from random import Random

from parlour import (
    Decision,
    Finish,
    Move,
    Next,
    One,
    Pile,
    Sentence,
    Step,
    Words,
    action,
    say,
    translatable,
)

from . import events, hints
from .attributes import Attribute
from .ranking import rank
from .table import TITLES, Bachelor, Deed, Marriage, Table, Wedding

PILE = 6


class Introduce(Step):
    def run(self, g: Table) -> Next:
        g.round = 1
        g.shuffle()
        for title in TITLES:
            sides: list[Pile[Attribute]] = [Pile.face_down(holder=seat) for seat in g.seats]
            g.bachelors.append(Bachelor(title, Pile.face_down(), sides, Pile.face_up()))
        g.deck.deal(PILE, [man.unseen for man in g.bachelors])
        return Visit(0, obliged=True)


class Visit(Decision):
    """Half of a turn. She is obliged to court in its second half, and as the game opens."""

    obliged: bool = False

    def template(self) -> str:
        if self.obliged:
            return translatable("{seat} must court a gentleman.")
        return translatable("{seat} must court twice, or marry.")

    def ask(self, g: Table) -> Sentence:
        if self.obliged:
            return say("You must court a gentleman.")
        if not self.strangers(g):
            return say("You must marry a gentleman.")
        return say("You must court twice, or marry.")

    def arrive(self, g: Table) -> Next:
        return Visit(g.after(self.seat)) if self.obliged and not self.strangers(g) else self

    def strangers(self, g: Table) -> list[int]:
        """The gentlemen who have a card that she hasn't seen."""
        rival = 1 - self.seat
        return [at for at, man in enumerate(g.bachelors) if man.unseen or man.sides[rival]]

    def to_court(self, g: Table) -> One[int]:
        strangers = self.strangers(g)

        def known(at: int) -> Words | None:
            return None if at in strangers else say("You have seen all of his cards.")

        return piles(g, known)

    def too_soon(self, g: Table) -> Words | None:
        if not self.obliged:
            return None
        if g.deeds:
            return say("You have courted once this turn, so you must court again.")
        return say("The first turn of the game is for courting.")

    def hint(self, g: Table, random: Random) -> Move:
        return hints.call(g, self.seat, self.strangers(g), may_marry=not self.obliged)

    @action(gentleman=to_court)
    def court(self, g: Table, gentleman: int) -> Next:
        """Court"""
        man, rival = g.bachelors[gentleman], g.after(self.seat)
        for_both = not man.unseen
        if for_both:
            card = man.sides[rival].draw(man.gossip)
        else:
            card = man.unseen.draw(man.sides[self.seat])
        g.emit(events.Discovered(self.seat, gentleman, man.title, card, for_both))
        g.note(Deed(self.seat, "court", gentleman))
        g.tally("courtings", self.seat)
        return Visit(rival) if self.obliged else Visit(self.seat, obliged=True)

    @action(gentleman=lambda self, g: piles(g), unless=too_soon)
    def marry(self, g: Table, gentleman: int) -> Next:
        """Marry"""
        g.note(Deed(self.seat, "marry", gentleman))
        g.emit(events.Chose(self.seat, gentleman, TITLES[gentleman]))
        for man in g.bachelors:
            for pile in (man.unseen, *man.sides):
                pile.show_all()
        hands = {at: man.cards() for at, man in enumerate(g.bachelors)}
        standings = rank(g, hands, TITLES.__getitem__, favoured=gentleman)
        g.wedding = Wedding(1, standings, [Marriage(self.seat, gentleman)])
        g.emit(events.Celebrated(g.wedding))
        if standings[0].gentleman == gentleman:
            winner, reason = self.seat, say("{seat} married the dandiest.", seat=self.seat)
        else:
            winner, reason = 1 - self.seat, say("{seat} passed over a dandier man.", seat=self.seat)
        return Finish([int(seat == winner) for seat in g.seats], reason=reason)


def piles(g: Table, unless: Callable[[int], Words | None] | None = None) -> One[int]:
    return One(
        range(len(g.bachelors)),
        unless=unless,
        label=TITLES.__getitem__,
        otherwise="Choose one of the gentlemen.",
    )
