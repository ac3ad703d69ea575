"""How bots take a turn: gather cylinders and influence, and call a check while ahead."""

from collections.abc import Iterator

from parlour import Move

from . import market, reach, standing
from .components import Card, Term
from .state import Leader, Pamir

_ICONS = {"tribe": 2.4, "spy": 1.8, "army": 0.7, "road": 0.5, "leverage": 0.6}


def _worth(g: Pamir, me: Leader, card: Card) -> float:
    """Of having it in court."""
    worth = sum(_ICONS.get(icon, 0) for icon in card.impact) + 0.5 * ("tax" in card.actions)
    if card.patriot == me.loyalty:
        worth += 0.8
    elif card.patriot:
        worth -= 1.5 * standing.influence(g, me, me.loyalty)
    if bribe := standing.bribe_to_play(g, me, card):
        worth -= bribe.rupees
    return worth - 2 * (len(me.court) >= me.court_limit and card.suit != "political")


def _lead(g: Pamir, me: Leader) -> int:
    """What a check would gain on the best rival."""
    points = standing.awards(g, final=g.checks == 3)
    return points.get(me.who, 0) - max(points.get(one.who, 0) for one in g.rivals(me))


def _deed_worth(g: Pamir, me: Leader, card: Card, deed: str) -> float:
    match deed:
        case "tax":
            return 0.6 * card.rank + (me.rupees < 2)
        case "gift":
            return (3 - 0.4 * reach.cost(g, me, deed)) * g.has_spare(me.who)
        case "build":
            return 0.8 * (me.rupees > 5 and g.has_spare(me.loyalty))
        case "betray":
            theirs = [one for one in reach.victims(g, me) if one not in me.court]
            return max((0.5 + 3 * (one.suit == "political") for one in theirs), default=0)
        case "battle":
            return 2.5
    return 0


def _choices(g: Pamir, me: Leader) -> Iterator[tuple[float, Move]]:
    for card in me.court:
        bribe, free = standing.bribe_to_use(g, me, card), standing.is_favored(g, me, card)
        due = bribe.rupees if bribe else 0
        for deed in card.actions if card not in g.used and (free or g.actions) else ():
            if not reach.hindrance(g, me, deed) and due + reach.cost(g, me, deed) <= me.rupees:
                worth = _deed_worth(g, me, card, deed) - 0.7 * due
                yield (
                    worth * (5 if free else 1),
                    Move("use", {"card": card, "deed": Term.named(deed)}),
                )
    for card in me.hand if g.actions else ():
        if not (bribe := standing.bribe_to_play(g, me, card)) or bribe.rupees <= me.rupees:
            yield 1.2 * _worth(g, me, card), Move("play", {"card": card, "end": "right"})
    for card in market.on_offer(g) if g.actions else ():
        if not market.barred(g, me, card):
            worth = 0.2 + 0.6 * (market.stall_of(g, card).rupees - market.price(g, me, card))
            if card.kind == "check":
                worth += 5 * _lead(g, me) - 1
            elif card.kind == "court" and len(me.hand) < me.hand_limit:
                worth += max(0, 0.6 * _worth(g, me, card))
            yield worth, Move("buy", {"card": card})


def turn(g: Pamir, me: Leader) -> list[Move]:
    best = sorted(_choices(g, me), key=lambda choice: -choice[0])
    return [*(move for worth, move in best[:4] if worth > 0), Move("end", {})]
