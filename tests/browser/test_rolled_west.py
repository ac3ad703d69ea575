"""Rolled West by clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.rigged import RiggedTable, rigged_server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with rigged_server(tmp_path_factory, "rolled_west") as running:
        yield running


def first_choice(state):
    offer, args = state["prompt"]["actions"][0], {}
    choice = offer.get("choice")
    while choice:
        args[choice["param"]] = choice["options"][0]
        choice = (choice.get("next") or [None])[0]
    return offer["name"], args


def take_turn(person, state):
    areas = {"Survey": [".kit-tray"], "LastCall": [".west-offer"]}
    spending = [".west-contracts", ".west-town", ".west-claims", ".west-shipping", ".kit-tray"]
    for area in areas.get(state["prompt"]["kind"], spending):
        if (legal := person.board.locator(f"{area} [data-legal]")).count():
            return person.press(legal.last)
    return person.press("End turn")


@pytest.mark.long
def test_a_whole_game(visit):
    host = visit("Host", phone=True)
    table = RiggedTable(visit, host, ["North", "South"], first_choice)
    host.check("west-start")
    state = table.play(take_turn, until=lambda s: s["view"]["round"] == 4 and s["view"]["terrain"])
    host.insist(host.board.locator("[data-piece=bullion]"))
    expect(host.prompt_bar.get_by_role("alert")).to_contain_text("contract")
    watcher = visit(dark=True)
    watcher.open(state["id"])
    watcher.check("west-middle")
    host.check("west-middle")
    own = table.play(take_turn)["view"]["players"][0]
    assert all((own["offices"], any(own["shipped"].values()), any(own["claims"].values())))
    expect(host.page.locator(".final-scores")).to_contain_text("Terrain majorities")
    host.screenshot("west-end")
