"""Orion Duel by clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import start_game

pytestmark = pytest.mark.long


def hex_at(person, name):
    return person.board.locator(f".kit-cell[data-place={name}]")


def choose(person, tile):
    tiles = person.board.get_by_role("group", name="Your tiles")
    person.press(tiles.get_by_role("button", name=tile))
    expect(person.board.locator(".kit-cell[data-legal]").first).to_be_visible()


def trace(person, hexes):
    for name in hexes.split():
        # Hexes that are no legal choice take taps too, and say why.
        cell = hex_at(person, name)
        (cell.tap if person.touch else cell.click)(force=True)


def lay(person, tile, hexes):
    def by_clicks(_):
        choose(person, tile)
        trace(person, hexes)
        person.press("Confirm")

    person.move(by_clicks)


def test_a_whole_game(visit):
    blue, orange = visit("Blue", phone=True, dark=True), visit("Orange", motion=True)
    table = start_game("orion_duel", [blue, orange], options={"layout": "first"})
    blue.check("orion-start")
    trace(blue, "a8")
    expect(blue.prompt_bar).to_contain_text("Choose one of your tiles first.")
    choose(blue, "Bent")
    trace(blue, "f6")
    expect(blue.prompt_bar).to_contain_text("must touch a hex of the same colour")
    trace(blue, "a8 a9 b9")
    blue.press("Back")
    expect(blue.board).to_contain_text("Tap the hex for your opponent's colour.")
    blue.screenshot("orion-tracing")
    trace(blue, "a8")
    choose(blue, "Single")

    def answer(tile, hexes):
        path = f"/api/tables/{table}/moves"
        decision, args = orange.state()["prompt"]["id"], {"tile": tile, "hexes": hexes}
        blue.await_seq(
            orange.post(path, key=hexes, decision=decision, action="lay", args=args)["seq"]
        )

    lay(blue, "Triangle", "b7 a7 a8")
    lay(orange, "Straight", "b9 c9 d9")
    lay(blue, "Bent", "c6 d6 e5")
    answer("triangle", "e9-e10/d10")
    lay(blue, "Bent", "e6 f6 f7")
    answer("mixed", "h7/i7")
    lay(blue, "Straight", "g5 h5 i5")
    orange.await_seq(blue.seq)
    orange.check("orion-middle")
    answer("bent", "g8-g9/h9")
    lay(blue, "Plain pair", "i4 j4")
    answer("single", "g2")
    lay(blue, "Mixed pair", "k3 k2")

    assert blue.state()["result"]["scores"] == [1, 0]
    expect(blue.log).to_contain_text("links Monoceros and Taurus")
    blue.check("orion-end")
    orange.page.reload()
    expect(orange.board.locator("[data-last]")).to_have_count(2)
    expect(orange.board.locator(".orion-goal")).to_have_count(1)
    orange.screenshot("orion-end")


def test_the_players_place_the_tokens_by_keyboard_and_by_click(visit):
    host = visit("Host")
    start_game("orion_duel", [host], bots=1, options={"layout": "chosen"})
    hex_at(host, "f6").focus()
    host.move(lambda _: host.page.keyboard.press("Enter"))
    trace(host, "f7")
    expect(host.prompt_bar).to_contain_text("at least two hexes between them")
    for _ in range(7):
        host.move(lambda _: host.press(host.board.locator(".kit-cell[data-legal]").first))
    host.move(lambda _: host.press("Pass"))
    expect(host.board.locator(".kit-cell .orion-token")).to_have_count(15)
