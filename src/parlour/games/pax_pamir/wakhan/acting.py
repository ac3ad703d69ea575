"""Wakhan's use of the actions on her court cards."""

from parlour import Plan

from .. import deeds, events, hooks, market, pieces, reach, standing
from ..components import ACROSS, Card, Term
from ..state import WAKHAN, Leader, Pamir, Token
from . import senses
from .radicalizing import place


def _marches(g: Pamir, me: Leader) -> list[tuple[Token, str]]:
    """Towards rivals' tribes, without giving up a region."""

    def short(region: str) -> int:
        tribes = sum(g.count("tribe", region, seat) for seat in g.seats)
        return tribes - g.count("army", region, me.loyalty)

    def spare(army: Token) -> bool:
        rest = g.tokens.copy()
        rest.remove(army)
        return standing.ruler(g, army.at) != WAKHAN or standing.ruler(g, army.at, rest) == WAKHAN

    order = g.schemed.top.regions
    armies = [
        army for at in order if (army := Token("army", at, me.loyalty)) in g.tokens and spare(army)
    ]
    return [(army, to) for to in order if short(to) > 0 for army in armies if to in ACROSS[army.at]]


def _battlefield(g: Pamir, me: Leader, *, spies: bool) -> str | None:
    fields = reach.battlefields(g, me)
    cards = senses.ranked(g, [card for card in g.ring if card.id in fields])
    if spies:
        cards.sort(key=lambda card: -sum(token.at == card.id for token in g.tokens))
    regions = [] if spies else [one for one in g.schemed.top.regions if one in fields]
    return next(iter([*regions, *(card.id for card in cards)]), None)


def _prey(g: Pamir, me: Leader) -> list[Card]:
    return senses.ranked(g, [card for card in reach.victims(g, me) if card.prize])


def can(g: Pamir, card: Card, step: str) -> bool:
    me, deed = g.leaders[WAKHAN], step.removeprefix("spy_")
    bribe = standing.bribe_to_use(g, me, card)
    price = reach.cost(g, me, deed) + (bribe.rupees if bribe else 0)
    if deed not in card.actions or card in g.used or price > me.rupees:
        return False
    match deed:
        case "move":
            return bool(_marches(g, me))
        case "betray":
            return bool(_prey(g, me))
        case "battle":
            return _battlefield(g, me, spies=step != deed) is not None
        case "build" if not g.has_spare(me.loyalty):
            return False
    return not reach.hindrance(g, me, deed)


def act(g: Pamir, card: Card, step: str) -> list[Plan]:
    me, deed = g.leaders[WAKHAN], step.removeprefix("spy_")
    if bribe := standing.bribe_to_use(g, me, card):
        pieces.bribe(g, me, *bribe)
    g.used.append(card)
    g.emit(events.Used(WAKHAN, card, Term.named(deed)))
    match deed:
        case "tax":
            _tax(g, me, card.rank)
        case "gift":
            market.spend(g, me, reach.cost(g, me, deed) // 2)
            place(g, Token("gift", "", WAKHAN))
        case "build":
            _build(g, me)
        case "move":
            for _ in range(card.rank):
                for army, to in _marches(g, me)[:1]:
                    pieces.move(g, army, to)
        case "betray":
            market.spend(g, me, 1)
            prey = _prey(g, me)[0]
            pieces.discard(g, g.owner(prey), prey)
            pieces.take_prize(g, me, prey)
        case "battle":
            return _battle(g, me, card, _battlefield(g, me, spies=step != deed) or "")
    return []


def _tax(g: Pamir, me: Leader, rupees: int) -> None:
    for _ in range(rupees):
        if payers := reach.taxpayers(g, me):
            most = max(one.rupees for one in payers)
            deeds.levy(g, me, senses.by_arrow(g, [one for one in payers if one.rupees == most]))
        elif tills := reach.tills(g):
            deeds.levy(g, me, tills[0])


def _build(g: Pamir, me: Leader) -> None:
    region = next(one for one in g.schemed.top.regions if one in reach.ruled(g, me))
    army, powers = Token("army", region, me.loyalty), g.powers(me)
    for paid in range(deeds.MOST_PAYMENTS):
        if me.rupees >= 2 and g.has_spare(me.loyalty):
            market.spend(g, me, 1, paid)
            for _ in range(max([1, *hooks.BLOCKS_FOR_TWO(powers)])):
                place(g, army)
    for _ in range(sum(hooks.EXTRA_BLOCKS(powers))):
        place(g, army)


def _battle(g: Pamir, me: Leader, card: Card, site: str) -> list[Plan]:
    aftermath = []
    for _ in range(reach.strength(g, me, site, card)):
        foes = reach.foes(g, me, site)
        for kind in ("tribe", "spy", "army", "road"):
            if alike := [token for token in foes if token.kind == kind]:
                aftermath.append(deeds.strike(g, senses.by_arrow(g, alike)))
                break
    return aftermath
