"""The outermost layer: rates, origins, sizes and the headers that every reply carries."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import Any

from msgspec import json

from parlour.site import limits
from parlour.site.rates import Limiter
from parlour.site.refusals import Refused
from parlour.site.wire import Refusal
from parlour.web import bodies

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

# Replies that set one of these themselves keep their own.
_HEADERS = {
    b"content-security-policy": b"default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
    b"frame-ancestors 'none'; sandbox",
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cross-origin-resource-policy": b"same-origin",
    b"cache-control": b"no-store",
}
_TAKES_A_FORM = re.compile(r"/api/mail/[^/]+/unsubscribe")
_TAKES_A_FILE = re.compile(r"/api/admin/(members|tournaments/[^/]+)/import")
_HOST = re.compile(rb"[\w.\-]{1,253}(:\d{1,5})?|\[[\da-fA-F:.]{2,45}\](:\d{1,5})?")


class Guard:
    def __init__(self, app: Callable[..., Awaitable[None]], requests: Limiter) -> None:
        self._app = app
        self._requests = requests

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        is_socket = scope["type"] == "websocket"
        if not is_socket:
            send = _with_headers(send)
        try:
            self._requests.spend(scope["client"][0] if scope["client"] else "")
            headers = dict(scope["headers"])
            if not _HOST.fullmatch(headers.get(b"host", b"")):
                raise bodies.malformed("The Host header is missing or malformed.")
            if "\0" in scope["path"] or b"%00" in scope["query_string"]:
                raise bodies.malformed("Text can't hold the character NUL.")
            if is_socket or scope["method"] not in ("GET", "HEAD", "OPTIONS"):
                _check_origin(headers)
                if not is_socket:
                    receive = await _checked_body(scope, receive)
        except Refused as refusal:
            return await _refuse(refusal, send, "websocket." if is_socket else "")
        return await self._app(scope, receive, send)


def _check_origin(headers: dict[bytes, bytes]) -> None:
    """Another site's page must not act with a player's cookie, nor replace it."""
    if headers.get(b"authorization", b"").lower().startswith(b"bearer "):
        return  # The cookie is then ignored.
    origin = headers.get(b"origin")
    fetched_from = headers.get(b"sec-fetch-site")
    if fetched_from is not None:
        own = fetched_from in (b"same-origin", b"none")
    else:
        own = origin is None or origin.partition(b"://")[2].lower() == headers[b"host"].lower()
    if not own:
        raise Refused(403, "cross_site", "That request came from another site's page.")


async def _checked_body(scope: Message, receive: Receive) -> Receive:
    """Read and check the body, and return a way to read it again. No body counts as `{}`."""
    body, more = b"", True
    most = limits.UPLOAD_BYTES if _TAKES_A_FILE.fullmatch(scope["path"]) else limits.BODY_BYTES
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            while more:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise bodies.malformed("The request was cut short.")
                body += message.get("body", b"")
                more = message.get("more_body", False)
                if len(body) > most:
                    raise bodies.too_large(most)
    except TimeoutError:
        raise Refused(408, "too_slow", "The request took too long to arrive.") from None
    if not body or _TAKES_A_FORM.fullmatch(scope["path"]):
        body = b"{}"
    if not isinstance(bodies.parse(body), dict):
        raise bodies.malformed("The body must be a JSON object.")
    scope["headers"] = [pair for pair in scope["headers"] if pair[0] != b"content-length"]
    unread = [{"type": "http.request", "body": body, "more_body": False}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again


def _with_headers(send: Send) -> Send:
    async def wrapped(message: Message) -> None:
        if message["type"] == "http.response.start":
            own = list(message["headers"])
            named = {name.lower() for name, _ in own}
            message["headers"] = own + [pair for pair in _HEADERS.items() if pair[0] not in named]
        await send(message)

    return wrapped


async def _refuse(refusal: Refused, send: Send, prefix: str) -> None:
    body = json.encode(Refusal(refusal.code, refusal.message))
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    await send(
        {"type": f"{prefix}http.response.start", "status": refusal.status, "headers": headers}
    )
    await send({"type": f"{prefix}http.response.body", "body": body})
