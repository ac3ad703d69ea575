"""Hearts as the site and the bots see it."""

from typing import Any

from parlour import (
    About,
    Next,
    Words,
    Zone,
    say,
)

from .hand import Deal
from .hints import danger, standing
from .table import Table


class Hearts(Table):
    """Dodge the hearts and the queen of spades, or take them all and shoot the moon."""

    about = About("Hearts", players=range(3, 9), minutes=25, credit="Traditional", seconds=20)
    statistics = {
        "tricks": "Tricks taken",
        "hearts": "Hearts taken",
        "queens": "Queens of spades taken",
        "clean": "Hands without a penalty card",
        "moons": "Moons shot",
    }
    table_statistics = {"hands": "Hands played"}

    def setup(self) -> Next:
        return Deal()

    def scores(self) -> list[int]:
        return self.totals

    def progress(self) -> float:
        return min(1, max(0, 1 - min(self.totals) / self.starting_score))

    def banner(self) -> Words | None:
        if 0 < min(self.totals) <= self.penalties // 2:
            return say("This could be the last hand.")
        return None

    def may_hold(self, zone: Zone[Any], face: Any) -> bool:
        return not any(p.hand is zone and face.suit in p.voids for p in self.players)

    def evaluate(self) -> list[float] | None:
        # Judged before a hand's first card: by the hand just scored, and by the cards now held.
        if self.trick or self.last_trick:
            return None
        stake = self.penalties
        lately = self.sheet[-1].changes if self.sheet else [0 for _ in self.seats]
        form = [lately[p.seat] - stake * danger(p.hand) for p in self.players]
        overall, recent = standing(self.totals, stake), standing(form, stake * 0.6)
        return [0.3 * lead + 0.7 * run for lead, run in zip(overall, recent, strict=True)]
