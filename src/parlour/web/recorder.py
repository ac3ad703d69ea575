"""Each answered request, for the log and the metrics. By its route: a path may hold a secret."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable
from http import HTTPMethod
from time import perf_counter

from parlour.web.guard import Message, Receive, Send

log = logging.getLogger("parlour.requests")


class Recorder:
    def __init__(
        self,
        app: Callable[..., Awaitable[None]],
        count: Callable[[str, str, int, float], None] | None,
    ) -> None:
        self._app, self._count = app, count

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not (self._count or log.isEnabledFor(logging.INFO)):
            return await self._app(scope, receive, send)
        began = perf_counter()

        async def noting(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._note(scope, message["status"], perf_counter() - began)
            await send(message)

        return await self._app(scope, receive, noting)

    def _note(self, scope: Message, status: int, seconds: float) -> None:
        route = scope.get("path_template") or "unknown"
        method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "OTHER"
        if self._count:
            self._count(method, route, status, seconds)
        fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1e3, 1)}
        fields["address"] = scope["client"][0] if scope["client"] else ""
        log.info("%s %s %d", method, route, status, extra={"fields": fields})
