"""Gaia Project by taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.rigged import RiggedTable, rigged_server

pytestmark = pytest.mark.long

HEAD_START = """
    def emit(self, event, **to):
        super().emit(event, **to)
        if type(event).__name__ == "Began" and self.round == 2:
            me = self.players[0]
            free = sorted(self.planets.keys() - self.occupants.keys())
            free.sort(key=self.distances(next(iter(me.buildings))).get)
            me.buildings |= dict(zip(free, ["institute", "academy", "mine"]))
            me.power.areas[1] += 4
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with rigged_server(tmp_path_factory, "gaia_project", HEAD_START) as running:
        yield running


def answer(state):
    """Rivals build one mine a round, and pass."""
    view, offers = state["view"], {one["name"]: one for one in state["prompt"]["actions"]}
    if "bid" in offers:
        return "bid", {"limits": [0] * len(view["players"])}
    eager = len(view["players"][state["seat"]]["buildings"]) < view["round"] + 2
    wanted = [*["build"] * eager, "retire", "done", "charge", *offers]
    offer = offers[next(name for name in wanted if name in offers)]
    choice = offer.get("choice")
    return offer["name"], {choice["param"]: choice["options"][0]} if choice else {}


def take_turn(person, state):
    """Upgrades or researches in the first round, and then only passes."""
    board, bar, kind = person.board, person.prompt_bar, state["prompt"]["kind"]
    offers = {one["name"]: one.get("choice") for one in state["prompt"]["actions"]}
    if kind in ("AfterAction", "Charge", "ArrangePower", "GaiaPhase"):
        return person.press(bar.get_by_role("button").filter(has_not_text="Undo").first)
    if kind != "Turn":
        person.press(board.locator("[data-legal]").first)
    elif state["view"]["round"] == 1 and "upgrade" in offers:
        person.press(board.locator(f"[data-place='{offers['upgrade']['options'][0]}']"))
        return person.press(bar.locator(".gp-upgrade").first)
    elif state["view"]["round"] == 1 and "research" in offers:
        person.press(board.locator(".gp-ladder[data-legal]").first)
        expect(bar).to_contain_text("Pay 4")
    elif state["view"]["round"] == 6:
        person.press("Pass")
    else:
        person.press(board.locator("[data-shelf=boosters] [data-legal]").first)
    return person.press("Confirm")


def on_turn(round):
    return lambda state: state["view"]["round"] == round and state["prompt"]["kind"] == "Turn"


def test_a_whole_game_on_a_phone(visit):
    host = visit("Captain", phone=True)
    table = RiggedTable(visit, host, ["North"], answer)
    state = table.play(take_turn, until=on_turn(1))
    host.check("gaia-start")
    host.insist(host.board.get_by_role("button", name="Federate"))
    expect(host.prompt_bar).to_contain_text("That is 2 power, and it takes 7.")

    state = table.play(take_turn, until=on_turn(2))
    host.press("Federate")
    proposal = next(one for one in state["prompt"]["actions"] if one["name"] == "federate")
    cells = proposal["choice"]["options"][0]
    expect(host.board.locator(".kit-cell[data-picked]")).to_have_count(len(cells))
    host.check("gaia-middle")
    satellite = next(cell for cell in cells if cell not in state["view"]["planets"])
    host.press(host.board.locator(f"[data-place='{satellite}']"))
    host.press("Confirm")
    expect(host.prompt_bar).to_contain_text("Add satellites")
    host.press(host.board.locator(f"[data-place='{satellite}']"))
    host.move(lambda person: person.press("Confirm"))

    me = table.play(take_turn)["view"]["players"][0]
    assert satellite in me["satellites"]
    assert me["techs"]
    host.check("gaia-end")


def test_an_auction_of_four_on_a_desktop(visit):
    host = visit("Captain", dark=True)
    table = RiggedTable(visit, host, ["North", "East", "West"], answer, factions="auction")
    host.screenshot("gaia-start")
    table.play(take_turn, until=lambda state: state["prompt"]["kind"] == "SetLimits")
    host.board.get_by_label("Xenos").fill("9")
    host.move(lambda person: person.press("Bid up to these points"))
    assert table.play(take_turn, until=on_turn(2))["view"]["players"][0]["faction"] == "xenos"
    host.check("gaia-middle")

    # From the FAQ: no booster covers the conversions, and no shadow slows the map.
    booster = host.board.locator("[data-shelf=own] .gp-slot").first.bounding_box()
    conversions = host.board.locator("[data-shelf=trades]").bounding_box()
    assert booster["y"] >= conversions["y"] + conversions["height"]
    looks = host.board.locator(".gp-map *").evaluate_all(
        "all => [...new Set(all.map(getComputedStyle).flatMap(s => [s.filter, s.boxShadow]))]"
    )
    assert looks == ["none"]
    host.press(host.board.get_by_role("button", name="Terrans").first)
    expect(host.board.locator("[data-shelf=trades]")).to_have_count(0)
