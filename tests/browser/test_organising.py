"""An organiser's first evening, and the pages that they and their members use later."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import reversi
from tests.browser.visitor import start_game
from tests.support import members
from tests.support.members import PASSWORD
from tests.support.server import Server

CAPTIONS = Path(__file__).parents[1] / "site" / "games" / "captions.py"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, games=[CAPTIONS]) as running:
        yield running


def fill(person, **by_label):
    for label, value in by_label.items():
        person.page.get_by_label(label.replace("_", " "), exact=True).fill(value)


def follow(person, link):
    person.press(person.page.get_by_role("link", name=link, exact=True))


def member(server, visit, name, admin=False, **device):
    person = visit(**device)
    person.id = person.post("/api/guests", name=name)["id"]
    person.username = members.enrol(server, person.id, admin=admin)
    return person


def test_from_first_start_to_an_invited_members_finished_game(server, visit):
    host, friend = visit(), visit(phone=True, dark=True)
    host.page.goto(re.search(r"http://\S+/welcome#\S+", server.output)[0])
    fill(host, Your_name="Host", Username="the host", Password=PASSWORD)
    host.press("Create my account")
    username = host.page.get_by_label("Username")
    expect(username).to_have_accessible_description(re.compile("no spaces"))
    expect(username).to_be_focused()
    expect(host.page.get_by_label("Password")).to_have_value(PASSWORD)
    host.check("first-admin")
    fill(host, Username="host")
    host.press("Create my account")

    host.page.get_by_label("The site's name").fill("The Club")
    fill(host, Announcement="We meet on <b>Fridays</b>.")
    host.page.get_by_label("Who may become a member").select_option("invitation")
    host.page.get_by_label("Guests may play").uncheck()
    host.press("Save")
    expect(host.page).to_have_title("Site · The Club")
    host.check("admin-site")
    follow(host, "Invitations")
    fill(host, Who_it_is_for="Friend")
    host.press("Make an invitation")
    invitation = host.page.get_by_label("The link", exact=True).input_value()
    host.check("admin-invitations")

    friend.page.goto("/games/reversi")
    expect(friend.page.get_by_text("We meet on <b>Fridays</b>.")).to_be_visible()
    friend.press("Play with friends")
    expect(friend.page.get_by_text("Ask an admin for an invitation to join.")).to_be_visible()
    friend.check("sign-in")
    friend.page.goto(invitation)
    expect(friend.page.get_by_role("heading", name="Welcome to The Club")).to_be_visible()
    fill(friend, Your_name="Friend", Username="friend", Password=PASSWORD)
    friend.check("invited")
    friend.press("Create my account")
    expect(friend.page.get_by_role("link", name="Settings")).to_be_visible()

    host.page.goto("/games/reversi")
    host.page.get_by_label("Clock", exact=True).select_option(label="1 move a day")
    host.press("Play with friends")
    host.page.wait_for_url("**/tables/*")
    friend.page.goto(host.page.url)
    friend.press("Take a seat")
    for number, square in enumerate(reversi.WIPEOUT):
        (host, friend)[number % 2].move(reversi.at(square))
    expect(friend.prompt_bar).to_contain_text("Host wins")
    assert friend.state()["clock"]["speed"] == "1/1"

    host.page.goto("/admin/audit")
    expect(host.page.get_by_text("Friend joined, invited by Host.")).to_be_visible()
    host.check("admin-audit")


def test_a_guest_signs_up_adds_a_phone_revokes_it_and_leaves(visit):
    laptop, phone = visit("North", dark=True), visit(phone=True)
    laptop.page.goto("/settings")
    follow(laptop, "Create an account")
    fill(laptop, Username="north", Password=PASSWORD)
    laptop.press("Create my account")
    laptop.page.wait_for_url("/")
    follow(laptop, "Settings")
    expect(laptop.page.get_by_text("Your username is north.")).to_be_visible()
    laptop.check("settings-account")
    follow(laptop, "Devices")
    laptop.press("Show a sign-in code")
    phone.page.goto(laptop.page.get_by_label("The link", exact=True).input_value())
    phone.press("Sign in as North")
    phone.page.wait_for_url("/")
    phone.page.goto("/settings/devices")
    fill(phone, What_it_is_for="Script")
    phone.press("Create a token")
    expect(phone.page.get_by_role("button", name="Revoke")).to_be_visible()
    phone.check("settings-devices")

    laptop.page.reload()
    laptop.press("Sign out")
    expect(laptop.page.get_by_role("button", name="Sign out")).to_have_count(0)
    phone.page.reload()
    follow(phone, "Sign in to go on")
    fill(phone, Username="North", Password=PASSWORD)
    phone.press("Sign in")
    follow(phone, "Your data")
    with phone.page.expect_download() as download:
        follow(phone, "Download my data")
    assert '"username":"north"' in download.value.path().read_text()
    phone.check("settings-data")
    fill(phone, Password=PASSWORD)
    phone.press("Delete my account")
    phone.press("Delete it")
    expect(phone.page.get_by_role("link", name="Sign in")).to_be_visible()
    assert laptop.page.request.get("/api/me").status == 401


@pytest.mark.long
def test_a_text_in_a_move_is_reported_removed_and_its_table_closed(server, visit):
    admin = member(server, visit, "Admin", admin=True, phone=True)
    rude, reader = visit("West"), visit("East")
    table = start_game("captions", [rude, reader])
    move = {"decision": rude.state()["prompt"]["id"], "action": "write", "args": {"text": "Unkind"}}
    rude.post(f"/api/tables/{table}/moves", key="first", **move)
    expect(reader.log).to_contain_text("Unkind")
    reader.press(reader.page.get_by_role("button", name=re.compile("menu", re.IGNORECASE)))
    reader.press("Report what someone wrote")
    reader.press("Report “Unkind”")
    reader.page.get_by_label("What is wrong?").fill("It is about me.")
    reader.check("report")
    reader.press("Send the report")
    expect(reader.page.get_by_text("An admin will look at it.")).to_be_visible()

    admin.page.goto("/admin/reports")
    admin.press("Manage West")
    admin.page.get_by_label("Muted").check()
    admin.check("admin-person")
    admin.press("Save")
    expect(admin.page.locator(".badge", has_text="Muted")).to_be_visible()
    admin.check("admin-reports")
    admin.press("Remove the text")
    expect(admin.page.get_by_text("Nothing is waiting for you.")).to_be_visible()
    expect(rude.log).to_contain_text("[…]")
    expect(rude.page.locator("main")).not_to_contain_text("Unkind", ignore_case=True)

    follow(admin, "People")
    expect(admin.page.get_by_role("button", name="Manage East")).to_be_visible()
    admin.check("admin-people")
    follow(admin, "Tables")
    expect(admin.page.get_by_text("Waiting for East since")).to_be_visible()
    admin.check("admin-tables")
    admin.press("Step in")
    expect(admin.page.get_by_label("What to do")).to_have_value("seats/1/free")
    admin.page.get_by_label("What to do").select_option("close")
    admin.press("Do it")
    expect(rude.prompt_bar).to_contain_text("without a result")

    follow(admin, "People")
    admin.press("Manage West")
    admin.page.get_by_label("Banned").check()
    admin.press("Save")
    expect(admin.page.locator(".badge", has_text="Banned")).to_be_visible()
    rude.page.goto("/")
    expect(rude.page.get_by_text("An admin has banned this account.")).to_be_visible()
