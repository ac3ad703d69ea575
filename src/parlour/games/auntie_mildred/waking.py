"""The first two phases of a turn: waking up, and the shake."""

from itertools import permutations
from random import Random

from parlour import Decision, Move, Next, One, Seat, Sentence, Step, Words, action, say

from . import events
from .acting import DIE, Act, Tasking
from .cards import CHORES, Chore, Indulgency, Task
from .house import FULL_JAR, House, Scallywags, Slots

LAST_TURN = 80
"""Parlour's own limit, for both players together."""
GOAL_VICTORIES = 2


class Turn(Step):
    seat: Seat

    def run(self, g: House) -> Next:
        if g.turns == LAST_TURN:
            return g.finish(say("Auntie has had enough: nobody has won in {n} turns.", n=g.turns))
        child = g.children[self.seat]
        g.mover, g.turns, g.acting = self.seat, g.turns + 1, False
        g.tally("turns")
        child.dodge, child.modifiers = Slots(), []
        for one in child.chores.values():
            one.dice, one.used = min(1, one.dice), False
        first = {1: [], 2: [Keep(self.seat)]}.get(g.turns, [Wake(self.seat)])
        return [*first, Act(self.seat), Turn(1 - self.seat)]


def shake(g: House, seat: Seat) -> None:
    child = g.children[seat]
    child.pool.roll(DIE, g.chance, child.spare())
    sixes = min(child.always("six"), len(child.pool.faces))
    child.pool.faces = sorted([6] * sixes + child.pool.faces[sixes:])
    g.emit(events.Shook(seat, child.pool.free))


class Keep(Decision):
    """{seat} may keep their opening dice, or shake again."""

    def ask(self, g: House) -> Sentence:
        return say("You may keep your opening dice, or shake again.")

    @action()
    def keep(self, g: House) -> Next:
        """Keep these dice"""
        return None

    @action()
    def shake(self, g: House) -> Next:
        """Shake"""
        shake(g, self.seat)
        return None


class Wake(Tasking):
    """{seat} must wake up and shake."""

    phase = "wakeup"

    def arrive(self, g: House) -> Next:
        child = g.children[self.seat]
        if child.indulgencies or child.prank.dice or any(c.level for c in child.chores.values()):
            return self
        return self.shake(g)

    def hint(self, g: House, random: Random) -> Move:
        if not self.short_of_goal(g):
            return Move("claim_goal")
        if tasks := self.boosts(g).options:
            return Move("boost", {"task": tasks[0]})
        return Move("shake" if self.nothing_out(g) else "wake_up")

    def nothing_out(self, g: House) -> Words | None:
        child = g.children[self.seat]
        return None if child.indulgencies or child.prank.dice else "You have nothing to score."

    @action(unless=nothing_out)
    def wake_up(self, g: House) -> Next:
        """Score it all, and shake"""
        if g.children[self.seat].prank.dice:
            self.play_prank(g)
        for card in max(
            permutations(g.children[self.seat].indulgencies),
            key=lambda order: self.harvest(g, order),
        ):
            self.score(g, card)
        return self.shake(g)

    def harvest(self, g: House, order: tuple[Indulgency, ...]) -> tuple[int, int]:
        """Cookies beyond a full jar are lost, so the order of scoring matters."""
        child = g.children[self.seat]
        jars, cookies = 0, child.cookies
        for card in order:
            cookies += card.cookies * g.beats(self.seat, card, child.indulgencies[card])
            if cookies >= FULL_JAR:
                jars, cookies = jars + 1, 1
        return jars, cookies

    @action()
    def shake(self, g: House) -> Next:
        """Leave the rest, and shake"""
        shake(g, self.seat)
        return None

    def cards(self, g: House) -> One[Indulgency]:
        return One(g.children[self.seat].indulgencies, otherwise="You have no dice on that card.")

    @action(card=cards)
    def score(self, g: House, card: Indulgency) -> Next:
        """Score an indulgency"""
        won = g.beats(self.seat, card, g.children[self.seat].indulgencies.pop(card))
        g.emit(events.Scored(self.seat, card, won, card.cookies))
        if won:
            g.feed(self.seat, card.cookies)
        if won and card.victories:
            g.crown(self.seat, card.victories)
        return self

    def no_prank(self, g: House) -> Words | None:
        return None if g.children[self.seat].prank.dice else "You have no prank ready."

    @action(unless=no_prank)
    def play_prank(self, g: House) -> Next:
        """Play the prank"""
        child, rival = g.children[self.seat], g.children[1 - self.seat]
        if child.prank.slot <= rival.dodge.slot:
            loss = "dodged"
        elif rival.cookies > 1:
            loss, rival.cookies = "cookie", rival.cookies - 1
        elif not child.always("ruthless"):
            loss = "nothing"
        elif rival.victories:
            loss, rival.victories = "victory", rival.victories - 1
        else:
            loss = "game"
        child.prank = Slots()
        g.emit(events.Pranked(self.seat, 1 - self.seat, loss))
        g.tally("pranks", self.seat, int(loss not in ("dodged", "nothing")))
        if loss == "game":
            g.jump(g.finish(say("{seat} has won by a prank.", seat=self.seat), self.seat))
        return self

    def short_of_goal(self, g: House) -> Words | None:
        if g.children[self.seat].at_goal():
            return None
        return "You need a die on or past the goal line in all four chores."

    @action(unless=short_of_goal)
    def claim_goal(self, g: House) -> Next:
        """Trade all chores for two victory dice"""
        g.children[self.seat].chores = {chore: Scallywags() for chore in CHORES}
        g.emit(events.CrossedLine(self.seat))
        g.crown(self.seat, GOAL_VICTORIES)
        return self

    def begun(self, g: House) -> One[Chore]:
        chores = g.children[self.seat].chores
        return One([c for c in CHORES if chores[c].level], otherwise="You have no die there.")

    @action(chore=begun)
    def retire(self, g: House, chore: Chore) -> Next:
        """Give up a chore"""
        child = g.children[self.seat]
        highest: Task = [task for task in child.tasks() if task.chore is chore][-1]
        child.chores[chore] = Scallywags()
        g.emit(events.Retired(self.seat, highest))
        return self
