import pytest

import parlour
from parlour.games.ground_floor import office
from parlour.games.ground_floor.components import Forecast, Task, Tile
from parlour.games.ground_floor.construction import Build
from parlour.games.ground_floor.rules import Closing, Reorganize, Round
from parlour.games.ground_floor.scheduling import Hiring, Scheduling
from parlour.testing import play_out, state
from tests.games.ground_floor.scenes import Scene


def test_each_specialty_gives_its_start():
    starts = {
        me.specialty.id: (me.money, me.info, me.supply, me.time, [one.id for one in me.remodeled])
        for seed in range(8)
        for me in state(parlour.start("ground_floor", 5, seed=seed)).companies
    }
    assert starts == {
        "e_commerce": (9, 7, 1, 5, []),
        "inheritance": (12, 8, 1, 4, []),
        "emerging_technology": (9, 7, 1, 4, ["research"]),
        "industrial": (9, 7, 1, 4, ["assembly"]),
        "non_profit": (9, 7, 1, 4, ["training"]),
        "publishing": (9, 7, 1, 4, ["advertising"]),
        "retailer": (9, 7, 2, 4, ["closet"]),
        "web_based": (9, 7, 1, 4, ["meeting"]),
    }


@pytest.mark.parametrize("seed", range(6))
def test_seven_rounds_draw_on_half_the_forecasts_and_open_mildly(seed):
    g = state(play_out(parlour.start("ground_floor", 2, seed=seed), seed))
    assert g.economies[0] in ("recession", "stable")
    assert [card.economy for card in g.forecasts] == g.economies
    assert len(set(g.forecasts)) == 7
    assert g.economies.count("depression") <= 1
    assert not any(card.replaces for card in g.forecasts)


def test_the_gentle_start_has_its_fixed_order():
    g = state(parlour.start("ground_floor", 2, seed=1, options={"economy": "gentle"}))
    assert " ".join(g.economies) == "stable stable recession recession stable boom recession"


@pytest.mark.parametrize(("players", "copies"), [(3, 1), (4, 2)])
def test_stages_open_in_rounds_3_and_6_with_single_achievements(players, copies):
    second = Scene(Round(), players=players, round=2, for_sale=[]).g.for_sale
    assert second.count(Tile.named("investor")) == copies
    third = Scene(Round(), players=players, round=5, for_sale=[]).g.for_sale
    assert [third.count(Tile.named(one)) for one in ("skyline", "tenant_achievement")] == [1, 1]


@pytest.mark.parametrize(
    ("firm", "gain", "time"),
    [
        ({}, (9, 0), 4),
        ({"staff": 1}, (6, 0), 7),
        ({"staff": 4, "untrained": 1}, (-3, 0), 13),
        ({"temp": 1}, (9, 0), 5),
        ({"floors": ["investor"]}, (12, 0), 4),
        ({"floors": ["it_department"]}, (9, 4), 4),
        ({"tenants": {"network_admin": "training"}}, (9, 2), 4),
        ({"tenants": {"internship": "training"}}, (9, 0), 5),
        ({"tenants": {"internship": "training", "network_admin": "training"}}, (9, 2), 4),
    ],
)
def test_income_and_time(firm, gain, time):
    scene = Scene(Round(), firm)
    assert (scene.change()[:2], scene.me.time) == (gain, time)


def test_an_employee_who_cannot_be_paid_goes():
    assert Scene(Round(), {"staff": 4, "money": 2}).me.staff == 3


def test_hiring_goes_round_until_all_pass_and_gets_dearer():
    scene = Scene(Hiring([0, 1]), players=2).do("hire").do("hire").do("hire").do("done")
    assert (scene.change(0), scene.change(1)) == ((-11, -11, 0), (-5, -5, 0))
    assert (scene.each("untrained"), scene.each("time")) == ([2, 1], [4, 4])


@pytest.mark.parametrize(("jobs", "price"), [(5, 2), (0, 1)])
def test_human_resources(jobs, price):
    scene = Scene(Hiring([0]), {"tenants": {"human_resources": "training"}}, jobs=jobs)
    assert scene.do("hire").change() == (-price, -price, 0)


def test_whoever_has_time_left_takes_turns_in_a_row():
    scene = Scene(Scheduling(), {"time": 1}, {"time": 3}, players=2)
    assert [scene.do("work", task="meet").asked[0] for _ in range(3)] == [1, 1, 1]


@pytest.mark.parametrize(
    ("task", "time", "change"),
    [
        ("assemble", 3, (0, 0, 1)),
        ("assemble_fast", 2, (0, 0, 1)),
        ("meet", 1, (0, 1, 0)),
        ("meet_long", 2, (0, 3, 0)),
        ("test", 1, (0, 3, -1)),
        ("test_deep", 1, (0, 4, -1)),
        ("test_broad", 1, (2, 2, -1)),
        ("assembly_line", 1, (0, 0, 1)),
        ("conference_room", 2, (0, 3, 0)),
        ("online_store", 3, (6, 0, -1)),
        ("research_lab", 1, (3, 3, -1)),
        ("telecommunications", 1, (0, 1, 0)),
    ],
)
def test_tasks_that_give_goods(task, time, change):
    scene = working(task)
    assert (4 - scene.me.time, scene.change()) == (time, change)


def working(task, **firm):
    found = Task.named(task)
    remodeled = ["closet", *[found.tile.id] * bool(found.remodeled)]
    floors = [found.tile.id] * (found.tile.kind == "floor")
    return Scene(None, {"remodeled": remodeled, "floors": floors, **firm}).do("work", task=task)


