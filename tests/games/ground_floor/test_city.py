import pytest

import parlour
from parlour.games.ground_floor import office, retail
from parlour.games.ground_floor.components import FORECASTS, Forecast, Tile
from parlour.games.ground_floor.construction import Build, Construction
from parlour.games.ground_floor.exchange import Exchange
from parlour.games.ground_floor.marketing import Agency, Bonus
from parlour.games.ground_floor.retail import Factory, Shopping
from parlour.games.ground_floor.rules import Closing, Consulting, Reorganize, Round, Warehouse
from parlour.games.ground_floor.scheduling import Hiring, Scheduling
from parlour.testing import state
from tests.games.ground_floor.scenes import Scene


def only(card):
    """Forecasts already seen, so that this one must come."""
    return [one for one in FORECASTS if one.id != card]


@pytest.mark.parametrize(
    ("spot", "change"),
    [
        ("consulting_1", (-5, 0, 0)),
        ("agency_3", (-1, -1, 0)),
        ("warehouse_2", (-2, 0, 0)),
        ("warehouse_2_info", (0, -2, 0)),
        ("factory_1", (-2, -2, -1)),
        ("exchange_3", (-2, -1, 0)),
        ("construction_1", (-5, -1, 0)),
    ],
)
def test_a_booking_costs_one_time_and_its_price(spot, change):
    scene = Scene().do("book", spot=spot)
    assert (scene.change(), scene.me.time) == (change, 3)


def test_why_a_space_cannot_be_booked():
    scene = Scene(None, {"supply": 0}, players=2, booked={"warehouse_1": 1}, crates=["warehouse_1"])
    assert "in order" in scene.why("book", spot="consulting_2")
    assert "taken" in scene.why("book", spot="warehouse_1_info")
    assert "no supply" in scene.why("book", spot="warehouse_2")
    assert "takes a supply" in scene.why("book", spot="factory_1")
    assert "can't be booked" in scene.why("book", spot="construction_4")


def test_consulting_pays_only_where_the_row_is_booked_again():
    scene = Scene(Consulting(), consulted=[0, 0, 1], booked={"consulting_1": 2, "consulting_2": 0})
    assert (scene.each("info"), scene.g.consulted) == ([40, 20, 20, 20], [2, 0])


@pytest.mark.parametrize(
    ("campaign", "price", "markers"), [("networking", 0, 2), ("social", 1, 1), ("broadcast", 2, 1)]
)
def test_choosing_a_campaign(campaign, price, markers):
    scene = Scene(Agency(), booked={"agency_2": 0, "agency_4": 1})
    scene.do("advertise", campaign=campaign)
    assert (scene.change(), scene.g.campaigns[campaign][0]) == ((-price, -price, 0), markers)


def test_the_example_of_marketing():
    markers = {"networking": [3, 4, 1, 0], "social": [0, 0, 1, 0], "broadcast": [0, 0, 0, 1]}
    scene = Scene(Agency(), campaigns=markers)
    assert (scene.each("popularity"), scene.g.order) == ([1, 2, 1, 2], [3, 1, 2, 0])
    assert scene.g.campaigns == {
        "networking": [0, 0, 1, 0],
        "social": [0] * 4,
        "broadcast": [0] * 4,
    }


def test_a_tie_for_the_most_gives_no_extra_step():
    markers = {"networking": [4, 4], "social": [0, 0], "broadcast": [0, 0]}
    scene = Scene(Agency(), players=2, campaigns=markers)
    assert (scene.each("popularity"), scene.g.campaigns["networking"]) == ([1, 1], [1, 1])


def test_bonuses_are_taken_once_and_not_by_the_last_or_by_two():
    scene = Scene(Agency(), players=3).do("take", bonus="money")
    assert "taken" in scene.why("take", bonus="money")
    scene.do("take", bonus="time")
    assert (scene.change(), scene.each("temp"), scene.asked[1]) == ((2, 0, 0), [0, 1, 0], "Hire")
    assert Scene(Agency(), players=2).asked[1] == "Hire"


def test_the_other_bonuses():
    assert Scene(Bonus(0)).do("take", bonus="info").change() == (0, 2, 0)
    assert Scene(Bonus(0), {"supply": 0}).do("take", bonus="supply").me.supply == 1
    scene = Scene(Bonus(0)).do("take", bonus="remodel").do("remodel", room="meeting")
    assert scene.change() == (-1, -1, 0)


def test_a_supply_without_room_is_lost():
    scene = Scene(Warehouse(), {}, {"supply": 0}, booked={"warehouse_1": 0, "warehouse_3": 1})
    assert (scene.each("supply")[:2], scene.g.crates) == ([1, 1], ["warehouse_2", "warehouse_4"])


def test_the_example_of_the_stock_exchange():
    shares = [None, 1, None, 0, None, None, None]
    scene = Scene(Exchange(), shares=shares, booked={"exchange_1": 0, "exchange_3": 2})
    assert scene.g.shares == [None, None, 2, 0, 1, 0, None]
    assert scene.do("sell", share=3).do("sell", share=5).change() == (12, 0, 0)


@pytest.mark.parametrize(("economy", "money"), [("depression", 0), ("recession", 8), ("boom", 24)])
def test_past_the_top_a_share_is_bought_out_for_double(economy, money):
    scene = Scene(Exchange(), economy=economy, shares=[None] * 6 + [0])
    assert (scene.change()[0], 0 in scene.g.shares) == (money, economy == "depression")


