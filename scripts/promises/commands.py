"""The commands, with their arguments, flags and environment variables."""

from collections.abc import Iterator
from typing import Any

import typer.main

from parlour.cli import app


def facts() -> Iterator[tuple[str, str]]:
    group: Any = typer.main.get_command(app)
    for name, command in {"": group, **group.commands}.items():
        yield (thing := f"parlour {name}".strip()), "exists"
        for at, one in enumerate(command.params):
            flag = one.opts[0]
            if not flag.startswith("-"):
                yield thing, f"takes {flag} in place {at}"
            yield from ((thing, f"takes {spelling}") for spelling in one.opts + one.secondary_opts)
            yield thing, f"needs {flag}" if one.required else f"has {flag} = {one.default}"
            if one.envvar:
                yield thing, f"reads {flag} from {one.envvar}"
            if one.multiple:
                yield thing, f"repeats {flag}"
