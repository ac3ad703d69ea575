"""The Construction Company."""

from parlour import Move, Next, One, Plan, Sentence, Step, action, say

from . import automa, events, office, planner
from .components import ROOMS, Tile
from .office import Asked
from .state import City, Tenant


class Construction(Step):
    served: list[int] = []

    def run(self, g: City) -> Next:
        for spot, me in g.bookings("construction"):
            del g.booked[spot.place]
            if not me.automa:
                return [Build(me.who), self]
            automa.build(g, me, again=me.who in self.served)
            self.served.append(me.who)
        return None


class Builder(Asked):
    def acquire(self, g: City, tile: Tile) -> Plan | None:
        g.for_sale.remove(tile)
        g.emit(events.Built(*self.me(g).tag, tile))
        if tile.kind == "tenant":
            return Install(self.seat, tile)
        self.me(g).floors.append(tile)
        g.tally("floors", self.seat)
        return Furnish(self.seat) if "lofts" in tile.perks else None


class Build(Builder):
    """{seat} may buy an improvement."""

    def tiles(self, g: City) -> One[Tile]:
        me = self.me(g)
        return One(
            office.buildable(g, me),
            lambda tile: office.short_of(me, *office.price(g, me, tile)),
            "You can't build one that you have, or that isn't for sale.",
        )

    @action(tile=tiles)
    def build(self, g: City, tile: Tile) -> Next:
        """Build"""
        office.pay(self.me(g), *office.price(g, self.me(g), tile))
        return self.acquire(g, tile)

    @action()
    def done(self, g: City) -> Next:
        """Pass"""
        return None

    def shortlist(self, g: City) -> list[Move]:
        tiles = planner.tiles(g, self.me(g), self.tiles(g).options)
        return [Move("build", {"tile": tile}) for tile in tiles] or [Move("done", {})]


class Furnish(Builder):
    """{seat} must choose a free tenant improvement."""

    def arrive(self, g: City) -> Next:
        return self if self.tiles(g).options else None

    def tiles(self, g: City) -> One[Tile]:
        tiles = [tile for tile in office.buildable(g, self.me(g)) if tile.kind == "tenant"]
        return One(tiles, otherwise="Choose a tenant improvement that you don't have.")

    @action(tile=tiles)
    def build(self, g: City, tile: Tile) -> Next:
        """Build"""
        self.acquire(g, tile)
        self.me(g).tenants.append(Tenant(tile, "loft_1"))
        return None

    def shortlist(self, g: City) -> list[Move]:
        tiles = planner.tiles(g, self.me(g), self.tiles(g).options)
        return [Move("build", {"tile": tile}) for tile in tiles]


class Install(Asked):
    """{seat} must choose a place for {tile}."""

    tile: Tile

    def places(self, g: City) -> One[str]:
        lofts = [f"loft_{n + 1}" for n in range(self.me(g).perk("lofts"))]

        def label(place: str) -> Tile | Sentence:
            return say("Loft {n}", n=int(place[-1])) if place in lofts else Tile.named(place)

        places = [*lofts, *(room.id for room in ROOMS)]
        return One(places, otherwise="It goes on a room or an Empty Floor.", label=label)

    @action(place=places)
    def install(self, g: City, place: str) -> Next:
        """Put it here"""
        self.me(g).tenants.append(Tenant(self.tile, place))
        office.gain(self.me(g))  # Supplies are lost with the closet.
        return None

    def shortlist(self, g: City) -> list[Move]:
        return [Move("install", {"place": planner.place(self.me(g), self.places(g).options)})]
