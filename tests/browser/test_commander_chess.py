"""Commander Chess by taps, clicks and a drag."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import start_game


def point(person, name):
    return person.board.locator(f"[data-place={name}]")


def tap(person, *targets):
    """Points by their names, and buttons by theirs, which have a capital."""
    for target in targets:
        if target.islower():
            (point(person, target).tap if person.touch else point(person, target).click)(force=True)
        else:
            person.press(target)


def move(person, *targets):
    person.move(lambda _: tap(person, *targets))


@pytest.mark.long
def test_a_whole_game_with_a_stack_a_raid_and_a_sea_battle(visit):
    red, blue = visit("Red", phone=True), visit("Blue", dark=True, motion=True)
    start_game("commander_chess", [red, blue])
    assert point(red, "g1").bounding_box()["y"] > point(red, "g12").bounding_box()["y"]
    assert point(blue, "g1").bounding_box()["y"] < point(blue, "g12").bounding_box()["y"]
    red.screenshot("commander-start")

    tap(red, "e9")
    expect(red.board).to_contain_text("Shoots down planes within 1 point")
    tap(red, "f4", "g6")
    expect(red.prompt_bar).to_contain_text("along a rank or a file")
    move(red, "c5", "c4", "Confirm")
    move(blue, "e11", "e7")

    red.await_turn()
    tap(red, "c4", "Infantry")
    red.check("commander-split")
    move(red, "c5")
    move(red, "a6")

    blue.await_turn()
    tap(blue, "e7", "e5")
    expect(blue.board.get_by_role("alert")).to_contain_text("would be shot down")
    blue.check("commander-warning")
    move(blue, "c5", "Bomb and return")
    expect(red.log).to_contain_text("Af e7:c5")

    move(red, "a6", "a9")
    blue.move(lambda _: point(blue, "b11").drag_to(point(blue, "b10"), force=True))
    move(red, "a9", "b10")
    move(blue, "k8", "k7")
    move(red, "b10", "c9")
    assert red.state()["result"]["winners"] == [0]

    blue.page.reload()
    expect(point(blue, "c9")).to_have_attribute("aria-label", "c9, Red: Navy, the last move")
    expect(blue.table).to_contain_text("Both ships have been sunk.")
    red.screenshot("commander-end")
    blue.screenshot("commander-end")
