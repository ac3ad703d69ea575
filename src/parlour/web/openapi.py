"""The API's description, made on first request."""

from importlib.metadata import version
from typing import Any

from litestar import Litestar, get
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from msgspec import json

from parlour.site.wire import ClientMessage, Refusal, ServerMessage
from parlour.web.calls import COOKIE, Call

_SCHEMAS = "#/components/schemas/{name}"


def config() -> OpenAPIConfig:
    return OpenAPIConfig(
        title="Parlour",
        version=version("parlour"),
        use_handler_docstrings=True,
        operation_id_creator=lambda handler, *_: handler.handler_name,
        # Litestar insists on a route of its own. It serves JSON only: its pages load from CDNs.
        path="/api/schema",
        render_plugins=[JsonRenderPlugin()],
    )


@get("/api/openapi.json", tags=["Site"])
async def get_openapi(request: Call) -> dict[str, Any]:
    """This description."""
    state = request.app.state
    if "openapi" not in state:
        state.openapi = describe(request.app)
    description: dict[str, Any] = state.openapi
    return description


def describe(app: Litestar) -> dict[str, Any]:
    """With what Litestar can't know: the refusals, the tokens and the WebSocket."""
    description = app.openapi_schema.to_schema()
    (refusal, sent, taken), schemas = json.schema_components(
        [Refusal, ServerMessage, ClientMessage], ref_template=_SCHEMAS
    )
    components = description["components"]
    components["schemas"] = schemas | components["schemas"]
    components["securitySchemes"] = {
        "token": {"type": "http", "scheme": "bearer"},
        "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
    }
    description["security"] = [{"token": []}, {"cookie": []}, {}]
    description["paths"]["/api/tables/{table_id}/live"] = {"get": _live(sent, taken)}
    refused = {"description": "Refused", "content": {"application/json": {"schema": refusal}}}
    for path in description["paths"].values():
        for operation in path.values():
            operation["responses"].pop("400", None)
            operation["responses"] |= {"4XX": refused, "503": refused}
    return description


def _live(sent: dict[str, Any], taken: dict[str, Any]) -> dict[str, Any]:
    return {
        "operationId": "live",
        "tags": ["Play"],
        "description": "A WebSocket: the table, then its updates in order. It takes moves too.",
        "parameters": [
            {"name": "table_id", "in": "path", "required": True, "schema": {"type": "string"}},
            {"name": "after", "in": "query", "schema": {"type": "integer", "minimum": 0}},
        ],
        "responses": {"101": {"description": "Switched to WebSocket"}},
        "x-messages": {"server": sent, "client": taken},
    }
