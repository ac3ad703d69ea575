"""How a bot builds: for points now, and towards the nearest habitat of each of its cards."""

from collections import defaultdict
from functools import cache

from parlour import Move

from .animals import Animal
from .sides import SIDES
from .table import GROUP, LAST_SPACES, Land, Table
from .tokens import GROWN, STACKS, Token

NEVER = 99
HOPE = (1, 0.62, 0.42, 0.3, 0.2, 0.13, 0.08, 0.05)
"""The share of a cube's points to count on, by the tokens that its habitat still needs."""
PROMISE = {"wood": 1.6, "wood wood": 3.8, "brick": 1, "stone": 1, "stone stone": 1.8, "field": 0.8}
"""What a stack may yet score, beyond what it does."""
ROOM = 1.2
"""What an empty space is worth."""

NEEDS = {
    landscape: {
        below: len(stack.split()) - len(below.split())
        for stack in STACKS
        for below in ("", *STACKS)
        if STACKS[stack] == landscape and stack.startswith(below)
    }
    for landscape in STACKS.values()
}
"""For each landscape, the tokens that a stack needs to become it."""

Site = list[tuple[str, dict[str, int]]]
"""The spaces of a habitat, the cube's first, each with its row of `NEEDS`."""


@cache
def sites(side: str, card: Animal) -> list[Site]:
    grid, found = SIDES[side].grid, {}
    needs = [NEEDS[landscape.value] for landscape in (card.home, *card.others)]
    for home in grid:
        q, r = grid.place(home)
        for places in card.shape.turned():
            spaces = [home, *(grid.at(q + dq, r + dr) or "" for dq, dr in places)]
            if all(spaces):
                found[tuple(spaces)] = list(zip(spaces, needs, strict=True))
    return list(found.values())


def nearest(g: Table, land: Land, card: Animal) -> tuple[int, list[Site]]:
    """The fewest tokens that would make a habitat, and where."""
    least, best, stacks, cubes = len(HOPE) - 1, [], land.stacks, land.cubes
    for site in sites(g.options.side, card):
        cost = NEVER * (site[0][0] in cubes)
        for space, needs in site:
            need = needs.get(stacks.get(space, ""), NEVER)
            cost += NEVER if need and space in cubes else need
        if cost < least:
            least, best = cost, [site]
        elif cost == least:
            best.append(site)
    return least, best


def prize(g: Table, land: Land, card: Animal) -> float:
    """What the next cube is worth, with a part of those that it leads to."""
    return 14 if card.counts else g.next_cube(land, card) * 0.6 + card.points[-1] / card.cubes * 0.7


def future(g: Table) -> float:
    """From 0 to 1: how much of what is planned there will be time to build."""
    room = (min(g.empty(other) for other in g.lands) - LAST_SPACES) / GROUP
    turns = len(g.bag) / GROUP / (len(g.groups) if g.solo else len(g.lands))
    return max(0.05, min(1, room / 1.5, turns / 2))


def placements(g: Table, land: Land, tokens: set[Token]) -> dict[Token, tuple[float, str]]:
    """The best space for each token, and its worth there."""
    wishes: dict[tuple[Token, str], float] = defaultdict(float)
    ahead = future(g)
    for card in land.unfinished():
        cost, found = nearest(g, land, card)
        worth = prize(g, land, card) * (1 if cost <= GROUP else ahead)
        helps: dict[tuple[Token, str], float] = {}
        for space, needs in (part for site in found for part in site):
            below = land.stacks.get(space, "")
            for token in tokens:
                if needs.get(GROWN[token].get(below, "?"), NEVER) < needs[below]:
                    helps[token, space] = worth * (HOPE[cost - 1] - HOPE[cost] + 0.15)
                elif len(found) == 1:
                    helps[token, space] = -worth * HOPE[cost] / 2
        for placement, help_given in helps.items():
            wishes[placement] += help_given
    terrain, spirit = g.terrain(land), land.spirit()

    def value(token: Token, space: str) -> tuple[float, str]:
        below = land.stacks.get(space, "")
        later = PROMISE.get(GROWN[token][below], 0) - PROMISE.get(below, 0 if below else ROOM)
        return terrain.gain(token, space, spirit) + later * ahead + wishes[token, space], space

    return {token: max(value(token, s) for s in g.open_to(land, token)) for token in tokens}


def best_move(g: Table, land: Land, may_take_card: bool) -> Move:
    for card in land.unfinished():
        # A cube closes its space, so the tokens go first.
        if g.held == [] and (homes := g.homes(land, card)):
            return Move("settle", {"card": card, "space": min(homes)})
    if may_take_card and (g.held == [] or len(land.unfinished()) < 2):
        card = max(g.market.offered, key=lambda c: prize(g, land, c) * HOPE[nearest(g, land, c)[0]])
        return Move("take_card", {"card": card})
    if g.held is None:
        best = placements(g, land, {token for group in g.groups for token in group})
        full = [at for at, group in enumerate(g.groups) if group]
        group = max(full, key=lambda at: sum(best[token][0] for token in g.groups[at]))
        return Move("take_tokens", {"group": group})
    if g.held:
        best = placements(g, land, set(g.held))
        # Leaves and brick finish a stack, so they wait for what may go under them.
        token = max(g.held, key=lambda t: (t.id not in ("leaves", "brick"), best[t]))
        return Move("place", {"token": token, "space": best[token][1]})
    return Move("end_turn")


def outlook(g: Table, land: Land) -> float:
    """The score that a player can expect of what they have begun."""
    planned = sum(prize(g, land, c) * HOPE[nearest(g, land, c)[0]] for c in land.unfinished())
    begun = sum(PROMISE.get(stack, 0) for s, stack in land.stacks.items() if s not in land.cubes)
    return sum(g.points(land)) + (planned + begun + ROOM * g.empty(land)) * future(g)
