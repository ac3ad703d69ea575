"""The app's page, its assets, and games' own files."""

import re

from litestar import HttpMethod, Response, Router, get, route
from litestar.params import FromPath

from parlour.site.catalogue import stamp
from parlour.site.refusals import Refused
from parlour.web import files
from parlour.web.calls import Call
from parlour.web.errors import not_found

_ASSET = re.compile(r"\w[\w.\-]{0,200}", re.ASCII)
_READ = [HttpMethod.GET, HttpMethod.HEAD]


_PAGES = [
    "/",
    "/kit",
    "/games/{game:str}",
    "/tables/{table_id:str}",
    "/replays/{table_id:str}",
    "/hotseat/{game:str}",
    "/players/{user_id:str}",
    "/tournaments",
    "/tournaments/{tournament_id:str}",
    "/seasons/{season_id:str}",
    "/ladders/{game:str}",
    "/friends",
    "/settings",
    "/settings/{section:str}",
    "/admin",
    "/admin/{section:str}",
    "/notices",
    "/mail/{act:str}",
    "/sign-in",
    "/sign-up",
    "/welcome",
]


@route(_PAGES, http_method=_READ)
async def page(request: Call) -> Response[bytes]:
    try:
        return await files.respond(request, files.STATIC / "index.html")
    except Refused:
        message = "The pages have not been built. In a checkout, run `make play`."
        raise Refused(404, "not_built", message) from None


@route("/assets/{name:str}", http_method=_READ)
async def asset(request: Call, name: FromPath[str]) -> Response[bytes]:
    if not _ASSET.fullmatch(name):
        raise not_found()
    return await files.respond(request, files.STATIC / "assets" / name, for_good=True)


@get("/games/{game:str}/{name:str}", include_in_schema=True, tags=["Games"])
async def get_game_file(request: Call, game: FromPath[str], name: FromPath[str]) -> Response[bytes]:
    """A game's `board.js`, `board.css` or `cover.svg`."""
    path = await request.site.catalogue.file(game, name)
    if path is None:
        raise not_found()
    return await files.respond(request, path, for_good=request.query_params.get("v") == stamp(path))


@get("/games/{game:str}/assets/{name:str}", include_in_schema=True, tags=["Games"])
async def get_game_asset(
    request: Call, game: FromPath[str], name: FromPath[str]
) -> Response[bytes]:
    """A picture, sound, font or module in a game's `assets` folder."""
    path = await request.site.catalogue.asset(game, name)
    if path is None:
        raise not_found()
    return await files.respond(request, path)


router = Router(
    "/",
    route_handlers=[page, asset, get_game_file, get_game_asset],
    include_in_schema=False,
    opt={"compressed": True},
)
