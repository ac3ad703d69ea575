"""Tournaments, seasons and ratings, as an organiser and the players use them on their phones."""

import re
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.site.clients import Person, ok
from tests.site.competing import Cup, competing_server, members, rows, win
from tests.support.members import PASSWORD, enrol


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with competing_server(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def arrive(server):
    with ExitStack() as people:
        yield lambda name: people.enter_context(closing(Person(server, name)))


def at_a_browser(visit, person, **device):
    visitor = visit(**device)
    credentials = {"username": person.username, "password": PASSWORD}
    visitor.post("/api/sign-in", **credentials)
    return visitor


def follow(visitor, link):
    visitor.press(visitor.page.get_by_role("link", name=link, exact=True))


def region(visitor, name):
    return visitor.page.get_by_role("region", name=name, exact=True)


def choose_tally(organiser):
    organiser.page.get_by_label("Game", exact=True).select_option(label="Tally")
    organiser.page.get_by_label("Goal").fill("1")


def win_by_clicks(visitor, person, rival):
    visitor.settle()
    table = visitor.page.url.rpartition("/")[2]
    if rival.look(table)["prompt"]:
        rival.move(table, "stop")
    visitor.move(lambda one: one.press("Roll"))
    person.server.advance(seconds=0)


@pytest.mark.long
def test_a_nine_player_swiss_with_a_withdrawal_from_sign_up_to_trophy(server, visit, arrive):
    admin, people = arrive("Organiser").enrol(admin=True), members(arrive, 9)
    organiser = at_a_browser(visit, admin, phone=True)
    champion = at_a_browser(visit, people[0], phone=True, dark=True)
    quitter, public = at_a_browser(visit, people[4]), visit()

    organiser.page.goto("/tournaments")
    organiser.press("New tournament")
    organiser.page.get_by_label("Name", exact=True).fill("<b>Winter</b> Cup")
    choose_tally(organiser)
    organiser.page.get_by_label("Clock").select_option(label="None")
    organiser.page.get_by_label("Rounds", exact=True).fill("3")
    organiser.page.get_by_label("Seeding").select_option("sign_up")
    organiser.page.get_by_label("Rated").check()
    organiser.check("tournament-new")
    organiser.press("Open the sign-up")
    expect(organiser.page.get_by_role("heading", name="<b>Winter</b> Cup")).to_be_visible()
    address = organiser.page.url
    path = f"/api/tournaments/{address.rpartition('/')[2]}"

    champion.page.goto("/tournaments")
    expect(region(champion, "Tournaments")).to_be_visible()
    champion.check("tournaments")
    champion.press(champion.page.get_by_role("link", name=re.compile("Winter")))
    champion.press("Sign up")
    expect(region(champion, "Your entry")).to_contain_text("You are signed up.")
    for person in people[1:6]:
        ok(person.http.post(f"{path}/entry"))
    organiser.press("Add entrants")
    listed = b"Name;Paid\r\nMember 6;yes\r\nMember 7;no\r\nMember 8;yes\r\n"
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": listed}
    organiser.page.get_by_label("A CSV, XLSX or ODS file").set_input_files(file)
    expect(organiser.page.get_by_role("row", name="Member 8")).to_be_visible()
    organiser.check("tournament-import")
    organiser.press("Add 3 people")
    expect(organiser.page.get_by_role("heading", name="9 entrants")).to_be_visible()
    organiser.check("tournament-sign-up")
    organiser.press("Preview and start a round")
    expect(organiser.page.get_by_role("listitem", name="Bye")).to_contain_text("Member 8")
    organiser.check("tournament-preview")
    organiser.press("Start round 1")
    public.page.goto(address)

    for number in (1, 2, 3):
        expect(public.page.get_by_role("heading", name=f"Round {number}")).to_be_visible()
        pairings = ok(admin.http.get(path))["pairings"]
        tables = [one for one in pairings if one["round"] == number and one["table_id"]]
        assert len(tables) == 4
        assert any(4 in one["seats"] for one in tables) == (number == 1)
        for table in tables:
            best, other = (people[entrant] for entrant in sorted(table["seats"]))
            if best is people[0]:
                champion.page.goto(address)
                follow(champion, "Go to my table")
                win_by_clicks(champion, best, other)
                follow(champion, "Back to the tournament")
            elif number == 2 and table is tables[-1]:
                organiser.page.reload()
                card = organiser.page.get_by_role("listitem", name=f"Table {table['number']}")
                expect(card.get_by_role("button", name="Enter result")).to_be_visible()
                organiser.check("tournament-round")
                organiser.press(card.get_by_role("button", name="Enter result"))
                for place, entrant in enumerate(sorted(table["seats"]), 1):
                    organiser.page.get_by_label(f"Member {entrant}").select_option(str(place))
                organiser.check("tournament-result")
                organiser.press("Save the result")
                expect(card.get_by_role("button", name="Change result")).to_be_visible()
            else:
                win(table["table_id"], best, [other])
        if number == 1:
            quitter.page.goto(address)
            quitter.press("Withdraw")
            quitter.press("Confirm")
            expect(region(quitter, "Your entry")).to_contain_text("You have withdrawn.")
        server.advance(minutes=1)

    expect(region(public, "Podium").get_by_role("listitem").first).to_contain_text("Member 0")
    expect(public.page.get_by_role("row", name="Member 4")).to_contain_text("Withdrawn")
    public.check("tournament-over")
    public.page.emulate_media(media="print")
    expect(public.page.get_by_role("navigation")).to_be_hidden()
    expect(region(public, "Final standings")).to_be_visible()
    public.screenshot("tournament-printed")
    expect(region(champion, "Podium")).to_be_visible()
    champion.check("tournament-over")
    follow(champion, "Profile")
    expect(region(champion, "Trophies")).to_contain_text("Place 1 of 9")
    expect(region(champion, "Ratings")).to_contain_text("Rating over the last 3 games")
    champion.check("honours")


def test_a_bracket_shows_who_went_through(visit, arrive):
    cup = Cup(arrive("Organiser").enrol(admin=True), format="double_elimination", online=False)
    for number in range(7):
        ok(cup.call("POST", "/entrants", name=f"Entrant {number}"))
    for _ in range(3):
        for table in cup.next_round():
            ok(cup.rule(table, [sorted(table["seats"]).index(e) + 1 for e in table["seats"]]))
    for visitor in (visit(), visit(phone=True, dark=True)):
        visitor.page.goto(f"/tournaments/{cup.id}")
        won = region(visitor, "Upper bracket").locator("[data-won]")
        expect(won.last).to_contain_text("Entrant 0")
        visitor.check("bracket")


def test_a_rated_game_shows_its_stakes_then_its_reasons_and_can_be_voided(visit, arrive):
    person, rival = arrive("Host").enrol(admin=True), arrive("Rival").enrol()
    host = at_a_browser(visit, person, phone=True)
    host.page.goto("/games/tally")
    host.page.get_by_label("Goal").fill("1")
    host.page.get_by_label("Rated").check()
    host.press("Play with friends")
    stakes = region(host, "Rated game")
    expect(stakes).to_contain_text(re.compile(r"1500\? first \+\d+, last -\d+"))
    host.check("rated-waiting")
    gain = re.search(r"\+\d+", stakes.inner_text())[0]
    ok(rival.post(host.page.url.rpartition("/")[2], "join"))
    win_by_clicks(host, person, rival)
    expect(stakes).to_contain_text(f"{1500 + int(gain)}? {gain}")
    expect(stakes).to_contain_text("Against opponents rated 1500, place 1.5 was expected.")
    host.check("rated-over")
    follow(host, "Rated game")
    expect(host.page.get_by_role("row", name="Host")).to_contain_text(str(1500 + int(gain)))
    host.check("ladder")
    host.page.go_back()
    host.press("Void this game")
    host.press("Do it")
    expect(stakes).to_contain_text("An admin has voided this game.")


def test_a_season_finds_a_game_and_keeps_its_table(server, visit, arrive):
    person, rival = arrive("Host").enrol(admin=True), arrive("Rival").enrol()
    host = at_a_browser(visit, person, phone=True)
    host.page.goto("/tournaments")
    host.press("New season")
    host.page.get_by_label("Name", exact=True).fill("Spring")
    choose_tally(host)
    host.press("Open the season")
    host.press("Find a game")
    expect(region(host, "Play")).to_contain_text("Looking for opponents within 100")
    ok(rival.http.post(f"/api/seasons/{host.page.url.rpartition('/')[2]}/queue"))
    win_by_clicks(host, person, rival)
    follow(host, "Back to the season")
    expect(host.page.get_by_role("row", name="Host")).to_contain_text("Bronze league3")
    host.check("season")


def test_imported_members_links_are_saved_as_a_file(server, visit):
    organiser = visit(phone=True)
    enrol(server, organiser.post("/api/guests", name="Organiser")["id"], admin=True)
    organiser.page.goto("/admin/import")
    field = organiser.page.get_by_label("A CSV, XLSX or ODS file")
    for listed in (b"Name\nFirst\nFirst", b"Name\nFirst\nSecond"):
        field.set_input_files({"name": "list.csv", "mimeType": "text/csv", "buffer": listed})
        if listed.endswith(b"First"):
            expect(organiser.page.get_by_role("alert")).to_contain_text("Row 3")
    organiser.press("Add 2 people")
    with organiser.page.expect_download() as saved:
        follow(organiser, "Save the links as CSV")
    assert rows(saved.value.path().read_text(encoding="utf-8"))[2][:2] == ["Second", "second"]
    organiser.check("admin-import")
