"""Members and admins for tests that are about something else."""

from argon2 import PasswordHasher

from tests.support.sql import database

PASSWORD = "eight or more letters"
_CHEAP_HASH = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1).hash(PASSWORD)


def enrol(server, user_id, admin=False):
    """Make a guest a member, behind the server's back. Return their username."""
    username = f"member-{user_id}"
    change = "UPDATE users SET username = ?, password = ?, admin = ? WHERE id = ?"
    with database(server) as connection:
        assert connection.execute(change, (username, _CHEAP_HASH, admin, user_id)).rowcount == 1
    return username
