"""A test server's database, of either kind, behind the server's back."""

import sqlite3
from contextlib import closing, contextmanager


class _Postgres:
    """As much of `sqlite3.Connection` as the tests use."""

    def __init__(self, url):
        import psycopg

        self._connection = psycopg.connect(url, autocommit=True)
        self.close = self._connection.close

    def execute(self, sql, values=()):
        return self._connection.execute(sql.replace("%", "%%").replace("?", "%s"), values)


def database(server):
    if server.postgres:
        return closing(_Postgres(server.postgres))
    return closing(sqlite3.connect(server.data / "parlour.db", 60, isolation_level=None))


def query(server, sql, *values):
    with database(server) as connection:
        cursor = connection.execute(sql, values)
        return cursor.fetchall() if cursor.description else []


def everything_stored(server):
    if not server.postgres:
        return b"".join(file.read_bytes() for file in server.data.glob("parlour.db*"))
    names = query(server, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    rows = [row for (name,) in names for row in query(server, f"SELECT * FROM {name}")]
    return b"".join(v if isinstance(v, bytes) else str(v).encode() for row in rows for v in row)


@contextmanager
def hold_up_writes(server):
    """Gives the connection that holds them up."""
    with database(server) as other:
        other.execute("BEGIN" if server.postgres else "BEGIN IMMEDIATE")
        if server.postgres:
            other.execute("LOCK history, users IN SHARE ROW EXCLUSIVE MODE")
        yield other
        other.execute("COMMIT")


def fail_inserts(server, connection, table):
    if server.postgres:
        connection.execute(
            "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; "
            f"END $$; CREATE TRIGGER fail BEFORE INSERT ON {table} EXECUTE FUNCTION fail()"
        )
    else:
        connection.execute(
            f"CREATE TRIGGER fail BEFORE INSERT ON {table} BEGIN SELECT json('{{'); END"
        )


def mend_inserts(server):
    query(server, "DROP FUNCTION fail CASCADE" if server.postgres else "DROP TRIGGER fail")


@contextmanager
def failing_inserts(server, table):
    with database(server) as connection:
        fail_inserts(server, connection, table)
    try:
        yield
    finally:
        mend_inserts(server)
