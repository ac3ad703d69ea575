"""VektoRace by taps."""

import pytest
from playwright.sync_api import expect

from parlour.games.vektorace import planner
from parlour.games.vektorace.geometry import octagon
from parlour.games.vektorace.state import Car
from parlour.games.vektorace.track import TRACKS
from tests.browser.rigged import RiggedTable, rigged_server

pytestmark = pytest.mark.long

TRACK = TRACKS["tri"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with rigged_server(tmp_path_factory, "vektorace") as running:
        yield running


def answer(state, seat=1):
    """The planner's move, worked out from the view."""
    cars = [Car(**car | {"at": tuple(car["at"])}) for car in state["view"]["cars"]]
    car, offer = cars.pop(seat), state["prompt"]["actions"][0]
    kind, options = state["prompt"]["kind"], offer["choice"].get("options")
    if kind == "Steer":
        traffic = [octagon(other.at) for other in cars if other.racing]
        return "drive", planner.best_drives(TRACK, car, traffic)[0]._asdict()
    if kind == "Shift":
        return "shift", {"gear": planner.best_gears(TRACK, car, dict.fromkeys(options, 0))[0]}
    if kind == "Refill":
        return "refill", {"tyres": 2}
    return offer["name"], {offer["choice"]["param"]: options[0]}


def way(person, value):
    return person.board.locator(f".vr-way[data-value='{value}']")


def take_turn(person, state, before_confirming=lambda: None):
    action, args = answer(state, 0)
    if action == "refill":
        return person.press(person.prompt_bar.get_by_role("button", name="2", exact=True))
    for param, value in args.items():
        expect(person.board.locator(".vr-ways")).to_have_attribute("data-param", param)
        person.press(way(person, value))
    if action in ("drive", "attack"):
        before_confirming()
        person.press("Confirm")
    return None


@pytest.mark.parametrize("phone", [True, False], ids=["phone", "desktop"])
def test_a_race(visit, phone):
    host = visit("Driver", phone=phone, dark=not phone)
    table = RiggedTable(visit, host, ["Rival"], answer, laps=1, layout="tri")
    table.await_host()
    host.screenshot("vr-start")
    state = table.play(take_turn, until=lambda state: state["prompt"]["kind"] == "Steer")
    host.insist(way(host, 2))
    expect(host.prompt_bar).to_contain_text("you can't touch the infield")
    host.check("vr-vectors")
    host.move(lambda person: take_turn(person, state, lambda: host.screenshot("vr-outline")))
    assert sorted(table.play(take_turn)["result"]["ranks"]) == [1, 2]
    host.screenshot("vr-end")
