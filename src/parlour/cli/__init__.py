"""The `parlour` command. Each subcommand imports what it needs when it runs, to start quickly."""

from typing import Annotated

import typer

from parlour.cli.admin import admin
from parlour.cli.backup import backup, restore, transfer
from parlour.cli.check import check
from parlour.cli.doctor import doctor
from parlour.cli.export import export
from parlour.cli.games import games
from parlour.cli.lock import lock
from parlour.cli.new import new
from parlour.cli.playtest import playtest
from parlour.cli.serve import serve
from parlour.cli.simulate import simulate
from parlour.cli.studio import studio
from parlour.cli.translate import translate
from parlour.cli.types import types

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _tell_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"Parlour {version('parlour')}")
        raise typer.Exit


@app.callback()
def parlour(
    _: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_tell_version)
    ] = False,
) -> None:
    """A board game site that anyone can host, and a framework for writing its games."""


app.command()(serve)
app.command()(admin)
app.command()(backup)
app.command()(restore)
app.command()(transfer)
app.command()(doctor)
app.command()(export)
app.command()(games)
app.command()(new)
app.command()(studio)
app.command()(playtest)
app.command()(check)
app.command()(simulate)
app.command()(lock)
app.command()(types)
app.command()(translate)


def main() -> None:
    app(prog_name="parlour")
