"""The main actions, power, and the course of the game."""

import pytest

import parlour
from parlour.games.gaia_project import scoring, space
from parlour.games.gaia_project.components import WHEEL, Tile
from parlour.games.gaia_project.founding import bidding
from parlour.testing import arrange, log, refusal, state
from tests.games.gaia_project.scenes import HOME, Scene, neighbour_builds, new_round


@pytest.mark.parametrize(
    ("planet", "level", "ore"),
    [("titanium", 0, 1), ("ice", 0, 4), ("terra", 2, 5), ("oxide", 3, 4), ("volcanic", 0, 10)],
)
def test_a_mine_costs_ore_for_each_step_around_the_wheel(planet, level, ore):
    scene = Scene(planets={"1,0": planet}, levels={"terraforming": level})
    assert scene.offer("build").notes == [{"cost": {"credits": 2, "ore": ore}, "gain": {}}]
    assert scene.do("build", at="1,0").change == {"credits": -2, "ore": -ore}


@pytest.mark.parametrize(("at", "level", "qic"), [("2,0", 0, 1), ("4,0", 0, 2), ("4,0", 2, 1)])
def test_each_qic_adds_two_to_the_range(at, level, qic):
    scene = Scene(planets={at: "titanium"}, levels={"navigation": level})
    assert scene.do("build", at=at).change["qic"] == -qic


def test_a_refused_mine_says_why():
    planets = {"6,-2": "titanium", "1,0": "transdim", "0,1": "ice"}
    scene = Scene(planets=planets, rival={"buildings": {"0,1": "mine"}})
    assert "can't pay" in scene.why("build", at="6,-2")
    assert "first become a Gaia planet" in scene.why("build", at="1,0")
    assert "taken" in scene.why("build", at="0,1")
    assert "no planet" in scene.why("build", at="1,1")


def test_a_gaia_planet_costs_a_qic():
    assert Scene(planets={"1,0": "gaia"}).do("build", at="1,0").change["qic"] == -1


@pytest.mark.parametrize(("level", "areas"), [(1, (0, 2, 4)), (3, (0, 4, 4)), (4, (1, 4, 4))])
def test_a_gaia_project_takes_the_least_charged_tokens(level, areas):
    scene = Scene(planets={"1,0": "transdim"}, levels={"gaiaforming": level}, formers=1)
    assert scene.do("gaiaform", at="1,0").areas == areas


def test_a_gaia_project_ripens_in_the_next_round_and_its_mine_frees_the_gaiaformer():
    scene = Scene(planets={"1,0": "transdim"}, levels={"gaiaforming": 1}, formers=1)
    scene.do("gaiaform", at="1,0").do("done").do("retire", booster="ore_knowledge")
    assert "first become" in scene.why("build", at="1,0")
    scene.do("retire", booster="credits_qic")
    assert (scene.g.planets["1,0"], scene.areas) == ("gaia", (6, 2, 4))
    assert "taken" in scene.why("build", at="1,0")
    scene.do("retire", booster="pass_labs").do("build", at="1,0")
    assert (scene.me.goods["formers"], scene.me.goods["qic"]) == (1, 3)


def test_a_gaiaformer_extends_no_range():
    scene = Scene(buildings={HOME: "mine", "3,0": "former"}, planets={"4,0": "titanium"})
    assert scene.do("build", at="4,0").change["qic"] == -2


@pytest.mark.parametrize(("rival", "credits"), [("2,0", 3), ("3,0", 6)])
def test_a_trading_station_is_cheaper_near_an_opponent(rival, credits):
    scene = Scene(rival={"buildings": {rival: "mine"}})
    scene.do("upgrade", at=HOME, to="trading_station")
    assert scene.change == {"credits": -credits, "ore": -2}


