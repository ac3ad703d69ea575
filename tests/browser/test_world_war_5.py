"""World War 5 by clicks."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import start_game

pytestmark = pytest.mark.long


def territory(person, code):
    return person.board.locator(f".kit-cell[data-place={code}]")


def tap(person, codes):
    for code in codes.split():
        if code.istitle():
            person.press(code)
        else:
            # Territories that are no legal choice take taps too, and say why.
            cell = territory(person, code)
            (cell.tap if person.touch else cell.click)(force=True)


def act(person, codes):
    person.move(lambda _: tap(person, codes))


def set_up(visit):
    people = west, east = visit("West", phone=True, dark=True), visit("East", motion=True)
    start_game("world_war_5", people)
    west.screenshot("war-start")
    for mine, theirs in [("ALA", "SCA"), ("MEX", "IBE"), ("ALA", "BAL")]:
        act(west, mine)
        act(east, theirs)
    return people


def test_a_whole_game(visit):
    west, east = set_up(visit)
    west.await_turn()
    tap(west, "ALA CAP")
    expect(west.prompt_bar).to_contain_text("A pyramid goes one step")
    tap(west, "ALA LAB")
    expect(territory(west, "IBE")).to_contain_text("97%")
    west.check("war-invading")
    tap(west, "LAB")

    act(west, "MEX COL")
    act(east, "Grow IBE")
    act(west, "MEX")
    east.move(lambda _: territory(east, "SCA").drag_to(territory(east, "SIB"), force=True))
    act(west, "MEX Grow")
    act(east, "Build SCA")
    act(west, "COL BRA")

    # The dice can't be foreseen, and the game goes the same way whatever they show.
    act(east, "SIB ALA")
    west.await_seq(east.seq)
    expect(west.board.get_by_role("group", name="The latest battle")).to_be_visible()
    east.check("war-middle")
    for mine, theirs in [("MEX COL", "BAL NIL"), ("COL PAT", "NIL CAP"), ("MEX", "CAP OUT")]:
        act(west, mine)
        act(east, theirs)
    act(west, "LAB COL")

    assert west.state()["result"]["ranks"] == [1, 2]
    expect(west.page.get_by_text("has conquered").first).to_be_visible()
    west.check("war-end")
    east.page.reload()
    expect(east.board.locator("[data-last]")).to_have_count(2)
    east.screenshot("war-end")


def test_the_loser_of_a_battle_retreats(visit):
    west, east = set_up(visit)
    act(west, "Grow MEX")
    # Three dice against one win 97 times in 100.
    for step in cycle(["BAL NIL", "NIL BAL"]):
        act(east, step)
        act(west, "LAB IBE")
        if east.state()["prompt"]["kind"] == "Retreat":
            break
    east.await_turn()
    west.screenshot("war-retreat")
    east.screenshot("war-retreat")
    tap(east, "LAB")
    expect(east.prompt_bar).to_contain_text("where the invader comes from")
    act(east, "SAH")
    expect(territory(east, "IBE")).to_have_accessible_name(re.compile("West has a large pyramid"))
    expect(territory(east, "SAH")).to_have_accessible_name(re.compile("East has a small pyramid"))
