"""Ground Floor by taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.rigged import RiggedTable, rigged_server

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with rigged_server(tmp_path_factory, "ground_floor") as running:
        yield running


def answer(state):
    offer = state["prompt"]["actions"][0]
    choice = offer.get("choice")
    return offer["name"], {choice["param"]: choice["options"][-1]} if choice else {}


def take_turn(person, state):
    """Builds whatever it can, and otherwise holds meetings."""
    board, offers = person.board, {one["name"]: one for one in state["prompt"]["actions"]}
    if state["prompt"]["kind"] == "Schedule":
        spots = offers["book"]["choice"]["options"] if "book" in offers else []
        me, booked = state["view"]["companies"][0], state["view"]["booked"]
        wanted = ("factory", "construction") if me["money"] > 10 else ("factory",)
        spot = next((one for one in spots if one.startswith(wanted)), None)
        if spot and 0 not in booked.values():
            person.press(board.locator(f"[data-piece={spot}]"))
        else:
            person.press(
                board.locator(".gf-room", has_text="Meeting").locator("[data-legal]").first
            )
    elif offers.keys() & {"offer", "build", "sell", "remodel"}:
        person.press(board.locator("[data-legal]").first)
    else:
        person.press(person.prompt_bar.get_by_role("button").filter(has_not_text="Undo").last)


def test_a_whole_game_against_an_automa_on_a_phone(visit):
    host = visit("Founder", phone=True)
    table = RiggedTable(visit, host, [], answer, economy="era", event=True)
    table.play(take_turn, until=lambda state: state["prompt"]["kind"] == "Schedule")
    host.check("ground-start")
    host.insist(host.board.locator("[data-piece=construction_3]"))
    expect(host.prompt_bar).to_contain_text("These spaces fill in order.")
    table.play(take_turn, until=lambda state: state["view"]["round"] == 4)
    host.check("ground-middle")
    state = table.play(take_turn)
    assert state["view"]["companies"][0]["floors"]
    expect(host.page.get_by_text("Pei has").first).to_be_visible()
    host.check("ground-end")


def test_four_companies_on_a_desktop(visit):
    host = visit("Founder", dark=True)
    table = RiggedTable(visit, host, ["North", "East", "West"], answer)
    table.play(
        take_turn, until=lambda state: state["view"]["round"] == 3 and state["view"]["booked"]
    )
    host.check("ground-middle")
    host.press(host.board.get_by_role("button", name="North", exact=True))
    expect(host.board.locator(".gf-tower button")).to_have_count(0)
