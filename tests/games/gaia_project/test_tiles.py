"""Each booster, tech tile, scoring tile, shared action and level of research."""

import pytest

from parlour.games.gaia_project import economy
from parlour.games.gaia_project.components import Tile
from parlour.games.gaia_project.research import TakeTech
from parlour.games.gaia_project.turn import Turn
from tests.games.gaia_project.scenes import HOME, Scene, new_round

EMPIRE = {
    "buildings": {
        HOME: "mine",
        "1,0": "mine",
        "2,0": "mine",
        "3,0": "trading_station",
        "0,1": "trading_station",
        "0,2": "lab",
        "0,3": "institute",
    },
    "planets": {"1,0": "gaia", "2,0": "gaia", "3,0": "ice", "0,1": "terra", "-1,0": "ice"},
    "tokens": ["twelve", "eight_qic"],
}
"""It has four planet types, in three sectors."""


@pytest.mark.parametrize(
    ("tile", "income", "areas"),
    [
        ("ore_knowledge", {"ore": 1, "knowledge": 1}, (4, 4, 4)),
        ("ore_tokens", {"ore": 1}, (6, 4, 4)),
        ("credits_qic", {"credits": 2, "qic": 1}, (4, 4, 4)),
        ("free_step", {"credits": 2}, (4, 4, 4)),
        ("long_range", {}, (2, 6, 4)),
        ("pass_mines", {"ore": 1}, (4, 4, 4)),
        ("pass_stations", {"ore": 1}, (4, 4, 4)),
        ("pass_labs", {"knowledge": 1}, (4, 4, 4)),
        ("pass_big", {}, (0, 8, 4)),
        ("pass_gaia", {"credits": 4}, (4, 4, 4)),
        ("ore_income", {"ore": 1}, (3, 5, 4)),
        ("knowledge_income", {"knowledge": 1, "credits": 1}, (4, 4, 4)),
        ("credit_income", {"credits": 4}, (4, 4, 4)),
    ],
)
def test_a_tiles_income(tile, income, areas):
    scene = new_round(techs=[tile])
    assert scene.change == economy.total([{"ore": 2, "knowledge": 2}, income])
    assert scene.areas == areas


@pytest.mark.parametrize(
    ("tile", "points"),
    {
        "pass_mines": 3,
        "pass_stations": 4,
        "pass_labs": 3,
        "pass_big": 4,
        "pass_gaia": 2,
        "pass_federations": 6,
        "lab_points": 3,
        "pass_types": 4,
    }.items(),
)
def test_points_for_passing(tile, points):
    scene = Scene(**EMPIRE, techs=[tile]).do("retire", booster="ore_tokens")
    assert scene.change == {"points": points}


@pytest.mark.parametrize(
    ("tile", "gain"),
    {
        "ore_qic": {"ore": 1, "qic": 1},
        "type_knowledge": {"knowledge": 4},
        "seven_points": {"points": 7},
        "count_mines": {"points": 6},
        "sector_ore": {"ore": 3},
        "count_gaia": {"points": 4},
        "count_stations": {"points": 8},
        "count_sectors": {"points": 6},
        "count_federations": {"points": 10},
    }.items(),
)
def test_a_tech_tile_that_gives_at_once(tile, gain):
    ready = {"levels": {"terraforming": 4}, "green": 1, "techs": ["big_power"]}
    advanced = tile if Tile.named(tile).kind == "advanced" else "ore_action"
    scene = Scene(**EMPIRE, **ready, advanced=advanced, start=[TakeTech(0), Turn(1)])
    assert scene.do("take", tile=tile).change == gain


