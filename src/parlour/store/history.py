"""A table's history: every entry holds the position that it led to, and its events."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

from msgspec import Struct, json
from sqlalchemy import Connection, func, insert, select

from parlour.store.positions import Keyframe, deflate, unpack
from parlour.store.schema import history, now
from parlour.store.writer import Write

Kind = Literal[
    "start",
    "prefer",
    "move",
    "undo",
    "concede",
    "vote",
    "abandon",
    "timeout",
    "skip",
    "expel",
    "hand_over",
    "offer",
    "substitute",
]
Events = list[tuple[int, Any]]
"""Pairs of an audience and an event."""

APPEND = insert(history)
# Part of the stored format: what most events have in common, so that short ones deflate too.
USUAL_EVENTS = (
    b'null,"pieces":[{"back":1},{"back":2}],"source":"hand","target":"board","to":true,false,"n":'
    b'"cards":[{"component":"Card","id":"","name":""}],"card":{"component":"Card","id":"","name":"'
    b'"}}}}],[1,{"kind":"","seat":1,"says":{"text":"{seat} draws {cards} from the {card} and to'
    b'.","args":{"seat":{"seat":1},"}}}],[-1,{"kind":"","seat":0,"says":{"text":"{seat} plays '
    b'.","args":{"seat":{"seat":0},"'
)
_read_events = json.Decoder(Events).decode


class Step(Struct):
    """What happened."""

    kind: Kind
    key: str | None = None
    move: Any = None
    seat: int | None = None
    events: Events = []


class Outcome(Struct):
    """Where a step left the match."""

    version: int
    packed: bytes
    keyframe: int
    active: list[int]
    undo: list[int]
    """The entries whose positions can be restored, oldest first."""
    undo_seat: int | None


class Latest(Struct):
    """All that is needed to play on from the last entry."""

    seq: int
    version: int
    position: bytes
    keyframe: Keyframe
    undo: list[tuple[int, bytes]]
    undo_seat: int | None
    keys: dict[tuple[int, str], int]
    """The entry that each seat's keys led to."""


class Logged(NamedTuple):
    seq: int
    seat: int | None
    events: Events


def append(table_id: str, seq: int, step: Step, outcome: Outcome) -> Write:
    """Add entry `seq`. The primary key makes it a Conflict if another writer already has."""
    values = {
        "table_id": table_id,
        "seq": seq,
        "kind": step.kind,
        "seat": step.seat,
        "key": step.key,
        "at": now(),
        "active": sum(1 << seat for seat in outcome.active),
        "version": outcome.version,
        "keyframe": outcome.keyframe,
        "undo": json.encode(outcome.undo).decode() if outcome.undo else None,
        "undo_seat": outcome.undo_seat,
        "move": None if step.move is None else json.encode(step.move),
        "events": deflate(json.encode(step.events), USUAL_EVENTS),
        "position": outcome.packed,
    }
    return Write(APPEND, values)


def position(connection: Connection, table_id: str, seq: int) -> tuple[int, bytes]:
    """The state's version and the position after entry `seq`."""
    query = select(history.c.version, history.c.keyframe, history.c.position).where(
        history.c.table_id == table_id, history.c.seq == seq
    )
    version, keyframe, stored = connection.execute(query).one()
    base = b"" if keyframe == seq else position(connection, table_id, keyframe)[1]
    return version, unpack(stored, base)


def latest(connection: Connection, table_id: str) -> Latest | None:
    here = history.c.table_id == table_id
    last = connection.execute(select(history).where(here).order_by(history.c.seq.desc()).limit(1))
    row = last.first()
    if row is None:
        return None
    run = select(func.sum(func.length(history.c.position))).where(
        here, history.c.seq >= row.keyframe
    )
    base = position(connection, table_id, row.keyframe)[1]
    undo = {seq: position(connection, table_id, seq) for seq in json.decode(row.undo or "[]")}
    keys = select(history.c.seat, history.c.key, history.c.seq).where(
        here, history.c.key.is_not(None)
    )
    return Latest(
        seq=row.seq,
        version=row.version,
        position=base if row.keyframe == row.seq else unpack(row.position, base),
        keyframe=Keyframe(row.keyframe, base, connection.execute(run).scalar_one()),
        undo=[(seq, old) for seq, (version, old) in undo.items() if version == row.version],
        undo_seat=row.undo_seat,
        keys={(seat, key): seq for seat, key, seq in connection.execute(keys)},
    )


def between(connection: Connection, table_id: str, first: int, last: int) -> list[Logged]:
    query = (
        select(history.c.seq, history.c.seat, history.c.events)
        .where(history.c.table_id == table_id, history.c.seq.between(first, last))
        .order_by(history.c.seq)
    )
    return [
        Logged(seq, seat, _read_events(unpack(events, USUAL_EVENTS)))
        for seq, seat, events in connection.execute(query)
    ]
