"""The hands: dealt, drafted or chosen. And what a campaign carries from game to game."""

from parlour import Decision, Hand, Many, Next, One, Plan, Sealed, Step, action

from .components import CARDS, Card
from .state import Campaign, Village

HAND = 7
_KINDS = ("occupation", "minor")


def deal(g: Village) -> list[Plan]:
    kept = g.campaign.permanent if g.campaign else []
    decks = [card for card in CARDS if card.kind in _KINDS and card.players <= len(g.seats)]
    g.box.add(card for card in decks if card not in kept)
    if g.options.free_choice:
        g.box.move_all(g.players[0].packet)
        return [ChooseHand(0)]
    g.box.shuffle(g.chance)
    for me in g.players:
        for kind, fewer in zip(_KINDS, (len(kept), 0), strict=True):
            for _ in range((g.options.draft or HAND) - fewer):
                g.box.move_random(g.chance, me.packet if g.options.draft else me.hand, back=kind)
    return [Drafting()] if g.options.draft else []


def _of_kind(cards: Hand[Card], kind: str) -> list[Card]:
    return [card for card in cards if card.kind == kind]


class Drafting(Step):
    def run(self, g: Village) -> Next:
        if len(g.players[0].hand) == 2 * HAND:
            for me in g.players:
                me.packet.move_all(g.box)
            return None
        return [Sealed(Draft(seat) for seat in g.seats), PassOn(), self]


class PassOn(Step):
    def run(self, g: Village) -> Next:
        passed = [Hand[Card].of(g.after(seat)) for seat in g.seats]
        for me, packet in zip(g.players, passed, strict=True):
            me.packet.move_all(packet)
        for seat, packet in enumerate(passed):
            packet.move_all(g.players[g.after(seat)].packet)
        return None


class Draft(Decision):
    """{seat} must keep an occupation and a minor improvement."""

    def occupations(self, g: Village) -> One[Card]:
        return One(
            _of_kind(g.players[self.seat].packet, "occupation"),
            otherwise="First choose an occupation.",
        )

    def minors(self, g: Village) -> One[Card]:
        return One(
            _of_kind(g.players[self.seat].packet, "minor"),
            otherwise="Now choose a minor improvement.",
        )

    @action(occupation=occupations, minor=minors)
    def keep(self, g: Village, occupation: Card, minor: Card) -> Next:
        """Keep"""
        me = g.players[self.seat]
        me.packet.move_many([occupation, minor], me.hand)
        return None


class ChooseHand(Decision):
    """{seat} must choose the occupations, and then the minor improvements."""

    def occupations(self, g: Village) -> Many[Card]:
        count = HAND - len(g.campaign.permanent if g.campaign else ())
        return Many(_of_kind(g.players[self.seat].packet, "occupation"), count)

    def minors(self, g: Village) -> Many[Card]:
        return Many(_of_kind(g.players[self.seat].packet, "minor"), HAND)

    @action(occupations=occupations, minors=minors)
    def choose(self, g: Village, occupations: list[Card], minors: list[Card]) -> Next:
        """Keep"""
        me = g.players[self.seat]
        me.packet.move_many([*occupations, *minors], me.hand)
        me.packet.move_all(g.box)
        return None


class Legacy(Decision):
    """{seat} may make an occupation permanent."""

    margin: int

    def arrive(self, g: Village) -> Next:
        return self.move_on(g) if self.occupations(g).is_empty() else self

    def occupations(self, g: Village) -> One[Card]:
        kept = g.campaign.permanent if g.campaign else []
        played = g.players[self.seat].occupations if len(kept) < HAND else []
        return One(
            [card for card in played if card not in kept],
            otherwise="Choose an occupation that you played in this game.",
        )

    @action(card=occupations)
    def retain(self, g: Village, card: Card) -> Next:
        """Keep"""
        return self._carry(g, [card])

    @action()
    def move_on(self, g: Village) -> Next:
        """Keep none"""
        return self._carry(g, [])

    def _carry(self, g: Village, more: list[Card]) -> Next:
        so_far = g.campaign or Campaign()
        g.carry(Campaign(so_far.won + 1, so_far.permanent + more, self.margin // 2), self.seat)
        return None
