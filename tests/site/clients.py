"""People and their pages, as the site's tests need them."""

import itertools
import json
import ssl
import time
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.support import members
from tests.support.server import PATIENCE

GAMES = Path(__file__).parent / "games"
_ANY_CERTIFICATE = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
_ANY_CERTIFICATE.check_hostname, _ANY_CERTIFICATE.verify_mode = False, ssl.CERT_NONE
_keys = (f"key-{number}" for number in itertools.count())


def ok(reply):
    assert reply.status_code == 200, reply.text
    return reply.json()


def refusal(reply):
    """The status and code of what must be a well-formed refusal."""
    assert 400 <= reply.status_code < 500, reply.text
    assert reply.json()["message"]
    return reply.status_code, reply.json()["code"]


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (seen := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return seen


def patched(old, patch):
    """What a browser does with a `wire.Patch`."""
    if isinstance(patch, list):
        return patch[0]
    new = old.copy()
    for key, change in patch.items():
        if isinstance(new, list):
            new[int(key) : int(key) + 1] = [patched((new[int(key) :] or [None])[0], change)]
        elif change == []:
            del new[key]
        else:
            new[key] = patched(new.get(key), change)
    return new


class Person:
    """A guest; or, without a name, someone who only looks."""

    def __init__(self, server, name=None):
        self.server = server
        self.http = httpx.Client(
            base_url=server.url, timeout=PATIENCE, trust_env=False, verify=False
        )
        self.headers = {}
        self._pages = []
        if name is not None:
            guest = ok(self.http.post("/api/guests", json={"name": name}))
            self.id, self.token = guest["id"], guest["token"]
            self.headers = {"authorization": f"Bearer {self.token}"}
            self.http.headers.update(self.headers)
            self.http.cookies.clear()

    def enrol(self, admin=False):
        """Become a member at once, with `members.PASSWORD`."""
        self.username = members.enrol(self.server, self.id, admin=admin)
        return self

    def create(self, game, players=2, **more):
        body = {"game": game, "players": players, **more}
        return ok(self.http.post("/api/tables", json=body))["id"]

    def look(self, table):
        return ok(self.http.get(f"/api/tables/{table}"))

    def log(self, table, **params):
        return ok(self.http.get(f"/api/tables/{table}/log", params=params))

    def post(self, table, what, **body):
        return self.http.post(f"/api/tables/{table}/{what}", json=body)

    def do(self, table, what, **body):
        """Post with a new key, and expect it to work."""
        return ok(self.post(table, what, **{"key": next(_keys), **body}))

    def answer(self, table, action, **args):
        """A move for the present prompt, not yet sent."""
        decision = self.look(table)["prompt"]["id"]
        return {"key": next(_keys), "decision": decision, "action": action, "args": args}

    def move(self, table, action, **args):
        return ok(self.post(table, "moves", **self.answer(table, action, **args)))["seq"]

    def open(self, table, after=None, headers=None):
        query = "" if after is None else f"?after={after}"
        url = f"ws{self.server.url.removeprefix('http')}/api/tables/{table}/live{query}"
        self._pages.append(Page(url, self.headers if headers is None else headers))
        return self._pages[-1]

    def close(self):
        self.http.close()
        for page in self._pages:
            page.socket.close()


class Page:
    """A socket, and the table as its messages describe it."""

    def __init__(self, url, headers):
        self.socket = connect(
            url,
            ssl=_ANY_CERTIFICATE if url.startswith("wss") else None,
            additional_headers=headers,
            proxy=None,
            max_queue=None,
            open_timeout=PATIENCE,
        ).__enter__()
        self.heard = []
        self.table = None
        self.next()

    def next(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        if message["type"] == "table":
            self.table = message["table"]
        elif message["type"] == "update":
            assert message["seq"] == self.table["seq"] + 1
            self.table = patched(self.table, message["patch"])
        return message

    def until(self, *types):
        while (message := self.next())["type"] not in types:
            pass
        return message

    def send(self, move):
        self.socket.send(json.dumps({"type": "move", **move}))

    def play(self, move):
        self.send(move)
        return self.until("ack", "refused")

    def catch_up(self):
        """Read all that the server has sent so far, and return it."""
        before = len(self.heard)
        self.socket.send('{"type": "ping"}')
        self.until("pong")
        self.heard.pop()
        return self.heard[before:]


def start(game, *people, **more):
    """A table with these people in its first seats."""
    players = len(people) + len(more.get("bots", ()))
    table = people[0].create(game, players, **more)
    for person in people[1:]:
        ok(person.post(table, "join"))
    return table


def kinds(entries):
    return [event["kind"] for entry in entries for event in entry["events"]]
