"""Recorded games, replayed: every figure after every move, and every offer before it."""

import json
import re
from pathlib import Path

import pytest

import parlour
from parlour.games.gaia_project import economy, founding, scoring, space
from parlour.games.gaia_project.components import TRACKS, TRADES, Faction, Sector, tiles
from parlour.games.gaia_project.rules import Round
from parlour.games.gaia_project.state import Player
from parlour.testing import arrange, state

RECORDS = Path(__file__).parents[4] / "shared/games/gaia_project/records"
pytestmark = pytest.mark.skipif(not RECORDS.is_dir(), reason="the recorded games are not at hand")

KINDS = {"booster": "booster", "tech": "tech", "advtech": "advanced", "score": "round"}
KINDS |= {"fed": "token", "power": "shared", "qic": "shared"}
TRACK = dict(zip(["terra", "nav", "int", "gaia", "eco", "sci"], TRACKS, strict=True))
PLACES = [*TRACK, "free1", "free2", "free3"]
FINALS = ["structure", "structureFed", "planetType", "gaia", "sector", "satellite"]
UPGRADES = {"ts": "trading_station", "lab": "lab", "PI": "institute"}
UPGRADES |= {"ac1": "academy", "ac2": "qic_academy"}
GOODS = {"c": "credits", "o": "ore", "k": "knowledge", "q": "qic", "t": "tokens", "pw": "power"}
GOODS |= {"t-a3": "ready", "tech": "tech"}
SPECIALS = {"step": "steps", "range+3": "range", "4pw": "charge", "q": "qic", "3o": "ore"}
SPECIALS |= {"3k": "knowledge", "space-station": "outpost", "down-lab": "downgrade"}
SPECIALS |= {"swap-PI": "swap"}


def tile(code):
    """The records number the tiles of each kind as the data file orders them."""
    kind, number = re.fullmatch(r"(\D+)(\d+)", code).groups()
    return tiles(KINDS[kind])[int(number) - 1 + 7 * (kind == "qic")]


def amount(written):
    number, good = re.fullmatch(r"(\d*)(\D.*)", written).groups()
    return int(number or 1), good


def figures(me):
    gaia, *areas = me.power.areas
    stone = {-1: None, 0: "gaia"}.get(me.power.stone, f"area{me.power.stone}")
    goods = [me.goods[good] for good in ("credits", "ore", "knowledge", "qic")]
    return [me.score, *goods, *areas, gaia, stone, "".join(map(str, me.levels.values()))]


