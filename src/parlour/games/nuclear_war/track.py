"""Filling the launch track."""

from parlour import Decision, Many, Next, Plan, Sealed, Sentence, action, say

from . import events
from .cards import FOR_THE_TRACK, Card
from .state import TRACK, Earth


def unfit(card: Card) -> Sentence | None:
    if card.kind in FOR_THE_TRACK:
        return None
    return say("Only delivery systems, warheads and propaganda go on the launch track.")


def plan_afresh(g: Earth) -> Plan:
    for seat in g.alive:
        g.nations[seat].track.move_all(g.nations[seat].hand)
    return Sealed(Lay(seat) for seat in g.alive)


class Lay(Decision):
    """{seat} must fill the launch track."""

    def arrive(self, g: Earth) -> Next:
        nation = g.nations[self.seat]
        return self if nation.held and len(nation.track) < TRACK else None

    def cards(self, g: Earth) -> Many[Card]:
        nation = g.nations[self.seat]
        fit = sum(card.kind in FOR_THE_TRACK for card in nation.held)
        return Many(
            nation.held,
            min(TRACK - len(nation.track), fit),
            ordered=True,
            unless=unfit,
            otherwise="You don't hold that card.",
            ask="Choose cards in the order in which they will be turned up.",
        )

    @action(cards=cards)
    def lay(self, g: Earth, cards: list[Card]) -> Next:
        """Lock in the plan"""
        nation = g.nations[self.seat]
        for card in cards:
            nation.give(card, nation.track)
        if len(nation.track) < TRACK:
            g.disclose(len(cards))
        g.emit(events.Laid(self.seat, len(cards)))
        return None
