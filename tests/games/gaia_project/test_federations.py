"""Forming federations, and the search for the cheapest."""

from itertools import combinations
from random import Random

import pytest

from parlour.games.gaia_project.federations import Prospect, cheapest
from parlour.games.gaia_project.networks import Group, bits, pieces
from parlour.parts import HexGrid
from tests.games.gaia_project.scenes import HOME, Scene

APART = {HOME: "institute", "1,0": "mine", "4,0": "academy"}
LINE = [HOME, "2,0", "3,0"]


def test_satellites_cost_tokens_and_touching_buildings_join():
    scene = Scene(buildings=APART, scoring="round_federations")
    assert scene.offer("federate").options == [[HOME, "1,0", "2,0", "3,0", "4,0"]]
    scene.do("federate", hexes=LINE).do("take", tile="seven_credits")
    assert (scene.areas, scene.change) == ((2, 4, 4), {"points": 12, "credits": 6})
    assert (scene.me.satellites, len(scene.me.federated)) == (["2,0", "3,0"], 5)


@pytest.mark.parametrize(
    ("token", "gain", "green"),
    [
        ("twelve", {"points": 12}, 0),
        ("eight_qic", {"points": 8, "qic": 1}, 1),
        ("eight_tokens", {"points": 8}, 1),
        ("seven_ore", {"points": 7, "ore": 2}, 1),
        ("six_knowledge", {"points": 6, "knowledge": 2}, 1),
    ],
)
def test_each_token(token, gain, green):
    scene = Scene(buildings=APART).do("federate", hexes=LINE).do("take", tile=token)
    assert (scene.change, scene.me.green) == (gain, green)
    assert scene.areas[0] == (4 if token == "eight_tokens" else 2)


def test_a_player_may_choose_another_route_of_the_same_length():
    scene = Scene(buildings={HOME: "institute", "1,0": "mine", "3,1": "academy"})
    for route in (["2,0", "3,0"], ["1,1", "2,1"]):
        scene.do("federate", hexes=route)
        assert scene.me.satellites == route
        scene.match.undo(0)


@pytest.mark.parametrize(
    ("hexes", "why"),
    [
        ([HOME], "That is 4 power, and it takes 7"),
        ([HOME, "4,0"], "hang together"),
        (["1,1", "2,1", "3,1"], "fewer satellites"),
        ([*LINE, "4,1", "5,0"], "fewer satellites"),
        ([*LINE, "2,-1"], "others' planets"),
        (["9,9"], "Choose the federation's"),
        ([[]], "isn't a choice"),
    ],
)
def test_faq_why_cant_i_form_this_federation(hexes, why):
    scene = Scene(buildings=APART | {"6,-1": "mine"}, planets={"2,-1": "ice"})
    assert why in scene.why("federate", hexes=hexes)


def test_a_route_must_use_buildings_that_shorten_it():
    buildings = {"-1,0": "mine", HOME: "institute", "2,0": "mine", "4,0": "academy"}
    scene = Scene(buildings=buildings)
    around = ["-1,1", "-1,2", "0,2", "1,2", "2,2", "3,2", "4,1"]
    assert "fewer satellites" in scene.why("federate", hexes=around)
    blocked = dict.fromkeys(["1,-1", "2,-1", "3,-1", "0,1", "1,1", "2,1", "3,1"], "ice")
    scene = Scene(buildings=buildings, planets=blocked)
    around = ["0,-1", "1,-2", "2,-2", "3,-2", "4,-2", "4,-1"]
    assert "by way of your other" in scene.why("federate", hexes=around)


def test_a_federation_may_not_touch_an_earlier_one():
    scene = Scene(buildings=APART | {"2,1": "mine"}, federated=["2,1"])
    assert "earlier federations" in scene.why("federate", hexes=LINE)


def test_without_enough_tokens_there_is_no_federation():
    assert "enough satellites" in Scene(buildings=APART, power=(1, 0, 0)).why(
        "federate", hexes=LINE
    )


def test_a_new_mine_beside_a_federation_joins_it():
    scene = Scene(planets={"1,0": "titanium"}, federated=[HOME]).do("build", at="1,0")
    assert scene.me.federated == [HOME, "1,0"]


def test_the_search_finds_as_few_satellites_as_trying_every_set():
    grid, seen = [*HexGrid.hexagon(3)], set()
    for seed in range(120):
        random = Random(seed)
        cells = random.sample(grid, len(grid))
        own, free = bits(cells[:7]), cells[16:]
        groups = tuple(Group(piece, random.randint(1, 3)) for piece in pieces(own))
        prospect = Prospect(groups, seed % 2, bits(free), 7, 4)

        def whole(satellites, prospect=prospect):
            return any(
                sum(group.power for group in prospect.groups if group.hexes & piece) >= 7
                and (not prospect.root or piece & prospect.groups[0].hexes)
                for piece in pieces(prospect.own | sum(satellites))
            )

        singles = [bits([cell]) for cell in free]
        fewest = next((n for n in range(5) if any(map(whole, combinations(singles, n)))), None)
        proposals = [bits(cells) for cells in cheapest(prospect)]
        assert {(one & ~own).bit_count() for one in proposals} == {fewest} - {None}
        assert not any(map(prospect.fault, proposals))
        seen.add(fewest)
    assert seen >= {None, 1, 2, 3, 4}
