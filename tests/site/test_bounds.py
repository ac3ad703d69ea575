"""Memory stays bounded, and patches stay true."""

import asyncio
import gc
import json

import pytest
import uvicorn
from hypothesis import example, given
from hypothesis import strategies as st
from uvicorn.server import ServerState

from parlour.site import limits
from parlour.site.rates import Limiter
from parlour.site.refusals import Refused
from parlour.site.settings import Settings
from parlour.site.site import Site
from parlour.site.tables.patch import Differ
from parlour.site.tables.room import Room
from parlour.site.wire import MoveRequest, NewTable
from parlour.web.protocol import BoundedHttp
from tests.site.clients import patched

values = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.5, "", "a" * 130]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=12,
)


@given(values, values)
@example([[0, 1]], [[False, True]])
@example({"a": [1]}, {"a": []})
@example([[1], "a" * 130, 0], [[1, 2], "a" * 130, False, [], {}])
@example(list(range(99)), list(range(1, 101)))
def test_a_patch_turns_the_old_value_into_the_new(old, new):
    patch = json.loads(json.dumps(Differ().members({"view": old}, {"view": new})))
    result = patched({"view": old}, patch)["view"]
    assert json.dumps(result, sort_keys=True) == json.dumps(new, sort_keys=True)


def test_a_small_change_to_a_large_view_is_a_small_patch():
    old, new = ({"board": [0] * 500, "gone": 1}, {"board": [0] * 499 + [1, 2]})
    assert Differ().members(old, new) == {"board": {499: [1], 500: [2]}, "gone": []}


def test_a_rate_allows_its_burst_and_then_refills():
    now = 0
    limiter = Limiter(limits.Rate(2, 0.5), clock=lambda: now)
    for seconds, allowed in ((0, 2), (1, 0), (1, 1), (1000, 2)):
        now += seconds
        for _ in range(allowed):
            limiter.spend("host")
        with pytest.raises(Refused):
            limiter.spend("host")


def test_idle_tables_leave_memory_and_come_back_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_TABLES", 3)
    move = MoveRequest("first", 1, "place", {"at": "f5"})

    def rooms():
        gc.collect()
        return sum(type(thing) is Room for thing in gc.get_objects())

    async def run():
        site = Site(Settings(data=tmp_path))
        (host, _), (friend, _) = [await site.accounts.add_guest(n) for n in ("Host", "Friend")]
        before = rooms()
        tables = [await site.seating.create(host, NewTable("reversi", 2)) for _ in range(10)]
        for table in tables:
            await site.seating.join(table, friend)
            assert await site.play.move(table, host.id, move) == 2
        assert rooms() - before == 3
        assert [await site.play.move(table, host.id, move) for table in tables] == [2] * 10
        await site.stop()

    asyncio.run(run())


@pytest.mark.parametrize(
    "sent", [b"", b"GET / HTTP/1.1\r\nHo", b"GET / HTTP/1.1\r\n\r\nGET / HTTP/1.1\r\nHo"]
)
def test_headers_that_never_end_lose_their_connection_but_a_slow_answer_does_not(sent, monkeypatch):
    monkeypatch.setattr(limits, "HEADER_SECONDS", 0.2)

    async def slow_app(scope, receive, send):
        await asyncio.sleep(0.4)
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})

    async def run():
        config = uvicorn.Config(slow_app, log_config=None, timeout_keep_alive=600)
        server = await asyncio.get_running_loop().create_server(
            lambda: BoundedHttp(config, ServerState(), {}), "127.0.0.1", 0
        )
        async with server, asyncio.timeout(30):
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            whole, end, rest = sent.rpartition(b"\r\n\r\n")
            if whole:
                writer.write(whole + end)
                assert b" 204 " in await reader.readuntil(end)
            writer.write(rest)
            assert await reader.read() == b""
            writer.close()

    asyncio.run(run())
