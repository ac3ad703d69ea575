"""The questions that players ask. Those about the page are in tests/browser."""

import pytest

from parlour.games.gaia_project.research import TakeTech
from parlour.games.gaia_project.turn import Turn
from tests.games.gaia_project.scenes import HOME, Scene, neighbour_builds, new_round

INSTITUTE = {HOME: "institute"}


@pytest.mark.parametrize("green", [0, 1, 2])
def test_an_advanced_tile_and_level_five_each_take_a_green_token(green):
    ready = {"levels": {"terraforming": 4}, "techs": ["ore_qic"], "green": green}
    scene = Scene(**ready, start=[TakeTech(0), Turn(1)])
    if not green:
        assert "green side" in scene.why("take", tile="ore_action")
        assert "green side" in Scene(**ready).why("research", track="terraforming")
        return
    scene.do("take", tile="ore_action").do("cover", tile="ore_qic")
    assert ("terraforming" in scene.offer("research").options) == (green == 2)


def test_why_cant_i_upgrade():
    assert "can't pay" in Scene(ore=1).why("upgrade", at=HOME, to="trading_station")
    scene = Scene(buildings={HOME: "trading_station", "1,0": "institute"})
    assert "none of that structure left" in scene.why("upgrade", at=HOME, to="institute")


def test_an_entire_turn_can_be_undone():
    scene = Scene(buildings={HOME: "trading_station"})
    view = scene.match.view(0)
    scene.convert("burn").do("upgrade", at=HOME, to="lab").do("take", tile="ore_qic")
    scene.do("research", track="terraforming").match.undo(0, whole_turn=True)
    assert scene.match.view(0) == view


def test_the_brainstone_gives_one_credit_a_tap_and_the_rest_can_be_spent_as_wished():
    scene = Scene("taklons", power=(0, 0, 1), stone=3).convert("power_credit", "power_credit")
    assert (scene.change, scene.me.power.spare) == ({"credits": 2}, 2)
    assert scene.convert("power_credit", "power_credit").change == {"credits": 4}
    assert "can't pay" in scene.why("convert", trade="power_credit")


@pytest.mark.parametrize(("linger", "asked"), [(True, (0, "AfterAction")), (False, (1, "Turn"))])
def test_converting_at_the_end_of_a_turn_is_a_preference(linger, asked):
    scene = Scene()
    scene.match.prefer(0, {"linger": linger})
    assert scene.do("research", track="science").asked == asked


@pytest.mark.parametrize(("way", "areas"), [(0, (2, 0, 2)), (1, (0, 3, 1))])
def test_income_may_be_charged_before_or_after_tokens_are_gained(way, areas):
    scene = new_round("ambas", INSTITUTE, power=(1, 1, 0))
    assert scene.do("arrange", way=way).areas == areas


def test_without_that_preference_income_readies_the_most_power():
    scene = Scene("ambas", INSTITUTE, power=(1, 1, 0))
    scene.match.prefer(0, {"order": False})
    scene.do("retire", booster="pass_labs").do("retire", booster="pass_mines")
    assert (scene.asked, scene.areas) == ((0, "Turn"), (2, 0, 2))


@pytest.mark.parametrize(
    ("action", "areas", "price"), [("charge", (1, 0, 2), 1), ("token_first", (0, 1, 2), 2)]
)
def test_taklons_may_charge_before_or_after_gaining_their_token(action, areas, price):
    scene = neighbour_builds("taklons", "institute", power=(0, 2, 0)).do(action)
    assert (scene.areas, scene.change) == (areas, {"points": -price})


def test_a_power_action_may_lack_something_else_or_be_taken():
    assert "any mine" in Scene(planets={"1,0": "ice"}, credits=1).why("use", tile="one_step")
    assert "in this round" in Scene().do("use", tile="two_ore").do("done").why(
        "use", tile="two_ore"
    )


@pytest.mark.parametrize(("big", "allowed"), [("academy", False), ("institute", True)])
def test_xenos_federate_six_power_only_with_their_institute(big, allowed):
    scene = Scene("xenos", {HOME: big, "1,0": "lab", "2,0": "mine"})
    assert bool(scene.offer("federate")) == allowed


@pytest.mark.parametrize(
    ("big", "planet", "power"),
    [("academy", "titanium", 4), ("institute", "ice", 5), ("institute", "titanium", 6)],
)
def test_bescods_have_more_power_only_on_titanium_and_with_their_institute(big, planet, power):
    scene = Scene("bescods", {HOME: big, "1,0": "mine"}, {"1,0": planet})
    assert f"That is {power} power" in scene.why("federate", hexes=[HOME])


def test_ivits_second_federation_grows_from_their_first_and_pays_qic():
    first = {HOME: "institute", "1,0": "lab", "2,0": "lab"}
    more = {"4,0": "academy", "5,0": "qic_academy", "6,-1": "space_station"}
    scene = Scene("ivits", first | more, federated=[*first], federations=1)
    assert "hang together" in scene.why("federate", hexes=["4,0"])
    scene.do("federate", hexes=["3,0"])
    assert (scene.change, scene.areas, len(scene.me.federated)) == ({"qic": -1}, (4, 4, 4), 7)
    scene.do("take", tile="twelve").do("done").do("retire", booster="pass_labs")
    assert "it takes 21" in scene.why("federate", hexes=[HOME])


@pytest.mark.parametrize(("good", "price"), {"ore": 3, "knowledge": 4, "qic": 4}.items())
def test_hadsch_hallas_convert_credits_but_that_is_their_institutes_ability(good, price):
    assert "institute" in Scene("hadsch_hallas").why("convert", trade=f"credits_{good}")
    scene = Scene("hadsch_hallas", INSTITUTE).convert(f"credits_{good}")
    assert scene.change == {"credits": -price, good: 1}


def test_nevlas_half_a_token_serves_the_next_conversion_or_is_lost():
    scene = Scene("nevlas", INSTITUTE, power=(0, 0, 2)).convert("power_ore", "power_credit")
    assert scene.change == {"ore": 1, "credits": 1}
    scene = Scene("nevlas", INSTITUTE, power=(0, 0, 2)).do("use", tile="two_tokens")
    assert "can't pay" in scene.why("convert", trade="power_credit")
