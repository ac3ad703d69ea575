"""Who may and may not call each route. A new route fails here until it is listed."""

import re

import httpx
import pytest

from parlour.site import ids
from parlour.site.accounts import secrets
from tests.site.clients import Page, ok
from tests.support.server import PATIENCE
from tests.support.sql import database

# The callers. The table in a route's address is a running game of `host` and `seated`, who
# are guests; `token` is a member's API token, and `admin_token` an admin's.
ADMIN = {"admin"}
MEMBER_DEVICE = ADMIN | {"member"}
MEMBER = MEMBER_DEVICE | {"token", "admin_token"}
HOST = {"host"}
SEATED = HOST | {"seated"}
DEVICE = MEMBER_DEVICE | SEATED | {"guest"}
SOMEBODY = DEVICE | MEMBER
EVEN_BANNED = SOMEBODY | {"banned"}
ANYONE = EVEN_BANNED | {"nobody"}

ACCESS = {
    "GET /healthz": ANYONE,
    "GET /readyz": ANYONE,
    "GET /metrics": ANYONE,  # Who all find nothing there: tests/site/test_operating.py has it on.
    "GET /api/openapi.json": ANYONE,
    "GET /api/site": ANYONE,
    "POST /api/guests": ANYONE,
    "GET /api/me": SOMEBODY,
    "PATCH /api/me": SOMEBODY,
    "GET /api/languages": ANYONE,
    "GET /api/translations": ANYONE,
    "PUT /api/me/language": SOMEBODY,
    "POST /api/sign-up": DEVICE | {"nobody"},
    "POST /api/sign-in": ANYONE,
    "POST /api/sign-out": EVEN_BANNED,
    "POST /api/forgotten": ANYONE,
    "POST /api/links/look": ANYONE,
    "POST /api/links/use": ANYONE,
    "POST /api/me/password": MEMBER_DEVICE,
    "GET /api/me/export": DEVICE | {"banned"},
    "POST /api/me/delete": DEVICE | {"banned"},
    "GET /api/me/devices": DEVICE,
    "DELETE /api/me/devices/{device_id}": DEVICE,
    "POST /api/me/device-links": DEVICE,
    "POST /api/me/tokens": MEMBER_DEVICE,
    "POST /api/reports": SOMEBODY,
    "GET /api/tables/{table_id}/texts": SOMEBODY,
    "GET /api/admin/settings": ADMIN,
    "PATCH /api/admin/settings": ADMIN,
    "GET /api/admin/games": ADMIN,
    "GET /api/admin/people": ADMIN,
    "PATCH /api/admin/people/{user_id}": ADMIN,
    "POST /api/admin/people/{user_id}/reset": ADMIN,
    "GET /api/admin/invitations": ADMIN,
    "POST /api/admin/invitations": ADMIN,
    "DELETE /api/admin/invitations/{invitation_id}": ADMIN,
    "GET /api/admin/reports": ADMIN,
    "POST /api/admin/reports/{report_id}/uphold": ADMIN,
    "DELETE /api/admin/reports/{report_id}": ADMIN,
    "POST /api/admin/removals": ADMIN,
    "GET /api/admin/tables": ADMIN,
    "POST /api/admin/tables/{table_id}/close": ADMIN,
    "POST /api/admin/tables/{table_id}/seats/{seat}/free": ADMIN,
    "GET /api/admin/audit": ADMIN,
    "GET /api/games": ANYONE,
    "GET /api/games/{game}": ANYONE,
    "GET /games/{game}/{name}": ANYONE,
    "GET /games/{game}/assets/{name}": ANYONE,
    "GET /api/tables": ANYONE,
    "POST /api/tables": SOMEBODY,
    "GET /api/tables/{table_id}": ANYONE,
    "GET /api/tables/{table_id}/qr.svg": ANYONE,
    "GET /api/tables/{table_id}/log": ANYONE,
    "GET /api/tables/{table_id}/live": ANYONE,
    "POST /api/tables/{table_id}/join": SOMEBODY,
    "POST /api/tables/{table_id}/leave": SOMEBODY,
    "POST /api/tables/{table_id}/bots": HOST,
    "DELETE /api/tables/{table_id}/bots/{seat}": HOST,
    "POST /api/tables/{table_id}/invitations": SEATED,
    "DELETE /api/tables/{table_id}/invitations/{user_id}": HOST,
    "POST /api/tables/{table_id}/swap": HOST,
    "DELETE /api/tables/{table_id}/seats/{seat}": HOST,
    "POST /api/tables/{table_id}/start": HOST,
    "POST /api/tables/{table_id}/keep": SEATED,
    "POST /api/quick-match": SOMEBODY,
    "GET /api/games/{game}/leaders": ANYONE,
    "GET /api/colours": ANYONE,
    "GET /api/online": ANYONE,
    "GET /api/people": SOMEBODY,
    "GET /api/me/games": SOMEBODY,
    "GET /api/me/friends": SOMEBODY,
    "PUT /api/me/friends/{user_id}": SOMEBODY,
    "GET /api/me/preferences": SOMEBODY,
    "PUT /api/me/preferences": SOMEBODY,
    "GET /api/me/preferences/{game}": SOMEBODY,
    "PUT /api/me/preferences/{game}": SOMEBODY,
    "GET /api/me/campaigns/{game}": SOMEBODY,
    "DELETE /api/me/campaigns/{game}/{campaign_id}": SOMEBODY,
    "POST /api/tables/{table_id}/moves": SEATED,
    "POST /api/tables/{table_id}/choices": SEATED,
    "POST /api/tables/{table_id}/undo": SEATED,
    "POST /api/tables/{table_id}/concede": SEATED,
    "POST /api/tables/{table_id}/abandon": SEATED,
    "GET /api/tables/{table_id}/out-of-time": ANYONE,
    "POST /api/tables/{table_id}/skip": SEATED,
    "POST /api/tables/{table_id}/expel": SEATED,
    "POST /api/tables/{table_id}/replace": SEATED,
    "POST /api/tables/{table_id}/substitute": SOMEBODY,
    "GET /api/reputations/{user_id}": ANYONE,
    "POST /api/tables/{table_id}/looking": SOMEBODY,
    "GET /api/me/notices": SOMEBODY,
    "POST /api/me/notices/read": SOMEBODY,
    "GET /api/me/channels": SOMEBODY,
    "POST /api/me/channels": MEMBER_DEVICE,
    "PATCH /api/me/channels/{channel_id}": DEVICE,
    "DELETE /api/me/channels/{channel_id}": DEVICE,
    "POST /api/me/channels/{channel_id}/test": DEVICE,
    "PUT /api/me/timetable": DEVICE,
    "POST /api/me/push": DEVICE,
    "GET /api/push-key": SOMEBODY,
    "POST /api/mail/{proof}/confirm": ANYONE,
    "POST /api/mail/{proof}/unsubscribe": ANYONE,
    "GET /api/time": ANYONE,
    "GET /api/me/holiday": SOMEBODY,
    "PUT /api/me/holiday": SOMEBODY,
    "DELETE /api/me/holiday": SOMEBODY,
    "POST /api/tables/{table_id}/rematch": SEATED,
    "POST /api/tables/{table_id}/hint": SEATED,
    "GET /api/tables/{table_id}/chat": ANYONE,
    "POST /api/tables/{table_id}/chat": SOMEBODY,
    # The seat in these addresses is the second.
    "GET /api/tables/{table_id}/notes/{seat}": {"seated"},
    "PUT /api/tables/{table_id}/notes/{seat}": {"seated"},
    "GET /api/tables/{table_id}/seen/{seat}": {"seated"},
    "PUT /api/tables/{table_id}/seen/{seat}": {"seated"},
    "POST /api/hotseats": SOMEBODY,
    "POST /api/tables/{table_id}/hand-over": SEATED,
    "POST /api/tables/{table_id}/bugs": SOMEBODY,
    "GET /api/admin/bugs": ADMIN,
    "GET /api/admin/bugs/{bug_id}/case": ADMIN,
    "DELETE /api/admin/bugs/{bug_id}": ADMIN,
    "GET /api/tables/{table_id}/replay/{eyes}": ANYONE,
    "GET /api/tables/{table_id}/replay/{eyes}/log": ANYONE,
    "POST /api/tables/{table_id}/play-on": SOMEBODY,
    "GET /api/profiles/{user_id}": ANYONE,
    "GET /api/profiles/{user_id}/games": ANYONE,
    "GET /api/games/{game}/ladder": ANYONE,
    "GET /api/games/{game}/ladder.csv": ANYONE,
    "GET /api/tables/{table_id}/ratings": ANYONE,
    "GET /api/profiles/{user_id}/honours": ANYONE,
    "GET /api/profiles/{user_id}/ratings/{game}": ANYONE,
    "POST /api/admin/tables/{table_id}/void": ADMIN,
    "POST /api/admin/games/{game}/ladder/rebuild": ADMIN,
    "GET /api/seasons": ANYONE,
    "GET /api/seasons/{season_id}": ANYONE,
    "GET /api/seasons/{season_id}/standings.csv": ANYONE,
    "POST /api/seasons/{season_id}/queue": MEMBER,
    "POST /api/seasons/{season_id}/queue/stay": SOMEBODY,
    "DELETE /api/seasons/{season_id}/queue": SOMEBODY,
    "POST /api/admin/seasons": ADMIN,
    "PATCH /api/admin/seasons/{season_id}": ADMIN,
    "GET /api/tournaments": ANYONE,
    "GET /api/tournaments/{tournament_id}": ANYONE,
    "GET /api/tournaments/{tournament_id}/revision": ANYONE,
    "GET /api/tournaments/{tournament_id}/standings.csv": ANYONE,
    "GET /api/tournaments/{tournament_id}/results.csv": ANYONE,
    "GET /api/tournaments/{tournament_id}/qr.svg": ANYONE,
    "POST /api/tournaments/{tournament_id}/entry": SOMEBODY,
    "DELETE /api/tournaments/{tournament_id}/entry": SOMEBODY,
    "POST /api/admin/tournaments": ADMIN,
    "PUT /api/admin/tournaments/{tournament_id}": ADMIN,
    "POST /api/admin/tournaments/{tournament_id}/cancel": ADMIN,
    "POST /api/admin/tournaments/{tournament_id}/entrants": ADMIN,
    "PATCH /api/admin/tournaments/{tournament_id}/entrants/{number}": ADMIN,
    "POST /api/admin/tournaments/{tournament_id}/import": ADMIN,
    "GET /api/admin/tournaments/{tournament_id}/preview": ADMIN,
    "POST /api/admin/tournaments/{tournament_id}/rounds": ADMIN,
    "DELETE /api/admin/tournaments/{tournament_id}/rounds/{round_number}": ADMIN,
    "PUT /api/admin/tournaments/{tournament_id}/rounds/{round_number}/tables/{number}": ADMIN,
    "POST /api/admin/members/import": ADMIN,
}

