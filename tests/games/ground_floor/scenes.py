"""Plain companies in seat order, about to run one step of a stable round."""

import parlour
from parlour.games.ground_floor.components import TILES, Tile
from parlour.games.ground_floor.scheduling import Hire, Schedule
from parlour.games.ground_floor.state import Tenant
from parlour.testing import arrange, refusal, state

PAUSE = Hire(0, [])
"""A question that holds the game still after the step."""


def company(me, floors=(), remodeled=(), tenants=None, **fields):
    me.floors, me.remodeled = [*map(Tile.named, floors)], [*map(Tile.named, remodeled)]
    me.tenants = [Tenant(Tile.named(tile), at) for tile, at in (tenants or {}).items()]
    for name, value in fields.items():
        setattr(me, name, value)


class Scene:
    """`firms` changes the first companies, and other keywords the city."""

    def __init__(self, step=None, *firms, players=4, economy="stable", options=None, **city):
        self.match = parlour.start("ground_floor", players, seed=1, options=options or {})
        with arrange(self.match, then=[step or Schedule(0), PAUSE]) as g:
            g.order, g.economies, g.booked = [me.who for me in g.companies], [economy] * 7, {}
            g.for_sale = [tile for tile in TILES if tile.stage]
            for me, firm in zip(g.companies, [*firms, *[{}] * 5], strict=False):
                goods = {} if me.automa else {"money": 20, "info": 20, "supply": 1}
                company(me, specialty=Tile.named("inheritance"), **{"time": 4, **goods, **firm})
            for name, value in city.items():
                setattr(g, name, Tile.named(value) if name == "event" else value)

    @property
    def g(self):
        return state(self.match)

    @property
    def me(self):
        return self.g.companies[0]

    @property
    def asked(self):
        [seat] = self.match.active
        return seat, self.match.prompt(seat).kind

    def change(self, who=0):
        """In money, info and supplies."""
        one = self.g.companies[who]
        return one.money - 20, one.info - 20, one.supply - 1

    def each(self, field):
        return [getattr(one, field) for one in self.g.companies]

    def do(self, action, **args):
        self.match.play(self.asked[0], action, **args)
        return self

    def why(self, action, **args):
        return refusal(self.match, self.asked[0], action, **args)