class Replay:
    def __init__(self, setup):
        self.names = setup["factions"]
        self.match = parlour.start("gaia_project", len(self.names), seed=1)
        with arrange(self.match, then=[founding.Landing(), Round()]) as g:
            self.lay_out(g, setup)
        for seat in range(len(self.names)):
            self.match.prefer(seat, {"charge": 0})

    def lay_out(self, g, setup):
        g.players = [Player(seat) for seat in g.seats]
        g.sectors = {
            centre: Sector.named(name.lower().removesuffix("a"))
            for name, centre in setup["sectors"].items()
        }
        g.planets = {cell: kind for kind, cells in setup["planets"].items() for cell in cells}
        g.boosters = [*map(tile, setup["boosters"])]
        g.scorings = [*map(tile, setup["round_scoring"])]
        g.techs = [tile(setup["techs"][place]) for place in PLACES]
        g.advanced = [tile(setup["techs"][f"adv-{track}"]) for track in TRACK]
        g.finals = [tiles("final")[FINALS.index(name)] for name in setup["final_scoring"]]
        g.prize = tile(setup["terraforming_federation"])
        g.tokens = {one: 3 - (one is g.prize) for one in tiles("token")}
        for seat, name in enumerate(self.names):
            founding.settle(g, seat, Faction.named(name.replace("-", "_")))

    @property
    def g(self):
        return state(self.match)

    @property
    def figures(self):
        return dict(zip(self.names, map(figures, self.g.players), strict=True))

    def asked(self, seat):
        return (prompt := self.match.prompt(seat)) and prompt.kind

    def offers(self, seat):
        found = {}
        for move in self.match.moves(seat):
            key = {"build": "m", "gaiaform": "gf", "research": "up"}.get(move.action)
            key = next((old for old, new in UPGRADES.items() if new == move.args.get("to")), key)
            if key:
                track = next((old for old in TRACK if TRACK[old] == move.args.get("track")), None)
                found.setdefault(key, set()).add(track or move.args["at"])
        return found

    def arrange_power(self, seat, fits):
        [frame] = [slot.frame for slot in self.match.world.decisions(seat)]
        self.match.play(
            seat, "arrange", way=next(n for n, one in enumerate(frame.ways) if fits(one))
        )

    def income(self, seat, steps):
        """The steps that are named come first, and the rest can't differ in their order."""
        if self.asked(seat) != "ArrangePower":
            return
        me = self.g.players[seat]
        left = [one for source in economy.incomes(self.g, me) for one in source.items()]
        left, first = [one for one in left if one[0] in ("charge", "tokens")], []
        for number, good in (amount(s.split()[1]) for s in steps if s.startswith("income")):
            first.append(left.pop(left.index(("charge" if good == "pw" else "tokens", number))))
        power = me.power
        for one in first + left:
            power = power.gained(*one)
        self.arrange_power(seat, lambda way: way == power)

    def spend(self, seat, cost, gain):
        (price, paid), (number, got) = amount(cost), amount(gain)
        paid = GOODS.get(paid) or ("leaving" if got == "tech" else "returning")
        trade = next(t for t in TRADES if paid in t.cost and GOODS[got] in t.gives)
        assert trade.cost[paid] * number == price
        for _ in range(number):
            self.match.play(seat, "convert", trade=trade.id)

    def step(self, seat, verb, *words):
        play, asked, g = self.match.play, self.asked(seat), self.g
        match verb, *words:
            case "brainstone", area if asked == "ArrangePower":
                self.arrange_power(seat, lambda way: f"area{way.stone}" == area)
            case "brainstone", _:
                pass
            case ("build", _, at) | ("lostPlanet" | "swap-PI", at) if asked != "Turn":
                play(seat, "choose", at=at)
            case "build", "m" | "gf" as kind, at:
                play(seat, "build" if kind == "m" else "gaiaform", at=at)
            case "build", kind, at:
                play(seat, "upgrade", at=at, to=UPGRADES[kind])
            case "booster", code:
                play(seat, "take", tile=tile(code).id)
            case "pass", *code:
                play(seat, "retire", booster=tile(*code).id if code else None)
            case "charge", offer:
                early = offer.startswith("1t,") and len(self.match.prompt(seat).actions) == 3
                play(seat, "token_first" if early else "charge")
            case ("decline",):
                play(seat, "decline")
            case "up", track:
                play(seat, "research", track=TRACK[track])
            case "tech" | "cover", place:
                row = g.advanced if place.startswith("adv-") else g.techs
                chosen = row[PLACES.index(place.removeprefix("adv-"))]
                play(seat, "take" if verb == "tech" else "cover", tile=chosen.id)
            case "action", code:
                play(seat, "use", tile=tile(code).id)
            case "special", gain:
                me = g.players[seat]
                own = (one for one in me.tiles if one.when == "action" and one not in me.used)
                play(seat, "use", tile=next(t for t in own if SPECIALS[gain] in t.gives).id)
            case "federation", cells, code:
                play(seat, "federate", hexes=cells.split(";"))
                play(seat, "take", tile=tile(code).id)
            case "fedtile", code:
                play(seat, "rescore", tile=tile(code).id)
            case "burn", times:
                for _ in range(int(times)):
                    play(seat, "convert", trade="burn")
            case "spend", cost, "for", gain:
                self.spend(seat, cost, gain)
            case _:
                raise AssertionError(f"unknown step {verb} {words}")

    def move(self, move):
        seat = self.names.index(move["by"])
        if move["phase"] == "income":
            return self.income(seat, move["do"])
        if "could" in move:
            assert self.offers(seat) == {k: set(v.split()) for k, v in move["could"].items()}, move
        for step in move["do"]:
            self.step(seat, *step.split())
        if self.asked(seat) in ("AfterAction", "GaiaPhase") and not move["do"][0].startswith(
            "pass"
        ):
            self.match.play(seat, "done")
        return None


@pytest.mark.parametrize("file", sorted(RECORDS.glob("*.json")), ids=lambda file: file.stem)
def test_a_recorded_game_goes_the_same_way(file):
    record = json.loads(file.read_text())
    replay, expected, moves = Replay(record["setup"]), record["start"], record["moves"]
    assert replay.figures == expected
    for move, following in zip(moves, [*moves[1:], {"phase": "end"}], strict=True):
        replay.move(move)
        expected |= move["after"]
        # Here all take their income at once, so it is compared when the last has.
        if following["phase"] not in ("income", "gaia") and not replay.match.result:
            assert replay.figures == expected, move
    assert bool(replay.match.result) == record["complete"]
    for me, name in zip(replay.g.players, replay.names, strict=True):
        if final := record.get("final", {}).get(name):
            assert replay.match.result.scores[me.seat] == final["vp"]
            standings = replay.g.standings
            assert [one.counts[me.seat] for one in standings] == final["final_counts"]
            assert [one.points[me.seat] for one in standings] == final["final_vp"]
            assert scoring.leftovers(me) == final["resource_vp"]


@pytest.mark.parametrize("file", sorted(RECORDS.glob("*_4p_*.json")), ids=lambda file: file.stem)
def test_the_sectors_have_the_recorded_planets(file):
    setup = json.loads(file.read_text())["setup"]
    g = Replay(setup).g
    for centre, sector in g.sectors.items():
        there = {cell: kind for cell, kind in g.planets.items() if g.sector(cell) is sector}
        assert there in [space.planets_of(centre, sector, turns) for turns in range(6)]
