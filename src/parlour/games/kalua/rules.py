"""Kalua: the set-up, and what the site and the bots ask of a game."""

from math import exp

from parlour import About, Detached, Hand, Next, Parallel, Pile, Words, say, shown
from parlour.parts import Deck

from .cards import DECKS
from .drawing import HAND, PRICE, Draw, Shop
from .leaders import MARTYRDOM, SERMON
from .religions import FAMILIES, SURCHARGE, Religion
from .rounds import LAST_ROUND, Round
from .state import Island

DEALT = {"disaster": 3, "bonus": 2}


class Kalua(Island):
    """Bless your own people and smite the rest, until the island has only one god."""

    about = About(
        "Kalua", players=[3, 4, 5], minutes=40, credit="Carlos Moreno; published by HomoLudicus"
    )
    statistics = {
        "disasters": "Disasters played",
        "bonuses": "Bonuses played",
        "bought": "Cards bought",
        "killed": "Rivals' families killed",
        "saved": "Families saved by amulets",
    }
    table_statistics = {"rounds": "Rounds"}

    def setup(self) -> Next:
        self.religions = [Religion(Hand.of(seat)) for seat in self.seats]
        self.atheists = self.options.atheists * len(self.seats)
        self.first = self.chance.pick(self.seats)
        self.decks = {name: Deck(Pile.face_down(cards)) for name, cards in DECKS.items()}
        for name, deck in self.decks.items():
            deck.cards.shuffle(self.chance)
            if self.options.dealt:
                deck.cards.deal(DEALT[name], [religion.hand for religion in self.religions])
        draws = [] if self.options.dealt else [Parallel(Draw(seat, HAND) for seat in self.seats)]
        return [*draws, Detached(Shop(seat) for seat in self.seats), Round()]

    @shown
    def price(self) -> int:
        return PRICE

    @shown
    def surcharges(self) -> dict[str, int]:
        return {way.value: cost for way, cost in SURCHARGE.items()}

    @shown
    def audience(self) -> dict[str, int]:
        """The atheists that a leader's actions would convert."""
        return {"preach": min(SERMON, self.atheists), "sacrifice": min(MARTYRDOM, self.atheists)}

    def progress(self) -> float:
        behind = sorted(self.scores())[:-1]
        left = (sum(behind) + self.atheists / 2) / len(behind)
        start = FAMILIES + self.options.atheists * len(self.seats) / 2 / len(behind)
        return max(1 - left / start, self.round / LAST_ROUND)

    def banner(self) -> Words | None:
        if self.round == LAST_ROUND:
            return say("This is the last round: the most families win.")
        if sum(map(bool, self.scores())) == 1:
            return say("Only one religion has families. If that lasts the round, it wins.")
        return None

    def evaluate(self) -> list[float] | None:
        if self.row and not self.row[-1].done:
            return None
        weights, playing = [0.0 for _ in self.seats], self.playing
        might = {seat: _might(self.religions[seat]) for seat in playing}
        for seat, (families, prayer) in enumerate(self.forecast):
            if seat in playing:
                weights[seat] = exp((might[seat] + 0.6 * families + 0.05 * prayer) / 6)
        return [weight / sum(weights) for weight in weights]


def _might(religion: Religion) -> float:
    """What a religion has, counted in families."""
    return (
        religion.families
        + 6 * religion.leader
        + 0.3 * religion.happiness
        + 0.1 * min(religion.prayer, 20)
        + 2.5 * len(religion.temples)
        + 1.2 * len(religion.amulets)
        + 0.3 * min(len(religion.hand), HAND)
    )
