"""Listening on a port, and running the site until it is told to stop."""

from __future__ import annotations

import errno
import gc
import socket
import sys
from collections.abc import Callable

import uvicorn

from parlour.site import watchdog
from parlour.site.folder import CannotStart
from parlour.site.site import Site
from parlour.web.app import create_app
from parlour.web.handshake import Handshake
from parlour.web.protocol import BoundedHttp

DRAIN_SECONDS = 10


def listen(host: str, port: int) -> socket.socket:
    """Take the port, or raise CannotStart."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is in use. Choose another with --port.") from None
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise CannotStart(f"Can't listen on {host}, port {port}: {cause}.") from None
    except (TypeError, ValueError) as error:
        raise CannotStart(f"Can't listen on {host}, port {port}: {error}.") from None


def run(
    site: Site, listener: socket.socket, lan_url: str | None, ready: Callable[[], None]
) -> None:
    config = uvicorn.Config(
        create_app(site, lan_url),
        http=BoundedHttp,
        ws=Handshake,
        proxy_headers=bool(site.settings.proxies),
        forwarded_allow_ips=list(site.settings.proxies),
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
    _allow_many_sockets()
    gc.freeze()  # What is imported stays, so collections need not walk it.
    with watchdog.watching():
        _Server(config, ready).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._ready()


def _allow_many_sockets() -> None:
    """Many systems allow a process only 256 or 1,024 open files, unless it asks."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = 10_240 if sys.platform == "darwin" else 65_536
    if hard != resource.RLIM_INFINITY:
        most = min(most, hard)
    if 0 <= soft < most:
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
