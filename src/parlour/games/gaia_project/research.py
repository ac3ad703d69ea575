"""The research tracks and the tech tiles."""

from parlour import Move, Next, One, Words, action
from parlour.parts import Goods

from . import economy, events, hooks, planner
from .components import LEVELS, TOP_LEVEL, TRACKS, Term, Tile
from .state import Asked, Galaxy, Player

PRICE = {"knowledge": 4}
_GREEN = "That takes a federation token with its green side up."


def _barred(g: Galaxy, me: Player, track: str) -> Words | None:
    level = me.levels[track]
    if level == TOP_LEVEL:
        return "You are at the top of that track."
    if any(hooks.BARRED(me.cards, me, track)):
        return "Your faction can't advance there yet."
    if level == TOP_LEVEL - 1:
        if any(player.levels[track] == TOP_LEVEL for player in g.players):
            return "Only one player can reach level 5."
        return None if me.green else _GREEN
    return None


def rewards(g: Galaxy, me: Player, track: str) -> economy.Rewards:
    level = me.levels[track] + 1
    tile = LEVELS.get(f"{track}_{level}")
    found = [("level", economy.yield_of(g, me, tile))] if tile else []
    return found + [("", {"charge": 3})] * (level == 3) + economy.triggered(g, me, {"advance": 1})


def choice(g: Galaxy, me: Player, tracks: list[str], cost: Goods) -> One[Term]:
    poor = economy.short_of(me, cost)
    return One(
        map(Term.named, tracks),
        unless=lambda track: _barred(g, me, track.id) or poor,
        otherwise="You can't advance there now.",
        note=lambda track: economy.deal(me, cost, rewards(g, me, track.id)),
    )


def advance(g: Galaxy, me: Player, track: Term) -> None:
    earned = rewards(g, me, track.id)
    me.levels[track.id] = level = me.levels[track.id] + 1
    me.green -= level == TOP_LEVEL
    g.emit(events.Advanced(me.seat, track, level, LEVELS.get(f"{track.id}_{level}")))
    g.tally("research", me.seat)
    economy.reward(g, me, earned)


class Advance(economy.Granted):
    """{seat} may advance in research."""

    tracks: list[str]

    def options(self, g: Galaxy) -> One[Term]:
        return choice(g, self.me(g), self.tracks, {})

    @action(track=options)
    def research(self, g: Galaxy, track: Term) -> Next:
        """Research"""
        advance(g, self.me(g), track)
        return None

    @action()
    def decline(self, g: Galaxy) -> Next:
        """Decline"""
        return None

    def shortlist(self, g: Galaxy) -> list[Move]:
        return planner.ranked(planner.tracks(g, self.me(g), self.options(g)))


def _tech_choice(g: Galaxy, me: Player) -> One[Tile]:
    def unless(tile: Tile) -> Words | None:
        if tile.kind == "tech":
            return "You have that tile." if tile in me.techs or tile in me.covered else None
        if me.levels[TRACKS[g.advanced.index(tile)]] < TOP_LEVEL - 1:
            return "An advanced tile takes level 4 of its track."
        if not any(one.kind == "tech" for one in me.techs):
            return "An advanced tile must cover a standard one."
        return None if me.green else _GREEN

    return One(
        [*g.techs, *filter(None, g.advanced)],
        unless=unless,
        otherwise="There is no tech tile that you can take.",
        note=lambda tile: economy.deal(me, {}, _at_once(g, me, tile)),
    )


def _at_once(g: Galaxy, me: Player, tile: Tile) -> economy.Rewards:
    return [(tile.kind, economy.yield_of(g, me, tile))] if tile.when == "now" else []


class TakeTech(economy.Granted):
    """{seat} must take a tech tile."""

    def options(self, g: Galaxy) -> One[Tile]:
        return _tech_choice(g, self.me(g))

    @action(tile=options)
    def take(self, g: Galaxy, tile: Tile) -> Next:
        """Take"""
        me = self.me(g)
        me.techs.append(tile)
        g.emit(events.Took(self.seat, tile))
        economy.reward(g, me, _at_once(g, me, tile))
        if tile.kind == "tech":
            return Advance(self.seat, g.tracks_of(tile))
        g.advanced[g.advanced.index(tile)] = None
        me.green -= 1
        return [Cover(self.seat), Advance(self.seat, [*TRACKS])]

    def shortlist(self, g: Galaxy) -> list[Move]:
        return planner.takes(g, self.me(g), self.options(g))


class Cover(Asked):
    """{seat} must cover a standard tech tile."""

    def tiles(self, g: Galaxy) -> One[Tile]:
        standard = [tile for tile in self.me(g).techs if tile.kind == "tech"]
        return One(standard, otherwise="Choose one of your standard tech tiles.")

    @action(tile=tiles)
    def cover(self, g: Galaxy, tile: Tile) -> Next:
        """Cover"""
        self.me(g).techs.remove(tile)
        self.me(g).covered.append(tile)
        g.emit(events.Covered(self.seat, tile))
        return None

    def shortlist(self, g: Galaxy) -> list[Move]:
        least = min(self.tiles(g).options, key=lambda tile: planner.lasting(g, self.me(g), tile))
        return [Move("cover", {"tile": least})]
