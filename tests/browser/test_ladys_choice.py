"""Lady's Choice by clicks."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import play, start_game

pytestmark = pytest.mark.long


def offered(person, deed):
    return person.board.get_by_role("button", name=re.compile(f"^{deed}"), disabled=False)


def woo(person, deed):
    hand = person.board.get_by_role("group", name="Your hand").locator("[data-legal]")
    person.press(hand.first if deed == "Boast" else hand.last)
    person.press(offered(person, deed))


def marry(person):
    person.press(offered(person, "Marry").last)
    person.press("I do!")


def take_turn(person):
    if offered(person, "On to round").count():
        person.press(offered(person, "On to round"))
    if offered(person, "Boast").count():
        woo(person, "Change")
    else:
        marry(person)


def test_a_whole_game(visit):
    people = catch, suitor = visit("North"), visit("South", phone=True, dark=True)
    start_game("ladys_choice", people, bots=1)
    suitor.press(offered(suitor, "Boast"))
    expect(suitor.prompt_bar).to_contain_text("Choose a card from your hand first.")
    suitor.check("lady-start")
    suitor.move(lambda person: woo(person, "Boast"))
    catch.move(lambda person: person.press("Court South"))
    known = catch.board.get_by_role("group", name="What you know of South")
    expect(known.locator("[data-piece]").nth(1)).to_be_visible()
    expect(suitor.log).to_contain_text("North courts South")
    expect(suitor.log).not_to_contain_text("sees")

    suitor.move(lambda person: woo(person, "Change"))
    catch.await_turn()
    catch.page.reload()
    catch.await_turn()
    expect(known.locator("[data-piece]").first).to_contain_text("Still?")
    catch.check("lady-middle")
    catch.move(marry)
    expect(suitor.board.get_by_role("heading")).to_have_text("The wedding of round 1")
    suitor.check("lady-wedding")

    play(people, take_turn)
    view = catch.state()["view"]
    assert (view["wedding"]["round"], sum(view["love"])) == (3, 6)
    catch.check("lady-end")


def test_two_ladies(visit):
    lady = visit("North", phone=True)
    start_game("ladys_choice", [lady], bots=1)
    lady.board.get_by_role("button", name="Marry Poet").tap(force=True)
    expect(lady.prompt_bar).to_contain_text("The first turn of the game is for courting.")
    lady.check("lady-two")
    lady.move(lambda person: person.press("Court Poet"))
    play([lady], marry)
    expect(lady.board.get_by_role("listitem")).to_have_count(4)
    expect(lady.board.get_by_text("Married to")).to_have_count(1)
