"""Makes a data folder for a new stored format: python -m tests.promises.club

It holds members, ratings, a tournament in mid-round, and a running and a finished table of every
game. `seen.json` has what its members saw. Once a format is released, its folder never changes.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from itertools import islice
from pathlib import Path
from random import Random

from parlour.engine import shelf
from parlour.remote import Turn
from parlour.store import migrations
from scripts.bundled import BUNDLED
from tests.site.clients import Person, ok, start
from tests.site.competing import Cup
from tests.support.server import Server
from tests.support.sql import query

NAMES, PASSWORD = ["north", "east", "south", "west"], "a password for tests"
RUNNING, CONCEDED = 10, 110
"""The moves of a running table, and those after which a long game is given up."""


class Member(Person):
    def __init__(self, server, name, route="sign-in"):
        super().__init__(server)
        self.name = name
        me = ok(self.http.post(f"/api/{route}", json={"username": name, "password": PASSWORD}))
        self.id = me["id"]
        self.http.cookies.clear()
        self.http.headers["authorization"] = f"Bearer {me['token']}"

    def call(self, method, path, body=None):
        return ok(self.http.request(method, f"/api/{path}", json=body))

    def get(self, path):
        return self.call("GET", path)


def play(table, people, moves, random):
    """Random moves. Returns whether the game is over."""
    for _ in range(moves):
        seen = people[0].look(table)
        if seen["result"]:
            return True
        name = seen["seats"][seen["progress"]["active"][0]]["name"]
        mover = next(person for person in people if person.name == name)
        move = random.choice([*islice(Turn(mover, mover.look(table), None).moves(), 40)])
        mover.move(table, move.action, **move.args)
    return bool(people[0].look(table)["result"])


def told(entries):
    return [[event["kind"] for event in entry["events"]] for entry in entries]


def seen_by(person, tables, cup):
    seen = {}
    for table in tables:
        now = person.look(table)
        seen[table] = {key: now[key] for key in ("game", "seq", "seat", "view", "result")}
        seen[table]["log"] = told(person.log(table)["entries"])
    ladders = {game: person.get(f"games/{game}/ladder") for game in BUNDLED}
    page = person.get(f"tournaments/{cup}")
    cups = {cup: {key: page[key] for key in ("round", "pairings", "standings")}}
    return {"tables": seen, "ladders": ladders, "tournaments": cups}


def fill(server):
    people, random, tables = [Member(server, name, "sign-up") for name in NAMES], Random(1), []
    query(server, "UPDATE users SET admin = true WHERE username = 'north'")
    server.restart()
    for game in BUNDLED:
        seated = people[: min(count for count in shelf.describe(game).players if count > 1)]
        play(finished := start(game, *seated, mode="rated"), seated, CONCEDED, random)
        for leaver in seated[1:]:
            if not people[0].look(finished)["result"]:
                leaver.do(finished, "concede")
        moves = RUNNING
        while play(running := start(game, *seated), seated, moves, random):
            moves //= 2
        tables += [finished, running]
    cup = Cup(people[0], people, game="reversi", name="Club night")
    for pairing, moves in zip(cup.next_round(), (99, RUNNING), strict=True):
        play(pairing["table_id"], people, moves, random)
    server.advance(seconds=0)
    return seen_by(people[0], tables, cup.id)


def main():
    folder = Path(__file__).with_name(f"format_{int(migrations.REVISIONS[-1])}")
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        with Server(scratch, args=["--no-rate-limits"], movable_clock=True) as server:
            seen = fill(server)
        with closing(sqlite3.connect(server.data / "parlour.db")) as database:
            database.execute("VACUUM INTO ?", [str(folder / "parlour.db")])
    (folder / "seen.json").write_text(json.dumps(seen, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
