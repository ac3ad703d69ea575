"""The names in docs/reference.md, with their parameters, defaults and types."""

import ast
import importlib
import sys
from collections.abc import Iterator

from scripts.bundled import BUNDLED
from scripts.make_reference import FOREIGN, MODULES, locate, members_of

Facts = Iterator[tuple[str, str]]
_PROTOCOLS = ("__call__", "__contains__", "__getitem__", "__iter__", "__len__", "__setitem__")


def _alternatives(hint: ast.expr | None) -> list[str]:
    if isinstance(hint, ast.BinOp):
        return _alternatives(hint.left) + _alternatives(hint.right)
    return [ast.unparse(hint)] if hint else []


def _parameter(thing: str, name: str, hint: ast.expr | None, default: ast.expr | None) -> Facts:
    yield from ((thing, f"takes {name}: {kind}") for kind in _alternatives(hint) or ["anything"])
    yield thing, f"has {name} = {ast.unparse(default)}" if default else f"needs {name}"


def function(thing: str, node: ast.FunctionDef) -> Facts:
    given = node.args
    ordered = [one for one in given.posonlyargs + given.args if one.arg not in ("self", "cls")]
    defaults = [*[None] * len(ordered), *given.defaults][len(given.defaults) :]
    yield from ((thing, f"takes {one.arg} in place {at}") for at, one in enumerate(ordered))
    for one, default in zip(ordered + given.kwonlyargs, defaults + given.kw_defaults, strict=True):
        yield from _parameter(thing, one.arg, one.annotation, default)
    for stars, rest in (("*", given.vararg), ("**", given.kwarg)):
        if rest and _alternatives(rest.annotation) != ["Never"]:
            yield thing, f"takes {stars}{rest.arg}"
    for kind in _alternatives(node.returns):
        yield thing, f"needs its caller to expect {kind}"


def _class(thing: str, kind: type) -> Facts:
    bases, members = members_of(kind)
    yield from ((thing, f"is a {base}") for base in bases)
    yield from ((thing, f"has {name}") for name in _PROTOCOLS if name in dir(kind))
    place: int | None = 0
    for name, (node, _) in members.items():
        if name == "_":
            place = None
            continue
        yield thing, f"has {name}"
        if isinstance(node, ast.FunctionDef):
            yield from ((thing, f"has {name} as {ast.unparse(d)}") for d in node.decorator_list)
            yield from function(f"{thing}.{name}", node)
        elif isinstance(node, ast.AnnAssign):
            yield from _parameter(thing, name, node.annotation, node.value)
            if place is not None and "ClassVar" not in ast.unparse(node.annotation):
                yield thing, f"has {name} in place {place}"
                place += 1
        else:
            yield thing, f"has {ast.unparse(node)}"


def facts() -> Facts:
    for module in MODULES:
        for name in importlib.import_module(module).__all__:
            yield (thing := f"{module}.{name}"), "exists"
            node = None if name in FOREIGN else locate(module, name)[1][0]
            if isinstance(node, ast.FunctionDef):
                yield from function(thing, node)
            elif isinstance(node, ast.ClassDef):
                yield from _class(thing, getattr(sys.modules[module], name))
    yield from (("parlour.bots.NAMES", f"has {bot}") for bot in sys.modules["parlour.bots"].NAMES)
    yield from _shelf()


def _shelf() -> Facts:
    """Programs name games, their options, their actions and those actions' parameters."""
    from parlour.engine import shelf
    from parlour.engine.actions import actions_of
    from parlour.engine.rulebook import rulebook

    for game in BUNDLED:
        info = shelf.describe(game)
        yield from ((game, f"seats {count}") for count in info.players)
        for option in info.options:
            yield game, f"has the option {option.name} = {option.default!r}"
            yield from ((game, f"takes {option.name} = {one.value!r}") for one in option.values)
        for frame in rulebook(shelf.installed(game)).frames:
            for action in actions_of(frame).values():
                yield game, f"has the action {action.name}({', '.join(action.params)})"
