"""What sets the factions apart, beyond their figures, conversions and special actions."""

from parlour.parts import changed

from . import hooks
from .components import BIG, Tile
from .power import GAIA

hooks.RETURN_AREA["terrans"] = lambda: 2

hooks.LODGES["lantids"] = lambda: True
hooks.BUILDING["lantids"] = lambda g, me, site: site.guest and me.has_institute and {"knowledge": 2}

hooks.NEED["xenos"] = lambda me: me.has_institute and 6

hooks.GAINING["gleens"] = lambda me, goods: (
    "qic_academy" not in me.buildings.values()
    and changed(goods, {"qic": -1, "ore": 1}, goods.get("qic", 0))
)
hooks.GAIA_PRICE["gleens"] = lambda: {"ore": 1}
hooks.BUILDING["gleens"] = lambda g, me, site: (
    site.building == "mine" and g.planets.get(site.at) == "gaia" and {"points": 2}
)
hooks.TOKEN["gleens"] = lambda site: site.building == "institute" and Tile.named("gleens_token")

hooks.CHARGING["taklons"] = lambda me: me.has_institute and 1

hooks.GROWS["ivits"] = lambda: True
hooks.NEED["ivits"] = lambda me: 7 * (me.federations + 1)
hooks.SATELLITE_PRICE["ivits"] = lambda: "qic"

hooks.BUILDING["geodens"] = lambda g, me, site: (
    site.building == "mine"
    and me.has_institute
    and all(g.planets[cell] != g.planets.get(site.at) for cell in me.colonies)
    and {"knowledge": 3}
)

hooks.BARRED["bal_taks"] = lambda me, track: track == "navigation" and not me.has_institute

hooks.UPGRADES["bescods"] = lambda: {
    "mine": ["trading_station"],
    "trading_station": ["lab", "academy", "qic_academy"],
    "lab": ["institute"],
}
hooks.FACTION_POWER["bescods"] = lambda g, me, cell: (
    me.has_institute and g.planets[cell] == "titanium" and 1
)

hooks.TOKEN_WORTH["nevlas"] = lambda me: me.has_institute and 2

hooks.ASHES["itars"] = lambda: GAIA

hooks.TILE_POWER["big_power"] = lambda building: building in BIG and 1
