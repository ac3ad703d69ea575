"""Who rules, who is owed a bribe, and what a Dominance Check would score."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from . import hooks
from .components import COALITIONS, Card
from .state import WAKHAN, Leader, Pamir, Token


class Bribe(NamedTuple):
    to: int
    rupees: int


def ruler(g: Pamir, region: str, tokens: Sequence[Token] | None = None) -> int | None:
    here = Counter(
        one.whose for one in (g.tokens if tokens is None else tokens) if one.at == region
    )
    armies = {coalition: here[coalition] for coalition in COALITIONS}
    strength = {
        one.who: here[one.who]
        + (max(armies.values()) if one.who == WAKHAN else armies[one.loyalty])
        for one in g.leaders
        if here[one.who]
    }
    best = max(strength.values(), default=0)
    strongest = [who for who, pieces in strength.items() if pieces == best]
    return strongest[0] if len(strongest) == 1 and best > max(armies.values()) else None


def _exempt(g: Pamir, leader: Leader, kind: str) -> bool:
    return any(kind in kinds for kinds in hooks.NO_BRIBES(g.powers(leader)))


def bribe_to_play(g: Pamir, leader: Leader, card: Card) -> Bribe | None:
    region = card.region or ""
    who = ruler(g, region)
    if who is None or who == leader.who or _exempt(g, leader, "ruler"):
        return None
    return Bribe(who, g.count("tribe", region, who))


def bribe_to_use(g: Pamir, leader: Leader, card: Card) -> Bribe | None:
    spies = Counter(int(token.whose) for token in g.tokens if token.at == card.id).most_common(2)
    if not spies or spies[0][0] == leader.who or (len(spies) > 1 and spies[0][1] == spies[1][1]):
        return None
    return None if _exempt(g, leader, "spies") else Bribe(*spies[0])


def is_favored(g: Pamir, leader: Leader, card: Card) -> bool:
    return card.suit == g.favored or any(hooks.FAVORED(g.powers(leader), card))


def dominant(g: Pamir) -> str | None:
    *_, (second, _), (most, coalition) = sorted((g.in_play(one), one) for one in COALITIONS)
    return coalition if most - second >= min([4, *hooks.LEAD(g.all_powers)]) else None


def influence(g: Pamir, leader: Leader, coalition: str) -> int:
    powers = g.powers(leader)
    patriots = sum(card.patriot == coalition for card in leader.court)
    gifts = g.count("gift", "", leader.who) * prod(hooks.GIFT_FACTOR(powers))
    prizes = sum(card.prize == coalition for card in leader.prizes)
    return 1 + patriots * prod(hooks.PATRIOT_FACTOR(powers)) + gifts + prizes


def awards(g: Pamir, *, final: bool) -> dict[int, int]:
    if coalition := dominant(g):
        loyal = [one for one in g.leaders if one.loyalty == coalition or one.who == WAKHAN]
        places, merit = [5, 3, 1], {one.who: influence(g, one, coalition) for one in loyal}
    else:
        places, merit = [3, 1], {one.who: g.in_play(one.who) for one in g.leaders}
    ranked, points = sorted(merit.values(), reverse=True), {}
    for who, own in merit.items():
        first, tied = ranked.index(own), ranked.count(own)
        points[who] = sum(places[first : first + tied]) * (2 if final else 1) // tied
    return points