# A body is made up from the route's description, unless it is given here.
BODIES = {
    "POST /api/tables/{table_id}/replace": {"key": "k", "seat": 1, "to": "substitute"},
    "POST /api/admin/tournaments/{tournament_id}/import": {"file": "TmFtZQ=="},
    "POST /api/admin/members/import": {"file": "TmFtZQ=="},
}


@pytest.fixture(scope="module")
def http(server):
    with httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as client:
        yield client


@pytest.fixture(scope="module")
def described(http):
    return ok(http.get("/api/openapi.json"))


def send(http, token, method, path, body=None):
    http.cookies.clear()
    headers = {"authorization": f"Bearer {token}"} if token else {}
    return http.request(method, path, json=body, headers=headers)


def cast(server, http):
    """New callers' tokens, and a table: a route may well delete them."""
    tokens = {"nobody": None}
    with database(server) as connection:
        connection.execute("BEGIN")
        for role in EVEN_BANNED:
            user_id, tokens[role] = ids.new(), secrets.new()
            username = user_id if role in MEMBER else None
            connection.execute(
                "INSERT INTO users (id, name, created, username, admin, banned)"
                " VALUES (?, ?, 0, ?, ?, ?)",
                (user_id, role, username, role.startswith("admin"), role == "banned"),
            )
            kind = "api" if role.endswith("token") else "device"
            connection.execute(
                "INSERT INTO tokens (digest, user_id, created, kind, used) VALUES (?, ?, 0, ?, ?)",
                (secrets.digest(tokens[role]), user_id, kind, server.now()),
            )
        connection.execute("COMMIT")
    table = ok(send(http, tokens["host"], "POST", "/api/tables", {"game": "tally", "players": 2}))
    ok(send(http, tokens["seated"], "POST", f"/api/tables/{table['id']}/join"))
    return tokens, table["id"]