def test_the_example_of_the_retail_outlets():
    booked = {"retail_3": 0, "retail_1": 1, "retail_2": 2, "retail_4": 2, "retail_7": 0}
    scene = Scene(Shopping(), booked=booked | {"retail_8": 3}, forecasts=only("stable_1"))
    assert scene.each("money") == [28, 26, 29, 20]
    assert "lower bracket" in scene.why("offer", shelf="retail_5")
    assert "must get cheaper" in scene.why("hold")
    scene.do("offer", shelf="retail_3").do("liquidate")
    assert (scene.g.booked, scene.change(3)) == ({"retail_3": 0}, (3, 0, 0))


def test_with_full_outlets_a_premium_product_is_liquidated_for_5():
    booked = {f"retail_{n}": 1 for n in (1, 3, 5, 7, 9, 12)} | {"factory_1": 0}
    firm = {"tenants": {"premium_product": "training"}}
    assert Scene(Factory(), firm, players=2, booked=booked).change() == (5, 0, 0)


def test_a_niche_market_outlasts_the_great_depression():
    scene = Scene(
        Shopping(),
        {"tenants": {"niche_market": "training"}},
        economy="depression",
        options={"extremes": True},
        booked={"retail_1": 0},
        forecasts=only("great_depression"),
    )
    assert (scene.do("hold").g.booked, scene.change()) == ({"retail_1": 0}, (0, 0, 0))


def test_in_a_windfall_everything_sells():
    booked, options = {f"retail_{n}": 0 for n in range(1, 14)}, {"extremes": True}
    scene = Scene(
        Shopping(), economy="boom", options=options, booked=booked, forecasts=only("windfall")
    )
    assert scene.g.booked == {}


def test_each_event():
    advice = Scene(Consulting(), event="think_tank", consulted=[0], booked={"consulting_1": 1})
    assert advice.change() == (0, 12, 0)
    markers = {"networking": [1, 0], "social": [0, 0], "broadcast": [0, 0]}
    assert Scene(Agency(), players=2, event="media_frenzy", campaigns=markers).me.popularity == 2
    card = Forecast.named("stable_1")
    assert len(Scene(Reorganize(), event="glut", crates=[], forecasts=[card]).g.crates) == 3
    assert Scene(Exchange(), event="bull_market", booked={"exchange_1": 0}).g.shares.index(0) == 3
    assert retail.consumers(Scene(event="shopping_spree").g, card) == 4
    steel = Scene(Build(0), event="cheap_steel").do("build", tile="investor")
    assert steel.change() == (-2, -4, 0)


def solo(step, automa=None, rival="pei", **city):
    return Scene(step, {"time": 0}, automa or {}, players=1, options={"rival": rival}, **city)


@pytest.mark.parametrize(
    ("rival", "extra", "time"),
    [("pei", ["office"], 5), ("gropius", [], 5), ("hadid", ["factory"], 6)],
)
def test_an_automa_goes_first_with_e_commerce_and_its_deck(rival, extra, time):
    g = state(parlour.start("ground_floor", 1, seed=1, options={"rival": rival}))
    me = g.ranked[0]
    assert (me.specialty.id, me.deck[6:], me.time, me.money) == ("e_commerce", extra, time, 0)


def test_two_automas_must_differ():
    with pytest.raises(parlour.BadSetup, match="different"):
        parlour.start("ground_floor", 1, options={"second": "pei"})


@pytest.mark.parametrize(
    ("rival", "jobs", "staff"), [("gropius", 0, 1), ("gropius", 4, 0), ("hadid", 0, 0)]
)
def test_only_gropius_hires_and_only_once(rival, jobs, staff):
    me = solo(Hiring([-1, -1]), rival=rival, jobs=jobs).g.companies[-1]
    assert (me.staff, me.deck[6:] == ["factory"]) == (staff, bool(staff) or rival == "hadid")


def test_an_automa_books_the_best_space_of_each_card_once():
    assert sorted(solo(Scheduling(), {"time": 7}).g.booked) == [
        *("agency_5", "construction_1", "consulting_1", "exchange_1", "factory_1", "warehouse_1")
    ]


def test_an_automa_remodels_before_any_other_bonus():
    assert solo(Bonus(-1)).g.bonuses == ["remodel"]
    assert solo(Bonus(-1), bonuses=["remodel"]).g.companies[-1].temp == 1


def test_an_automa_asks_the_top_price_if_all_will_sell():
    assert solo(Factory(), booked={"factory_1": -1}).g.booked == {"retail_12": -1}


@pytest.mark.parametrize(("economy", "keeps"), [("recession", True), ("stable", False)])
def test_an_automa_sells_shares_in_good_times(economy, keeps):
    assert (-1 in solo(Exchange(), economy=economy, booked={"exchange_1": -1}).g.shares) is keeps


@pytest.mark.parametrize(
    ("economy", "stage", "kinds"),
    [
        ("boom", 2, ["floor", "tenant"]),
        ("recession", 2, ["tenant", "tenant"]),
        ("recession", 3, ["achievement", "achievement"]),
    ],
)
def test_what_an_automa_builds(economy, stage, kinds):
    booked = {"construction_1": -1, "construction_2": -1}
    me = solo(Construction(), economy=economy, stage=stage, booked=booked).g.companies[-1]
    assert [(tile.kind, tile.stage) for tile in me.improvements] == [(one, stage) for one in kinds]
    assert me.deck.count("office") == 3


def test_stage_3_gives_an_automa_a_second_construction_card():
    assert solo(Round(), round=5).g.companies[-1].deck.count("construction") == 2


def test_an_automa_scores_achievements_in_full_and_can_win():
    scene = solo(Closing(), {"floors": ["production"]}, round=7)
    assert office.prestige(scene.g.companies[-1]) == Tile.named("production").points + 6
    assert scene.match.result.winners == []
