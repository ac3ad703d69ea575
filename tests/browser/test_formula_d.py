"""Formula D by taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.rigged import RiggedTable, rigged_server
from tests.browser.visitor import start_game

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with rigged_server(tmp_path_factory, "formula_d") as running:
        yield running


def take_turn(person, state):
    """The highest gear that is sure to cost nothing, and the furthest of the cheapest spaces."""
    choice = state["prompt"]["actions"][0]["choice"]
    options = list(zip(choice["options"], choice["notes"], strict=True))[::-1]
    if state["prompt"]["kind"] == "Shift":
        gear, _ = min(
            options, key=lambda one: one[1]["out"] + one[1]["over"] // 3 + bool(one[1]["cost"])
        )
        person.press(person.board.get_by_role("button", name=f"Gear {gear}:"))
    else:
        space, _ = min(options, key=lambda one: one[1]["points"])
        person.board.get_by_role("button", name=f"{space}:").focus()
        for _ in range(2):
            person.press(person.board.get_by_role("button", name=f"{space}:"))


@pytest.mark.parametrize("phone", [True, False])
def test_a_whole_race(visit, phone):
    host = visit("Driver", phone=phone)
    table = RiggedTable(visit, host, [], None, circuit="dune_speedway")
    host.screenshot("fd-start")
    host.insist(host.board.get_by_role("button", name="Gear 3:"))
    expect(host.prompt_bar).to_contain_text("A car moves off in first gear.")
    table.play(take_turn, until=lambda state: state["view"]["round"] == 7)
    expect(host.board.locator(".fd-reach")).to_have_count(
        host.board.locator(".fd-gear[data-legal]").count()
    )
    host.check("fd-gears")
    table.play(take_turn, until=lambda state: state["prompt"]["kind"] == "Drive")
    host.check("fd-spaces")
    assert table.play(take_turn)["result"]["scores"] == [1000]
    host.screenshot("fd-end")


def test_ten_cars_are_built_and_start_in_the_rain(visit):
    host = visit("Driver", dark=True)
    options = {"advanced": True, "construction": True, "tyres": True, "weather": "rain", "laps": 2}
    start_game("formula_d", [host], bots=9, options=options)
    host.press("Less: Tyres")
    host.press("1 point to share out")
    expect(host.prompt_bar).to_contain_text("Share out exactly 20 points")
    host.press("More: Brakes")
    host.check("fd-workshop")
    host.press("Build this car")
    host.press(host.prompt_bar.get_by_role("button", name="rain tyres"))
    expect(host.board).to_contain_text("Brakes4/4")
    expect(host.board.locator(".fd-gear[data-legal]")).to_have_count(1)
    expect(host.board.locator("[data-place^=car-]")).to_have_count(10)
    host.check("fd-grid")
