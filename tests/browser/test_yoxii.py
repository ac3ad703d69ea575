"""Yoxii by clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import start_game

# White shuts the Totem in at the edge, 8 to 3.
GAME = ["e4 1@e3", "f3 1@g3", "d3 3@e2", "d2 2@e1", "f2 4@f3"]


def square(person, name):
    return person.board.locator(f"[data-place={name}]")


def heap(person, value):
    return person.board.get_by_role("button", name=f"Worth {value}")


def turn(written):
    def by_clicks(person):
        person.press(square(person, written[:2]))
        expect(square(person, written[:2])).to_have_attribute("data-picked", "")
        person.press(square(person, written[5:]))
        expect(square(person, written[5:])).to_have_attribute("data-picked", "")
        person.press(heap(person, written[3]))

    return by_clicks


@pytest.mark.long
def test_a_whole_game(visit):
    people = white, red = visit("North"), visit("South", phone=True, dark=True)
    start_game("yoxii", people)
    red.screenshot("yoxii-start")
    white.insist(square(white, "f4"))
    expect(white.prompt_bar).to_contain_text("The Totem goes one square")

    def by_drag_and_piece_first(person):
        square(person, "d4").drag_to(square(person, "e4"))
        expect(square(person, "e4")).to_have_accessible_name("e4: the Totem")
        person.press(heap(person, 1))
        person.screenshot("yoxii-choosing")
        person.press(square(person, "e3"))

    white.move(by_drag_and_piece_first)
    for number, written in enumerate(GAME[1:], 1):
        if number == len(GAME) - 2:
            red.await_turn()
            red.check("yoxii-middle")
        people[number % 2].move(turn(written))
    expect(white.log).to_contain_text("encircled on f2")
    assert white.state()["result"]["scores"] == [8, 3]
    white.page.reload()
    expect(square(white, "f3")).to_have_accessible_name("f3: white 4, the last move")
    white.check("yoxii-end")
    red.screenshot("yoxii-end")
