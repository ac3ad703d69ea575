"""Pax Pamir by taps."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.rigged import RiggedTable, rigged_server

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with rigged_server(tmp_path_factory, "pax_pamir") as running:
        yield running


def answer(state):
    offer = state["prompt"]["actions"][0]
    args, choice = {}, offer.get("choice")
    while choice:
        args[choice["param"]] = choice["options"][-1 if offer["name"] == "offer" else 0]
        choice = choice.get("next", [None])[0]
    return offer["name"], args


def take_turn(person, state):
    board, offers = person.board, {one["name"]: one for one in state["prompt"]["actions"]}
    if action := next((name for name in ("play", "use", "buy") if name in offers), None):
        person.press(board.locator(f"[data-piece={offers[action]['choice']['options'][0]}]"))
        person.press(person.page.locator("[data-do][aria-disabled=false]").first)
    elif offers.keys() & {"station", "attack", "march", "remove", "skim", "betray", "discard"}:
        person.press(board.locator("[data-legal]").first)
        if offer := offers.get("march") or offers.get("remove"):
            places = [token["at"] for token in offer["choice"]["options"]]
            if len(set(places)) < len(places) and (asks := person.page.locator("dialog")).count():
                person.press(asks.locator(".kit-dialog-options button").first)
            if "march" in offers:
                person.press(board.locator("[data-legal]:not([data-picked])").first)
    elif "offer" in offers:
        person.press(person.prompt_bar.get_by_role("button", name="Rupees").last)
    else:
        person.press(person.prompt_bar.get_by_role("button").filter(has_not_text="Undo").first)


def test_a_whole_game_against_wakhan_on_a_phone(visit):
    host = visit("Leader", phone=True)
    table = RiggedTable(visit, host, [], answer)
    state = table.play(take_turn, until=lambda state: state["prompt"]["kind"] == "Turn")
    host.check("pax-start")
    host.press(host.board.locator(f"[data-piece={state['view']['market'][0][5]['card']}]"))
    host.check("pax-card")
    host.insist(host.page.locator("[data-do=buy]"))
    expect(host.prompt_bar).to_contain_text("That takes")
    table.play(take_turn, until=lambda state: len(state["view"]["deck"]) < 32)
    host.check("pax-middle")
    assert table.play(take_turn)["result"]["outcome"] in ("won", "lost")
    expect(host.page.get_by_text("Wakhan has").first).to_be_visible()
    host.check("pax-end")


def test_four_leaders_on_a_desktop(visit):
    host = visit("Leader", dark=True)
    table = RiggedTable(visit, host, ["North", "East", "West"], answer)
    table.await_host()
    host.check("pax-start")
    table.play(take_turn, until=lambda state: len(state["view"]["deck"]) < 36)
    host.check("pax-middle")
    expect(host.board.get_by_text(re.compile(r"Court \d"))).to_have_count(4)
