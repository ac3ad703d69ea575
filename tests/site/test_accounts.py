import itertools
import json

import pytest

from tests.site.clients import eventually, ok, refusal, start
from tests.support.members import PASSWORD
from tests.support.sql import everything_stored, query

_numbers = itertools.count()


def sign_up(person, **more):
    body = {"username": f"user-{next(_numbers)}", "password": PASSWORD, **more}
    return person.http.post("/api/sign-up", json=body)


def sign_in(person, username, password=PASSWORD, **more):
    body = {"username": username, "password": password}
    return person.http.post("/api/sign-in", json=body, **more)


def bearing(token):
    return {"authorization": f"Bearer {token}"}


def secret(link):
    return link["url"].partition("#")[2]


def test_a_guest_who_signs_up_keeps_their_games_on_any_device(host, friend, stranger):
    table = start("tally", host, friend)
    member = ok(sign_up(host, name="North"))
    assert (member["id"], member["token"]) == (host.id, None)
    ok(sign_in(stranger, member["username"].upper()))
    stranger.move(table, "add", amount=1)
    assert friend.look(table)["seats"][0]["name"] == "North"


@pytest.mark.parametrize(
    ("body", "code", "field"),
    [
        ({"username": "two words"}, "bad_username", "username"),
        ({"username": "x"}, "bad_username", "username"),
        ({"username": "x" * 41}, "bad_username", "username"),
        ({"password": "short"}, "bad_password", "password"),
        ({"password": "xy" * 129}, "bad_password", "password"),
        ({"username": "same-as-this", "password": "Same-As-This"}, "bad_password", "password"),
        ({"name": "a\nb"}, "bad_name", "name"),
    ],
)
def test_a_bad_sign_up_names_its_field(stranger, body, code, field):
    reply = sign_up(stranger, **body)
    assert (*refusal(reply), reply.json()["field"]) == (422, code, field)


def test_a_username_is_unique_whatever_its_case_or_form(arrive):
    ok(sign_up(arrive(), username="Stra\u00dfe-\u00e9"))
    assert refusal(sign_up(arrive(), username="STRASSE-e\u0301")) == (409, "username_taken")


def test_a_wrong_password_and_an_unknown_username_get_one_answer(host, stranger):
    wrong = sign_in(stranger, host.enrol().username, "not the password")
    assert refusal(wrong) == (422, "wrong_password")
    assert sign_in(stranger, "nobody-has-this").json() == wrong.json()


def test_no_password_token_or_link_is_stored(server, stranger):
    member = ok(sign_up(stranger, password="a password to look for"))
    token = ok(stranger.http.post("/api/me/tokens", json={"label": "Script"}))["token"]
    link = secret(ok(stranger.http.post("/api/me/device-links")))
    for kept_secret in ("a password to look for", member["token"], token, link):
        assert kept_secret.encode() not in everything_stored(server)
    [(hashed,)] = query(server, "SELECT password FROM users WHERE id = ?", member["id"])
    assert hashed.startswith("$argon2id$v=19$m=19456,t=2,p=1$")


def test_guessing_one_password_locks_out_no_one_else_at_the_address(host, friend, stranger):
    host.enrol(), friend.enrol()
    codes = [refusal(sign_in(stranger, host.username, "a wrong guess"))[1] for _ in range(11)]
    assert codes == ["wrong_password"] * 10 + ["too_fast"]
    for _ in range(12):
        ok(sign_in(stranger, friend.username))
    ok(sign_in(stranger, host.username, headers={"x-forwarded-for": "192.0.2.9"}))


def test_revoking_a_device_ends_its_token_and_its_socket(host, friend, stranger):
    table = start("tally", host.enrol(), friend)
    agent = {"user-agent": "Mozilla/5.0 (Android 15; Mobile) Gecko/140.0 Firefox/140.0"}
    token = ok(sign_in(stranger, host.username, headers=agent))["token"]
    phone, own = stranger.open(table, headers=bearing(token)), host.open(table)
    [other] = [device for device in ok(host.http.get("/api/me/devices")) if not device["current"]]
    assert other["label"] == "Firefox · Android"
    assert refusal(friend.http.delete(f"/api/me/devices/{other['id']}"))[0] == 404
    ok(host.http.delete(f"/api/me/devices/{other['id']}"))
    assert phone.until("refused")["code"] == "signed_out"
    assert refusal(stranger.http.get("/api/me", headers=bearing(token))) == (401, "bad_token")
    assert own.play(host.answer(table, "stop"))["type"] == "ack"


def test_signing_out_revokes_the_token_and_clears_the_cookie(host, stranger):
    token = ok(sign_in(stranger, host.enrol().username))["token"]
    ok(stranger.http.post("/api/sign-out"))
    assert not stranger.http.cookies
    assert refusal(stranger.http.get("/api/me", headers=bearing(token))) == (401, "bad_token")


def test_an_api_token_plays(host, friend, stranger):
    table = start("tally", host.enrol(), friend)
    token = ok(host.http.post("/api/me/tokens", json={"label": "Script"}))["token"]
    stranger.http.headers.update(bearing(token))
    stranger.move(table, "stop")
    [listed] = [item for item in ok(host.http.get("/api/me/devices")) if item["kind"] == "api"]
    assert listed["label"] == "Script"
    assert listed["used"]


