"""Lady's Choice as the site and the bots see it."""

from math import tanh
from random import Random

from parlour import About, Next, Seat, Words, say

from .hints import recall
from .romance import Deal
from .table import Table
from .two_ladies import PILE, Introduce


class LadysChoice(Table):
    """Flaunt your virtues and hide your flaws to win the lady. Then see through the others."""

    about = About(
        "Lady's Choice",
        players=range(2, 7),
        minutes=20,
        credit="Published by Choice Games. The 70 attribute cards are Parlour's own.",
        seconds=25,
    )
    statistics = {
        "boasts": "Boasts",
        "changes": "Changes",
        "courtings": "Times courting",
        "chosen": "Times chosen as a husband",
        "dandiest": "Times the dandiest",
    }

    def setup(self) -> Next:
        self.love, self.true_love, self.returned = ([0 for _ in self.seats] for _ in range(3))
        return Introduce() if len(self.seats) == 2 else Deal()

    def scores(self) -> list[int] | None:
        if self.bachelors:
            return None
        return [love + true for love, true in zip(self.love, self.true_love, strict=True)]

    def progress(self) -> float:
        if self.bachelors:
            return 1 - sum(len(man.unseen) for man in self.bachelors) / (PILE * len(self.bachelors))
        return (self.round - self.until_clock / self.whole_clock) / self.rounds

    def banner(self) -> Words | None:
        if self.gentlemen and not self.until_clock:
            return say("The clock has struck: {seat} must marry.", seat=self.catches[-1].seat)
        return None

    def evaluate(self) -> list[float] | None:
        scores = self.scores()
        # Judged between rounds, since only a wedding shows what a move was worth.
        if scores is None or self.deeds:
            return None
        scale = 2 * (len(scores) - 1)
        return [0.5 + sum(tanh((own - other) / 5) for other in scores) / scale for own in scores]

    def imagine(self, seat: Seat | None, random: Random) -> None:
        for lady in self.catches:
            if lady.seat != seat:
                lady.notes = {}
        for man in self.gentlemen:
            if man.seat != seat:
                man.exposed = []
        recall(self, seat, random)
