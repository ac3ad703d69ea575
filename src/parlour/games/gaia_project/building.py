"""Mines, Gaia projects and upgrades: where they can go, what they cost and what they bring."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from parlour import One, Words
from parlour.parts import Goods, changed

from . import economy, events, federations, hooks, space
from .components import (
    BIG,
    POWERS,
    PRICES,
    PROJECT_PRICES,
    RANGES,
    STEP_PRICES,
    SUPPLY,
    UPGRADES,
    WHEEL,
    Term,
)
from .hooks import Site
from .state import Galaxy, Player

_NONE_LEFT = "You have none of that structure left."
_LONELY = {"credits": 3}


@lru_cache(maxsize=128)
def _reach(origins: tuple[str, ...], centres: tuple[str, ...]) -> dict[str, int]:
    far = [space.distances(origin, centres) for origin in origins]
    return dict(zip(far[0], map(min, zip(*map(dict.values, far), strict=True)), strict=True))


def fares(g: Galaxy, me: Player, boost: int = 0) -> Callable[[str], Goods]:
    """The Q.I.C. that it takes to reach a hex."""
    origins = tuple(cell for cell, kind in me.buildings.items() if kind != "former")
    far, free = _reach(origins, tuple(g.sectors)), RANGES[me.levels["navigation"]] + boost
    return lambda cell: {"qic": (far[cell] - free + 1) // 2} if far[cell] > free else {}


def steps_to(me: Player, planet: str) -> int:
    if planet not in WHEEL:
        return 0
    apart = abs(WHEEL.index(planet) - WHEEL.index(me.faction.home))
    return min(apart, len(WHEEL) - apart)


class Survey:
    """The planets as one player finds them, with free steps or a longer range."""

    def __init__(self, g: Galaxy, me: Player, steps: int = 0, boost: int = 0) -> None:
        self.g, self.me, self.steps, self.boost = g, me, steps, boost
        self.fare, self.usual_fare = fares(g, me, boost), fares(g, me)
        self.occupants = g.occupants
        self.lodges = any(hooks.LODGES(me.cards))
        self.has_mine = g.built(me, "mine") < SUPPLY["mine"]

    def _wasted(self, site: Site) -> Words | None:
        if self.steps and not site.steps:
            return "That planet needs no terraforming."
        if self.boost and self.fare(site.at) == self.usual_fare(site.at):
            return "You can reach that planet without the booster."
        return None

    def mine(self, cell: str) -> Site | Words:
        me, planet = self.me, self.g.planets[cell]
        if not self.has_mine:
            return _NONE_LEFT
        if planet == "transdim":
            return "A transdim planet must first become a Gaia planet."
        if me.buildings.get(cell) == "former" and not self.boost:
            site = Site(cell, "mine", PRICES["mine"])
        elif cell in self.occupants:
            if not self.lodges or cell in me.buildings or self.occupants[cell] == "former":
                return "That planet is taken."
            site = Site(cell, "mine", PRICES["mine"] | self.fare(cell), guest=True)
        else:
            steps = steps_to(me, planet)
            price = STEP_PRICES[me.levels["terraforming"]] * max(0, steps - self.steps)
            more = {"ore": price}
            if planet == "gaia":
                more = hooks.GAIA_PRICE.first(me.cards, {"qic": 1})
            site = Site(cell, "mine", economy.total([PRICES["mine"], more, self.fare(cell)]), steps)
        return self._wasted(site) or economy.short_of(me, site.cost) or site

    def project(self, cell: str) -> Site | Words:
        if self.g.planets[cell] != "transdim":
            return "A Gaia project needs a transdim planet."
        if not self.me.goods["formers"]:
            return "You have no Gaiaformer free."
        if cell in self.occupants:
            return "That planet is taken."
        tokens = PROJECT_PRICES[self.me.levels["gaiaforming"]]
        site = Site(cell, "former", {"project": tokens} | self.fare(cell))
        return self._wasted(site) or economy.short_of(self.me, site.cost) or site

    def either(self, cell: str) -> Site | Words:
        return self.project(cell) if self.g.planets[cell] == "transdim" else self.mine(cell)

    def within_means(self) -> list[str]:
        """Spares pricing the far side of the galaxy."""
        me = self.me
        return [
            cell
            for cell in self.g.planets
            if self.fare(cell).get("qic", 0) <= me.goods["qic"] or cell in me.buildings
        ]

    def choice(self, judge: Callable[[str], Site | Words], otherwise: Words) -> One[str]:
        def explain(cell: str) -> Words | None:
            why = judge(cell) if cell in self.g.planets else "There is no planet there."
            return None if isinstance(why, Site) else why

        found = (judge(cell) for cell in self.within_means())
        sites = [site for site in found if isinstance(site, Site)]
        return offer(self.g, self.me, sites, otherwise, explain)


def offer(
    g: Galaxy,
    me: Player,
    sites: Iterable[Site],
    otherwise: Words,
    explain: Callable[[str], Words | None] | None = None,
) -> One[str]:
    by_hex = {site.at: site for site in sites}
    return One(
        list(by_hex),
        otherwise=otherwise,
        explain=explain,
        label=g.landmark,
        note=lambda cell: preview(g, me, by_hex[cell]),
    )


def upgrades(g: Galaxy, me: Player, cell: str) -> list[Site]:
    if cell in me.guests or g.planets.get(cell) == "lost":
        return []
    sites = []
    for kind in hooks.UPGRADES.first(me.cards, UPGRADES).get(me.buildings[cell], []):
        lonely = kind == "trading_station" and not any(g.near(cell, one) for one in g.others(me))
        sites.append(Site(cell, kind, changed(PRICES[kind], _LONELY, lonely)))
    return sites


def why_not_upgrade(g: Galaxy, me: Player, site: Site) -> Words | None:
    if g.built(me, site.building) == SUPPLY[site.building]:
        return _NONE_LEFT
    return economy.short_of(me, site.cost)


def rewards(g: Galaxy, me: Player, site: Site) -> economy.Rewards:
    kind = site.building
    on_gaia = kind == "mine" and not site.guest and g.planets.get(site.at) == "gaia"
    deeds = {"big" if kind in BIG else kind: 1, "step": site.steps, "gaia_mine": on_gaia}
    found = economy.triggered(g, me, deeds)
    found += [("faction", goods) for goods in hooks.BUILDING(me.cards, g, me, site)]
    return found + [("", {"tech": 1})] * (kind in ("lab", "academy", "qic_academy"))


def preview(g: Galaxy, me: Player, site: Site) -> economy.Deal:
    return economy.deal(me, site.cost, rewards(g, me, site))


def place(g: Galaxy, me: Player, site: Site) -> None:
    me.goods["formers"] += (me.buildings.get(site.at) == "former") - (site.building == "former")
    me.buildings[site.at], g.last = site.building, [site.at]
    me.guests += [site.at] * site.guest
    planet = Term.named(g.planets[site.at]) if site.at in g.planets else None
    kind, cost = Term.named(site.building), events.worded(site.cost)
    g.emit(events.Built(me.seat, site.at, kind, planet, g.sector(site.at), cost))


def build(g: Galaxy, me: Player, site: Site | Words) -> None:
    assert isinstance(site, Site)
    earned = rewards(g, me, site)
    economy.pay(g, me, site.cost)
    place(g, me, site)
    federations.absorb(me)
    economy.reward(g, me, earned)
    for token in hooks.TOKEN(me.cards, site):
        federations.earn(g, me, token)
    if site.building in POWERS:
        g.fresh.append((me.seat, site.at))
        g.tally("mines" if site.building == "mine" else "upgrades", me.seat)
