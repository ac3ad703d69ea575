"""The pages before a game starts."""

import pytest
from playwright.sync_api import expect

from tests.browser.reversi import square
from tests.browser.visitor import start_game


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
@pytest.mark.long("desktop-dark", "phone-light")
def test_every_page_fits_and_is_accessible(visit, phone, dark):
    person = visit("Host", phone=phone, dark=dark)
    page = person.page
    start_game("reversi", [person], bots=1)
    person.check("reversi-start")
    person.press("Help")
    expect(page.get_by_role("dialog")).to_contain_text("Waterman")
    person.check("help")
    for game in ("errands", "reversi"):
        page.goto(f"/games/{game}")
        expect(page.get_by_role("form", name="New table")).to_be_visible()
        person.check(f"game-{game}")
    person.press("Play with friends")
    expect(page.get_by_role("img", name="QR code")).to_have_js_property("complete", True)
    assert page.get_by_role("img", name="QR code").evaluate("image => image.naturalWidth") > 0
    person.check("waiting")
    person.press(page.get_by_role("link", name="Parlour"))
    expect(page.get_by_role("region", name="My games")).to_contain_text("Your turn")
    person.check("home")
    person.tolerate("404")
    for path, words in [
        ("/tables/none", "table is not here"),
        ("/games/none", "not on the shelf"),
        ("/none", "no such page"),
    ]:
        page.goto(path)
        expect(page.get_by_role("heading", level=1)).to_contain_text(words)
    person.check("missing")


def test_options_follow_their_conditions_and_survive_a_refusal(visit):
    host = visit("Host")
    page = host.page
    page.goto("/games/errands")
    toll, weather = page.get_by_label("Toll", exact=True), page.get_by_label("Weather")
    page.get_by_label("Tolls").check()
    toll.fill("7")
    expect(weather).to_be_hidden()
    page.get_by_role("group", name="Players").get_by_label("3").check()
    weather.select_option("snow")
    page.get_by_role("group", name="Bots among").get_by_label("1").check()
    host.press("Play with friends")
    expect(page.get_by_role("alert")).to_have_text("A toll of 7 is unlucky.")
    expect(toll).to_have_value("7")
    host.check("refused-options")

    page.get_by_label("Tolls").uncheck()
    expect(toll).to_be_hidden()
    host.press("Play with friends")
    expect(page.get_by_text("Waiting for 1 more player.")).to_be_visible()
    assert host.state()["options"] == {"tolls": False, "toll": 2, "weather": "snow"}
    host.press("Remove")
    expect(page.get_by_text("Waiting for 2 more players.")).to_be_visible()
    for free in (2, 1):
        add = page.get_by_role("button", name="Add a bot")
        expect(add).to_have_count(free)
        host.press(add.first)
    host.await_turn()


def test_a_refused_name_stays_in_its_field(visit):
    person = visit(phone=True)
    person.page.goto("/games/reversi")
    person.press("Play with friends")
    field = person.page.get_by_label("Your name")
    expect(field).to_be_focused()
    field.fill("n" * 41)
    field.press("Enter")
    expect(person.page.get_by_role("alert")).to_contain_text("at most 40 characters")
    expect(field).to_have_value("n" * 41)
    person.check("name")


def test_a_seat_is_found_on_the_home_page_and_can_be_left(visit):
    host, friend = visit("Open host"), visit("Friend")
    table = host.post("/api/tables", game="errands", players=3)
    host.page.goto(f"/tables/{table['id']}")
    friend.page.goto("/")
    friend.press(friend.page.get_by_role("link", name="Open host"))
    friend.press("Take a seat")
    seats = host.page.get_by_role("region", name="Seats")
    expect(seats).to_contain_text("Friend")
    friend.press("Leave the table")
    expect(seats).not_to_contain_text("Friend")
    expect(friend.page.get_by_role("region", name="Open tables")).to_contain_text("Open host")


def test_the_link_is_copied_without_the_clipboard_api(visit):
    host = visit("Host")
    host.page.add_init_script("delete Navigator.prototype.clipboard")
    table = host.post("/api/tables", game="reversi", players=2)
    host.page.goto(f"/tables/{table['id']}")
    host.press("Copy link")
    expect(host.page.get_by_text("Copied.")).to_be_visible()
    host.press(host.page.get_by_role("button", name="Change your name"))
    field = host.page.get_by_role("textbox", name="Your name")
    field.clear()
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(table["link"])


def test_the_table_holds_right_to_left(visit):
    person = visit("Host")
    start_game("reversi", [person], bots=1)
    person.page.evaluate("document.dir = 'rtl'")
    assert person.log.bounding_box()["x"] < person.board.bounding_box()["x"]
    assert square(person, "a1").bounding_box()["x"] < square(person, "h1").bounding_box()["x"]
    person.check("right-to-left")


def test_the_theme_is_kept(visit):
    person = visit()
    person.page.goto("/")
    person.press("Switch to the dark theme")
    person.page.reload()
    expect(person.page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_game_s_code_loads_only_at_its_table(visit):
    person = visit("Host")
    asked = []
    person.page.on("request", lambda request: asked.append(request.url))
    person.page.goto("/")
    person.press(
        person.page.get_by_role("region", name="shelf").get_by_role("link", name="Reversi")
    )
    expect(person.page.get_by_role("form")).to_be_visible()
    assert not [url for url in asked if "board" in url]
    person.press("Play a bot")
    person.await_turn()
    assert [url.split("/")[4] for url in asked if "/board.js" in url] == ["reversi"]
