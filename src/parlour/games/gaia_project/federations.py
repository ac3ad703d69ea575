"""Forming federations, and their tokens."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from parlour import Custom, IllegalMove, Words, say

from . import economy, events, hooks, space
from .components import POWERS, Tile
from .networks import Group, Search, around, bits, names, pieces, spread
from .state import Galaxy, Player

NEED, MOST_SATELLITES = 7, 25
_MOST_PROPOSALS = 6


@dataclass(frozen=True)
class Prospect:
    """All that a player's next federation depends on."""

    groups: tuple[Group, ...]
    """Buildings that touch. The first is the federation that must grow, if `root` is 1."""
    root: int
    free: int
    need: int
    most: int
    """Satellites."""

    @property
    def own(self) -> int:
        return sum(group.hexes for group in self.groups)

    def completed(self, hexes: int) -> int:
        """Buildings that touch a federation are part of it."""
        return spread(hexes | self.groups[0].hexes * self.root, self.own)

    def fault(self, hexes: int) -> Words | None:
        if hexes & ~self.own & ~self.free:
            return "A federation can't cross others' planets, or touch your earlier federations."
        inside = [group for group in self.groups if group.hexes & hexes]
        power, count = sum(group.power for group in inside), (hexes & self.free).bit_count()
        if power < self.need:
            return say("That is {n} power, and it takes {need}.", n=power, need=self.need)
        if len(list(pieces(hexes))) > 1:
            return "It must all hang together. Add satellites."
        if count > self.most:
            return say("You can place only {n} {n|satellite|satellites}.", n=self.most)
        if count and any(Search(inside, self.free, self.need, self.root).whole_sets(count - 1)):
            return "These buildings, or some of them, can be federated with fewer satellites."
        others = [group.hexes for group in self.groups if group not in inside]
        if count and any(Search(inside, self.free, power, 0, others).whole_sets(count - 1)):
            return "It takes fewer satellites to go by way of your other buildings."
        return None


@lru_cache(maxsize=16)
def _empty(centres: tuple[str, ...], planets: tuple[str, ...]) -> int:
    return bits(space.grid(centres)) & ~bits(planets)


def _prospect(g: Galaxy, me: Player) -> Prospect:
    powers = {
        bits([cell]): economy.power_of(g, me, cell) if kind in POWERS else 1
        for cell, kind in me.buildings.items()
        if kind != "former"
    }
    built, old = sum(powers), bits(me.federated)
    grows = bool(old and any(hooks.GROWS(me.cards)))
    parts = [old] * grows + list(pieces(built & ~old))
    groups = (Group(part, sum(n for cell, n in powers.items() if cell & part)) for part in parts)
    free = _empty(tuple(g.sectors), tuple(g.planets)) & ~built & ~(old if grows else around(old))
    most = min(economy.stock(me, _satellite_price(me)), MOST_SATELLITES - len(me.satellites))
    return Prospect(tuple(groups), grows, free, hooks.NEED.first(me.cards, NEED, me), most)


def _satellite_price(me: Player) -> str:
    return hooks.SATELLITE_PRICE.first(me.cards, "tokens")


@lru_cache(maxsize=256)
def cheapest(prospect: Prospect) -> list[list[str]]:
    """Of those with the fewest satellites, the ones that leave the most for another."""
    if sum(group.power for group in prospect.groups) < prospect.need:
        return []
    search = Search(prospect.groups, prospect.free, prospect.need, prospect.root)
    found = set()
    for chosen in next(filter(None, search.whole_sets(prospect.most)), []):
        members = (one.hexes for at, one in enumerate(prospect.groups) if chosen >> at & 1)
        found.add(prospect.completed(sum(members) | search.satellites(chosen)))

    def waste(hexes: int) -> tuple[int, int]:
        return sum(one.power for one in prospect.groups if one.hexes & hexes), hexes

    return [names(hexes) for hexes in sorted(found, key=waste)[:_MOST_PROPOSALS]]


def proposals(g: Galaxy, me: Player) -> list[list[str]]:
    return cheapest(_prospect(g, me))


def why_not(g: Galaxy, me: Player) -> Words | None:
    if not any(g.tokens.values()):
        return "No federation token is left."
    prospect = _prospect(g, me)
    if (power := sum(group.power for group in prospect.groups)) < prospect.need:
        return say("That is {n} power, and it takes {need}.", n=power, need=prospect.need)
    return None if cheapest(prospect) else "You can't pay for enough satellites."


def choice(g: Galaxy, me: Player) -> Custom[list[str]]:
    prospect = _prospect(g, me)

    def parse(raw: Any) -> list[str]:
        if type(raw) is not list or not raw or any(cell not in g.grid for cell in raw):
            raise IllegalMove("Choose the federation's buildings and satellites.")
        hexes = prospect.completed(bits(raw))
        if why := prospect.fault(hexes):
            raise IllegalMove(why)
        return names(hexes)

    return Custom(parse, lambda: cheapest(prospect))


def form(g: Galaxy, me: Player, hexes: list[str]) -> None:
    new = [cell for cell in hexes if cell not in me.federated]
    satellites = [cell for cell in new if cell not in me.buildings]
    me.federated += new
    me.satellites += satellites
    me.federations, g.last = me.federations + 1, new.copy()
    if satellites:
        economy.pay(g, me, {_satellite_price(me): len(satellites)})
    g.emit(events.Federated(me.seat, len(satellites)))
    g.tally("federations", me.seat)


def absorb(me: Player) -> None:
    """A building that touches a federation joins it."""
    if old := bits(me.federated):
        built = bits(cell for cell, kind in me.buildings.items() if kind != "former")
        me.federated += names(spread(old, built) & ~old)


def rewards(g: Galaxy, me: Player, token: Tile) -> economy.Rewards:
    return [("token", token.gives), *economy.triggered(g, me, {"federation": 1})]


def earn(g: Galaxy, me: Player, token: Tile) -> None:
    me.tokens.append(token)
    me.green += token.gives.keys() != {"points"}
    g.emit(events.Took(me.seat, token))
    economy.reward(g, me, rewards(g, me, token))
