"""Proteus by clicks."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import start_game

TILES = ["King", "Rook", "Bishop/Knight", "Polarity", "Colour trade", "Shape trade"]
TILES += ["Three in line", "Colour goal", "Shape goal"]
SPACES = [column + row for row in "123" for column in "abc"]
PAWNS = [("circle", "a1"), ("circle", "a3"), ("square", "b2"), ("square", "c3")]
PAWNS += [("triangle", "b1"), ("triangle", "a2")]


def space(person, name):
    return person.board.locator(f"[data-place={name}]")


def put(piece, at):
    def by_clicks(person):
        person.press(person.board.locator(f"button[data-piece][aria-label*='{piece}']"))
        person.press(space(person, at))

    return by_clicks


@pytest.mark.long
def test_a_whole_game(visit):
    people = black, white = visit("North", phone=True), visit("South", dark=True)
    start_game("proteus", people)
    black.screenshot("proteus-start")
    white.screenshot("proteus-start")
    black.insist(space(black, "b2"))
    expect(black.prompt_bar).to_contain_text("First choose a tile")
    placements = [*zip(TILES, SPACES, strict=True), *((f"pawn ({s})", at) for s, at in PAWNS)]
    for number, (piece, at) in enumerate(placements):
        if number == 12:
            black.await_turn()
            black.check("proteus-placing")
        people[number % 2].move(put(piece, at))
    rules = white.board.get_by_role("list", name="The rules in force").locator("strong")
    expect(rules).to_have_text(["Three in line", "King", "Colour trade"])

    def trade(person):
        person.press("Trade tiles")
        person.press(space(person, "b1"))
        expect(space(person, "c1")).to_have_accessible_name(re.compile("activates Bishop/Knight"))
        person.check("proteus-trading")
        person.press(space(person, "c1"))

    white.move(trade)
    expect(rules).to_have_text(["Three in line", "Bishop/Knight", "Colour trade"])

    def step(person):
        person.press(space(person, "a2"))
        person.screenshot("proteus-moving")
        person.press(space(person, "b3"))

    black.move(step)
    assert black.state()["result"]["ranks"] == [1, 2]
    black.screenshot("proteus-end")
    white.screenshot("proteus-end")
