"""`parlour serve`"""

import signal
import sys
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated

from typer import Option

from parlour.cli import logs
from parlour.cli.arguments import stop
from parlour.cli.settings_file import ConfigOption
from parlour.site.settings import Settings

DEFAULTS = Settings()


def serve(
    config: ConfigOption = None,  # noqa: ARG001
    host: Annotated[
        str, Option(envvar="PARLOUR_HOST", help="Where to listen; 127.0.0.1 keeps others out.")
    ] = "0.0.0.0",
    port: Annotated[
        int, Option(envvar="PARLOUR_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    data: Annotated[
        Path, Option(envvar="PARLOUR_DATA", readable=False, help="The folder for all it keeps.")
    ] = DEFAULTS.data,
    database: Annotated[
        str | None,
        Option(envvar="PARLOUR_DATABASE", help="A postgresql:// or sqlite:/// URL."),
    ] = None,
    backups: Annotated[
        int,
        Option(envvar="PARLOUR_BACKUPS", min=0, max=1000, help="How many daily backups to keep."),
    ] = DEFAULTS.backups,
    game: Annotated[
        list[Path] | None, Option(help="A game's folder or .py file to add. May be repeated.")
    ] = None,
    bot_think: Annotated[
        float, Option(envvar="PARLOUR_BOT_THINK", min=0, max=60, help="Seconds that a bot thinks.")
    ] = DEFAULTS.bot_think,
    bot_pause: Annotated[
        float,
        Option(envvar="PARLOUR_BOT_PAUSE", min=0, max=60, help="The least seconds a bot takes."),
    ] = DEFAULTS.bot_pause,
    bot_grace: Annotated[
        float, Option(envvar="PARLOUR_BOT_GRACE", min=0, help="Seconds that a bot may overrun.")
    ] = DEFAULTS.bot_grace,
    bot_idle: Annotated[
        float, Option(envvar="PARLOUR_BOT_IDLE", min=0, help="Seconds that an idle bot is kept.")
    ] = DEFAULTS.bot_idle,
    rate_limits: Annotated[
        bool, Option(envvar="PARLOUR_RATE_LIMITS", help="Turn them off only for load tests.")
    ] = True,
    url: Annotated[
        str | None,
        Option(envvar="PARLOUR_URL", help="The site's public address, for its links."),
    ] = None,
    proxy: Annotated[
        list[str] | None,
        Option(envvar="PARLOUR_PROXY", help="A proxy's address or network. May be repeated."),
    ] = None,
    metrics_token: Annotated[
        str | None,
        Option(envvar="PARLOUR_METRICS_TOKEN", help="Turns /metrics on, for its bearer."),
    ] = None,
    log_json: Annotated[
        bool, Option(envvar="PARLOUR_LOG_JSON", help="Log a JSON object on each line.")
    ] = False,
    log_requests: Annotated[
        bool, Option(envvar="PARLOUR_LOG_REQUESTS", help="Log every HTTP request.")
    ] = False,
    smtp: Annotated[
        str | None,
        Option(envvar="PARLOUR_SMTP", help="A mail server: smtp://user:password@host:587."),
    ] = None,
    mail_from: Annotated[
        str | None, Option(envvar="PARLOUR_MAIL_FROM", help="The address that mail comes from.")
    ] = None,
) -> None:
    """Run the site."""
    from parlour.site.folder import CannotStart
    from parlour.site.site import Site
    from parlour.web import addresses, server

    logs.begin(as_json=log_json, requests=log_requests)
    settings = Settings(
        data=data.absolute(),
        database=database,
        backups=backups,
        games=tuple(path.absolute() for path in game or ()),
        bot_think=bot_think,
        bot_pause=bot_pause,
        bot_grace=bot_grace,
        bot_idle=bot_idle,
        rate_limits=rate_limits,
        url=url.rstrip("/") if url else None,
        proxies=tuple(map(_network, proxy or ())),
        metrics_token=metrics_token,
        smtp=smtp,
        mail_from=mail_from,
    )
    try:
        listener = server.listen(host, port)
        site = Site(settings)
    except CannotStart as error:
        stop(error)
    port = listener.getsockname()[1]
    everywhere = host in addresses.EVERY_INTERFACE
    here = addresses.url("localhost" if everywhere else host, port)
    lan = addresses.lan_address(host)
    lan_url = addresses.url(lan, port) if lan else None
    # Having shut down, uvicorn raises the signal again. Both are then an ordinary end.
    signal.signal(signal.SIGTERM, signal.default_int_handler)

    def ready() -> None:
        link = site.members.first_admin_link
        claim = (settings.url or here) + link.path if link else None
        greet(here, lan_url, everywhere, settings.data, claim)

    with suppress(KeyboardInterrupt):
        server.run(site, listener, lan_url, ready)


def _network(proxy: str) -> str:
    try:
        return str(ip_network(proxy.strip(" ,"), strict=False))
    except ValueError:
        stop(f"A proxy is an address or a network, such as 127.0.0.1 or 10.0.0.0/8, not {proxy!r}.")


def greet(
    url: str, lan_url: str | None, everywhere: bool, data: Path, claim: str | None = None
) -> None:
    import segno

    print(f"Parlour is open at {url}")
    if lan_url:
        print(f"On a phone on the same network, open {lan_url} or scan this:")
        code = segno.make_qr(lan_url)
        try:
            code.terminal(compact=True, border=2)
        except UnicodeEncodeError:
            code.terminal(border=2)
    elif everywhere:
        print("This machine is on no network, so phones can't reach it.")
    else:
        print("Only this machine can reach it. Leave out --host to let phones join.")
    if claim:
        print(f"It has no admin yet. To become one, open this within a day: {claim}")
    print(f"Its data is in {data}. Press Ctrl+C to stop.")
    sys.stdout.flush()
