"""Static files: compressed once, and cached by browsers for as long as is safe."""

from __future__ import annotations

import asyncio
import base64
import gzip
import hashlib
import mimetypes
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from litestar import Response
from msgspec import json

from parlour.site.catalogue import stamp
from parlour.web.calls import Call
from parlour.web.errors import not_found

Body = TypeVar("Body")

STATIC = Path(__file__).parent / "static"

# Windows takes these from its registry, where they are often wrong.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
    ".map": "application/json",
}
_INLINE = re.compile(rb"<(script|style)\b[^>]*>(.*?)</\1>", re.DOTALL)


class _File(NamedTuple):
    plain: bytes
    packed: bytes | None
    headers: dict[str, str]


async def respond(call: Call, path: Path, *, for_good: bool = False) -> Response[bytes]:
    """`for_good`: the address changes whenever the file does."""
    try:
        file = await asyncio.to_thread(lambda: _read(path, stamp(path)))
    except OSError:
        raise not_found() from None
    lasts = "public, max-age=31536000, immutable" if for_good else "no-cache"
    headers = file.headers | {"cache-control": lasts}
    kind = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
    if headers["etag"] in call.headers.get("if-none-match", ""):
        return Response(b"", status_code=304, headers=headers, media_type=kind)
    if file.packed and "gzip" in call.headers.get("accept-encoding", ""):
        return Response(
            file.packed, headers=headers | {"content-encoding": "gzip"}, media_type=kind
        )
    return Response(file.plain, headers=headers, media_type=kind)


def missing_page() -> Response[bytes] | None:
    """The app's page as a 404, where it has been built. It says so in the reader's language."""
    path = STATIC / "index.html"
    try:
        file = _read(path, stamp(path))
    except OSError:
        return None
    return Response(file.plain, status_code=404, headers=file.headers, media_type="text/html")


def revalidated(call: Call, body: Body) -> Response[Body]:
    """JSON that a browser keeps, and is sent again only when it has changed."""
    etag = f'W/"{hashlib.sha256(json.encode(body)).hexdigest()[:16]}"'
    headers = {"etag": etag, "cache-control": "no-cache"}
    if etag in call.headers.get("if-none-match", ""):
        return Response(cast(Body, b""), status_code=304, headers=headers)
    return Response(body, headers=headers)


@lru_cache(maxsize=256)
def _read(path: Path, _version: str) -> _File:
    plain = path.read_bytes()
    headers = {"etag": f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"', "vary": "accept-encoding"}
    if path.suffix == ".html":
        headers["content-security-policy"] = _policy(plain)
        headers["permissions-policy"] = "camera=(), microphone=(), geolocation=()"
    return _File(plain, gzip.compress(plain, mtime=0) if path.suffix in _TYPES else None, headers)


def _policy(page: bytes) -> str:
    """Nothing from other hosts, and of inline code only what the page was built with."""
    sources = {b"script": "'self'", b"style": "'self'"}
    for tag, code in _INLINE.findall(page):
        if code:
            sources[tag] += f" 'sha256-{base64.b64encode(hashlib.sha256(code).digest()).decode()}'"
    return (
        f"default-src 'self'; script-src {sources[b'script']}; style-src {sources[b'style']}; "
        "img-src 'self' data:; font-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    )
