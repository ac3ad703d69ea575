"""The fourteen factions."""

import pytest

import parlour
from parlour.games.gaia_project import economy
from parlour.games.gaia_project.rules import Transform
from parlour.games.gaia_project.turn import GaiaPhase, Turn
from parlour.testing import arrange, state
from tests.games.gaia_project.scenes import HOME, Scene, neighbour_builds, new_round

INSTITUTE = {HOME: "institute"}


@pytest.mark.parametrize(
    ("faction", "home", "track", "goods", "income"),
    [
        ("terrans", "terra", "gaiaforming", (15, 4, 3, 1, 1), {}),
        ("lantids", "terra", None, (13, 4, 3, 1, 0), {}),
        ("xenos", "desert", "intelligence", (15, 4, 3, 2, 0), {}),
        ("gleens", "desert", "navigation", (15, 5, 3, 0, 0), {}),
        ("taklons", "swamp", None, (15, 4, 3, 1, 0), {}),
        ("ambas", "swamp", "navigation", (15, 4, 3, 2, 0), {"ore": 2}),
        ("hadsch_hallas", "oxide", "economy", (15, 4, 3, 1, 0), {"credits": 5, "charge": 1}),
        ("ivits", "oxide", None, (15, 4, 3, 1, 0), {"qic": 1}),
        ("geodens", "volcanic", "terraforming", (15, 6, 3, 1, 0), {}),
        ("bal_taks", "volcanic", "gaiaforming", (15, 4, 3, 0, 1), {}),
        ("firaks", "titanium", None, (15, 3, 2, 1, 0), {"knowledge": 2}),
        ("bescods", "titanium", None, (15, 4, 1, 1, 0), {"knowledge": 0}),
        ("nevlas", "ice", "science", (15, 4, 2, 1, 0), {"knowledge": 2}),
        ("itars", "ice", None, (15, 5, 3, 1, 0), {"tokens": 1}),
    ],
)
def test_how_a_faction_starts(faction, home, track, goods, income):
    match = parlour.start("gaia_project", 2, seed=1)
    match.play(0, "draft", faction=faction)
    me = state(match).players[0]
    assert (me.faction.home, tuple(me.goods.values())) == (home, goods)
    assert [one for one, level in me.levels.items() if level] == [track] * bool(track)
    expected = {good: n for good, n in ({"ore": 1, "knowledge": 1} | income).items() if n}
    assert state(match).outlooks[0].income == expected


def gaia_phase(faction, tokens, buildings=INSTITUTE):
    scene = Scene(faction, buildings)
    with arrange(scene.match) as g:
        g.players[0].power.areas[0] = tokens
    with arrange(scene.match, then=[Transform(), GaiaPhase(0), Turn(1)]):
        pass
    return scene


def test_terrans_tokens_return_to_area_two():
    scene = Scene("terrans", planets={"1,0": "transdim"}, formers=1).do("gaiaform", at="1,0")
    scene.do("done").do("retire", booster="pass_labs").do("retire", booster="pass_mines")
    assert scene.areas == (0, 8, 4)


def test_the_terrans_institute_converts_tokens_as_they_return():
    scene = gaia_phase("terrans", 12).convert("gaia_qic", "gaia_knowledge", "gaia_ore")
    assert "can't pay" in scene.why("convert", trade="gaia_ore")
    assert scene.convert("gaia_credit").change == dict.fromkeys(scene.change, 1)
    assert (len(scene.change), scene.areas, scene.asked) == (4, (4, 16, 4), (1, "Turn"))


@pytest.mark.parametrize(("own", "gain"), [("mine", {}), ("institute", {"knowledge": 2})])
def test_lantids_lodge_on_an_opponents_planet(own, gain):
    rival = {"buildings": {"1,0": "mine"}}
    scene = Scene("lantids", {HOME: own}, {"1,0": "gaia"}, rival, scoring="round_gaia_4")
    assert scene.do("build", at="1,0").change == {"credits": -2, "ore": -1} | gain
    counts = [economy.count(scene.g, scene.me, what) for what in ("type", "gaia", "structure")]
    assert counts == [1, 0, 2]
    scene.do("done").do("retire", booster="pass_labs")
    assert "can't be upgraded" in scene.why("upgrade", at="1,0", to="trading_station")


def test_a_lantids_mine_on_the_lost_planet_comes_from_their_board():
    scene = Scene("lantids", None, {"1,0": "lost"}, {"buildings": {"1,0": "mine"}})
    assert scene.do("build", at="1,0").g.outlooks[0].income["ore"] == 3


def test_the_xenos_institute_has_an_income_of_qic():
    scene = new_round("xenos", INSTITUTE)
    assert (scene.change["qic"], scene.areas) == (1, (0, 8, 4))


@pytest.mark.parametrize(("building", "good"), [("academy", "ore"), ("qic_academy", "qic")])
def test_gleens_get_ore_for_qic_until_they_have_that_academy(building, good):
    assert Scene("gleens", {HOME: building}).convert("power_qic").change == {good: 1}


def test_gleens_pay_ore_for_a_gaia_planet_and_score_it():
    scene = Scene("gleens", planets={"1,0": "gaia"}).do("build", at="1,0")
    assert scene.change == {"credits": -2, "ore": -2, "points": 2}


def test_the_gleens_institute_comes_with_a_federation_token():
    scene = Scene("gleens", {HOME: "trading_station"}, scoring="round_federations")
    scene.do("upgrade", at=HOME, to="institute")
    assert scene.change == {"credits": -4, "ore": -3, "knowledge": 1, "points": 5}
    assert (scene.me.green, scene.me.federated) == (1, [])


