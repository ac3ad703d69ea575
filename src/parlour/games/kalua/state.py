"""The island, and what every part of the rules does to it."""

from typing import Annotated, Literal

from parlour import (
    Finish,
    Game,
    Internal,
    Option,
    Options,
    Pile,
    Row,
    Seat,
    Words,
    field,
    say,
    shown,
)
from parlour.parts import Deck

from . import events
from .cards import Card
from .religions import FAMILIES, HAPPIEST, Change, Laid, Religion

MOST_CONVERTS = 3
FAMILIES_A_PRAYER = 5


class Rules(Options, frozen=True):
    dealt: Annotated[
        bool,
        Option("Quick start", help="Everyone is dealt three disasters and two bonuses."),
    ] = False
    atheists: Annotated[Literal[1, 3], Option("Atheist families for each player")] = 3


class Island(Game):
    options: Rules

    religions: list[Religion] = []
    atheists: int = 0
    round: int = 0
    first: Seat = 0
    """Who leads the round."""
    row: list[Laid] = []
    shielded: list[Seat] = []
    """Who has used an amulet against the card that is taking effect."""
    decks: Internal[dict[str, Deck[Card]]] = {}
    table: Internal[Pile[Card]] = field(default_factory=Pile.face_up)
    """The cards in the row, and the temples and amulets that are kept."""

    @shown
    def stock(self) -> dict[str, int]:
        """The cards that each deck can still give, its discards included."""
        return {name: len(deck.cards) + len(deck.discards) for name, deck in self.decks.items()}

    @shown
    def forecast(self) -> list[tuple[int, int]]:
        """The families and the prayer that each seat would gain in a conversion now."""
        playing, religions = self.playing, self.religions
        moods = [religions[seat].happiness for seat in playing]
        low, high = min(moods), max(moods)
        # If all are equally happy, all pray as the unhappiest do, but nobody moves.
        sorrows = [2 if mood == low else int(mood < high) for mood in moods]
        losses = [
            min(sorrow, religions[seat].families) if low < high else 0
            for seat, sorrow in zip(playing, sorrows, strict=True)
        ]
        share = min(MOST_CONVERTS, sum(losses) // moods.count(high))
        outcome = [(0, 0)] * len(religions)
        for seat, sorrow, loss in zip(playing, sorrows, losses, strict=True):
            religion, gain = religions[seat], -loss if sorrow else share
            prayer = -(-(religion.families + gain) // FAMILIES_A_PRAYER)
            outcome[seat] = gain, prayer + 2 * sorrow + len(religion.temples)
        return outcome

    def scores(self) -> list[int]:
        return [religion.families for religion in self.religions]

    def draw(self, seat: Seat, deck: str, *, bought: bool = False) -> None:
        for card in self.decks[deck].draw(self, self.religions[seat].hand):
            self.emit(events.Drew(seat, card, deck, bought))

    def discard(self, card: Card) -> None:
        self.table.move(card, self.decks[card.back].discards)

    def change(self, seat: Seat, change: Change) -> None:
        """Apply as much of a change as is possible. Families come from and go to the atheists."""
        religion = self.religions[seat]
        change.joined = min(change.joined, self.atheists)
        change.left = min(change.left, religion.families)
        change.died = min(change.died, religion.families - change.left)
        happiness = max(0, min(HAPPIEST, religion.happiness + change.happiness))
        change.happiness, religion.happiness = happiness - religion.happiness, happiness
        religion.prayer += change.prayer
        religion.families += change.joined - change.left - change.died
        self.atheists += change.left - change.joined
        religion.joined += change.joined
        religion.left += change.left
        religion.died += change.died
        religion.last = change
        if change.joined or change.left or change.died or change.happiness or change.prayer:
            self.emit(events.Changed(seat, change, self.atheists))

    def finish(self, reason: Words, *tiebreaks: Row) -> Finish:
        religions = self.religions
        promoted = [r.families - (FAMILIES + r.joined - r.left - r.died) for r in religions]
        breakdown = [
            Row("Families at the start", [FAMILIES for _ in religions]),
            Row("Families won over", [r.joined for r in religions]),
            Row("Families that left", [-r.left for r in religions]),
            Row("Families that died", [-r.died for r in religions]),
        ]
        if any(promoted):
            breakdown.append(Row("Families made leaders", promoted))
        return Finish(self.scores(), breakdown=breakdown, tiebreaks=tiebreaks, reason=reason)

    def extinction(self, before: list[int]) -> Finish | None:
        """The end, if the last families have just gone."""
        if any(self.scores()):
            return None
        return self.finish(
            say("No religion has a family left."),
            Row("Families just before the end", before),
        )
