import json
import socket

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from parlour.site import limits
from tests.site.clients import ok, refusal, start

ACTS = ("moves", "choices", "undo", "concede", "abandon", "bots", "join", "leave", "rematch")


def move_with(argument):
    return b'{"type":"move","key":"k","decision":1,"action":"add","args":{"amount":%s}}' % argument


BAD_JSON = {
    "cut short": (b'{"key": ', "malformed"),
    "not an object": (b"[1]", "malformed"),
    "null": (b"null", "malformed"),
    "not UTF-8": (move_with(b'"\xff\xfe"'), "malformed"),
    "lone surrogate": (move_with(b'"\\ud800"'), "malformed"),
    "NUL": (move_with(b'"a\\u0000"'), "malformed"),
    "NUL in a key": (move_with(b'{"\\u0000":1}'), "malformed"),
    "large integer": (move_with(b"9" * 30), "malformed"),
    "huge integer": (move_with(b"9" * 6000), "malformed"),
    "huge float": (move_with(b"1e999"), "malformed"),
    "NaN": (move_with(b"NaN"), "malformed"),
    "deep": (move_with(b"[" * 40 + b"]" * 40), "too_deep"),
    "very deep": (move_with(b"[" * 30_000 + b"]" * 30_000), "too_deep"),
    "oversized": (move_with(b'"%s"' % (b"x" * limits.BODY_BYTES)), "too_large"),
}

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=5,
)
fields = ["key", "decision", "action", "args", "type", "game", "players", "options", "bots", "seat"]


@pytest.mark.parametrize(("body", "code"), BAD_JSON.values(), ids=BAD_JSON)
@pytest.mark.long("postgresql")
def test_bad_json_is_refused_on_every_route_and_on_the_socket(host, friend, body, code):
    table = start("tally", host, friend)
    for path in ("guests", "tables", *(f"tables/{table}/{act}" for act in ACTS)):
        assert refusal(host.http.post(f"/api/{path}", content=body))[1] == code
    page = host.open(table)
    page.socket.send(body)
    assert page.next()["code"] == code
    assert page.play(host.answer(table, "stop"))["seq"] == 2


@pytest.mark.long("sqlite")
def test_no_mangled_field_gets_a_5xx(host, friend):
    table = start("tally", host, friend, options={"goal": 9999})
    page = host.open(table)
    sound = {"type": "move", "key": "k", "decision": 1, "action": "add", "args": {"amount": 9}}
    sound |= {"game": "tally", "players": 3, "name": "North"}

    @settings(max_examples=120, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from([*fields, "name", "amount", "goal"]), values)
    def check(field, value):
        mangled = {"amount": {"args": {field: value}}, "goal": {"options": {field: value}}}
        body = json.dumps(sound | mangled.get(field, {field: value}))
        for path in ("guests", "tables", f"tables/{table}/moves", f"tables/{table}/choices"):
            reply = host.http.post(f"/api/{path}", content=body)
            assert reply.is_success or refusal(reply)[1] != "rules_error"
        page.socket.send(body)
        assert page.until("ack", "refused").get("code") not in ("server_error", "rules_error")

    check()


def test_a_malformed_request_names_the_field(host, friend):
    table = start("tally", host, friend)
    move = {"key": "k", "decision": "first", "action": "stop"}
    reply = host.post(table, "moves", **move)
    assert refusal(reply) == (400, "malformed")
    assert "decision" in reply.json()["message"]
    refused = host.open(table).play(move)
    assert (refused["key"], refused["code"]) == ("k", "malformed")
    assert "decision" in refused["message"]


def test_an_endless_body_is_cut_off(host):
    chunks = (b" " * 4096 for _ in range(40))
    assert refusal(host.http.post("/api/tables", content=chunks)) == (413, "too_large")