@pytest.mark.parametrize(("way", "areas", "stone"), [(0, (5, 4, 3), 1), (1, (8, 4, 0), 3)])
def test_taklons_choose_whether_to_spend_the_brainstone_as_three(way, areas, stone):
    scene = Scene("taklons", stone=3).do("use", tile="two_ore").do("arrange", way=way)
    assert (scene.areas, scene.me.power.stone, scene.change) == (areas, stone, {"ore": 2})


def test_the_brainstone_is_one_token_in_a_gaia_project_and_comes_back():
    scene = Scene("taklons", None, {"1,0": "transdim"}, power=(5, 0, 0), stone=2, formers=1)
    assert scene.do("gaiaform", at="1,0").me.power.stone == 0
    scene.do("done").do("retire", booster="pass_labs").do("retire", booster="pass_mines")
    assert (scene.areas, scene.me.power.stone) == ((5, 0, 0), 1)


def test_the_brainstone_is_charged_and_burnt_forward_first():
    assert neighbour_builds("taklons", stone=1).me.power.stone == 2
    scene = Scene("taklons", stone=2, power=(0, 1, 0)).convert("burn")
    assert (scene.areas, scene.me.power.stone) == ((0, 0, 0), 3)


def test_ambas_swap_their_institute_with_a_mine_for_nothing():
    rival = {"buildings": {"2,0": "mine"}}
    scene = Scene("ambas", INSTITUTE | {"3,0": "mine"}, None, rival, scoring="round_big")
    scene.do("use", tile="swap_institute").do("choose", at="3,0").do("done")
    assert (scene.me.buildings, scene.change) == ({HOME: "mine", "3,0": "institute"}, {})
    assert scene.g.players[1].power.areas[1] == 4


def test_an_ivits_space_station_extends_their_range_and_charges_nobody():
    scene = Scene("ivits", INSTITUTE, {"4,0": "oxide"}, {"buildings": {"3,1": "lab"}})
    scene.do("use", tile="place_station").do("choose", at="3,0").do("done")
    assert (scene.change, scene.asked) == ({"qic": -1}, (1, "Turn"))
    assert scene.do("retire", booster="pass_labs").do("build", at="4,0").change["qic"] == -1


@pytest.mark.parametrize(
    ("own", "planet", "gain"),
    [("institute", "oxide", 3), ("institute", "volcanic", None), ("mine", "oxide", None)],
)
def test_the_geodens_institute_learns_from_each_new_planet_type(own, planet, gain):
    scene = Scene("geodens", {HOME: own}, {"1,0": planet}).do("build", at="1,0")
    assert scene.change.get("knowledge") == gain


def test_bal_taks_navigate_only_with_their_institute():
    assert "can't advance there yet" in Scene("bal_taks").why("research", track="navigation")
    assert Scene("bal_taks", INSTITUTE).do("research", track="navigation").change["qic"] == 1


def test_bal_taks_rest_a_gaiaformer_for_a_qic_and_their_academy_gives_credits():
    scene = Scene("bal_taks", {HOME: "qic_academy"}, formers=1).convert("former_qic")
    scene.do("use", tile="academy_credits")
    assert scene.change == {"formers": -1, "qic": 1, "credits": 4}
    scene.do("done").do("retire", booster="pass_labs").do("retire", booster="pass_mines")
    assert scene.me.goods["formers"] == 1


def test_firaks_downgrade_a_lab_as_an_upgrade_to_a_trading_station():
    scene = Scene("firaks", INSTITUTE | {"1,0": "lab"}, scoring="round_stations_4")
    scene.do("use", tile="downgrade_lab").do("choose", at="1,0").do("research", track="economy")
    assert (scene.me.buildings["1,0"], scene.change) == ("trading_station", {"points": 4})


def test_bescods_swap_their_upgrades_and_incomes():
    scene = new_round("bescods", {HOME: "trading_station", "1,0": "lab"})
    assert scene.change == {"ore": 1, "knowledge": 1, "credits": 3}
    moves = [move.args for move in scene.match.moves(0) if move.action == "upgrade"]
    assert [one["to"] for one in moves] == ["lab", "academy", "qic_academy", "institute"]


def test_bescods_raise_one_of_their_lowest_tracks_for_nothing():
    levels = {"terraforming": 1, "navigation": 1, "intelligence": 2, "gaiaforming": 1}
    scene = Scene("bescods", levels=levels).do("use", tile="raise_lowest")
    assert scene.offer("research").options == ["economy", "science"]
    assert scene.do("research", track="science").change == {}


def test_nevlas_send_a_ready_token_to_the_gaia_area_for_knowledge():
    scene = Scene("nevlas").convert("token_knowledge")
    assert (scene.change, scene.me.power.areas) == ({"knowledge": 1}, [1, 4, 4, 3])


def test_with_the_nevlas_institute_a_token_is_two_power():
    assert Scene("nevlas", INSTITUTE).do("use", tile="three_knowledge").areas == (8, 4, 0)


def test_itars_burn_into_the_gaia_area():
    assert Scene("itars").convert("burn").me.power.areas == [1, 4, 2, 5]


def test_the_itars_institute_trades_four_tokens_for_a_tech_tile():
    scene = gaia_phase("itars", 9).convert("gaia_tech").do("take", tile="seven_points")
    scene.do("decline").convert("gaia_tech").do("take", tile="big_power").do("decline")
    assert (scene.me.power.areas, scene.asked) == ([1, 4, 4, 4], (1, "Turn"))
    assert gaia_phase("itars", 9, {HOME: "mine"}).asked == (1, "Turn")