def example(schema, described):
    """The least value that fits a schema."""
    if "$ref" in schema:
        return example(described["components"]["schemas"][schema["$ref"].split("/")[-1]], described)
    if choices := schema.get("oneOf") or schema.get("anyOf"):
        return example(choices[0], described)
    if "enum" in schema or "const" in schema:
        return schema.get("enum", [schema.get("const")])[0]
    match schema.get("type"):
        case "object":
            needed = schema.get("required", ())
            return {name: example(schema["properties"][name], described) for name in needed}
        case "array":
            return [example(schema["items"], described)] * schema.get("minItems", 0)
        case "integer" | "number":
            return int(schema.get("minimum", 1))
        case "boolean":
            return False
    return "x" * schema.get("minLength", 1)


def test_every_route_is_listed(described):
    paths = described["paths"]
    assert {f"{method.upper()} {path}" for path in paths for method in paths[path]} == set(ACCESS)


@pytest.mark.parametrize("route", [route for route in ACCESS if not route.endswith("/live")])
@pytest.mark.long("postgresql")
def test_who_may_call(server, http, described, route):
    method, path = route.split()
    operation = described["paths"][path][method.lower()]
    tokens, table = cast(server, http)
    values = {"table_id": table, "game": "tally"}
    for parameter in operation.get("parameters", ()):
        if parameter.get("required"):
            value = values.setdefault(parameter["name"], example(parameter["schema"], described))
            if parameter["in"] == "query":
                path += f"{'&' if '?' in path else '?'}{parameter['name']}={value}"
    path = re.sub(r"\{(\w+)\}", lambda slot: str(values[slot[1]]), path)
    body = BODIES.get(route)
    if body is None and "requestBody" in operation:
        body = example(operation["requestBody"]["content"]["application/json"]["schema"], described)
    let_in = set()
    for role in sorted(tokens, key=lambda role: (role in ACCESS[route], role)):
        reply = send(http, tokens[role], method, path, body)
        assert reply.status_code not in (400, 405, 429), f"Give it a body that fits: {reply.text}"
        assert reply.status_code < 500, reply.text
        if reply.status_code not in (401, 403):
            let_in.add(role)
    assert let_in == ACCESS[route]


def test_anyone_may_follow_a_socket_but_only_the_seated_move_by_it(server, http):
    tokens, table = cast(server, http)
    url, let_in = f"ws://127.0.0.1:{server.port}/api/tables/{table}/live", set()
    for role, token in tokens.items():
        page = Page(url, {"authorization": f"Bearer {token}"} if token else {})
        assert (page.table["seat"] is not None) == (role in SEATED)
        if page.play({"key": role, "decision": 99, "action": "stop"})["code"] != "not_seated":
            let_in.add(role)
        page.socket.close()
    assert let_in == SEATED
