"""Saddle by clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import play, start_game

pytestmark = pytest.mark.long


def hand(person):
    return person.board.get_by_role("group", name="Your hand")


def laid(person):
    return person.board.locator(".saddle-laid [data-piece]")


def lay(person, card):
    """Cards overlap, so aim at the corner."""
    count = laid(person).count()
    (card.tap if person.touch else card.click)(position={"x": 10, "y": 14})
    expect(laid(person)).to_have_count(count + 1)


def take_turn(person):
    legal = hand(person).locator("[data-legal]")
    while legal.count():
        lay(person, legal.first)
    person.press(person.board.get_by_role("button", name="Play here").first)


def test_a_whole_match(visit):
    host = visit("Host")
    start_game("saddle", [host], bots=1, options={"strict": True})
    host.check("saddle-start")
    play([host], take_turn)
    host.check("saddle-end")

    state = host.state()
    assert max(state["result"]["scores"]) >= 13
    host.press(host.board.get_by_role("button", name="History"))
    hands = host.page.get_by_role("dialog").get_by_role("listitem")
    expect(hands).to_have_count(len(state["view"]["sheet"]))
    host.check("saddle-history")


def test_a_turn_is_composed_and_taken_back_before_anyone_sees_it(visit):
    people = host, friend = visit("Host", phone=True, dark=True), visit("Friend", motion=True)
    table, watcher = start_game("saddle", people), visit(phone=True)
    seq = host.state()["seq"]
    host.board.locator("[data-pile='0'] [data-piece]").tap(force=True)
    expect(host.prompt_bar).to_contain_text("Choose a card from your hand first.")

    lay(host, hand(host).locator("[data-legal]").first)
    host.check("saddle-composing")
    host.press(host.board.get_by_role("button", name="Back"))
    expect(hand(host).locator("[data-piece]")).to_have_count(12)
    lay(host, hand(host).locator("[data-legal]").last)
    host.press(laid(host).first)
    expect(hand(host).locator("[data-piece]")).to_have_count(12)
    assert host.state()["seq"] == seq

    play(people, take_turn, moves=1)
    watcher.open(table)
    view = watcher.state()["view"]
    on_show = 1 + len(view["last"]["cards"]) if view["last"] else 2
    expect(watcher.board.locator(".saddle-piles [data-card]")).to_have_count(on_show)
    expect(watcher.board.locator(".saddle-held [data-card]")).to_have_count(0)
    watcher.check("saddle-watching")
    friend.check("saddle-middle")