@pytest.mark.parametrize(
    ("start", "to", "credits", "ore", "then"),
    [
        ("trading_station", "lab", 5, 3, "TakeTech"),
        ("trading_station", "institute", 6, 4, "AfterAction"),
        ("lab", "academy", 6, 6, "TakeTech"),
        ("lab", "qic_academy", 6, 6, "TakeTech"),
    ],
)
def test_upgrades(start, to, credits, ore, then):
    scene = Scene(buildings={HOME: start}).do("upgrade", at=HOME, to=to)
    assert (scene.change, scene.asked) == ({"credits": -credits, "ore": -ore}, (0, then))


def test_income_comes_from_the_spaces_that_structures_uncover():
    row = ["mine"] * 3 + ["trading_station"] * 2 + ["lab", "academy"]
    scene = new_round("xenos", {f"{q - 3},0": kind for q, kind in enumerate(row)})
    assert scene.change == {"ore": 3, "credits": 7, "knowledge": 4}


def test_stores_have_limits():
    scene = new_round(credits=29, ore=14, knowledge=15, techs=["credit_income"])
    assert [scene.me.goods[good] for good in ("credits", "ore", "knowledge")] == [30, 15, 15]


@pytest.mark.parametrize(
    ("trade", "change", "areas"),
    [
        ("burn", {}, (4, 2, 5)),
        ("power_credit", {"credits": 1}, (5, 4, 3)),
        ("power_ore", {"ore": 1}, (7, 4, 1)),
        ("power_knowledge", {"knowledge": 1}, (8, 4, 0)),
        ("power_qic", {"qic": 1}, (8, 4, 0)),
        ("qic_ore", {"qic": -1, "ore": 1}, (4, 4, 4)),
        ("knowledge_credit", {"knowledge": -1, "credits": 1}, (4, 4, 4)),
        ("ore_credit", {"ore": -1, "credits": 1}, (4, 4, 4)),
        ("ore_token", {"ore": -1}, (5, 4, 4)),
    ],
)
def test_a_free_action_leaves_the_turn_open(trade, change, areas):
    scene = Scene().convert(trade)
    assert (scene.change, scene.areas, scene.asked) == (change, areas, (0, "Turn"))


@pytest.mark.parametrize(
    ("building", "mine", "areas", "price"),
    [
        ("trading_station", {}, (2, 6, 4), 1),
        ("institute", {}, (1, 7, 4), 2),
        ("academy", {"techs": ["big_power"]}, (0, 8, 4), 3),
        ("institute", {"power": (0, 2, 0)}, (0, 0, 2), 1),
        ("institute", {"points": {"start": 1}}, (2, 6, 4), 1),
    ],
)
def test_a_neighbour_charges_for_a_point_less(building, mine, areas, price):
    scene = neighbour_builds(building=building, **mine).do("charge")
    assert (scene.areas, scene.change) == (areas, {"points": -price})


@pytest.mark.parametrize(
    ("building", "wishes", "asked", "first"),
    [
        ("mine", {}, "Turn", 3),
        ("mine", {"charge": 0}, "Charge", 4),
        ("lab", {}, "Charge", 4),
        ("lab", {"charge": 2}, "Turn", 2),
        ("institute", {"charge": 2, "decline": True}, "Turn", 4),
    ],
)
def test_a_charging_preference_spares_the_wait(building, wishes, asked, first):
    scene = neighbour_builds(building=building, wishes=wishes)
    assert (scene.asked, scene.areas[0]) == ((0, asked), first)


def test_nobody_is_asked_to_charge_who_has_no_room():
    assert neighbour_builds(building="lab", power=(0, 0, 5)).asked == (0, "Turn")


def test_passing_swaps_the_booster_and_sets_the_order():
    scene = Scene(booster="ore_tokens", knowledge=4)
    scene.do("research", track="science").do("done").do("retire", booster="pass_labs")
    assert "free booster" in scene.why("retire", booster="pass_labs")
    scene.do("retire", booster="credits_qic")
    assert (scene.g.order, scene.g.round) == ([1, 0], 2)
    assert Tile.named("ore_tokens") in scene.g.boosters


