"""Finding a game, and the people to play it with."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.reversi import at
from tests.browser.visitor import start_game
from tests.support.server import Server

GAMES = Path(__file__).parents[1] / "site" / "games"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    games = [GAMES / "greetings.py", GAMES / "voyage.py"]
    with Server(tmp_path_factory.mktemp("lobby"), games=games, movable_clock=True) as running:
        yield running


def region(person, name):
    return person.page.get_by_role("region", name=name, exact=True)


def row(person, where, name):
    return region(person, where).get_by_role("listitem").filter(has_text=name)


def press_in(person, where, name):
    person.press(where.get_by_role("button", name=name))


def test_the_shelf_is_searched_and_filtered(visit):
    person = visit(phone=True)
    page = person.page
    page.goto("/")
    titles = region(person, "The shelf").get_by_role("heading", level=3)
    page.get_by_label("Search the games").fill(" RÉVERS ")
    expect(titles).to_have_text(["Reversi"])
    page.get_by_label("Number of players").select_option("1 player")
    expect(titles).to_have_count(0)
    person.check("shelf-empty")
    person.press("Show them all")
    page.get_by_label("Number of players").select_option("1 player")
    expect(titles.filter(has_text="Reversi")).to_have_count(0)
    expect(row(person, "The shelf", "Voyage")).to_contain_text("Co-operative")
    page.get_by_label("Number of players").select_option("3 players")
    page.get_by_label("Length").select_option("Over an hour")
    expect(titles.filter(has_text="Voyage")).to_have_count(0)
    person.press(page.get_by_role("link", name="Greetings"))
    page.go_back()
    expect(page.get_by_label("Length")).to_have_value("long")


def test_a_friend_is_invited_and_picks_a_team(visit):
    host, friend = visit("Team host"), visit("Partner", phone=True, dark=True)
    friend.page.goto("/")
    host.page.goto("/friends")
    host.page.get_by_label("Find a player by name").fill("partn")
    press_in(host, row(host, "Find someone", "Partner"), "Add friend")
    expect(region(host, "My friends")).to_contain_text("Partner")
    host.check("friends")

    host.page.goto("/games/greetings")
    host.page.get_by_role("group", name="Players").get_by_label("4").check()
    host.page.get_by_label("Play in pairs").check()
    host.page.get_by_label("Language of the game").select_option("French")
    host.page.get_by_label("Who can join").select_option("By invitation")
    host.page.get_by_label("Wait for me to start it").check()
    host.check("game-greetings")
    host.press("Play with friends")
    press_in(host, row(host, "Invite players", "Partner"), "Invite")
    expect(host.page.get_by_role("list", name="Invited")).to_contain_text("Partner")
    host.check("waiting-teams")

    friend.page.reload()
    expect(region(friend, "Invitations")).to_contain_text("Teams · French")
    friend.check("home-invited")
    friend.press(region(friend, "Invitations").get_by_role("link"))
    first, second = (friend.page.get_by_role("list", name=f"Team {n}") for n in (1, 2))
    friend.press(second.get_by_role("button", name="Sit here").first)
    expect(second).to_contain_text("Partner")
    host.press("Move Partner up a seat")
    expect(first).to_contain_text("Partner")
    friend.check("waiting-teams")
    for free in (2, 1):
        add = host.page.get_by_role("button", name="Add a bot")
        expect(add).to_have_count(free)
        host.press(add.first)
    expect(friend.page.get_by_text("Waiting for the host to start.")).to_be_visible()
    host.press("Start the game")
    host.move(lambda person: person.press("Greet"))
    expect(friend.panel(1)).to_contain_text("Team 1")
    assert friend.state()["view"]["said"] == ["bonjour"]

    friend.page.goto("/friends")
    press_in(friend, row(friend, "Online now", "Team host"), "Block")
    expect(region(friend, "Blocked")).to_contain_text("Team host")
    friend.check("friends")


def test_a_colour_and_a_preference_follow_a_player_to_another_device(visit):
    desk, phone = visit("Host", dark=True), visit(phone=True)
    phone.page.context.add_cookies(desk.page.context.cookies())
    desk.page.goto("/settings/playing")
    desk.page.get_by_label("Favourite colour").select_option("Teal")
    desk.press("Save")
    expect(desk.page.get_by_text("Saved.")).to_be_visible()
    desk.check("settings-playing")
    table = start_game("greetings", [desk], bots=1)
    expect(desk.panel(0)).to_contain_text("Teal")
    desk.press("Table menu")
    desk.page.get_by_label("Voice").select_option("loud")
    desk.await_seq(2)
    phone.open(table)
    phone.move(lambda person: person.press("Greet"))
    assert phone.state()["view"]["said"] == ["HELLO"]
    phone.press("Table menu")
    expect(phone.page.get_by_label("Voice")).to_have_value("loud")


@pytest.mark.long
def test_a_crew_meets_by_quick_match_wins_together_and_one_sails_on_alone(visit):
    host, friend = visit("North", dark=True), visit("South", phone=True)
    for person in (host, friend):
        person.page.goto("/games/voyage")
        expect(person.page.get_by_role("button", name="Play with a bot")).to_be_visible()
        person.press("Quick match")
        person.page.wait_for_url("**/tables/*")
    first, second = sorted((host, friend), key=lambda person: person.state()["seat"])
    first.move(lambda person: person.press("Sail"))
    expect(first.panel(0)).not_to_contain_text("Team")
    second.move(lambda person: person.press("Land"))
    for person in (host, friend):
        expect(person.prompt_bar).to_contain_text("You win together!")
    friend.check("co-operative-end")

    for person in (host, friend):
        person.page.goto("/games/voyage")
        expect(region(person, "My campaigns")).to_contain_text("North and South")
        expect(region(person, "Leaders")).to_contain_text("South")
        person.check("game-voyage")
    friend.page.get_by_role("group", name="Players").get_by_label("1").check()
    friend.press("Play alone")
    friend.move(lambda person: person.press("Sink"))
    expect(friend.prompt_bar).to_contain_text("The game is lost.")
    expect(friend.page.get_by_role("button", name="Play again")).to_be_visible()
    for person in (host, friend):
        person.page.goto("/")
        expect(row(person, "My finished games", "Co-operative")).to_contain_text("Won")
        person.check("home-finished")
    expect(row(friend, "My finished games", "Solo")).to_contain_text("Lost")


def test_a_turn_based_move_leads_on_to_the_next_game(visit):
    player, other = visit("Busy", phone=True), visit("Other")
    tables = [
        player.post("/api/tables", game="reversi", players=2, clock={"speed": "1/1"})["id"]
        for _ in range(3)
    ]
    for table in tables:
        other.post(f"/api/tables/{table}/join")
    player.open(tables[1])
    at("f5")(player)
    player.page.wait_for_url(f"**/tables/{tables[0]}")

    player.page.request.put("/api/me/preferences", data={"go_to_next": False})
    player.move(at("f5"))
    expect(region(player, "Your other games")).to_contain_text("It is your turn in 1 other game.")
    player.check("next-game")
    player.press(player.page.get_by_role("link", name="Next game"))
    player.page.wait_for_url(f"**/tables/{tables[2]}")


def test_the_host_is_warned_on_the_page_and_keeps_the_table(server, visit):
    host = visit("Patient", phone=True)
    table = host.post("/api/tables", game="reversi", players=2, clock={"speed": "fast"})
    host.page.goto(f"/tables/{table['id']}")
    expect(region(host, "Invite players")).to_be_visible()
    server.advance(minutes=30)
    expect(host.page.get_by_text("Nothing has happened")).to_be_visible()
    host.check("closing")
    host.press("Keep it open")
    expect(host.page.get_by_text("Nothing has happened")).to_be_hidden()
