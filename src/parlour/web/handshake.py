"""uvicorn's `ws` protocol. The app admits a socket over ASGI, takes its `Line`, and returns.

Through ASGI, each message and each quiet socket would cost several times as much.
"""

from __future__ import annotations

import asyncio
import logging
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote

from uvicorn import Config
from uvicorn.server import ServerState
from websockets.datastructures import Headers
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from parlour.web.line import Line

log = logging.getLogger(__name__)

LINE = "parlour.line"
"""Once the socket is accepted, this key of the scope's `extensions` has its `Line`."""
_SERVER_FAILED = 1011
_DEFLATE = ServerPerMessageDeflateFactory(
    client_no_context_takeover=True,
    compress_settings={"memLevel": 1},
)


class Handshake(asyncio.Protocol):
    def __init__(
        self, config: Config, server_state: ServerState, app_state: dict[str, Any]
    ) -> None:
        self._app, self._server, self._state = config.loaded_app, server_state, app_state
        self._library = ServerProtocol(extensions=[_DEFLATE])
        self._extensions: dict[str, Any] = {"websocket.http.response": {}}
        self._refusal: dict[str, Any] = {}

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._transport = transport

    def data_received(self, data: bytes) -> None:
        """uvicorn gives the whole request at once."""
        self._transport.pause_reading()
        self._library.receive_data(data)
        request = next(iter(self._library.events_received()), None)
        if not isinstance(request, Request):
            return self._refuse(self._library.reject(400, "That is no WebSocket request.\n"))
        self._response = self._library.accept(request)
        if self._response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            return self._refuse(self._response)
        task = asyncio.create_task(self._admit(request))
        self._server.tasks.add(task)
        task.add_done_callback(self._server.tasks.discard)
        return None

    async def _admit(self, request: Request) -> None:
        path, _, query = request.path.partition("?")
        try:
            scope = {
                "type": "websocket",
                "asgi": {"version": "3.0", "spec_version": "2.4"},
                "http_version": "1.1",
                "scheme": "ws",
                "server": self._address("sockname"),
                "client": self._address("peername"),
                "root_path": "",
                "path": unquote(path),
                "raw_path": _raw(path),
                "query_string": _raw(query),
                "headers": [(_raw(k).lower(), _raw(v)) for k, v in request.headers.raw_items()],
                "subprotocols": [],
                "state": self._state.copy(),
                "extensions": self._extensions,
            }
            await self._app(scope, self._receive, self._send)
        except Exception:
            if not self._transport.is_closing():
                log.exception("A socket could not be admitted.")
            await self._send({"type": "websocket.close", "code": _SERVER_FAILED})

    async def _receive(self) -> dict[str, Any]:
        return {"type": "websocket.connect"}

    async def _send(self, event: dict[str, Any]) -> None:
        match event["type"]:
            case "websocket.accept":
                self._transport.write(self._response.serialize())
                agreed: Any = next(iter(self._library.extensions), None)
                self._extensions[LINE] = Line(self._transport, self._server, agreed)
                self._transport.resume_reading()
            case "websocket.close" if LINE in self._extensions:
                self._extensions[LINE].close(event["code"])
            case "websocket.close":
                self._refuse(self._library.reject(403, "There is no socket at this address.\n"))
            case "websocket.http.response.start":
                self._refusal = event
            case "websocket.http.response.body":
                status = HTTPStatus(self._refusal["status"])
                headers = Headers((k.decode(), v.decode()) for k, v in self._refusal["headers"])
                self._refuse(Response(status.value, status.phrase, headers, event["body"]))

    def _refuse(self, response: Response) -> None:
        if not self._transport.is_closing():
            self._transport.write(response.serialize())
            self._transport.close()

    def _address(self, which: str) -> tuple[str, int] | None:
        address = self._transport.get_extra_info(which)
        return (address[0], address[1]) if address else None


def _raw(text: str) -> bytes:
    return text.encode("latin-1", "surrogateescape")
