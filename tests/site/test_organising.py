"""A site of one's own: its first admin, its settings, and links that expire."""

import itertools
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.site.clients import GAMES, Person, ok, refusal, start
from tests.site.test_accounts import secret, sign_in, sign_up
from tests.support import warm
from tests.support.members import PASSWORD
from tests.support.server import PATIENCE, Server
from tests.support.sql import query


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with Server(folder, games=[GAMES / "tally.py"], movable_clock=True, cluster=cluster) as running:
        yield running


@pytest.fixture(scope="module")
def first_link(server):
    return re.search(r"/welcome#(\S+)", server.output)[1]


@pytest.fixture(scope="module")
def owner(server, first_link):
    person = Person(server)
    person.id = ok(sign_up(person, username="owner", link=first_link))["id"]
    yield person
    person.close()


@pytest.fixture
def configure(owner):
    def configure(**change):
        return ok(owner.http.patch("/api/admin/settings", json=change))

    before = configure()
    yield configure
    configure(**before)


def command(server, *words):
    site = "--data", server.data, "--database", server.postgres or ""
    return warm.run("admin", *site, *words, timeout=PATIENCE)


def invite(owner, **body):
    return secret(ok(owner.http.post("/api/admin/invitations", json=body)))


def test_the_link_printed_at_first_start_makes_one_admin(owner, first_link, stranger):
    assert ok(owner.http.get("/api/me"))["admin"]
    assert refusal(sign_up(stranger, link=first_link)) == (410, "bad_link")


def test_the_last_admin_can_neither_step_down_nor_leave(server, owner):
    query(server, "UPDATE users SET admin = false WHERE id != ?", owner.id)
    down = owner.http.patch(f"/api/admin/people/{owner.id}", json={"admin": False})
    assert refusal(down) == (409, "last_admin")
    gone = owner.http.post("/api/me/delete", json={"password": PASSWORD})
    assert refusal(gone) == (409, "last_admin")
    assert ok(owner.http.get("/api/me"))["admin"]


@pytest.mark.long("postgresql")
def test_the_command_makes_admins_and_resets_while_the_site_runs(server, owner, host, friend):
    assert command(server, host.enrol().username).returncode == 0
    assert ok(host.http.get("/api/admin/audit"))["lines"][0]["actor"] is None
    link = command(server).stdout.strip().partition("#")[2]
    assert ok(friend.enrol().http.post("/api/links/use", json={"link": link}))["admin"]
    link = command(server, host.username, "--reset").stdout.strip().partition("#")[2]
    ok(host.http.post("/api/links/use", json={"link": link, "password": "another password"}))
    ok(sign_in(host, host.username, "another password"))
    unknown = command(server, "nobody")
    assert (unknown.returncode, unknown.stderr) == (1, "No member has the username 'nobody'.\n")


def test_registration_by_invitation_or_closed(owner, configure, arrive):
    configure(registration="invitation", guests=False)
    assert refusal(sign_up(arrive())) == (403, "invitation_needed")
    assert refusal(arrive().http.post("/api/guests", json={"name": "Host"})) == (403, "no_guests")
    used, withdrawn, spare = (invite(owner, note=note) for note in ("One", "Two", "Three"))
    assert refusal(sign_up(arrive(), link=used, password="short"))[1] == "bad_password"
    assert not ok(sign_up(arrive(), link=used))["admin"]
    listed = {item["note"]: item["id"] for item in ok(owner.http.get("/api/admin/invitations"))}
    assert set(listed) == {"Two", "Three"}
    ok(owner.http.delete(f"/api/admin/invitations/{listed['Two']}"))
    for link in (used, withdrawn):
        assert refusal(sign_up(arrive(), link=link)) == (410, "bad_link")
    configure(registration="closed")
    assert refusal(sign_up(arrive(), link=spare)) == (403, "registration_closed")


def test_of_several_who_use_one_invitation_at_once_one_joins(owner, arrive):
    link, people = invite(owner), [arrive() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda person: sign_up(person, link=link), people)
    assert sorted(reply.status_code for reply in replies) == [200, 410, 410, 410]


def test_links_expire(server, owner, host):
    device = secret(ok(host.enrol().http.post("/api/me/device-links")))
    reset = secret(ok(owner.http.post(f"/api/admin/people/{host.id}/reset")))
    links = [device, reset, invite(owner)]
    waits = [{"minutes": 5}, {"minutes": 6}, {"days": 1}, {"days": 13}]
    for expired, wait in enumerate(waits):
        server.advance(**wait)
        looks = [host.http.post("/api/links/look", json={"link": link}) for link in links]
        assert [look.status_code for look in looks] == [410] * expired + [200] * (3 - expired)


def test_a_disabled_game_opens_no_table_but_its_games_go_on(configure, host, friend):
    table = start("tally", host, friend, options={"goal": 1})
    configure(disabled_games=["tally"])
    assert "tally" not in [game["id"] for game in ok(host.http.get("/api/games"))]
    new = host.http.post("/api/tables", json={"game": "tally", "players": 2})
    assert refusal(new) == (409, "game_disabled")
    host.move(table, "add", amount=1)
    assert refusal(host.post(table, "rematch")) == (409, "game_disabled")
    assert host.look(table)["rematch"] is None


def test_the_audit_log_pages_through_every_act(owner, configure):
    notes = [f"News {number}" for number in range(60)]
    for note in notes:
        configure(announcement=note)
    first = ok(owner.http.get("/api/admin/audit"))
    second = ok(owner.http.get("/api/admin/audit", params={"before": first["before"]}))
    lines = itertools.chain(first["lines"], second["lines"])
    assert [line["note"] for line in lines][:60] == notes[::-1]


def test_settings_survive_a_restart_which_prints_no_new_link(server, owner, configure, stranger):
    long = owner.http.patch("/api/admin/settings", json={"announcement": "x" * 1001})
    assert (*refusal(long), long.json()["field"]) == (422, "too_long", "announcement")
    configure(name="The Club", announcement="<b>Friday</b>")
    server.restart()
    site = ok(stranger.http.get("/api/site"))
    assert (site["name"], site["announcement"]) == ("The Club", "<b>Friday</b>")
    assert "/welcome#" not in server.output


def test_without_a_mail_server_mail_is_refused(owner, stranger):
    assert refusal(stranger.http.post("/api/forgotten", json={"username": "owner"}))[1] == "no_mail"
    mailed = owner.http.post("/api/admin/invitations", json={"mail": "friend@example.org"})
    assert refusal(mailed) == (409, "no_mail")
