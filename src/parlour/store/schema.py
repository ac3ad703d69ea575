"""The tables as they are today. A change here needs a migration; a test compares the two.

Times are milliseconds since 1970. Types are those that SQLite's and PostgreSQL's drivers
both take as they are, because writes skip SQLAlchemy's conversions.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
)

from parlour.store.time import now as now  # noqa: PLC0414

Key = TypeVar("Key")

metadata = MetaData()


def batches(keys: Sequence[Key], size: int = 5_000) -> Iterator[Sequence[Key]]:
    """A statement takes only so many parameters."""
    return (keys[at : at + size] for at in range(0, len(keys), size))


users = Table(
    "users",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("username", Text),
    Column("password", Text),
    *(
        Column(flag, Boolean, nullable=False, server_default=false())
        for flag in ("admin", "muted", "banned", "deleted", "bot")
    ),
    Column("language", Text),
    Index("users_by_username", "username", unique=True),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("user_id", Text, ForeignKey("users.id"), nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("kind", Text, nullable=False, server_default="device"),
    Column("label", Text, nullable=False, server_default=""),
    Column("used", BigInteger),
    Index("tokens_by_user", "user_id"),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("players", Integer, nullable=False),
    Column("options", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("status", Text, nullable=False),
    Column("host", Integer, nullable=False),
    Column("seed", LargeBinary),
    Column("follows", Text),
    Column("rematch", Text),
    Column("terms", Text, nullable=False, server_default="{}"),
    Column("closes", BigInteger),
    Column("ended", BigInteger),
    Column("hints", Boolean, nullable=False, server_default=false()),
    Column("holder", Integer),
    Column("origin", Text),
    Column("banks", Text),
    Column("revision", Integer, nullable=False),
    Column("created", BigInteger, nullable=False),
    Index("tables_by_status", "status", "public", "created"),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("user_id", Text, ForeignKey("users.id")),
    Column("bot", Text),
    Column("label", Text),
    Column("colour", Text, nullable=False),
    Column("colour_css", Text, nullable=False),
    Column("wants_to_abandon", Boolean, nullable=False),
    Column("former", Text, nullable=False, server_default=""),
    Column("skipped", Boolean, nullable=False, server_default=false()),
    Column("offered_by", Integer),
    # The table's, so that a player's few running games are found among their many old ones.
    Column("ended", BigInteger),
    Index("seats_by_user", "user_id", "ended"),
)

invitees = Table(
    "invitees",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("user_id", Text, ForeignKey("users.id"), primary_key=True),
    Index("invitees_by_user", "user_id"),
)

# A move writes one row here and, as a rule, nothing else. The table keeps SQLite's row ids, so
# that a group of moves fills one page, and a row of over a kilobyte needs no page to itself.
history = Table(
    "history",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("key", Text),
    Column("at", BigInteger, nullable=False),
    Column("active", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("keyframe", Integer, nullable=False),
    Column("undo", Text),
    Column("undo_seat", Integer),
    Column("move", LargeBinary),
    Column("events", LargeBinary, nullable=False),
    Column("position", LargeBinary, nullable=False),
)

bot_turns = Table(
    "bot_turns",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    sqlite_with_rowid=False,
)
