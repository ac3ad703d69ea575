"""A server that is killed at random moments, while people count, play bots, dawdle and compete.

Each of them repeats a request until it is answered, as a page does. Then the database is audited.
"""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import httpx
from websockets.exceptions import WebSocketException

import parlour
from tests.site.clients import GAMES, Person, eventually, start
from tests.site.competing import Cup
from tests.support.server import PARLOUR, PATIENCE, Server
from tests.support.sql import query

SHELF = [GAMES / "tally.py", Path(__file__).parent / "timed_games/hurry.py"]
LIFE_SECONDS = (0.1, 3.5)


class Insisting(httpx.HTTPTransport):
    def handle_request(self, request):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                response = super().handle_request(request)
                response.read()
                return response
            except httpx.TransportError:
                assert time.monotonic() < deadline
                time.sleep(0.05)


class Ordeal:
    def __init__(self, server):
        self.server, self.over = server, threading.Event()
        self.acknowledged = {}
        """By table: the entry that each key was given."""
        self.bot_games, self.dawdled, self.cups = [], [], []
        self.people = [self._member(number) for number in range(7)]

    def _member(self, number):
        person = Person(self.server, f"Member {number}").enrol(admin=number == 0)
        person.http.close()
        person.http = httpx.Client(
            base_url=self.server.url,
            headers=person.headers,
            timeout=PATIENCE,
            transport=Insisting(verify=False),
        )
        return person

    def count(self):
        host, friend = self.people[1:3]
        while not self.over.is_set():
            table, page = start("tally", host, friend, options={"goal": 9999}), None
            given = self.acknowledged[table] = {}
            while len(given) < 2000 and not (page and self.over.is_set()):
                number = len(given) + 1
                move = {"key": str(number), "decision": number, "action": "add"}
                try:
                    page = page or host.open(table)
                    given[move["key"]] = page.play(move | {"args": {"amount": 1}})["seq"]
                except (OSError, WebSocketException):
                    page = None
                    time.sleep(0.05)

    def play_bots(self):
        host = self.people[1]
        while not self.over.is_set():
            self.bot_games.append(table := host.create("reversi", bots=["random"]))
            while prompt := eventually(lambda t=table: self._turn_at(t))["prompt"]:
                host.move(table, "place", at=prompt["actions"][0]["choice"]["options"][0])

    def _turn_at(self, table):
        """By the database alone: a visit would remind a bot that had forgotten its turn."""
        waiting = query(self.server, "SELECT 1 FROM bot_turns WHERE table_id = ?", table)
        return None if waiting else self.people[1].look(table)

    def dawdle(self):
        clock = {"speed": "fast", "timeout": "expel"}
        while not self.over.wait(0.3):
            self.dawdled.append(start("hurry", *self.people[1:3], clock=clock))

    def compete(self):
        while not self.over.is_set():
            cup = Cup(
                self.people[0], self.people[3:], format="round_robin", rated=True, break_minutes=0
            )
            self.cups.append(cup)
            assert cup.call("POST", "/rounds", round=1).status_code in (200, 409)
            eventually(lambda cup=cup: self._play_round(cup))

    def _play_round(self, cup):
        for table in cup.tables():
            for person in (cup.people[entrant] for entrant in table["seats"]):
                if person.look(table["table_id"])["prompt"]:
                    person.move(table["table_id"], "add", amount=1)
        return cup.page()["status"] == "finished"

    def audit(self):
        """Return how much was checked."""

        def ask(sql, *values):
            return query(self.server, sql, *values)

        for table, given in self.acknowledged.items():
            moves = "SELECT key, seq FROM history WHERE table_id = ? AND kind = 'move'"
            assert sorted(ask(moves, table)) == sorted(given.items())
            assert self.people[1].look(table)["view"]["totals"] == [len(given), 0]
        bot_moves = 0
        for table in self.bot_games:
            match = parlour.start("reversi", 2)
            moves = (
                "SELECT seat, move FROM history WHERE table_id = ? AND kind = 'move' ORDER BY seq"
            )
            for seat, move in ask(moves, table):
                match.play(seat, "place", **json.loads(move)["args"])
                bot_moves += seat
            assert list(match.result.scores) == self.people[1].look(table)["result"]["scores"]
        eventually(lambda: not ask("SELECT 1 FROM jobs WHERE kind = 'deadline'"))
        for table in self.dawdled:
            entries = ask("SELECT kind FROM history WHERE table_id = ? ORDER BY seq", table)
            assert entries == [("start",), ("timeout",), ("expel",)]
        paired = ask("SELECT table_id FROM pairings")
        assert len(paired) == 6 * len(self.cups)
        assert sorted(ask("SELECT id FROM tables WHERE terms LIKE '%fixture%'")) == sorted(paired)
        eventually(lambda: not ask("SELECT 1 FROM rated_results WHERE NOT applied"))
        assert sorted(ask("SELECT table_id FROM rated_results")) == sorted(paired)
        assert ask("SELECT games FROM ratings") == [(3 * len(self.cups),)] * 4
        assert ask("SELECT count(*) FROM rating_changes") == [(2 * len(paired),)]
        return {
            "acknowledged moves": sum(map(len, self.acknowledged.values())),
            "bots' turns": bot_moves,
            "deadlines": len(self.dawdled),
            "pairings, each rated": len(paired),
        }


def endure(folder, kills, cluster=None):
    random = Random(1)
    args = ["--no-rate-limits"]
    with Server(folder, SHELF, args=args, command=PARLOUR, cluster=cluster) as server:
        ordeal = Ordeal(server)
        work = [ordeal.count, ordeal.count, ordeal.play_bots, ordeal.dawdle, ordeal.compete]
        with ThreadPoolExecutor(len(work)) as pool:
            running = [pool.submit(one) for one in work]
            try:
                for _ in range(kills):
                    time.sleep(random.uniform(*LIFE_SECONDS))
                    assert "Traceback" not in server.output, server.output
                    server.restart()
                    if any(one.done() for one in running):
                        break
            finally:
                ordeal.over.set()
        for one in running:
            one.result()
        try:
            return ordeal.audit()
        finally:
            for person in ordeal.people:
                person.close()
