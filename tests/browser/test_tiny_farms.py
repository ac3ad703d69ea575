"""Tiny Farms by taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import play, start_game


def take_turn(person):
    if (
        person.board.locator("[data-open]").count()
        or "place an animal" in person.prompt_bar.inner_text()
    ):
        person.press(person.board.locator("[data-open] [data-legal]").first)
        return
    person.press(person.board.locator(".kit-tray [data-legal]").first)
    red, blue = map(int, person.board.locator("[data-near] .farms-roof").all_inner_texts())
    farmer = "red" if red <= blue else "blue"
    person.press(person.board.locator(f"[aria-label*='{farmer} farmer to'][aria-label$='0 milk']"))


@pytest.mark.long
def test_a_whole_game(visit):
    person = visit("Farmer", phone=True)
    start_game("tiny_farms", [person], bots=2)
    person.press(person.board.locator(".kit-tray [data-legal]").last)
    person.check("farms-start")
    person.move(lambda _: person.press(person.board.locator("[data-milk='1'] button").first))
    expect(person.log).to_contain_text("Farmer spends 1 milk")
    play([person], take_turn, moves=15)
    person.check("farms-middle")
    play([person], take_turn)
    expect(person.page.locator(".final-scores")).to_contain_text("Forest friends")
    assert sum(map(len, person.state()["view"]["players"][0]["farms"].values())) == 20
    watcher = visit(dark=True)
    watcher.open(person.state()["id"])
    watcher.check("farms-end")
