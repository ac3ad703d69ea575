"""The tokens that prove who someone is. Only their digests are kept."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from parlour.store.schema import batches, tokens, users
from parlour.store.writer import Write

Kind = Literal["device", "api"]

_THIS = tokens.c.digest == bindparam("which")
_ADD = insert(tokens)
_TOUCH = update(tokens).where(_THIS).values(used=bindparam("used"))
_REMOVE = delete(tokens).where(_THIS)
_REMOVE_OTHERS = delete(tokens).where(tokens.c.user_id == bindparam("who"), ~_THIS)


class Token(NamedTuple):
    digest: bytes
    user_id: str
    created: int
    kind: Kind
    label: str
    used: int | None


def add(token: Token) -> Write:
    return Write(_ADD, token._asdict())


def touch(digest: bytes, when: int) -> Write:
    return Write(_TOUCH, {"which": digest, "used": when})


def remove(digest: bytes) -> Write:
    return Write(_REMOVE, {"which": digest})


def remove_all(user_id: str, but: bytes = b"") -> Write:
    return Write(_REMOVE_OTHERS, {"who": user_id, "which": but})


def find(connection: Connection, digest: bytes) -> tuple[Token, bool] | None:
    """The token, and whether its owner is banned."""
    query = select(tokens, users.c.banned).join(users).where(_THIS, ~users.c.deleted)
    row = connection.execute(query, {"which": digest}).first()
    return (Token(*row[:-1]), row.banned) if row else None


def bans(connection: Connection, digests: Sequence[bytes]) -> dict[bytes, bool]:
    """For each token that still exists, whether its owner is banned."""
    query = select(tokens.c.digest, users.c.banned).join(users).where(~users.c.deleted)
    found = (connection.execute(query.where(tokens.c.digest.in_(few))) for few in batches(digests))
    return {digest: banned for rows in found for digest, banned in rows}


def of_user(connection: Connection, user_id: str) -> list[Token]:
    """The most recently used first."""
    rows = connection.execute(select(tokens).where(tokens.c.user_id == user_id))
    return sorted((Token(*row) for row in rows), key=lambda token: -(token.used or token.created))
