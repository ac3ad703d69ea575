import pytest

from tests.site.clients import GAMES, Person, eventually, ok, refusal, start
from tests.support.members import PASSWORD
from tests.support.server import Server
from tests.support.sql import query


def set_standing(admin, person, /, **change):
    return admin.http.patch(f"/api/admin/people/{person.id}", json=change)


def last_line(admin):
    return ok(admin.http.get("/api/admin/audit"))["lines"][0]


def reports(admin, table):
    return [r for r in ok(admin.http.get("/api/admin/reports"))["reports"] if r["table"] == table]


def test_a_muted_player_plays_but_does_not_write(admin, host, friend):
    table = start("tally", host, friend)
    ok(set_standing(admin, host, muted=True, reason="Rude"))
    line = last_line(admin)
    assert (line["act"], line["note"]) == ("mute", "Rude")
    assert (line["actor"]["id"], line["person"]["id"]) == (admin.id, host.id)
    host.move(table, "stop")
    assert refusal(host.post(table, "chat", text="Hello")) == (403, "muted")
    assert refusal(host.http.patch("/api/me", json={"name": "North"})) == (403, "muted")
    ok(set_standing(admin, host, muted=False))
    ok(host.post(table, "chat", text="Hello"))


def test_a_ban_holds_at_once_frees_the_table_and_can_be_lifted(admin, host, friend, stranger):
    table = start("tally", host.enrol(), friend)
    page = host.open(table)
    ok(set_standing(admin, host, banned=True))
    page.until("refused")
    assert refusal(host.http.get("/api/me")) == (403, "banned")
    sign_in = {"username": host.username, "password": PASSWORD}
    assert refusal(stranger.http.post("/api/sign-in", json=sign_in)) == (403, "banned")
    assert eventually(lambda: friend.look(table)["result"])["winners"] == [1]
    assert refusal(set_standing(admin, host, admin=True)) == (409, "banned_admin")
    ok(set_standing(admin, host, banned=False))
    ok(host.http.get("/api/me"))


def test_people_are_found_by_name_or_username(admin, arrive):
    member, _ = arrive("100% Findable").enrol(), arrive("100 Findable")
    for words in ("100% findable", member.username.upper()):
        found = ok(admin.http.get("/api/admin/people", params={"search": words}))["people"]
        assert [person["id"] for person in found] == [member.id]


def test_a_reported_line_of_chat_is_removed_or_left(admin, host, friend, third):
    table = start("tally", host, friend, third)
    ok(host.post(table, "chat", text="Unkind"))
    ok(host.post(table, "chat", text="Harmless"))
    lines = ok(friend.http.get(f"/api/tables/{table}/chat"))["lines"]
    for reporter, line in ((friend, 0), (friend, 0), (third, 0), (friend, 1)):
        body = {"kind": "chat", "ref": str(lines[line]["id"]), "reason": "See this"}
        ok(reporter.http.post("/api/reports", json=body))
    waiting = {report["text"]: report for report in reports(admin, table)}
    assert len(reports(admin, table)) == 3
    assert admin.http.get("/api/me/notices").text.count("A report is waiting") == 1
    ok(admin.http.post(f"/api/admin/reports/{waiting['Unkind']['id']}/uphold"))
    assert last_line(admin)["act"] == "remove_text"
    ok(admin.http.delete(f"/api/admin/reports/{waiting['Harmless']['id']}"))
    assert reports(admin, table) == []
    lines = ok(friend.http.get(f"/api/tables/{table}/chat"))["lines"]
    assert [line["text"] for line in lines] == [None, "Harmless"]


def test_a_name_is_removed_at_every_table(admin, host, friend):
    table = start("tally", host, friend)
    ok(admin.http.post("/api/admin/removals", json={"kind": "name", "ref": host.id}))
    assert friend.look(table)["seats"][0]["name"] == f"Player {host.id[:4]}"


@pytest.mark.parametrize("kind", ["name", "chat", "move", "unheard of"])
def test_a_report_of_nothing_is_refused(host, kind):
    assert refusal(host.http.post("/api/reports", json={"kind": kind, "ref": "x"}))[0] == 404