@pytest.mark.parametrize(("task", "time"), [("train", 2), ("train_fast", 3)])
def test_training_gives_no_time_in_this_round(task, time):
    me = working(task, staff=1, untrained=1).me
    assert (me.untrained, me.time) == (0, time)


@pytest.mark.parametrize(
    ("task", "campaign"),
    [("network", "networking"), ("post", "social"), ("marketing_department", "broadcast")],
)
def test_tasks_that_advertise(task, campaign):
    assert working(task).g.campaigns[campaign] == [1, 0, 0, 0]


@pytest.mark.parametrize(
    ("task", "place", "supply"),
    [("construction_admin", "construction_1", 0), ("in_house_factory", "factory_1", -1)],
)
def test_tasks_that_book_for_nothing(task, place, supply):
    scene = working(task)
    assert (scene.g.booked, scene.change()) == ({place: 0}, (0, 0, supply))


def test_office_renovation():
    scene = working("office_renovation").do("remodel", room="meeting")
    assert (scene.me.remodeled[-1].id, scene.change()) == ("meeting", (0, 0, 0))


def test_a_floor_has_a_limit_and_a_room_has_none():
    done = [Task.named(task) for task in ("conference_room", "meet") * 2]
    scene = Scene(None, {"floors": ["conference_room"], "done": done})
    assert "as often as" in scene.why("work", task="conference_room")
    assert scene.do("work", task="meet").change() == (0, 1, 0)


def test_remodeling_takes_no_turn_and_the_closet_brings_a_supply():
    scene = Scene().do("remodel", room="closet")
    assert (scene.change(), scene.me.time, scene.asked) == ((-3, -3, 1), 4, (0, "Schedule"))


def test_what_the_last_task_brings_may_still_pay_for_remodeling():
    assert Scene(None, {"time": 1, "info": 2}).do("work", task="meet").asked == (0, "Remodel")


def test_a_covered_room_is_lost_but_keeps_its_points():
    scene = Scene(None, {"remodeled": ["meeting"], "tenants": {"internship": "meeting"}})
    assert "no such task" in scene.why("work", task="meet")
    assert office.prestige(scene.me) == 2 + 3 + 6


def test_time_may_pass_only_without_work():
    assert "still work" in Scene().why("idle")
    tenants = {"internship": "meeting", "network_admin": "advertising"}
    assert Scene(None, {"tenants": tenants, "time": 1, "supply": 0}).do("idle").me.time == 0


@pytest.mark.parametrize(("floors", "price"), [([], 4), (["investor", "skyline"], 8)])
def test_each_floor_costs_more(floors, price):
    scene = Scene(Build(0), {"floors": floors}).do("build", tile="corner_office")
    assert scene.change() == (-price, -price, 0)


def test_nothing_is_built_twice():
    assert "that you have" in Scene(Build(0), {"floors": ["investor"]}).why(
        "build", tile="investor"
    )


def test_a_tenant_on_the_closet_loses_its_supplies():
    scene = Scene(Build(0)).do("build", tile="internship").do("install", place="closet")
    assert scene.change() == (-7, -1, -1)


def test_an_empty_floor_brings_a_free_tenant_and_covers_no_room():
    scene = Scene(Build(0)).do("build", tile="empty_floor").do("build", tile="internship")
    assert (scene.change(), len(scene.me.rooms), scene.me.perk("time")) == ((-4, -4, 0), 6, 1)


@pytest.mark.parametrize(
    ("tile", "bonus"),
    [
        ("executive", 4),
        ("improvement", 2),
        ("marketing", 4),
        ("production", 3),
        ("retention", 3),
        ("skyline", 3),
        ("tenant_achievement", 1),
    ],
)
def test_achievements(tile, bonus):
    firm = {"floors": ["investor", "corner_office", "executive"], "staff": 3, "popularity": 5}
    firm |= {"remodeled": ["meeting", "closet"], "tenants": {"internship": "training"}}
    assert office.worth(Scene(None, firm).me, Tile.named(tile)) == Tile.named(tile).points + bonus


def test_downsizing():
    scene = Scene(Closing(), {"staff": 2, "untrained": 1}).do("fire")
    assert (scene.me.staff, scene.me.untrained) == (1, 0)


def test_popularity_fades_except_with_public_relations():
    steady = {"popularity": 2, "tenants": {"public_relations": "training"}}
    firms, card = [{"popularity": 2}, steady, {"popularity": 1}], Forecast.named("stable_1")
    scene = Scene(Reorganize(), *firms, forecasts=[card], crates=["warehouse_4"])
    assert (scene.each("popularity"), scene.g.order) == ([1, 2, 0, 0], [1, 0, 2, 3])
    assert (scene.g.crates, scene.g.jobs) == (["warehouse_4", "warehouse_3"], 4)


@pytest.mark.parametrize(("card", "price"), [("great_depression", 2), ("windfall", 7)])
def test_the_extremes_send_the_job_market_to_its_ends(card, price):
    assert Scene(Reorganize(), forecasts=[Forecast.named(card)]).g.job_price == price


def test_a_tie_goes_to_the_more_popular():
    result = Scene(Closing(), {"money": 18}, players=2, round=7, order=[1, 0]).match.result
    assert (result.scores, result.ranks) == ([6, 6], [2, 1])
