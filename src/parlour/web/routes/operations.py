"""What a load balancer and a monitor ask."""

from litestar import Response, Router, get

from parlour.site.refusals import Refused
from parlour.web.calls import Call
from parlour.web.errors import not_found


@get("/healthz")
async def health() -> dict[str, bool]:
    """200 once the site serves."""
    return {"ok": True}


@get("/readyz")
async def ready(request: Call) -> dict[str, bool]:
    """200 while this node can save a move, and 503 while it can't."""
    await request.site.clocks.uptime.prove()
    return {"ok": True}


@get("/metrics")
async def metrics(request: Call) -> Response[bytes]:
    """This node's figures, for Prometheus. It takes the site's metrics token as a bearer."""
    if (kept := request.app.state.metrics) is None:
        raise not_found()
    if not kept.admits(request.headers.get("authorization", "")):
        raise Refused(401, "bad_token", "That token is not known here.")
    return Response(await kept.read(), media_type="text/plain; version=0.0.4")


router = Router("/", route_handlers=[health, ready, metrics], tags=["Site"])
