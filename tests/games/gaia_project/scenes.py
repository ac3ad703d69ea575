"""Two factions in an empty galaxy, in a round that scores nothing."""

import parlour
from parlour.games.gaia_project import founding
from parlour.games.gaia_project.components import Faction, Tile, tiles
from parlour.games.gaia_project.power import Power
from parlour.games.gaia_project.rules import Round
from parlour.games.gaia_project.state import Player
from parlour.games.gaia_project.turn import Turn
from parlour.testing import arrange, refusal, state

GOODS = {"credits": 15, "ore": 10, "knowledge": 5, "qic": 2}
HOME, FAR = "0,0", "-7,3"


def equip(g, me, buildings, levels=None, power=None, techs=(), tokens=(), booster=None, **rest):
    me.buildings = dict(buildings)
    for cell, kind in buildings.items():
        if kind != "space_station":
            g.planets.setdefault(cell, me.faction.home)
    me.levels = dict.fromkeys(me.levels, 0) | (levels or {})
    me.goods = GOODS | {"formers": 0} | {g: rest.pop(g) for g in (*GOODS, "formers") if g in rest}
    me.power = Power([0, *(power or (4, 4, 4))], rest.pop("stone", -1))
    me.techs, me.tokens = [*map(Tile.named, techs)], [*map(Tile.named, tokens)]
    me.booster = booster and Tile.named(booster)
    for name, value in rest.items():
        setattr(me, name, value)


class Scene:
    def __init__(self, faction="firaks", buildings=None, planets=None, rival=None, **mine):
        """`rival` has the other's figures; `scoring`, `round` and `start` set the moment."""
        self.match = parlour.start("gaia_project", 2, seed=1, options=mine.pop("options", {}))
        start, rival = mine.pop("start", None), {"buildings": {FAR: "mine"}} | (rival or {})
        with arrange(self.match) as g:
            g.players, g.planets = [Player(0), Player(1)], dict(planets or {})
            founding.settle(g, 0, Faction.named(faction))
            founding.settle(g, 1, Faction.named("ambas" if faction == "geodens" else "geodens"))
            g.table, g.round = [0, 1], mine.pop("round", 1)
            g.techs, g.advanced, g.boosters = tiles("tech"), tiles("advanced")[:6], tiles("booster")
            g.advanced[0] = Tile.named(mine.pop("advanced", "ore_action"))
            g.scorings = [Tile.named(mine.pop("scoring", "most_types"))] * 6
            g.prize = Tile.named("seven_ore")
            equip(g, g.players[0], buildings or {HOME: "mine"}, **mine)
            equip(g, g.players[1], **rival)
        self.before = self.figures
        with arrange(self.match, then=start or [Turn(0), Round()]):
            pass

    @property
    def g(self):
        return state(self.match)

    @property
    def me(self):
        return self.g.players[0]

    @property
    def figures(self):
        return self.me.goods | {"points": self.me.score}

    @property
    def change(self):
        now = self.figures
        return {good: now[good] - n for good, n in self.before.items() if now[good] != n}

    @property
    def areas(self):
        """I, II and III."""
        return tuple(self.me.power.areas[1:])

    @property
    def asked(self):
        seat = self.match.active[0]
        return seat, self.match.prompt(seat).kind

    def do(self, action, **args):
        self.match.play(self.asked[0], action, **args)
        return self

    def convert(self, *trades):
        for trade in trades:
            self.do("convert", trade=trade)
        return self

    def why(self, action, **args):
        return refusal(self.match, self.asked[0], action, **args)

    def offer(self, action):
        prompt = self.match.prompt(self.asked[0])
        return next((one.choice for one in prompt.actions if one.name == action), None)


def new_round(*args, **named):
    return Scene(*args, start=Round(), **named)


def neighbour_builds(faction="firaks", building="mine", wishes=None, **mine):
    scene = Scene(
        faction,
        {HOME: building},
        {"2,0": "volcanic"},
        {"buildings": {"3,0": "mine"}},
        start=[Turn(1), Round()],
        **mine,
    )
    scene.match.prefer(0, wishes or {})
    return scene.do("build", at="2,0").do("done")
