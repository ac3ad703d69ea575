"""The main job: from the home page to the end of a game."""

import re

from playwright.sync_api import expect

from tests.browser.reversi import WIPEOUT, at, discs, first_square, square
from tests.browser.visitor import play, start_game


def give_name(person, name):
    person.page.get_by_label("Your name").fill(name)
    person.press("Continue")


def choose_reversi(person):
    person.page.goto("/")
    shelf = person.page.get_by_role("region", name="The shelf")
    person.press(shelf.get_by_role("link", name="Reversi"))


def test_two_friends_play_reversi_to_the_end_and_again(visit):
    host, friend = visit(), visit(phone=True, dark=True)
    choose_reversi(host)
    host.press("Play with friends")
    give_name(host, "North")
    friend.page.goto(host.page.get_by_label("Send them this link").input_value())
    friend.press("Take a seat")
    give_name(friend, "South")

    expect(host.prompt_bar).to_contain_text("You must place a disc.")
    expect(friend.prompt_bar).to_contain_text("North must place a disc.")
    expect(host.page).to_have_title(re.compile("Your turn"))
    expect(friend.page).to_have_title("Reversi · Parlour")
    squares = iter(WIPEOUT)

    def next_square(person):
        at(next(squares))(person)

    play([host, friend], next_square, moves=6)
    for person in (host, friend):
        person.check("reversi-middle")
    play([host, friend], next_square)

    table = host.state()
    for person in (host, friend):
        for seat, colour in enumerate(["black", "white"]):
            assert discs(person, colour) == sorted(table["view"][colour])
            expect(person.panel(seat)).to_contain_text(str(table["result"]["scores"][seat]))
        scores = person.page.get_by_role("region", name="Final scores")
        expect(scores).to_contain_text("Discs on the board")
        expect(scores).to_contain_text("Corners taken")
        person.check("reversi-end")
    assert table["result"]["winners"] == [0]
    expect(host.prompt_bar).to_contain_text("You win!")
    expect(friend.prompt_bar).to_contain_text("North wins.")

    host.press("Rematch")
    friend.press("Join the rematch")
    for person in (host, friend):
        expect(person.board.locator("[data-disc]")).to_have_count(4)
    assert host.page.url == friend.page.url
    assert table["id"] not in host.page.url
    assert play([host, friend], first_square, moves=2) == 2


def test_one_tap_starts_a_game_against_a_bot(visit):
    player = visit(phone=True)
    choose_reversi(player)
    player.press("Play a bot")
    expect(player.panel(1)).to_contain_text("Bot")
    play([player], first_square)
    assert player.state()["result"]["outcome"] == "ranked"

    choose_reversi(player)
    player.press("Play with friends")
    give_name(player, "Named later")
    expect(player.page.get_by_role("region", name="Seats")).to_contain_text("Named later")


def test_a_spectator_finds_a_game_and_follows_it(visit):
    black, white, watcher = visit("Watched"), visit("White"), visit()
    start_game("reversi", [black, white])
    watcher.page.goto("/")
    games = watcher.page.get_by_role("region", name="Games to watch")
    watcher.press(games.get_by_role("link", name="Watched"))
    expect(watcher.page.get_by_text("Watching", exact=True)).to_be_visible()
    expect(watcher.board.locator("[data-disc]")).to_have_count(4)
    expect(watcher.board.locator("[data-legal]")).to_have_count(0)
    watcher.insist(square(watcher, "f5"))
    expect(watcher.prompt_bar).to_contain_text("You are watching this game.")
    black.move(at("f5"))
    expect(watcher.log).to_contain_text("Watched plays f5 and turns over 1 disc.")
    watcher.await_seq(2)
    assert discs(watcher, "black") == ["d5", "e4", "e5", "f5"]


def test_a_name_that_looks_like_markup_stays_text(visit):
    name = "<img src=x onerror=alert(1)>{seat}&lt;"
    host, friend = visit(name), visit("مرحبا 🎲" + "W" * 32, phone=True)
    start_game("reversi", [host, friend])
    expect(friend.prompt_bar).to_contain_text(f"{name} must place a disc.")
    host.move(at("f5"))
    expect(friend.log).to_contain_text(f"{name} plays f5")
    expect(friend.panel(0).locator("bdi")).to_have_text(name)
    friend.check("long-names")
    assert friend.page.locator("main img").count() == 0
    friend.page.goto("/")
    expect(friend.page.get_by_role("region", name="My games")).to_contain_text(name)
    friend.check("home-long-names")
