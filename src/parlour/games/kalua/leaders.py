"""Each leader's one action in a round."""

from random import Random

from parlour import Decision, Move, Next, One, Seat, Sentence, Who, Words, action, say

from . import events
from .religions import HAPPIEST, Change
from .state import Island

SERMON, MARTYRDOM = 2, 5


class Lead(Decision):
    """{seat} must choose what their leader does."""

    def ask(self, g: Island) -> Sentence:
        return say("You must choose what your leader does.")

    def arrive(self, g: Island) -> Next:
        return self if g.religions[self.seat].leader else None

    def hint(self, g: Island, random: Random) -> Move:
        if g.atheists >= SERMON:
            return Move("preach")
        scores = g.scores()
        rival = max(g.around(self.seat)[1:], key=scores.__getitem__)
        return Move("poach", {"rival": rival}) if scores[rival] else Move("rest")

    def blissful(self, g: Island) -> Words | None:
        if g.religions[self.seat].happiness == HAPPIEST:
            return say("Your people can't be any happier.")
        return None

    def no_atheists(self, g: Island) -> Words | None:
        return None if g.atheists else say("There are no atheists to convert.")

    def rivals(self, g: Island) -> One[Seat]:
        return One(
            g.around(self.seat)[1:],
            unless=lambda rival: None if g.religions[rival].families else "They have no families.",
            otherwise="Choose another religion that is still in the game.",
            ask="Whose family does your leader convert?",
            label=Who,
        )

    @action(unless=blissful)
    def speak(self, g: Island) -> Next:
        """Give a speech"""
        g.emit(events.Spoke(self.seat))
        g.change(self.seat, Change("speak", happiness=1))
        return None

    @action(unless=no_atheists)
    def preach(self, g: Island) -> Next:
        """Convert atheists"""
        g.emit(events.Preached(self.seat))
        g.change(self.seat, Change("preach", joined=SERMON))
        return None

    @action(rival=rivals)
    def poach(self, g: Island, rival: Seat) -> Next:
        """Convert a believer"""
        g.emit(events.Poached(self.seat, rival))
        g.change(rival, Change("poach", left=1))
        g.change(self.seat, Change("poach", joined=1))
        return None

    @action(unless=no_atheists)
    def sacrifice(self, g: Island) -> Next:
        """Sacrifice the leader"""
        g.religions[self.seat].leader = False
        g.emit(events.Sacrificed(self.seat))
        g.change(self.seat, Change("sacrifice", joined=MARTYRDOM))
        return None

    @action()
    def rest(self, g: Island) -> Next:
        """Do nothing"""
        g.emit(events.Passed(self.seat))
        return None