@pytest.mark.parametrize(
    ("tile", "change", "areas"),
    [
        ("charge_action", {}, (0, 8, 7)),
        ("qic_credits", {"qic": 1, "credits": 5}, (4, 4, 7)),
        ("ore_action", {"ore": 3}, (4, 4, 7)),
        ("knowledge_action", {"knowledge": 3}, (4, 4, 7)),
        ("three_knowledge", {"knowledge": 3}, (11, 4, 0)),
        ("two_ore", {"ore": 2}, (8, 4, 3)),
        ("seven_coins", {"credits": 7}, (8, 4, 3)),
        ("two_knowledge", {"knowledge": 2}, (8, 4, 3)),
        ("two_tokens", {}, (9, 4, 4)),
        ("score_types", {"qic": -2, "points": 7}, (4, 4, 7)),
    ],
)
def test_an_action_is_taken_once_a_round(tile, change, areas):
    own = [tile] if Tile.named(tile).kind != "shared" else []
    scene = Scene(**EMPIRE, techs=own, power=(4, 4, 7)).do("use", tile=tile)
    assert (scene.change, scene.areas) == (change, areas)
    scene.do("done").do("retire", booster="ore_tokens")
    assert "in this round" in scene.why("use", tile=tile)


@pytest.mark.parametrize(("tile", "ore"), {"one_step": 7, "two_steps": 4, "free_step": 7}.items())
def test_free_terraforming_steps_still_score(tile, ore):
    planets = {"1,0": "oxide", "0,1": "titanium"}
    scene = Scene(planets=planets, booster="free_step", power=(0, 0, 5), scoring="round_steps")
    assert "no terraforming" in scene.do("use", tile=tile).why("choose", at="0,1")
    assert scene.do("choose", at="1,0").change == {"credits": -2, "ore": -ore, "points": 6}


@pytest.mark.parametrize(("planet", "built"), {"titanium": "mine", "transdim": "former"}.items())
def test_the_range_booster_reaches_three_further(planet, built):
    scene = Scene(planets={"4,0": planet}, booster="long_range", formers=1)
    scene.do("use", tile="long_range").do("choose", at="4,0")
    assert (scene.me.buildings["4,0"], scene.me.goods["qic"]) == (built, 2)


def test_the_qic_actions_buy_a_tech_tile_and_score_a_token_again():
    assert Scene(qic=4).do("use", tile="buy_tech").asked == (0, "TakeTech")
    assert "token of your own" in Scene(qic=3).why("use", tile="score_again")
    scene = Scene(qic=3, tokens=["seven_ore"], scoring="round_federations")
    scene.do("use", tile="score_again").do("rescore", tile="seven_ore")
    assert scene.change == {"qic": -3, "points": 7, "ore": 2}


DEEDS = {
    "mine": ("build", {"at": "1,1"}),
    "gaia": ("build", {"at": "-1,0"}),
    "station": ("upgrade", {"at": HOME, "to": "trading_station"}),
    "institute": ("upgrade", {"at": "0,1", "to": "institute"}),
    "academy": ("upgrade", {"at": "0,2", "to": "academy"}),
    "research": ("research", {"track": "science"}),
}


@pytest.mark.parametrize(
    ("tile", "scores"),
    {
        "round_mines": {"mine": 2, "gaia": 2},
        "round_gaia_3": {"gaia": 3},
        "round_gaia_4": {"gaia": 4},
        "round_stations_3": {"station": 3},
        "round_stations_4": {"station": 4},
        "round_big": {"institute": 5, "academy": 5},
        "round_big_again": {"institute": 5, "academy": 5},
        "round_research": {"research": 2},
        "gaia_points": {"gaia": 3},
        "mine_points": {"mine": 3, "gaia": 3},
        "station_points": {"station": 3},
        "research_points": {"research": 2},
    }.items(),
)
def test_a_tile_scores_only_its_own_deeds(tile, scores):
    holder = {"scoring": tile} if tile.startswith("round") else {"techs": [tile]}
    buildings = {HOME: "mine", "0,1": "trading_station", "0,2": "lab"}
    for deed, (action, args) in DEEDS.items():
        scene = Scene("firaks", buildings, {"1,1": "titanium", "-1,0": "gaia"}, **holder)
        assert scene.do(action, **args).change.get("points") == scores.get(deed)


