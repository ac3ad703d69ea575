import pytest

from tests.site.clients import ok, refusal, start
from tests.support.sql import everything_stored, query


@pytest.mark.parametrize(
    "name",
    [
        "北",
        "مضيف",
        "می\u200cخواهم",
        "👩\u200d👩\u200d👧",
        "मेज़बान",
        "<b>'; DROP TABLE users;--",
        "x" * 40,
    ],
)
def test_a_name_in_any_script_is_kept_as_text(arrive, name):
    assert ok(arrive(name).http.get("/api/me"))["name"] == name


@pytest.mark.parametrize(
    "name",
    [
        "",
        "  ",
        "\u200b\u200d",
        "\u3164",
        "a\nb",
        "a\x1b[0m",
        "a\u202eb",
        "a\u2066b",
        "x" * 41,
        "a" + "\u0301" * 200,
    ],
)
def test_a_blank_long_or_disturbing_name_is_refused(stranger, name):
    assert refusal(stranger.http.post("/api/guests", json={"name": name})) == (422, "bad_name")


def test_spaces_in_a_name_are_tidied(arrive):
    assert ok(arrive("  North \u00a0 Star ").http.get("/api/me"))["name"] == "North Star"


def test_the_cookie_signs_in_and_is_kept_from_scripts_and_other_sites(stranger):
    assert refusal(stranger.http.get("/api/me")) == (401, "no_name")
    reply = stranger.http.post("/api/guests", json={"name": "Host"})
    cookie = reply.headers["set-cookie"].lower()
    assert "httponly" in cookie
    assert "samesite=lax" in cookie
    assert "secure" not in cookie  # A phone on the LAN has only plain HTTP.
    assert ok(stranger.http.get("/api/me")) | {"token": ok(reply)["token"]} == ok(reply)


def test_a_wrong_token_is_refused_but_a_stale_cookie_can_still_look(stranger):
    wrong = stranger.http.get("/api/tables", headers={"authorization": "Bearer nonsense"})
    assert refusal(wrong) == (401, "bad_token")
    assert ok(stranger.http.get("/api/tables", headers={"cookie": "parlour=old"}))["mine"] == []


def test_tokens_are_not_stored(server, host):
    assert query(server, "SELECT count(*) FROM tokens") != [(0,)]
    assert host.token.encode() not in everything_stored(server)


def test_a_new_name_shows_at_once_at_every_table(host, friend):
    watched, idle = start("tally", host, friend), start("tally", host, friend)
    page = friend.open(watched)
    assert ok(host.http.patch("/api/me", json={"name": "North"}))["name"] == "North"
    assert page.next()["table"]["seats"][0]["name"] == "North"
    assert friend.look(idle)["seats"][0]["name"] == "North"
