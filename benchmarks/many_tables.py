"""The lobby, "My games" and a profile, with 1,000 stored tables and with 100,000.

Both sites are real processes, asked in turn. At each, 6% of the tables are open, 10% running and
the rest finished. The reader played in a fifth of the finished ones, so their history grows a
hundredfold too; they have 30 running games at both. Every list is as long at one as at the other.
"""

import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median

from benchmarks._measuring import interleaved, verdict
from tests.site.clients import Person, ok, start
from tests.support.server import Server
from tests.support.sql import database

TARGET = 2.0
FEW, MANY = 1_000, 100_000
OWN_RUNNING = 30
TABLES_PER_PLAYER = 25
WARM_UP = 10
ROUNDS = 150
PAGES = {
    "The lobby": ["/api/tables"],
    "My games": ["/api/me/games"],
    "A profile": ["/api/profiles/{id}", "/api/profiles/{id}/games"],
}


def copy(sql: sqlite3.Connection, table: str, rows: str, **changed: str) -> None:
    """Insert a copy of these rows for each line of `plan`, with some columns changed."""
    columns = [column for _, column, *_ in sql.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changed.get(column, f'old."{column}"') for column in columns)
    sql.execute(f"INSERT INTO {table} SELECT {values} FROM plan JOIN {table} old ON {rows}")


def fill(sql: sqlite3.Connection, size: int, reader: str, models: dict[str, str]) -> None:
    """Copy three tables that were really played, giving each copy its own players and times."""
    players = [f"p{number:011}" for number in range(size // TABLES_PER_PLAYER)]
    plan, running = [], 0
    for number in range(size - len(models)):
        status = "open" if number % 50 < 3 else "playing" if number % 50 < 8 else "finished"
        seated = [players[(number + seat) % len(players)] for seat in range(2)]
        running += status == "playing"
        if {"finished": number % 5 == 0, "playing": running <= OWN_RUNNING}.get(status):
            seated[number % 2] = reader
        plan.append((f"t{number:011}", models[status], (size - number) * 60_000, *seated))
    sql.execute("BEGIN")
    sql.execute("CREATE TEMP TABLE plan (id, model, age, first, second)")
    sql.executemany("INSERT INTO plan VALUES (?, ?, ?, ?, ?)", plan)
    sql.executemany("INSERT INTO users (id, name, created) VALUES (?, 'Player', 0)", zip(players))
    mine, ended = "old.table_id = plan.model", "old.ended - plan.age"
    who = "CASE old.seat WHEN 0 THEN plan.first ELSE plan.second END"
    created = "old.created - plan.age"
    copy(sql, "tables", "old.id = plan.model", id="plan.id", created=created, ended=ended)
    copy(sql, "seats", mine, table_id="plan.id", user_id=who, ended=ended)
    copy(sql, "history", mine, table_id="plan.id", at="old.at - plan.age")
    copy(sql, "results", mine, table_id="plan.id", user_id=who, ended=ended)
    sql.execute(
        "INSERT OR REPLACE INTO totals "
        "(user_id, game, played, won, left_early, score, played_people, won_people) "
        "SELECT user_id, game, count(*), sum(won), sum(left_early), sum(score), count(*), sum(won) "
        "FROM results GROUP BY user_id, game"
    )
    sql.execute("COMMIT")
    sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")


@contextmanager
def reader_at_a_site_of(size: int) -> Iterator[Person]:
    with ExitStack() as stack:
        server = stack.enter_context(
            Server(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        )
        reader, host, friend = (
            stack.enter_context(closing(Person(server, name)))
            for name in ("Reader", "Host", "Friend")
        )
        models = {status: start("reversi", host, friend) for status in ("playing", "finished")}
        for table in models.values():
            host.move(table, "place", at="f5")
        friend.do(models["finished"], "concede")
        models["open"] = host.create("reversi")
        with database(server) as sql:
            fill(sql, size, reader.id, models)
        lobby = ok(reader.http.get("/api/tables"))
        [record] = ok(reader.http.get(f"/api/profiles/{reader.id}"))["games"]
        listed = ", ".join(f"{len(tables)} {part}" for part, tables in lobby.items())
        print(f"{size:,} tables: the reader has played {record['played']:,}; listed: {listed}")
        yield reader


def timer(reader: Person, paths: list[str]) -> Callable[[], float]:
    def measure() -> float:
        began = time.perf_counter()
        for path in paths:
            reader.http.get(path.format(id=reader.id)).raise_for_status()
        return time.perf_counter() - began

    return measure


def main() -> int:
    met = []
    with reader_at_a_site_of(FEW) as small, reader_at_a_site_of(MANY) as large:
        for page, paths in PAGES.items():
            timers = {"few": timer(small, paths), "many": timer(large, paths)}
            taken = interleaved(timers, WARM_UP + ROUNDS)
            few, many = (median(times[WARM_UP:]) for times in taken.values())
            figure = (
                f"{page}: {few * 1000:.1f} ms, then {many * 1000:.1f} ms: {many / few:.2f} times"
            )
            met.append(verdict(figure, f"at most {TARGET:g}", met=many / few <= TARGET))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
