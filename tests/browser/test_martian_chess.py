"""Martian Chess by taps and clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import start_game

pytestmark = pytest.mark.long


def square(person, name):
    return person.board.locator(f"[data-place={name}]")


def test_a_whole_game_to_the_end_of_the_clock(visit):
    people = [visit("North", phone=True), visit("South", dark=True, motion=True)]
    start_game("martian_chess", people)
    people[0].screenshot("martian-start")
    # The board is the same from both ends, so one script serves whoever is drawn to begin.
    turned = people[0].state()["prompt"] is None
    first, second = people[::-1] if turned else people
    mirror = str.maketrans("abcd12345678", "dcba87654321") if turned else {}

    def tap(person, *names):
        for name in names:
            person.press(square(person, name.translate(mirror)))

    def play(moves):
        for number, move in enumerate(moves.split()):
            mover = (first, second)[number % 2]
            mover.move(lambda person, move=move: tap(person, move[:2], move[2:]))

    tap(first, "d3")
    first.insist(square(first, "c4".translate(mirror)))
    expect(first.prompt_bar).to_contain_text("A drone moves one or two squares")
    tap(first, "d3")
    play("d3d4 a6a5 d4b4 c6d5")
    first.await_turn()
    first.press("Call the clock")
    first.move(lambda person: person.press("Confirm"))
    tap(first, "b4")
    expect(first.board.locator("[data-capture] .mc-gain")).to_have_attribute("data-points", "1")
    for person in people:
        person.check("martian-middle")
    tap(first, "b4")
    play("b4b6 a5a6 d2d3 a6a5 d3d2 a5a6 d2d3 a6a5")

    assert first.state()["result"]["winners"] == [int(turned)]
    expect(second.table).to_contain_text("The clock has run out.")
    for person in people:
        person.screenshot("martian-end")


def test_each_of_four_players_has_their_own_corner_at_the_bottom_left(visit):
    people = [visit("West"), visit("North", phone=True, dark=True)]
    start_game("martian_chess", people, bots=2, options={"teams": True})
    for person in people:
        corner = ["a1", "a8", "h8", "h1"][person.state()["seat"]]
        expect(person.board.locator("[data-place]").nth(56)).to_have_attribute("data-place", corner)
        person.screenshot("martian-four")
    people[1].check("martian-four")