def test_an_admin_who_plays_sees_no_hand(admin, friend, arrive):
    table, watcher = start("stash", admin, friend.enrol()), arrive("Watcher")
    ok(watcher.post(table, "chat", text="Friend holds card-07"))
    [line] = ok(watcher.http.get(f"/api/tables/{table}/chat"))["lines"]
    aside = {"kind": "chat", "ref": str(line["id"])}
    ok(watcher.http.post("/api/reports", json=aside))
    bug = ok(friend.post(table, "bugs", seq=1, text="I can't play card-07"))["id"]
    [report] = reports(arrive("Other admin").enrol(admin=True), table)

    assert "card-" in friend.http.get(f"/api/tables/{table}").text
    assert ok(admin.http.get("/api/admin/reports"))["withheld"] == 1
    for path in (f"tables/{table}", f"tables/{table}/log", f"tables/{table}/chat", "me/export"):
        assert "card-" not in str(ok(admin.http.get(f"/api/{path}")))
    for path in (f"tables?table={table}", "reports", "bugs", "audit"):
        assert "card-07" not in str(ok(admin.http.get(f"/api/admin/{path}")))
    assert refusal(admin.http.get(f"/api/admin/bugs/{bug}/case")) == (403, "playing")
    assert refusal(admin.http.post(f"/api/admin/reports/{report['id']}/uphold"))[1] == "playing"
    assert refusal(admin.http.post("/api/admin/removals", json=aside))[0] == 404
    assert refusal(admin.http.post(f"/api/admin/people/{friend.id}/reset")) == (409, "playing")

    admin.do(table, "concede")
    assert [report["text"] for report in reports(admin, table)] == ["Friend holds card-07"]


def test_a_stuck_seat_goes_to_a_bot(admin, host, friend):
    table = start("tally", host, friend, options={"goal": 9999})
    [listed] = ok(admin.http.get("/api/admin/tables", params={"table": table}))
    assert [listed["seats"][seat]["name"] for seat in listed["waiting_for"]] == ["Host"]
    assert refusal(admin.http.post(f"/api/admin/tables/{table}/seats/7/free"))[1] == "no_player"
    ok(admin.http.post(f"/api/admin/tables/{table}/seats/0/free"))
    assert last_line(admin)["person"]["id"] == host.id
    assert friend.look(table)["seats"][0]["bot"]
    eventually(lambda: friend.look(table)["seq"] > 2)
    friend.do(table, "concede")


def test_closing_abandons_a_running_table_and_removes_an_open_one(admin, host, friend):
    running, unstarted = start("tally", host, friend), host.create("tally")
    for table in (running, unstarted):
        ok(admin.http.post(f"/api/admin/tables/{table}/close", json={"reason": "Stuck"}))
        assert (last_line(admin)["act"], last_line(admin)["table"]) == ("close_table", table)
    assert friend.look(running)["result"]["outcome"] == "abandoned"
    assert "An admin has closed" in friend.http.get("/api/me/notices").text
    assert refusal(host.http.get(f"/api/tables/{unstarted}")) == (404, "unknown_table")
    assert refusal(admin.http.post(f"/api/admin/tables/{running}/close")) == (409, "game_over")


@pytest.mark.long("postgresql")
def test_a_table_whose_game_is_gone_or_whose_history_is_damaged_can_be_closed(tmp_path, cluster):
    games = [GAMES / "tally.py"]
    with Server(tmp_path, cluster=cluster, games=games) as server:
        admin, host = Person(server, "Admin").enrol(admin=True), Person(server, "Host")
        running, damaged = start("tally", host, admin), start("tally", host, admin)
        unstarted = host.create("tally")
        query(server, "UPDATE history SET position = events WHERE table_id = ?", damaged)
    with Server(tmp_path, cluster=cluster) as server:
        admin.http.base_url = server.url
        assert len(ok(admin.http.get("/api/admin/tables"))) == 3
        for table in (running, damaged, unstarted):
            assert refusal(admin.http.get(f"/api/tables/{table}")) == (409, "game_unavailable")
            ok(admin.http.post(f"/api/admin/tables/{table}/close"))
        assert ok(admin.http.get("/api/admin/tables")) == []
    with Server(tmp_path, cluster=cluster, games=games) as server:
        admin.http.base_url = server.url
        assert admin.look(running)["result"]["outcome"] == "abandoned"
    admin.close(), host.close()
