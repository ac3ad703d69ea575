import base64
import hashlib
import re
from pathlib import Path

import pytest
from litestar.testing import TestClient

from parlour.site import limits
from parlour.site.settings import Settings
from parlour.site.site import Site
from parlour.web.app import create_app
from tests.site.clients import ok, refusal

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def in_process(tmp_path):
    """The app with no port, for what depends on addresses or on smaller limits."""

    def client(base_url="http://127.0.0.1:8000"):
        site = Site(Settings(data=tmp_path))
        return TestClient(create_app(site, "http://192.0.2.7:8000"), base_url)

    return client


@pytest.mark.parametrize(
    ("opened_at", "shared"),
    [
        ("http://parlour.localhost:8000", "http://192.0.2.7:8000"),
        ("http://127.0.0.1:8000", "http://192.0.2.7:8000"),
        ("https://club.test", "https://club.test"),
    ],
)
def test_a_tables_link_works_for_a_friend(in_process, opened_at, shared):
    with in_process(opened_at) as client:
        token = ok(client.post("/api/guests", json={"name": "Host"}))["token"]
        client.headers["authorization"] = f"Bearer {token}"
        table = ok(client.post("/api/tables", json={"game": "reversi", "players": 2}))
        assert table["link"] == f"{shared}/tables/{table['id']}"
        code = client.get(f"/api/tables/{table['id']}/qr.svg")
        assert code.headers["content-type"] == "image/svg+xml"
        assert "viewBox" in code.text


def test_an_address_is_held_to_its_rates(in_process, monkeypatch):
    monkeypatch.setattr(limits, "GUESTS_PER_ADDRESS", limits.Rate(2, 0))
    monkeypatch.setattr(limits, "REQUESTS_PER_ADDRESS", limits.Rate(4, 0))
    with in_process() as client:
        replies = [client.post("/api/guests", json={"name": "Host"}) for _ in range(3)]
        assert [reply.status_code for reply in replies] == [200, 200, 429]
        assert ok(client.get("/healthz"))
        assert refusal(client.get("/healthz")) == (429, "too_fast")


@pytest.mark.parametrize("path", ["/", "/kit", "/games/reversi", "/tables/anything"])
def test_pages_allow_no_script_but_their_own(stranger, path):
    page = stranger.http.get(path)
    assert page.headers["content-type"].startswith("text/html"), page.text
    assert page.headers["cache-control"] == "no-cache"
    [inline] = re.findall(r'<script type="importmap">(.*?)</script>', page.text)
    digest = base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()
    policy = page.headers["content-security-policy"]
    assert f"script-src 'self' 'sha256-{digest}';" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_assets_are_compressed_and_cached_for_good(stranger):
    [script] = re.findall(r'type="module" src="(.*?)"', stranger.http.get("/").text)
    packed = stranger.http.get(script)
    plain = stranger.http.get(script, headers={"accept-encoding": "identity"})
    assert packed.headers["content-encoding"] == "gzip"
    assert "content-encoding" not in plain.headers
    assert packed.content == plain.content
    assert "immutable" in packed.headers["cache-control"]


@pytest.mark.parametrize("path", ["/api/tables", "/api/nothing"])
def test_replies_are_neither_cached_nor_sniffed(stranger, path):
    headers = stranger.http.get(path).headers
    assert headers["cache-control"] == "no-store"
    assert headers["x-content-type-options"] == "nosniff"
    assert "default-src 'none'" in headers["content-security-policy"]


@pytest.mark.parametrize(
    ("path", "accept", "kind"),
    [
        ("/nothing/here", "text/html,*/*", "text/html"),
        ("/nothing/here", "*/*", "application/json"),
        ("/api/nothing", "text/html,*/*", "application/json"),
    ],
)
def test_a_wrong_address_is_a_page_only_for_a_person(stranger, path, accept, kind):
    reply = stranger.http.get(path, headers={"accept": accept})
    assert (reply.status_code, reply.headers["content-type"].split(";")[0]) == (404, kind)


def test_every_route_is_described_and_documented(stranger):
    reply = stranger.http.get("/api/openapi.json")
    description = ok(reply)
    described = set()
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            assert operation["description"]
            assert "4XX" in operation["responses"]
            described.add((method.upper(), re.sub(r"{\w+}", "_", path)))
    rows = re.findall(r"(?m)^\| `([A-Z`, ]+) (/[^`?]*)", (DOCS / "http-api.md").read_text())
    assert described == {
        (method, re.sub(r"[A-Z]+", "_", path))
        for methods, path in rows
        for method in methods.split("`, `")
    }
    named = set(re.findall(r'"#/components/schemas/(.*?)"', reply.text))
    assert named <= set(description["components"]["schemas"])
