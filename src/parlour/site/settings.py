"""What whoever runs a site can choose."""

from pathlib import Path

from msgspec import Struct


class Settings(Struct, frozen=True, kw_only=True):
    data: Path = Path("parlour-data")
    database: str | None = None
    """A URL. Without one, a SQLite file in the data folder."""
    backups: int = 7
    """How many daily ones to keep."""
    games: tuple[Path, ...] = ()
    """Folders or files to put on the shelf."""
    playtest: str | None = None
    """A game's id. It is then the only game, and bug reports are notes for its designer."""
    bot_think: float = 0.5
    bot_pause: float = 0.8
    """The least time that a bot's move takes, so that people can follow it."""
    bot_grace: float = 10
    """How long a bot may overrun before a random move is played for it."""
    bot_idle: float = 60
    """How long a thinking process waits for work before it ends."""
    rate_limits: bool = True
    url: str | None = None
    """The site's public address, for the links that it hands out."""
    proxies: tuple[str, ...] = ()
    """The addresses and networks whose forwarded headers are believed."""
    metrics_token: str | None = None
    """Without one, there are no metrics."""
    smtp: str | None = None
    """A URL. Without one, the site sends no mail."""
    mail_from: str | None = None
