"""The OpenAPI description: its routes, and all that they take and give."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from parlour.site.settings import Settings
from parlour.site.site import Site
from parlour.web import app, openapi

Facts = Iterator[tuple[str, str]]
_LIMITS = ("maxLength", "minLength", "maximum", "minimum", "maxItems", "minItems", "pattern")


class _Reader:
    def __init__(self, schemas: dict[str, Any]) -> None:
        self._schemas = schemas
        self._seen: set[str] = set()

    def read(self, thing: str, schema: Any, *, taken: bool) -> Facts:
        """What is taken may not narrow. What is given may gain values, but not types."""
        for other in (*schema.get("oneOf", ()), *schema.get("anyOf", ())):
            yield from self.read(thing, other, taken=taken)
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            yield thing, f"may be {name}"
            if (shape := f"{name} ({'taken' if taken else 'given'})") not in self._seen:
                self._seen.add(shape)
                yield from self.read(shape, self._schemas[name], taken=taken)
        kinds = schema.get("type", [])
        for kind in [kinds] if isinstance(kinds, str) else kinds:
            yield thing, f"may be {kind}" if taken else f"needs its reader to expect {kind}"
        yield from ((thing, f"may be {json.dumps(value)}") for value in schema.get("enum", ()))
        if taken:
            yield from ((thing, f"needs {key} {schema[key]}") for key in _LIMITS if key in schema)
        for name in schema.get("required", ()):
            yield thing, f"needs {name}" if taken else f"always has {name}"
        for name, inner in schema.get("properties", {}).items():
            yield f"{thing}.{name}", "exists"
            yield from self.read(f"{thing}.{name}", inner, taken=taken)
        for key in ("items", "additionalProperties"):
            if isinstance(schema.get(key), dict):
                yield from self.read(f"{thing}[]", schema[key], taken=taken)

    def route(self, thing: str, operation: Any) -> Facts:
        yield thing, f"is called {operation['operationId']}"
        for one in operation.get("parameters", ()):
            name = f"{one['in']} {one['name']}"
            yield thing, f"{'needs' if one.get('required') else 'takes'} {name}"
            yield from self.read(f"{thing} {name}", one["schema"], taken=True)
        bodies = {"body": operation.get("requestBody", {}), **operation["responses"]}
        for part, body in bodies.items():
            for kind, content in body.get("content", {}).items():
                if part[0] not in "45":
                    yield thing, f"has {part} as {kind}"
                where = f"{thing} {part}" if part[0] not in "45" else "A refusal"
                yield from self.read(where, content.get("schema", {}), taken=part == "body")
        for sender, schema in operation.get("x-messages", {}).items():
            yield from self.read(f"{thing} from the {sender}", schema, taken=sender == "client")


def facts_of(description: Any) -> Facts:
    reader = _Reader(description["components"]["schemas"])
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            yield from reader.route(f"{method.upper()} {path}", operation)


def facts() -> Facts:
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Settings(data=Path(folder)))
        with closing(site.database):
            description = openapi.describe(app.routes(site))
    return facts_of(description)
