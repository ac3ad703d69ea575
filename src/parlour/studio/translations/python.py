"""The literals in Python source that become sentences."""

import ast
from collections.abc import Iterator

from parlour.engine.templates import parameters
from parlour.studio.translations.found import Found

_CALLS = {
    "say": (0, None),
    "translatable": (0, "template"),
    "Sentence": (0, "text"),
    "Row": (0, "label"),
    "IllegalMove": (0, "reason"),
    "BadSetup": (0, "reason"),
    "Refused": (2, "message"),
    "One": (2, "otherwise"),
}
"""The place and the name of the argument that holds the words."""

_KEYWORDS = ("otherwise", "ask", "reason")
_HOOKS = ("banner", "impossible", "template", "ask")

_Function = ast.FunctionDef | ast.AsyncFunctionDef


def search(code: str | bytes) -> list[Found]:
    module = ast.parse(code)
    unless = {
        _name(node.value)
        for node in ast.walk(module)
        if isinstance(node, ast.keyword) and node.arg == "unless"
    }
    return sorted(_search(module, [module], {*_HOOKS, *unless}), key=lambda found: found.line)


def event_lines(code: str | bytes) -> Iterator[str]:
    """For the site's own events, which no rulebook gathers."""
    for node in ast.parse(code).body:
        if isinstance(node, ast.ClassDef) and "Event" in map(_name, node.bases):
            yield " ".join((ast.get_docstring(node) or "").split("\n\n")[0].split())


def _search(node: ast.AST, scopes: list[ast.AST], speaking: set[str]) -> Iterator[Found]:
    if isinstance(node, _Function):
        scopes = [node, *scopes]
    if isinstance(node, ast.Call):
        called = _name(node.func)
        for words in _spoken_arguments(node):
            for line, template in _literals(words, scopes):
                lacks = _lacking(node, template) if called == "say" else None
                yield Found(line, template, lacks, prompts=called == "translatable")
    elif isinstance(node, ast.Return) and node.value and isinstance(scopes[0], _Function):
        function = scopes[0]
        if function.name in speaking or "Words" in ast.unparse(function.returns or ast.Pass()):
            for line, template in _literals(node.value, scopes):
                yield Found(line, template, prompts=function.name == "template")
    for child in ast.iter_child_nodes(node):
        yield from _search(child, scopes, speaking)


def _spoken_arguments(call: ast.Call) -> Iterator[ast.expr]:
    place, name = _CALLS.get(_name(call.func), (None, None))
    if place is not None:
        yield from call.args[place : place + 1]
    if _name(call.func) == "say":
        return
    for keyword in call.keywords:
        if keyword.arg and keyword.arg in (name, *_KEYWORDS):
            yield keyword.value
        elif keyword.arg == "unless" and isinstance(keyword.value, ast.Lambda):
            yield keyword.value.body


def _literals(node: ast.expr, scopes: list[ast.AST]) -> Iterator[tuple[int, str]]:
    """The strings that an expression may come to, following a name to what it is given."""
    match node:
        case ast.Constant(value=str(text)):
            yield node.lineno, text
        case ast.IfExp(body=first, orelse=second):
            yield from _literals(first, scopes)
            yield from _literals(second, scopes)
        case ast.BoolOp(values=parts) | ast.Tuple(elts=parts) | ast.Dict(values=parts):
            for part in parts:
                yield from _literals(part, scopes)
        case ast.Subscript(value=table):
            yield from _literals(table, scopes)
        case ast.Name(id=name):
            for value in next(filter(None, (_given(name, scope) for scope in scopes)), []):
                yield from _literals(value, [])


def _given(name: str, scope: ast.AST) -> list[ast.expr]:
    nodes = scope.body if isinstance(scope, ast.Module) else ast.walk(scope)
    return [
        node.value
        for node in nodes
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
        for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
        if isinstance(target, ast.Name) and target.id == name
    ]


def _lacking(call: ast.Call, template: str) -> str | None:
    passed = {keyword.arg for keyword in call.keywords}
    lacking = (name for name in parameters(template) if name not in passed)
    return None if None in passed else next(lacking, None)


def _name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")
