"""Settings from one TOML file, whose names are the flags of `parlour serve`.

A flag beats the environment, which beats the file. A mistake in any of them stops the command.
"""

import os
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

import typer

from parlour.cli.arguments import stop

_PREFIX = "PARLOUR_"
_LARGEST = 1024 * 1024
_PATHS = ("data", "game")


def _load(context: typer.Context, file: Path | None) -> Path | None:
    group: Any = context.find_root().command
    flags = {one.opts[0].removeprefix("--"): one for one in group.commands["serve"].params}
    _check_environment({one.envvar.removeprefix(_PREFIX) for one in flags.values() if one.envvar})
    del flags["config"]
    if file is not None:
        context.default_map = {}
        for written, value in _read(file).items():
            if (name := written.replace("_", "-")) not in flags:
                near = get_close_matches(name, flags, 1)
                advice = f"Did you mean `{near[0]}`?" if near else "See `parlour serve --help`."
                stop(f"{file}: there is no setting `{written}`. {advice}")
            try:
                context.default_map[flags[name].name] = _value(context, flags[name], value, file)
            except typer.BadParameter as error:
                stop(f"{file}: `{written}` is wrong: {error.message}")
    return file


def _read(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as opened:
            raw = opened.read(_LARGEST + 1)
        if len(raw) > _LARGEST:
            stop(f"{file} is too large for a settings file.")
        utf_16 = raw.startswith((b"\xff\xfe", b"\xfe\xff"))
        text = raw.decode("utf-16" if utf_16 else "utf-8-sig")
        return tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
    except OSError as error:
        stop(f"Can't read {file}: {error.strerror}.")
    except UnicodeError:
        stop(f"{file} is not text in UTF-8.")
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        stop(f"{file} is not valid TOML: {error}. Put text between quotes.")


def _value(context: typer.Context, flag: Any, value: object, file: Path) -> object:
    values = value if isinstance(value, list) and flag.multiple else [value]
    if not all(isinstance(one, str | int | float) for one in values):
        raise typer.BadParameter("give one text, number, true or false.")
    words = [str(one) for one in values]
    if flag.name in _PATHS:
        words = [str(file.parent / Path(word).expanduser()) for word in words]
    flag.process_value(context, given := words if flag.multiple else words[0])
    return given


def _check_environment(known: set[str]) -> None:
    """Other programs set variables with this prefix too, so only a near miss is a mistake."""
    for variable in os.environ:
        name = variable.removeprefix(_PREFIX)
        if name != variable and name not in known:
            for near in get_close_matches(name, known, 1, cutoff=0.8):
                stop(f"There is no setting {variable}. Did you mean {_PREFIX}{near}?")


ConfigOption = Annotated[
    Path | None,
    typer.Option(
        envvar="PARLOUR_CONFIG",
        is_eager=True,
        callback=_load,
        readable=False,
        help="A TOML file of settings, named as the flags of `parlour serve` are.",
    ),
]