@pytest.mark.parametrize(
    ("tile", "count"),
    {
        "most_structures": 7,
        "most_federated": 2,
        "most_types": 4,
        "most_gaia": 2,
        "most_sectors": 3,
        "most_satellites": 1,
    }.items(),
)
def test_what_a_final_scoring_counts(tile, count):
    scene = Scene(**EMPIRE, federated=[HOME, "1,0", "1,1"], satellites=["1,1"])
    assert economy.count(scene.g, scene.me, Tile.named(tile).per) == count


@pytest.mark.parametrize(
    ("track", "gains"),
    {
        "terraforming": [{"ore": 2}, {}, {}, {"ore": 2}, {"ore": 2, "points": 7}],
        "navigation": [{"qic": 1}, {}, {"qic": 1}, {}, {}],
        "intelligence": [{"qic": 1}, {"qic": 1}, {"qic": 2}, {"qic": 2}, {"qic": 4}],
        "gaiaforming": [{"formers": 1}, {}, {"formers": 1}, {"formers": 1}, {"points": 6}],
        "economy": [{}, {}, {}, {}, {"credits": 6, "ore": 3}],
        "science": [{}, {}, {}, {}, {"knowledge": 5}],
    }.items(),
)
def test_what_each_level_gives_at_once(track, gains):
    for level, gain in enumerate(gains):
        scene = Scene(**EMPIRE, levels={track: level}, green=1).do("research", track=track)
        assert scene.change == {"knowledge": -4} | gain
        special = {("gaiaforming", 1): (7, 4, 4), ("economy", 4): (0, 6, 6)}
        assert scene.areas == special.get((track, level), (1, 7, 4) if level == 2 else (4, 4, 4))


@pytest.mark.parametrize(
    ("level", "credits", "ore", "knowledge", "charged"),
    [(1, 2, 0, 1, 1), (2, 2, 1, 2, 2), (3, 3, 1, 3, 3), (4, 4, 2, 4, 4), (5, 0, 0, 0, 0)],
)
def test_the_incomes_of_economy_and_science(level, credits, ore, knowledge, charged):
    scene = new_round(levels={"economy": level, "science": level})
    gained = [scene.change.get(good, 0) for good in ("credits", "ore", "knowledge")]
    assert (gained, scene.areas[0]) == ([credits, ore + 2, knowledge + 2], 4 - charged)


def test_only_one_player_reaches_the_top_of_a_track():
    scene = Scene(levels={"science": 4}, green=1, rival={"levels": {"science": 5}})
    assert "Only one player" in scene.why("research", track="science")


def test_the_lost_planet_is_a_new_type_with_a_mine_that_stays_one():
    scene = Scene(levels={"navigation": 4}, green=1, scoring="round_mines")
    scene.do("research", track="navigation").do("choose", at="5,-2")
    assert scene.change == {"knowledge": -4, "qic": -1, "points": 2}
    assert (economy.count(scene.g, scene.me, "type"), scene.g.built(scene.me, "mine")) == (2, 1)
    scene.do("done").do("retire", booster="ore_tokens")
    assert "can't be upgraded" in scene.why("upgrade", at="5,-2", to="trading_station")


def test_a_tech_tile_advances_the_track_above_it_or_any_and_is_taken_once():
    scene = Scene(start=[TakeTech(0), TakeTech(0), Turn(1)]).do("take", tile="ore_qic")
    assert scene.offer("research").options == ["terraforming"]
    assert "have that tile" in scene.do("decline").why("take", tile="ore_qic")
    assert len(scene.do("take", tile="charge_action").offer("research").options) == 6


def test_an_advanced_tile_takes_level_four_and_covers_a_standard_one():
    taking = {"green": 1, "start": [TakeTech(0), Turn(1)]}
    assert "level 4" in Scene(**taking).why("take", tile="ore_action")
    taking["levels"] = {"terraforming": 4}
    assert "must cover" in Scene(**taking).why("take", tile="ore_action")
    scene = Scene(**taking, techs=["credit_income"]).do("take", tile="ore_action")
    scene.do("cover", tile="credit_income")
    assert "credits" not in scene.g.outlooks[0].income
    assert (scene.g.advanced[0], scene.me.green) == (None, 0)
