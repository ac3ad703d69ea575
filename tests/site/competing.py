"""What the tests of ratings, seasons and tournaments share."""

import csv
import io

from tests.site.clients import GAMES, ok, start
from tests.support.server import Server

SHORT = {"goal": 1}


def competing_server(folder, **more):
    games = [GAMES / f"{name}.py" for name in ("tally", "stash", "relay", "voyage")]
    return Server(folder, games=games, movable_clock=True, **more)


def members(arrive, count):
    return [arrive(f"Member {number}").enrol() for number in range(count)]


def win(table, winner, people):
    """Play a short game of Tally out, and let the server count it."""
    while not winner.look(table)["prompt"]:
        next(one for one in people if one.look(table)["prompt"]).move(table, "stop")
    winner.move(table, "add", amount=1)
    winner.server.advance(seconds=0)


def rated(*people):
    return start("tally", *people, mode="rated", options=SHORT)


def history(person, game="tally"):
    return ok(person.http.get(f"/api/profiles/{person.id}/ratings/{game}"))


def rows(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


def trophies(person):
    return ok(person.http.get(f"/api/profiles/{person.id}/honours"))["trophies"]


class Cup:
    """A tournament, as its organiser sees it. Entrant numbers are indexes of `people`."""

    def __init__(self, admin, people=(), **rules):
        self.admin, self.people = admin, list(people)
        usual = {"name": "Cup", "game": "tally", "seeding": "sign_up", "break_minutes": None}
        self.rules = usual | ({} if "game" in rules else {"options": SHORT}) | rules
        self.id = ok(admin.http.post("/api/admin/tournaments", json=self.rules))["id"]
        self.path = f"/api/tournaments/{self.id}"
        for person in people:
            ok(self.enter(person))

    def enter(self, person):
        return person.http.post(f"{self.path}/entry")

    def withdraw(self, person):
        return ok(person.http.delete(f"{self.path}/entry"))

    def call(self, method, path, **body):
        return self.admin.http.request(method, f"/api/admin/tournaments/{self.id}{path}", json=body)

    def page(self):
        return ok(self.admin.http.get(self.path))

    def latest(self):
        page = self.page()
        return [one for one in page["pairings"] if one["round"] == page["round"]]

    def tables(self):
        return [one for one in self.latest() if len(one["seats"]) > 1]

    def next_round(self):
        ok(self.call("POST", "/rounds", round=self.page()["round"] + 1))
        return self.tables()

    def rule(self, table, ranks, **more):
        path = f"/rounds/{table['round']}/tables/{table['number']}"
        return self.call("PUT", path, ranks=ranks, **more)

    def play(self, table):
        """The best seed wins."""
        seated = [self.people[entrant] for entrant in table["seats"]]
        win(table["table_id"], self.people[min(table["seats"])], seated)

    def play_round(self):
        for table in self.next_round():
            self.play(table)

    def points(self):
        return {line["entrant"]: line["points"] for line in self.page()["standings"]}
