"""Carrying out what cards and spaces bring about."""

from collections.abc import Iterable

from parlour.parts import Goods, changed

from . import events, hooks, housing
from .components import BUILDING, CARDS, GOODS, Card
from .state import ROUNDS, Player, Village
from .tasks import Effect, Later, Points, Task


def gain(g: Village, me: Player, goods: Goods, card: Card | None = None) -> None:
    if goods := changed({}, goods):
        me.goods = changed(me.goods, goods)
        me.gathered += sum(goods.get(good, 0) for good in BUILDING)
        g.emit(events.Got(me.seat, goods, card))


def pay(g: Village, me: Player, cost: Goods) -> None:
    """A price may hold a major improvement to give back, and less than none of a good."""
    due = {good: amount for good, amount in cost.items() if amount > 0}
    if due:
        g.emit(events.Paid(me.seat, due, None))
    for id in due.keys() - GOODS:
        del me.cards[card := Card.named(id)]
        g.majors = sorted([*g.majors, card], key=CARDS.index)
    me.goods = changed(me.goods, {good: due[good] for good in due if good in GOODS}, -1)
    gain(g, me, {good: -amount for good, amount in cost.items() if amount < 0})


def apply(g: Village, me: Player, effect: Effect, card: Card | None = None) -> None:
    match effect:
        case Task():
            me.agenda.append(effect.given_by(card))
        case Later(rounds, goods):
            for due in (one for one in rounds if g.round < one <= ROUNDS):
                me.coming[due] = changed(me.coming.get(due, {}), goods)
        case Points(amount):
            me.bonus += amount
            g.emit(events.Scored(me.seat, amount, card))
        case list():
            for part in effect:
                apply(g, me, part, card)
        case dict():
            gain(g, me, effect, card)


def apply_all(g: Village, me: Player, answers: Iterable[tuple[Card, Effect]]) -> None:
    for card, effect in answers:
        apply(g, me, effect, card)
    settle(g, me)


def settle(g: Village, me: Player) -> None:
    """After any change to a player's farm or goods."""
    for player in g.players:
        waiting = [card for card in player.cards if card not in player.uses]
        for card, effect in hooks.ONCE.each(waiting, g, player):
            player.uses[card] = 1
            apply(g, player, effect, card)
    housing.rehouse(me)
