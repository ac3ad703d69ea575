"""Placing and removing pieces and court cards, with all that follows from it."""

from . import events, hooks
from .components import Card, Term
from .state import WAKHAN, Leader, Pamir, Token


def place(g: Pamir, token: Token) -> None:
    g.tokens.append(token)
    g.fresh.append(token)
    g.emit(events.Placed(token))


def remove(g: Pamir, token: Token) -> None:
    g.tokens.remove(token)
    g.emit(events.Removed(token))
    _left(g, token)


def move(g: Pamir, token: Token, to: str) -> None:
    g.tokens[g.tokens.index(token)] = moved = token.but(at=to)
    if token in g.fresh:
        g.fresh[g.fresh.index(token)] = moved
    g.emit(events.Moved(token, to))
    _left(g, token)


def _left(g: Pamir, token: Token) -> None:
    """The last tribe of a region takes its political cards with it."""
    if token.kind == "tribe" and token not in g.tokens:
        leader = g.leaders[int(token.whose)]
        while cards := _politicians(leader, token.at):
            discard(g, leader, cards[0])


def _politicians(leader: Leader, region: str | None) -> list[Card]:
    return [card for card in leader.court if (card.suit, card.region) == ("political", region)]


def discard(g: Pamir, leader: Leader, card: Card) -> None:
    """From the court or the hand."""
    g.emit(events.Discarded(leader.who, card))
    if card not in leader.court:
        leader.hand.show(card)
        leader.hand.remove(card)
        return
    leader.court.remove(card)
    g.tokens = [token for token in g.tokens if token.at != card.id]
    if card.places("leverage"):
        if repaid := min(2, leader.rupees):
            g.emit(events.Leveraged(leader.who, -repaid))
        leader.rupees -= repaid
        leader.debt += 0 if leader.who == WAKHAN else 2 - repaid
    if card.suit == "political" and not _politicians(leader, card.region):
        while (tribe := Token("tribe", card.region or "", leader.who)) in g.tokens:
            remove(g, tribe)


def side_with(g: Pamir, leader: Leader, coalition: str) -> None:
    """Wakhan keeps all that she has."""
    if leader.who == WAKHAN or leader.loyalty == coalition:
        return
    g.emit(events.Sided(leader.who, Term.named(coalition)))
    old, leader.loyalty, leader.prizes = leader.loyalty, coalition, []
    g.tokens = [token for token in g.tokens if token != Token("gift", "", leader.who)]
    while patriots := [card for card in leader.court if card.patriot == old]:
        discard(g, leader, patriots[0])


def take_prize(g: Pamir, leader: Leader, card: Card) -> None:
    side_with(g, leader, card.prize or "")
    leader.prizes.append(card)
    g.emit(events.Prized(leader.who, card))


def favor(g: Pamir, suit: str) -> None:
    if suit != g.favored and not hooks.FIXES_SUIT(g.all_powers):
        g.favored = suit
        g.emit(events.Favored(Term.named(suit)))


def borrow(g: Pamir, leader: Leader, rupees: int) -> None:
    leader.rupees += rupees
    g.emit(events.Leveraged(leader.who, rupees))


def bribe(g: Pamir, leader: Leader, to: int, rupees: int) -> None:
    leader.rupees -= rupees
    g.leaders[to].rupees += rupees
    g.emit(events.Bribed(leader.who, to, rupees))


def clear(g: Pamir, region: str) -> None:
    while found := [token for token in g.tokens if token.at == region]:
        remove(g, found[0])
