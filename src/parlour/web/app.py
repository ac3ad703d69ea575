"""The ASGI application."""

from __future__ import annotations

from collections import Counter
from typing import Any

from litestar import Litestar, Request, Response
from litestar.config.compression import CompressionConfig
from litestar.datastructures import State

from parlour.site.site import Site
from parlour.site.wire import Refusal
from parlour.web import files, openapi, seals
from parlour.web.calls import Call, Socket
from parlour.web.errors import explain
from parlour.web.guard import Guard
from parlour.web.recorder import Recorder
from parlour.web.routes import (
    accounts,
    admin,
    bugs,
    clocks,
    club,
    devices,
    friends,
    games,
    hints,
    hotseat,
    install,
    languages,
    leavers,
    live,
    lobby,
    notices,
    operations,
    organising,
    pages,
    play,
    preferences,
    profiles,
    ratings,
    replays,
    reports,
    seasons,
    tables,
    talk,
    tournaments,
)


def create_app(site: Site, lan_url: str | None = None) -> Recorder:
    app = routes(site, lan_url)
    metrics = app.state.metrics
    return Recorder(Guard(app, site.rates.requests), metrics.answered if metrics else None)


def routes(site: Site, lan_url: str | None = None) -> Litestar:
    sockets, metrics = Counter[str](), None
    if token := site.settings.metrics_token:
        from parlour.web.metrics import Metrics

        metrics = Metrics(site, token, sockets)
    state = {"site": site, "lan_url": lan_url, "sockets": sockets, "metrics": metrics}
    return Litestar(
        route_handlers=[
            accounts.router,
            devices.router,
            admin.router,
            reports.router,
            club.router,
            games.router,
            tables.router,
            lobby.router,
            friends.router,
            preferences.router,
            play.router,
            clocks.router,
            leavers.router,
            languages.router,
            notices.router,
            install.router,
            talk.router,
            hints.hint,
            hotseat.router,
            bugs.router,
            replays.router,
            profiles.router,
            ratings.router,
            seasons.router,
            tournaments.router,
            organising.router,
            live.live,
            pages.router,
            operations.router,
            openapi.get_openapi,
        ],
        state=State(state, deep_copy=False),
        guards=[seals.guard],
        request_class=Call,
        websocket_class=Socket,
        exception_handlers={Exception: _refuse},
        compression_config=CompressionConfig(
            "gzip", minimum_size=1024, gzip_compress_level=4, exclude_opt_key="compressed"
        ),
        openapi_config=openapi.config(),
        logging_config=None,
        on_startup=[site.start],
        on_shutdown=[site.stop],
    )


def _refuse(request: Request[Any, Any, Any], error: Exception) -> Response[Any]:
    why = explain(error)
    for_program = request.scope["path"].startswith("/api/")
    browsing = "text/html" in request.headers.get("accept", "") and not for_program
    if why.status == 404 and browsing and (page := files.missing_page()):
        return page
    return Response(Refusal(why.code, why.message, why.reason, why.field), status_code=why.status)
