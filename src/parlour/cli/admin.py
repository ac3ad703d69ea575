"""`parlour admin`"""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from parlour.cli.arguments import stop
from parlour.cli.settings_file import ConfigOption
from parlour.cli.sites import DatabaseOption, DataOption, opened
from parlour.site.settings import Settings

if TYPE_CHECKING:
    from parlour.store.database import Database

DEFAULTS = Settings()


def admin(
    username: Annotated[
        str | None,
        Argument(help="The member to make an admin. Without one, a link that makes an admin."),
    ] = None,
    reset: Annotated[
        bool, Option("--reset", help="Instead, print a link that resets this member's password.")
    ] = False,
    url: Annotated[
        str, Option(envvar="PARLOUR_URL", help="The site's address, for the link.")
    ] = "http://localhost:8000",
    data: DataOption = DEFAULTS.data,
    database: DatabaseOption = None,
    config: ConfigOption = None,  # noqa: ARG001
) -> None:
    """Make an admin, or reset a password. The site may be running."""
    if reset and username is None:
        stop("Say whose password to reset: parlour admin USERNAME --reset")
    with opened(data, database) as store:
        print(asyncio.run(_act(store, username, reset, url.rstrip("/"))))


async def _act(database: Database, username: str | None, reset: bool, url: str) -> str:
    from parlour.site.accounts import usernames
    from parlour.site.accounts.links import Links
    from parlour.store import users
    from parlour.store.audit import audit

    if username is None:
        link = await Links(database).issue("admin", audit(None, "admin_link"))
        return f"Open this within a day to become an admin. It works once.\n{url}{link.path}"
    user = await database.read(users.named, usernames.fold(username))
    if user is None:
        stop(f"No member has the username {username!r}.")
    if user.banned:
        stop(f"{user.username} is banned. Lift the ban on the admin page first.")
    if reset:
        line = audit(None, "reset_link", user_id=user.id)
        link = await Links(database).issue("reset", line, user_id=user.id)
        return f"Open this within a day to choose a password. It works once.\n{url}{link.path}"
    if not user.admin:
        line = audit(None, "make_admin", user_id=user.id)
        await database.commit(users.change(user.id, admin=True), line)
    return f"{user.username} is an admin."
