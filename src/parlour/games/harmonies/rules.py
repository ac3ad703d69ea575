"""Harmonies as the site and the bots see it."""

from math import tanh

from parlour import About, Hand, Next, Words, say

from .animals import SPIRITS
from .hints import outlook
from .table import LAST_SPACES, Land, Table
from .tokens import Token
from .turn import begin, refill

TOKENS = sum(token.copies for token in Token.all())


class Harmonies(Table):
    """Stack tokens into forests, peaks and rivers, and shape them into homes for animals."""

    about = About(
        "Harmonies",
        players=range(1, 5),
        minutes=35,
        credit="Johan Benvenuto; published by Libellud, 2024",
    )
    statistics = {"turns": "Turns taken", "cards": "Cards taken", "completed": "Cards completed"}

    def setup(self) -> Next:
        self.lands = [Land(seat, Hand.of(seat)) for seat in self.seats]
        on_offer = 3 if self.solo else 5
        self.groups, self.market.slots = [[] for _ in range(on_offer)], [None] * on_offer
        self.market.cards.shuffle(self.chance)
        if self.options.spirits:
            self.spirits.add(SPIRITS)
            self.spirits.shuffle(self.chance)
            self.spirits.deal(2, [land.spirits for land in self.lands])
        refill(self)
        return begin(self, 0)

    def progress(self) -> float:
        built = max(len(land.stacks) for land in self.lands) / (len(self.side.bits) - LAST_SPACES)
        drawn = (TOKENS - len(self.bag)) / TOKENS
        return min(1, max(built, drawn * bool(built))) * 0.95

    def banner(self) -> Words | None:
        return say("This round is the last.") if self.last_round else None

    def evaluate(self) -> list[float] | None:
        # Judged between turns, since tokens in hand are worth nothing yet.
        if self.held is not None or self.card_used or self.lands[self.mover].latest:
            return None
        hopes = [outlook(self, land) for land in self.lands]
        if self.solo:
            return [min(1, hopes[0] / 250)]
        scale = 2 * (len(hopes) - 1)
        return [0.5 + sum(tanh((own - other) / 40) for other in hopes) / scale for own in hopes]