def test_a_new_password_signs_out_all_else(host, arrive):
    phone = arrive()
    ok(sign_in(phone, host.enrol().username))
    link = secret(ok(phone.http.post("/api/me/device-links")))
    change = {"password": "not the password", "new_password": "another password"}
    assert refusal(host.http.post("/api/me/password", json=change)) == (422, "wrong_password")
    ok(host.http.post("/api/me/password", json=change | {"password": PASSWORD}))
    ok(host.http.get("/api/me"))
    assert refusal(phone.http.get("/api/me"))[0] == 401
    assert refusal(phone.http.post("/api/links/use", json={"link": link})) == (410, "bad_link")
    assert refusal(sign_in(phone, host.username)) == (422, "wrong_password")
    ok(sign_in(phone, host.username, "another password"))


def test_a_link_signs_in_one_more_device(host, arrive):
    issued = ok(host.http.post("/api/me/device-links"))
    assert issued["qr"].startswith("data:image/svg+xml")
    link, phone = {"link": secret(issued)}, arrive()
    assert ok(phone.http.post("/api/links/look", json=link))["name"] == "Host"
    assert refusal(sign_up(phone, **link)) == (410, "bad_link")
    ok(phone.http.post("/api/links/use", json=link))
    assert ok(phone.http.get("/api/me"))["id"] == host.id
    assert refusal(arrive().http.post("/api/links/use", json=link)) == (410, "bad_link")


def test_an_admins_link_resets_a_password_once(admin, host, stranger):
    link = secret(ok(admin.http.post(f"/api/admin/people/{host.enrol().id}/reset")))

    def use(password):
        return stranger.http.post("/api/links/use", json={"link": link, "password": password})

    assert refusal(use("short")) == (422, "bad_password")
    assert ok(use("another password"))["id"] == host.id
    ok(stranger.http.get("/api/me"))
    assert refusal(host.http.get("/api/me")) == (401, "bad_token")
    assert refusal(use("a third password")) == (410, "bad_link")
    ok(sign_in(stranger, host.username, "another password"))


def test_a_bots_mark_follows_its_name_until_an_admin_lifts_it(admin, host, friend):
    table = start("tally", host, friend)
    assert ok(host.http.patch("/api/me", json={"bot": True}))["bot"]
    assert friend.look(table)["seats"][0]["name"] == "Host [bot]"
    assert ok(host.http.patch("/api/me", json={"name": "North"}))["name"] == "North [bot]"
    assert ok(sign_up(host, name="North [bot]"))["name"] == "North [bot]"
    assert refusal(host.http.patch("/api/me", json={"bot": False})) == (403, "not_admin")
    ok(admin.http.patch(f"/api/admin/people/{host.id}", json={"bot": False}))
    assert friend.look(table)["seats"][0]["name"] == "North"


def test_an_export_has_ones_own_data_and_no_secret(admin, friend):
    table = start("stash", admin, friend)
    ok(admin.post(table, "chat", text="Mine"))
    ok(friend.post(table, "chat", text="Theirs"))
    friend_hand = json.dumps(friend.look(table)["view"])
    reply = admin.http.get("/api/me/export")
    assert "attachment" in reply.headers["content-disposition"]
    assert ok(reply)["account"]["username"] == admin.username
    assert [seat["id"] for seat in ok(reply)["tables"]] == [table]
    assert "Mine" in reply.text
    assert "card-" in friend_hand
    for secret_word in ("Theirs", "card-", "argon2", "seed", admin.token):
        assert secret_word not in reply.text


def test_a_rename_and_a_deletion_mid_game_damage_no_one_else(server, arrive, host, third):
    leaver = arrive("Soon gone").enrol()
    table, unstarted = start("tally", host, leaver, third), host.create("tally", 3)
    ok(leaver.post(unstarted, "join"))
    host.move(table, "stop")
    leaver.move(table, "add", amount=2)
    ok(leaver.post(table, "chat", text="A last word"))
    page, log = third.open(table), third.log(table)["entries"]

    ok(host.http.patch("/api/me", json={"name": "North"}))
    assert refusal(leaver.http.post("/api/me/delete")) == (422, "wrong_password")
    ok(leaver.http.post("/api/me/delete", json={"password": PASSWORD}))

    while page.table["progress"].get("left") != [1]:
        page.next()
    assert [seat["name"] for seat in page.table["seats"]] == ["North", "Former player", "Third"]
    assert third.log(table)["entries"][: len(log)] == log
    for other in (host, third):
        eventually(lambda who=other: "has left the site" in who.http.get("/api/me/notices").text)
    eventually(lambda: host.look(unstarted)["seats"][1] is None)
    eventually(lambda: third.look(table)["prompt"] or third.look(table)["result"])
    assert "A last word" not in third.http.get(f"/api/tables/{table}/chat").text
    assert refusal(leaver.http.get("/api/me")) == (401, "bad_token")
    row = query(server, "SELECT name, username, password FROM users WHERE id = ?", leaver.id)
    assert row == [("Former player", None, None)]
    ok(sign_up(arrive(), username=leaver.username))
