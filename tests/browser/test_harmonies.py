"""Harmonies by clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.rigged import RiggedTable, rigged_server
from tests.browser.visitor import start_game

pytestmark = pytest.mark.long

A_HOME = """
    def setup(self):
        opening = super().setup()
        if len(self.seats) > 1:
            frog = next(card for card in self.market.cards if card.id == "frog")
            self.lands[0].cards[frog] = 0
            self.lands[0].stacks.update(c3="water", c4="leaves", b2="wood wood", d3="stone stone")
        return opening
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with rigged_server(tmp_path_factory, "harmonies", A_HOME) as running:
        yield running


def take_turn(person, state):
    offered, own = (
        {one["name"] for one in state["prompt"]["actions"]},
        person.board.locator("[data-near]"),
    )
    if "choose_spirit" in offered:
        person.press(own.locator(".harmonies-cards [data-legal]").first)
        person.press("Choose this spirit")
    elif "take_card" in offered:
        person.press(person.board.locator(".kit-market [data-legal]").first)
        person.press("Take this card")
    elif "take_tokens" in offered:
        person.press(person.board.locator(".harmonies-groups [data-legal]").first)
    elif "place" in offered:
        person.press(own.locator(".kit-cell[data-legal]").first)
    elif "settle" in offered:
        person.press(own.locator(".harmonies-cards [data-legal]").first)
        person.press(own.locator(".kit-cell[data-legal]").first)
    else:
        person.press("End turn")


def test_a_whole_solo_game_with_a_spirit(visit):
    host = visit("Host", phone=True)
    table = RiggedTable(visit, host, [], None, spirits=True, side="B")
    host.screenshot("harmonies-start")
    table.play(
        take_turn, until=lambda s: len(s["view"]["lands"][0]["stacks"]) > 12 and s["view"]["held"]
    )
    host.check("harmonies-middle")
    table.play(take_turn)
    expect(host.page.locator(".final-scores")).to_contain_text("Islands")
    expect(host.table).to_contain_text("Rating: ")
    host.screenshot("harmonies-end")


def test_a_home_is_shown_settled_and_taken_back(visit):
    host = visit("Host", dark=True)
    start_game("rigged", [host], bots=3)
    own = host.board.locator("[data-near]")
    host.move(lambda _: host.press(host.board.locator(".harmonies-groups [data-legal]").first))
    expect(own.locator(".kit-cell[data-legal]").first).to_be_visible()
    host.check("harmonies-placing")
    host.press(own.get_by_role("button", name="Frog"))
    expect(own.locator(".kit-cell[data-legal]")).to_have_count(1)
    host.move(lambda _: host.press(own.locator("[data-place=c3]")))
    expect(host.log).to_contain_text("Frog on c3, for 2 points")
    host.press(host.board.locator(".kit-market button").first)
    expect(host.page.get_by_role("dialog")).to_contain_text("Lives on")
    host.check("harmonies-card")
    host.page.keyboard.press("Escape")
    host.move(lambda _: host.press(host.prompt_bar.get_by_role("button", name="Undo").first))
    expect(own.locator(".harmonies-cube")).to_have_count(0)
