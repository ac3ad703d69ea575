"""`parlour playtest`"""

import signal
from contextlib import suppress
from typing import Annotated

import typer
from typer import Option

from parlour.cli import logs
from parlour.cli.arguments import GameArgument, rules_of, stop


def playtest(
    game: GameArgument,
    host: Annotated[str, Option(help="Where to listen; 127.0.0.1 keeps others out.")] = "0.0.0.0",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    url: Annotated[
        str | None, Option(help="The address of a tunnel or proxy that leads here, for links.")
    ] = None,
) -> None:
    """Host a game in progress for friends, and gather their notes."""
    from parlour.engine.errors import UnknownGame
    from parlour.site.folder import CannotStart
    from parlour.web import addresses, server
    from parlour.workbench.home import locate, shortest
    from parlour.workbench.playtest import NOTEBOOK, Playtest

    logs.begin()
    try:
        home = locate(game)
        name = rules_of(home.reference).game.about.name
        listener = server.listen(host, port)
        site = Playtest(home, url.rstrip("/") if url else None, typer.echo)
    except (UnknownGame, CannotStart) as error:
        stop(error)
    port = listener.getsockname()[1]
    here = addresses.url("localhost" if host in addresses.EVERY_INTERFACE else host, port)
    lan = addresses.lan_address(host)
    lan_url = addresses.url(lan, port) if lan else None

    def ready() -> None:
        page = f"/games/{home.id}"
        typer.echo(f"The playtest of {name} is open at {here}{page}")
        if far := site.url or lan_url:
            where = "" if site.url else " on the same network"
            typer.echo(f"Friends{where} open {far}{page} or scan this:")
            _draw_code(far + page)
        else:
            typer.echo("Only this machine can reach it.")
        notes = shortest(home.playtests / NOTEBOOK)
        typer.echo(f"Their notes will appear here, and in {notes}. Press Ctrl+C to stop.")

    # Having shut down, uvicorn raises the signal again. Both are then an ordinary end.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        server.run(site, listener, lan_url, ready)


def _draw_code(link: str) -> None:
    import segno

    code = segno.make_qr(link)
    try:
        code.terminal(compact=True, border=2)
    except UnicodeEncodeError:
        code.terminal(border=2)
