"""Auntie Mildred by taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.rigged import RiggedTable, rigged_server

KNOWN_DICE = """
    def setup(self):
        first = super().setup()
        self.children[0].pool.faces = [1, 2, 3, 3, 4, 5, 5, 6]
        return type(first)(0)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with rigged_server(tmp_path_factory, "auntie_mildred", KNOWN_DICE) as running:
        yield running


def idle(state):
    offered = {offer["name"] for offer in state["prompt"]["actions"]}
    return next(name for name in ("end_turn", "shake") if name in offered), {}


def piece(person, name):
    return person.board.locator(f"[data-piece={name}]")


def die(person, face):
    return person.board.locator(f".kit-tray [data-legal]:has([aria-label$='{face}'])").first


def indulge(person, state):
    cards = person.board.locator(".mildred-treats [data-legal]")
    offers = {offer["name"]: offer for offer in state["prompt"]["actions"]}
    if "wake_up" in offers:
        person.press("Score it all, and shake")
    elif "shake" in offers:
        person.press("Leave the rest, and shake")
    elif "indulge" in offers:
        person.press(cards.last)
        if len(offers["indulge"]["choice"]["next"][-1]["options"]) > 1:
            person.press(person.board.locator(".mildred-offers button").first)
    else:
        person.press("End turn")


@pytest.mark.long
def test_a_whole_game(visit):
    host = visit("Host", phone=True)
    table = RiggedTable(visit, host, ["Cousin"], idle)
    host.check("mildred-start")

    def by(*targets):
        host.move(lambda _: [host.press(target) for target in targets])

    offers = host.board.locator(".mildred-offers button")
    by(piece(host, "clean1"))
    by(piece(host, "clean2"))
    by(piece(host, "clean2"), die(host, 4), offers.first)
    by(piece(host, "nudge-0"), die(host, 6), die(host, 5), offers.first)
    by(piece(host, "prank-0"), die(host, 4))
    expect(host.log).to_contain_text("Host turns a 4 into a 3.")
    expect(host.log).to_contain_text("Host has a prank of 1 ready.")
    host.insist(piece(host, "clean1"))
    expect(host.prompt_bar.get_by_role("alert")).to_be_visible()
    by(piece(host, "triple"))
    host.check("mildred-middle")
    watcher = visit(dark=True)
    watcher.open(host.state()["id"])
    watcher.check("mildred-middle")
    assert table.play(indulge)["result"]["winners"] == [0]
    host.screenshot("mildred-end")
