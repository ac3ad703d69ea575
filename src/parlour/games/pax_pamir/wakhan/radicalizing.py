"""Wakhan buys a card and plays it at once."""

from collections.abc import Callable

from parlour import Plan

from .. import checks, events, market, pieces, standing
from ..components import ACROSS, SUITS, Card
from ..state import WAKHAN, Pamir, Token
from . import senses

Liking = Callable[[Card], int]


def _top(suit: str) -> Liking:
    return lambda card: card.rank * (card.suit == suit)


def _blocks(card: Card) -> int:
    return card.places("army", "road")


def _cylinders(card: Card) -> int:
    return card.places("tribe", "spy")


def _wins_region(g: Pamir, card: Card) -> bool:
    region, loyalty = card.region or "", g.leaders[WAKHAN].loyalty
    more = [Token("tribe", region, WAKHAN)] * card.places("tribe")
    more += [Token("army", region, loyalty)] * card.places("army")
    return bool(more) and standing.ruler(g, region) != WAKHAN == standing.ruler(
        g, region, g.tokens + more
    )


def _instruction(g: Pamir, step: str) -> Liking | None:
    me, dominant = g.leaders[WAKHAN], standing.dominant(g)
    spies = [
        sum(token.kind == "spy" and token.whose == who for token in g.tokens)
        for who in (WAKHAN, *g.seats)
    ]

    def gain(card: Card) -> int:
        return (
            market.stall_of(g, card).rupees
            - market.price(g, me, card)
            + 2 * card.places("leverage")
        )

    instructions: dict[str, tuple[bool, Liking]] = {
        "seek_military": (g.favored == "military", _top("military")),
        "seek_economic": (g.favored == "political", _top("economic")),
        "seek_political": (True, _top("political")),
        "seek_intelligence": (True, _top("intelligence")),
        "seek_rupees": (me.rupees < 2, gain),
        "seek_region": (True, lambda card: _wins_region(g, card)),
        "seek_any_intelligence": (True, lambda card: card.suit == "intelligence"),
        "seek_blocks": (True, _blocks),
        "seek_cylinders": (not dominant, _cylinders),
        "seek_move": (
            not any("move" in card.actions for card in me.court),
            lambda card: "move" in card.actions,
        ),
        "seek_patriot": (bool(dominant), lambda card: card.patriot == dominant),
        "seek_room": (len(me.court) >= me.court_limit, _top("political")),
        "seek_spies": (max(spies) > spies[0], _top("intelligence")),
    }
    applies, liking = instructions[step]
    return liking if applies else None


def _best(g: Pamir, liking: Liking) -> Card | None:
    me = g.leaders[WAKHAN]
    liked = [
        card for card in market.on_offer(g) if not market.barred(g, me, card) and liking(card) > 0
    ]
    return max(
        liked,
        key=lambda card: (liking(card), -market.price(g, me, card), card.number),
        default=None,
    )


def _by_arrows(g: Pamir) -> Card | None:
    for row in (senses.red(g), 1 - senses.red(g)):
        for stall in g.market[row][senses.black(g) :: -1]:
            if stall.card and not market.barred(g, g.leaders[WAKHAN], stall.card):
                return stall.card
    return None


def choice(g: Pamir, step: str) -> Card | None:
    if step != "radicalize":
        liking = _instruction(g, step)
        return _best(g, liking) if liking else None
    if not any(card.kind == "check" for card in market.on_offer(g)):
        return _by_arrows(g)
    if dominant := standing.dominant(g):
        return _best(g, lambda card: card.patriot == dominant) or _best(g, _blocks) or _by_arrows(g)
    return _best(g, _cylinders) or _by_arrows(g)


def tempting_check(g: Pamir) -> Card | None:
    me = g.leaders[WAKHAN]
    for card in market.on_offer(g):
        if card.kind == "check" and not market.barred(g, me, card):
            final = g.checks == checks.CHECKS - 1
            points = standing.awards(g, final=final)
            own, rivals = points.get(WAKHAN, 0), g.rivals(me)
            lead = me.points + own - max(one.points + points.get(one.who, 0) for one in rivals)
            if own > max(points.get(one.who, 0) for one in rivals) or lead >= (
                1 if final else checks.WINNING_LEAD
            ):
                return card
    return None


def radicalize(g: Pamir, card: Card) -> Plan:
    me = g.leaders[WAKHAN]
    market.buy(g, me, card)
    if card.kind != "court":
        return checks.resolve(g, me, card, bought=True)
    if bribe := standing.bribe_to_play(g, me, card):
        if bribe.rupees > me.rupees:
            g.emit(events.Discarded(WAKHAN, card))
            return []
        pieces.bribe(g, me, *bribe)
    me.court.insert(senses.red(g) * len(me.court), card)
    g.emit(events.Played(WAKHAN, card))
    for at, icon in enumerate(card.impact):
        _impact(g, card, icon, card.impact[:at].count(icon))
    return []


def _impact(g: Pamir, card: Card, icon: str, earlier: int) -> None:
    me, region = g.leaders[WAKHAN], card.region or ""
    if icon == "leverage":
        pieces.borrow(g, me, 2)
    elif icon in SUITS:
        pieces.favor(g, icon)
    elif icon == "road":
        borders = [ACROSS[region][one] for one in g.schemed.top.regions if one in ACROSS[region]]
        place(g, Token("road", borders[earlier % len(borders)], me.loyalty))
    elif icon == "spy":
        cards = senses.ranked(g, [one for one in g.ring if one.region == region])
        lacking = (
            one for one in cards for own, theirs in [senses.spies_on(g, one)] if own <= theirs
        )
        place(g, Token("spy", next(lacking, cards[0]).id, WAKHAN))
    else:
        place(
            g,
            Token("army", region, me.loyalty) if icon == "army" else Token("tribe", region, WAKHAN),
        )


def place(g: Pamir, token: Token) -> None:
    if g.has_spare(token.whose):
        pieces.place(g, token)