@pytest.mark.parametrize(("order", "seats"), [("passing", [1, 0, 2]), ("clockwise", [1, 2, 0])])
def test_the_two_ways_to_order_a_round(order, seats):
    scene = Scene()
    options = {"order": order, "factions": "random"}
    scene.match = parlour.start("gaia_project", 3, seed=1, options=options)
    while scene.g.round == 0 or scene.asked[1] != "Turn":
        scene.match.play(scene.asked[0], next(scene.match.moves(scene.asked[0])))
    with arrange(scene.match) as g:
        g.passed = [1]
    for _ in range(2):
        scene.do("retire", booster=scene.g.boosters[0].id)
    assert scene.g.order == seats


def test_first_structures_go_there_and_back_then_the_xenos_and_last_the_ivits():
    match, seats = parlour.start("gaia_project", 3, seed=1), []
    match.play(0, "draft", faction="ivits")
    assert "that colour" in refusal(match, 1, "draft", faction="hadsch_hallas")
    match.play(1, "draft", faction="xenos")
    match.play(2, "draft", faction="itars")
    while not state(match).round:
        seats += match.active
        match.play(seats[-1], next(match.moves(seats[-1])))
    assert seats == [1, 2, 2, 1, 1, 0, 2, 1, 0]
    assert [*state(match).players[0].buildings.values()] == ["institute"]


def test_the_auction_example():
    bids = [*bidding([[27, 0, 0], [10, 8, 0], [16, 12, 6]])]
    told = " ".join(f"{'ABC'[who]}{amount}{'IAT'[lot]}" for who, lot, amount in bids)
    assert told == (
        "A0I B1I C2I A3I B0A C4I A5I C1A B2A C6I A7I C3A B4A C8I A9I C5A B6A C10I A11I C0T"
    )


def test_limits_are_sealed_and_the_highest_price_leaves_ten_points():
    match = parlour.start("gaia_project", 3, seed=1, options={"factions": "auction"})
    for seat, faction in enumerate(["terrans", "ambas", "ivits"]):
        match.play(seat, "draft", faction=faction)
    assert "one limit for each" in refusal(match, 0, "bid", limits=[3])
    match.play(0, "bid", limits=[0, 0, 27])
    assert match.view(1)["limits"] == {}
    match.play(1, "bid", limits=[0, 8, 10])
    lines = log(match.play(2, "bid", limits=[6, 12, 16]))
    players = [(me.faction.id, me.score) for me in state(match).players]
    assert players == [("ivits", 10), ("ambas", 15), ("terrans", 21)]
    assert state(match).order == [2, 1, 0]
    assert "Everyone gets 11" in lines[-1]


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("layout", ["first", "random"])
def test_no_two_like_home_planets_touch(players, layout):
    for seed in range(5):
        g = state(parlour.start("gaia_project", players, seed=seed, options={"map": layout}))
        assert len(space.grid(tuple(g.sectors))) == (133 if players == 2 else 190)
        for cell, kind in g.planets.items():
            assert kind not in WHEEL or kind not in map(g.planets.get, g.grid.neighbours(cell))


@pytest.mark.parametrize(
    ("counts", "points"),
    [
        ([9, 7, 5, 3], [18, 12, 6, 0]),
        ([9, 9, 5, 5], [15, 15, 3, 3]),
        ([4, 4, 4], [12, 12, 12]),
        ([4, 2, 0], [18, 12, 0]),
        ([5, 3], [18, 6]),
        ([4, 5], [9, 18]),
    ],
)
def test_final_scoring_shares_places_and_two_players_face_a_neutral_one(counts, points):
    assert scoring.awards(counts, Tile.named("most_gaia")) == points


def test_the_end_scores_research_and_leftovers():
    scene = Scene(round=6, levels={"science": 5, "economy": 3, "navigation": 2})
    assert "last round" in scene.why("retire", booster="pass_labs")
    scene.do("retire", booster=None).do("retire", booster=None)
    assert (scene.me.points["level"], scene.me.points["goods"]) == (16, (32 + 6) // 3)
    assert scene.match.result.winners == [0]
