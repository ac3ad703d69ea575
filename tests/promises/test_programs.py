"""A program written against a release keeps working: nothing promised goes, or narrows."""

import ast

import pytest

from scripts.promises import SURFACES, breaches, http, promised, python, today


@pytest.mark.parametrize("surface", SURFACES)
def test_what_was_promised_still_holds_and_what_is_new_is_promised(surface):
    earlier, lines = promised(surface), today(surface)
    assert breaches(earlier, lines) == []
    assert sorted(lines - earlier) == [], "Run `python -m scripts.promises`."


def lines(facts):
    return {f"{thing} | {fact}" for thing, fact in facts}


@pytest.mark.parametrize(
    ("signature", "breaks"),
    [
        ("(game: str | int, seed: int = 1, *, fast: bool = False) -> int", False),
        ("(game: str | int | None, seed: int = 1) -> int", False),
        ("(game: str | int = 0, seed: int = 1) -> int", False),
        ("(game: str, seed: int = 1) -> int", True),
        ("(game: str | int) -> int", True),
        ("(game: str | int, seed: int) -> int", True),
        ("(game: str | int, seed: int = 2) -> int", True),
        ("(game: str | int, *, seed: int = 1) -> int", True),
        ("(name: str | int, seed: int = 1) -> int", True),
        ("(game: str | int, seed: int = 1, *, fast: bool) -> int", True),
        ("(game: str | int, seed: int = 1) -> int | None", True),
    ],
)
def test_a_function_may_widen_but_not_narrow(signature, breaks):
    def facts(signature):
        return lines(python.function("start", ast.parse(f"def start{signature}: ...").body[0]))

    assert (
        bool(breaches(facts("(game: str | int, seed: int = 1) -> int"), facts(signature))) == breaks
    )


def route(taken=None, given=None, required=("name",), always=("id",)):
    def body(properties, required):
        schema = {"type": "object", "properties": properties, "required": required}
        return {"content": {"application/json": {"schema": schema}}}

    operation = {
        "operationId": "join",
        "requestBody": body(taken or {"name": {"type": "string", "maxLength": 30}}, required),
        "responses": {"200": body(given or {"id": {"type": "string"}}, always)},
    }
    description = {"components": {"schemas": {}}, "paths": {"/join": {"post": operation}}}
    return lines(http.facts_of(description))


@pytest.mark.parametrize(
    ("change", "breaks"),
    [
        ({"taken": {"name": {"type": "string", "maxLength": 40}, "age": {}}}, False),
        ({"given": {"id": {"type": "string"}, "seat": {"type": "integer"}}}, False),
        ({"required": ()}, False),
        ({"taken": {"name": {"type": "string", "maxLength": 20}}}, True),
        ({"taken": {"label": {"type": "string"}}}, True),
        ({"required": ("name", "age")}, True),
        ({"given": {"id": {"type": ["string", "null"]}}}, True),
        ({"always": ()}, True),
    ],
)
def test_a_route_may_widen_but_not_narrow(change, breaks):
    assert bool(breaches(route(), route(**change))) == breaks
