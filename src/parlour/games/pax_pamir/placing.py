"""Bringing pieces into play, and paying with cards."""

from parlour import Decision, Move, Next, One, Plan, Step, action, translatable

from . import events, pieces, reach
from .components import ACROSS, SUITS, Card, place_name
from .state import Leader, Pamir, Token


class Asked(Decision):
    def me(self, g: Pamir) -> Leader:
        return g.leaders[self.seat]


def put(g: Pamir, seat: int, token: Token) -> Plan:
    """With an empty supply, a piece is first taken from play."""
    if g.has_spare(token.whose):
        pieces.place(g, token)
        return []
    return Recall(seat, token) if reach.recallable(g, token.whose) else []


class Recall(Asked):
    """{seat} must take a piece from play, as the supply is empty."""

    token: Token

    def old(self, g: Pamir) -> One[Token]:
        why = "Take one that wasn't placed in this turn."
        return One(reach.recallable(g, self.token.whose), otherwise=why, label=events.token_name)

    @action(token=old)
    def remove(self, g: Pamir, token: Token) -> Next:
        """Remove"""
        pieces.place(g, self.token)  # First, so that a tribe that stays overthrows nobody.
        pieces.remove(g, token)
        return None

    def shortlist(self, g: Pamir) -> list[Move]:
        spare = ["spy", "road", "army", "gift", "tribe"]
        return [
            Move(
                "remove", {"token": min(self.old(g).options, key=lambda one: spare.index(one.kind))}
            )
        ]


class Impact(Step):
    who: int
    card: Card
    icon: str

    def run(self, g: Pamir) -> Next:
        me, region = g.leaders[self.who], self.card.region or ""
        match self.icon:
            case "leverage":
                pieces.borrow(g, me, 2)
            case "army":
                return put(g, self.who, Token("army", region, me.loyalty))
            case "tribe":
                return put(g, self.who, Token("tribe", region, self.who))
            case "road":
                return Station(self.who, list(ACROSS[region].values()), road=True)
            case "spy":
                return Station(self.who, [card.id for card in g.ring if card.region == region])
            case suit if suit in SUITS:
                pieces.favor(g, suit)
        return None


class Station(Asked):
    places: list[str]
    road: bool = False
    optional: bool = False

    def template(self) -> str:
        if self.road:
            return translatable("{seat} must place a road.")
        if self.optional:
            return translatable("{seat} may place a spy.")
        return translatable("{seat} must place a spy.")

    def arrive(self, g: Pamir) -> Next:
        if len(self.places) == 1 and not self.optional:
            return self.station(g, self.places[0])
        return self if self.places else None

    def choices(self, g: Pamir) -> One[str]:
        return One(self.places, otherwise="It goes on one of the marked places.", label=place_name)

    @action(at=choices)
    def station(self, g: Pamir, at: str) -> Next:
        """Place"""
        return put(
            g, self.seat, reach.block(self.me(g), at) if self.road else Token("spy", at, self.seat)
        )

    @action(
        unless=lambda self, g: None if self.optional else "It goes on one of the marked places."
    )
    def done(self, g: Pamir) -> Next:
        """Pass"""
        return None

    def shortlist(self, g: Pamir) -> list[Move]:
        own = [card.id for card in self.me(g).court]
        return [Move("station", {"at": at}) for at in sorted(self.places, key=own.__contains__)]


def keepsake(card: Card) -> tuple[int, ...]:
    """How much a bot wants to keep it."""
    return card.suit == "political", card.places("leverage"), card.rank


class Discard(Asked):
    source: str
    """The "court" or the "hand", over its limit; the hand by "order"; or either, for a "debt"."""

    def template(self) -> str:
        if self.source == "debt":
            return translatable("{seat} must discard a card for an unpaid rupee.")
        if self.source == "court":
            return translatable("{seat} must discard a card from the court.")
        return translatable("{seat} must discard a card from the hand.")

    def arrive(self, g: Pamir) -> Next:
        me = self.me(g)
        me.debt = min(me.debt, len(me.court) + len(me.hand))
        over = {"court": len(me.court) - me.court_limit, "hand": len(me.hand) - me.hand_limit}
        return self if (over | {"debt": me.debt, "order": len(me.hand)})[self.source] > 0 else None

    def cards(self, g: Pamir) -> One[Card]:
        me = self.me(g)
        cards = {"court": me.court, "debt": [*me.hand, *me.court]}.get(self.source, list(me.hand))
        return One(cards, otherwise="That card can't be discarded now.")

    @action(card=cards)
    def discard(self, g: Pamir, card: Card) -> Next:
        """Discard"""
        me = self.me(g)
        me.debt -= self.source == "debt"
        pieces.discard(g, me, card)
        return None if self.source == "order" else [Settle(), self]

    def shortlist(self, g: Pamir) -> list[Move]:
        return [
            Move("discard", {"card": card}) for card in sorted(self.cards(g).options, key=keepsake)
        ]


class Settle(Step):
    def run(self, g: Pamir) -> Next:
        return [Discard(leader.who, "debt") for leader in g.leaders if leader.debt]
