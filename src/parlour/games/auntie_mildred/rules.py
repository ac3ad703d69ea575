"""Auntie Mildred: the set-up, and what the site and the bots ask of a game."""

from math import tanh

from parlour import About, Next, Words, say

from . import hints
from .house import VICTORIES, Child, House
from .waking import LAST_TURN, Turn, shake


class AuntieMildred(House):
    """Place dice to win Auntie's cookies, do her chores, and play pranks on your cousin."""

    about = About(
        "Auntie Mildred",
        players=[2],
        minutes=20,
        credit="The number of dice, the cards' rewards and most of the tasks are Parlour's own.",
    )
    statistics = {"cookies": "Cookies scored", "pranks": "Pranks that hurt", "tasks": "Tasks used"}
    table_statistics = {"turns": "Turns"}

    def setup(self) -> Next:
        self.children = [Child() for _ in self.seats]
        while len(set(totals := [sum(child.pool.faces) for child in self.children])) == 1:
            for seat in self.seats:
                shake(self, seat)
        return Turn(totals.index(min(totals)))

    def progress(self) -> float:
        best = max(hints.JAR * child.victories + child.cookies - 1 for child in self.children)
        return max(best / (hints.JAR * VICTORIES), self.turns / LAST_TURN)

    def banner(self) -> Words | None:
        if (left := LAST_TURN - self.turns + 1) <= 6:
            return say("The game ends in {n} {n|turn|turns}.", n=left)
        return None

    def evaluate(self) -> list[float] | None:
        if self.acting:
            return None
        lead = tanh((hints.standing(self, 0) - hints.standing(self, 1)) / 8) / 2
        return [0.5 + lead, 0.5 - lead]
