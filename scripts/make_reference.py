"""Writes docs/reference.md from the signatures and docstrings of the public modules.

It reads source, not live objects, so that the page is the same under every Python.
"""

import ast
import importlib
import inspect
import re
import sys
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from pathlib import Path

from parlour import Parallel
from parlour.engine.choices import Domain

PAGE = Path(__file__).resolve().parent.parent / "docs" / "reference.md"
MODULES = [
    *("parlour", "parlour.parts", "parlour.testing", "parlour.bots", "parlour.remote"),
    *("parlour.research.pettingzoo", "parlour.research.open_spiel"),
]
INTRODUCTION = """# API reference

Every public name. What isn't here may change in any release.
[Writing a game](authoring.md) explains how they fit together.
`python scripts/make_reference.py` writes this page from the source."""

FOREIGN = {
    "field": "`field(default_factory=function)`\n\nA default that each match makes anew, such as "
    "a pile or a record. Empty lists and dicts need none. It is msgspec's `field`."
}
ENGINE_ONLY = {
    "Chance.__init__",
    "Change.events",
    "Change.position",
    "Change.texts",
    "Change.undo_depth",
    "Turn.__init__",
    "Component.__init__",
    "Match.__init__",
    "Piece.seen",
    "Zone.audience",
    "Zone.faces",
    "Zone.seen",
}
OPAQUE = {"Domain", "Exception", "Refusal"}
"""Base classes whose members are the engine's business."""

Definition = tuple[ast.stmt, str]
"""A statement, and the docstring under it if it is an assignment."""


def name_of(node: ast.stmt) -> str:
    match node:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
            return name
        case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
            return name
    return ""


def definitions(body: list[ast.stmt]) -> dict[str, Definition]:
    found: dict[str, Definition] = {}
    for node, following in zip_longest(body, body[1:]):
        match node, following:
            case ast.If(), _:
                found |= definitions(node.orelse)
            case ast.ClassDef() | ast.FunctionDef(), _:
                found[node.name] = node, ast.get_docstring(node) or ""
            case _, ast.Expr(value=ast.Constant(value=str(text))):
                found[name_of(node)] = node, inspect.cleandoc(text)
            case _:
                found[name_of(node)] = node, ""
    found.pop("", None)
    return found


@cache
def source(module: str) -> list[ast.stmt]:
    return ast.parse(inspect.getsource(importlib.import_module(module))).body


def locate(module: str, name: str) -> tuple[str, Definition]:
    """Follow imports to where a name is defined."""
    if found := definitions(source(module)).get(name):
        return module, found
    for node in source(module):
        if isinstance(node, ast.ImportFrom) and name in [alias.name for alias in node.names]:
            return locate(str(node.module), name)
    raise LookupError(f"{module} has no {name}.")


def signature(name: str, node: ast.FunctionDef) -> str:
    parameters = re.sub(r"^(self|cls)\b(, /)?(, )?", "", ast.unparse(node.args)).replace(
        "*bare: Never", "*"
    )
    returns = ast.unparse(node.returns) if node.returns else "None"
    return f"{name}({parameters})" + ("" if returns == "None" else f" -> {returns}")


def member(owner: str, name: str, node: ast.stmt) -> str:
    if not isinstance(node, ast.FunctionDef):
        return ast.unparse(node)
    decorators = [ast.unparse(decorator) for decorator in node.decorator_list]
    if "property" in decorators and node.returns:
        return f"{name}: {ast.unparse(node.returns)}"
    if name == "__init__":
        return signature(owner, node)
    return signature(f"{owner}.{name}" if "classmethod" in decorators else name, node)


def is_for_authors(kind: type, name: str, node: ast.stmt) -> bool:
    if f"{kind.__name__}.{name}" in ENGINE_ONLY or (name == "kind" and issubclass(kind, Parallel)):
        return False
    if name in ("_", "__init__") or f"{kind.__name__}.{name}" in ("One.options", "One.is_empty"):
        return True
    return not (name[0] == "_" or (issubclass(kind, Domain) and isinstance(node, ast.FunctionDef)))


@cache
def exports() -> dict[str, list[str]]:
    return {module: importlib.import_module(module).__all__ for module in MODULES}


def members_of(described: type) -> tuple[list[str], dict[str, Definition]]:
    """Its public base, if it has one, and the public members that it doesn't get from that."""
    public = {name for names in exports().values() for name in names}
    members: dict[str, Definition] = {}
    bases = []
    for kind in described.__mro__:
        if kind.__name__ in OPAQUE or not kind.__module__.startswith("parlour."):
            continue
        if kind.__name__ in public - {described.__name__}:
            bases.append(kind.__name__)
            break
        declared, _ = locate(kind.__module__, kind.__name__)[1]
        assert isinstance(declared, ast.ClassDef)
        members |= {k: v for k, v in definitions(declared.body).items() if k not in members}
    kept = (name for name, one in members.items() if is_for_authors(described, name, one[0]))
    return bases, {name: members[name] for name in kept}


def describe_class(module: str, node: ast.ClassDef) -> Iterator[str]:
    bases, members = members_of(getattr(sys.modules[module], node.name))
    if bases:
        yield f"A kind of [`{bases[0]}`](#{bases[0].lower()})."
    lines = []
    for name, (inner, text) in members.items():
        if name == "_":
            lines.append("- By keyword only:")
        else:
            note = f"  \n  {' '.join(text.split())}" if text else ""
            lines.append(f"- `{member(node.name, name, inner)}`{note}")
    if lines:
        yield "\n".join(lines)


def describe(module: str, name: str) -> Iterator[str]:
    yield f"### {name}"
    if name in FOREIGN:
        yield FOREIGN[name]
        return
    home, (node, text) = locate(module, name)
    if isinstance(node, ast.FunctionDef):
        yield f"`{signature(name, node)}`"
    elif not isinstance(node, ast.ClassDef) and not name.isupper():
        yield f"`{ast.unparse(node)}`"
    if text:
        yield text
    if isinstance(node, ast.ClassDef):
        yield from describe_class(home, node)


def reference() -> str:
    parts = [INTRODUCTION]
    for module, names in exports().items():
        parts += [f"## {module}", inspect.getdoc(sys.modules[module]) or ""]
        parts.append(" · ".join(f"[{name}](#{name.lower()})" for name in names))
        for name in names:
            parts += describe(module, name)
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
