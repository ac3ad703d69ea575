"""How an Automa hires, spends its time and builds."""

from . import events, office
from .components import JOB_PRICES, Term, Tile
from .state import City, Company, Tenant

BUILDINGS = ("consulting", "agency", "warehouse", "factory", "exchange", "construction")


def hire(g: City, me: Company) -> None:
    if me.automa and me.automa.hires and not me.staff and g.jobs in (0, len(JOB_PRICES) - 1):
        office.hire(g, me)
        me.deck.append("factory")


def _draw(g: City, me: Company) -> str:
    if len(me.drawn) == len(me.deck):
        me.drawn = []
    left = me.deck.copy()
    for card in me.drawn:
        left.remove(card)
    me.drawn.append(card := g.chance.pick(left))
    return card


def schedule(g: City, me: Company) -> None:
    """It passes over cards whose building is full."""
    me.time -= 1
    card = "office"
    if any(g.free(building) for building in BUILDINGS):
        while (card := _draw(g, me)) != "office" and not g.free(card):
            pass
    place = ""
    if card != "office":
        place = g.free(card)[-1 if card == "agency" else 0].place
        g.booked[place] = me.who
    g.emit(events.Booked(*me.tag, Term.named(card), place))


def build(g: City, me: Company, *, again: bool) -> None:
    kind = "achievement" if g.stage == 3 else "floor" if g.upswing >= 2 and not again else "tenant"
    if tile := _acquire(g, me, kind):
        me.deck.append("office")
        if "lofts" in tile.perks:
            _acquire(g, me, "tenant")


def _acquire(g: City, me: Company, kind: str) -> Tile | None:
    tiles = [one for one in office.buildable(g, me) if one.kind == kind and one.stage == g.stage]
    if not tiles:
        return None
    g.for_sale.remove(tile := g.chance.pick(tiles))
    if kind == "tenant":
        me.tenants.append(Tenant(tile, ""))
    else:
        me.floors.append(tile)
    g.emit(events.Built(*me.tag, tile))
    return tile
