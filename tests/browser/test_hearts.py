"""Hearts by clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import play, start_game

pytestmark = pytest.mark.long

# Every hand costs someone enough that a game is short.
SHORT = {"rule_set": "custom", "high_spades": True}


def hand(person):
    return person.board.get_by_role("group", name="Your hand")


def touch(person, card):
    """Cards overlap, so aim at the corner."""
    (card.tap if person.touch else card.click)(position={"x": 10, "y": 14}, force=True)


def ids(cards):
    return cards.evaluate_all("cards => cards.map((card) => card.dataset.piece)")


def choose_three(person):
    for index in range(3):
        touch(person, hand(person).locator("[data-legal]").nth(index))
        expect(hand(person).locator("[data-picked]")).to_have_count(index + 1)


def take_turn(person):
    send = person.board.locator(".hearts-send")
    if send.count():
        choose_three(person)
        person.press(send)
        return
    touch(person, hand(person).locator("[data-legal]").last)
    if person.touch:
        person.press(send)


def test_a_whole_game(visit):
    host = visit("Host")
    start_game("hearts", [host], bots=2, options=SHORT)
    host.check("hearts-start")
    play([host], take_turn)
    host.check("hearts-end")

    scores = host.state()["result"]["scores"]
    assert min(scores) <= 0
    host.press(host.board.get_by_role("button", name="Scores"))
    totals = [str(score).replace("-", "\N{MINUS SIGN}") for score in scores]
    expect(host.page.locator(".hearts-sheet tfoot td")).to_have_text(totals)
    host.check("hearts-scores")


def test_passing_and_a_trick_on_a_phone(visit):
    people = host, friend = visit("Host", phone=True, dark=True), visit("Friend", motion=True)
    start_game("hearts", people, bots=2)
    choose_three(host)
    given = ids(hand(host).locator("[data-picked]"))
    host.check("hearts-pass")
    host.move(lambda person: person.press("Pass to Friend"))
    host.page.reload()
    host.settle()
    assert ids(hand(host).locator("[data-picked]")) == given
    friend.move(take_turn)
    received = hand(friend).locator("[data-piece]:has(.hearts-new)")
    expect(received).to_have_count(3)
    assert ids(received) == given

    # The friend sits after the host, so plays first only when opening.
    if "2C" in ids(hand(friend).locator("[data-piece]")):
        friend.move(take_turn)
    host.await_turn()
    seq, card = host.state()["seq"], hand(host).locator("[data-legal]").first
    touch(host, card)
    expect(card).to_have_attribute("data-picked", "")
    host.check("hearts-lifted")
    assert host.state()["seq"] == seq
    host.move(lambda person: touch(person, card))

    play(people, take_turn, moves=2)
    host.press("Last trick")
    expect(host.page.get_by_role("dialog").locator("[data-card]")).to_have_count(4)
    host.check("hearts-last-trick")
    friend.check("hearts-middle")


def test_a_spectator_of_eight_players_sees_no_hand(visit):
    host, watcher = visit("Host"), visit(phone=True)
    table = start_game("hearts", [host], bots=7)
    play([host], take_turn, moves=2)
    host.await_turn()
    watcher.open(table)
    expect(watcher.board.locator("[data-card]:not(.hearts-played *)")).to_have_count(0)
    expect(watcher.board.locator(".hearts-plate")).to_have_count(8)
    watcher.check("hearts-watching")
    host.check("hearts-eight")