@pytest.mark.parametrize(
    ("sent", "status", "code"),
    [
        (b"GET / HTTP/1.1\r\nx: ".ljust(limits.HEADER_BYTES + 1, b"x"), b"431", "too_large"),
        (b"Good morning\r\n\r\n", b"400", "malformed"),
    ],
    ids=["endless headers", "not HTTP"],
)
def test_what_is_no_proper_request_is_refused_in_the_same_form(server, sent, status, code):
    with socket.create_connection(("127.0.0.1", server.port), 60) as connection:
        connection.sendall(sent)
        head, body = connection.makefile("rb").read().split(b"\r\n\r\n")
    assert (head.split()[1], json.loads(body)["code"]) == (status, code)


def test_a_far_too_large_message_ends_the_socket(host):
    page = host.open(host.create("tally"))

    def send():
        page.socket.send("x" * 5 * limits.BODY_BYTES)
        page.next()

    with pytest.raises(ConnectionClosed):
        send()


@pytest.mark.parametrize(
    "path",
    [
        "/api/nothing",
        "/api/tables/nothing",
        "/api/tables/aaaaaaaaaaaa",
        "/api/tables/aaaaaaaaaaaa/qr.svg",
        "/api/tables/%00",
        "/api/tables/%ff%ed%a0%80/log",
        "/api/tables/TABLE/log?before=-1",
        "/api/tables/TABLE/log?before=99999999999999999999",
        "/api/tables/TABLE/log?before=%ff",
        "/api/tables/TABLE/moves",
        "/api/tables/TABLE/live",
        "/api/games/%00",
        "/assets/..%2findex.html",
        "/assets/%2e%2e",
        "/assets/a%00",
        "/assets/" + "a" * 5000,
        "/games/reversi/__init__.py",
        "/games/reversi/..%2f..%2f__init__.py",
        "/games/nothing/board.js",
    ],
    ids=lambda path: path[:60],
)
def test_a_bad_address_is_refused(host, path):
    assert refusal(host.http.get(path.replace("TABLE", host.create("tally"))))


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "a/b<c>"},
        {"authorization": b"Bearer \xff\xfe"},
        {"cookie": b'parlour="\xff; ;;=='},
        {"content-type": "multipart/form-data"},
        {"content-type": "application/x-msgpack", "accept": "\\;;q=,"},
    ],
)
def test_odd_headers_are_refused(stranger, headers):
    body = {"game": "tally", "players": 2}
    assert refusal(stranger.http.post("/api/tables", json=body, headers=headers))


def test_a_socket_that_cannot_follow_a_table_is_told_why(host, stranger):
    table = host.create("tally")
    for page, code, closed in (
        (host.open("aaaaaaaaaaaa"), "unknown_table", 4404),
        (host.open(table, after="-1"), "malformed", 4400),
        (stranger.open(table, headers={"authorization": "Bearer no"}), "bad_token", 4401),
    ):
        assert page.heard[0]["code"] == code
        with pytest.raises(ConnectionClosed) as end:
            page.next()
        assert end.value.rcvd.code == closed


@pytest.mark.parametrize(
    "foreign",
    [
        {"origin": "http://elsewhere.test"},
        {"origin": "http://127.0.0.1"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
    ],
)
def test_another_sites_page_cannot_use_the_cookie(server, host, friend, stranger, foreign):
    table = start("tally", host, friend)
    cookie = {"cookie": f"parlour={host.token}"}
    for path in (f"/api/tables/{table}/concede", "/api/guests"):
        reply = stranger.http.post(path, json={"key": "k", "name": "X"}, headers=cookie | foreign)
        assert refusal(reply) == (403, "cross_site")
    with pytest.raises(InvalidStatus, match="403"):
        stranger.open(table, headers=cookie | foreign)

    own = cookie | {"origin": server.url}
    assert stranger.open(table, headers=own).table["seat"] == 0
    assert ok(stranger.http.post(f"/api/tables/{table}/concede", json={"key": "k"}, headers=own))


def test_one_person_cannot_flood_the_site_and_the_next_is_not_held_up(host, friend):
    body = {"game": "tally", "players": 99}
    replies = (host.http.post("/api/tables", json=body) for _ in range(400))
    count, reply = next((n, r) for n, r in enumerate(replies) if r.status_code != 422)
    assert refusal(reply) == (429, "too_fast")
    assert count >= limits.TABLES_PER_USER.burst
    assert friend.create("tally")
