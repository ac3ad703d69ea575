"""Generated requests, messages and saves. PARLOUR_FUZZ_EXAMPLES makes a longer run."""

import json
import os
import sys
from contextlib import suppress

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable

import parlour
from parlour import bots
from tests.site.clients import GAMES, Person, ok, start
from tests.site.competing import Cup
from tests.support.server import Server

EXAMPLES = int(os.environ.get("PARLOUR_FUZZ_EXAMPLES", "3"))
FAILURES = ("server_error", "store_failed", "rules_error")
SHUT_IN = [
    sys.executable,
    "-c",
    """
from parlour.cli import main
from parlour.site.notices.outbound import Outbound
async def nowhere(*_): return 200
Outbound.post = nowhere
main()
""",
]
ENDS_THE_SESSION = {"/api/sign-out", "/api/me/delete"}

scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters())
values = st.recursive(
    scalars | st.sampled_from([-1, 0, 1, 2, "add", "move", "ping"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def server(tmp_path_factory, cluster):
    """It has no mail server and can post nowhere, whatever address is made up for it."""
    args, folder = ["--no-rate-limits"], tmp_path_factory.mktemp("fuzzed")
    with Server(
        folder, [GAMES / "tally.py"], args=args, command=SHUT_IN, cluster=cluster
    ) as running:
        yield running
    assert "Traceback" not in running.output, running.output[-3000:]


@pytest.fixture(scope="module")
def cast(server):
    """An admin at a running table, and real things for the routes' addresses to name."""
    admin, friend = Person(server, "Admin").enrol(admin=True), Person(server, "Friend").enrol()
    real = {"table_id": start("tally", admin, friend), "user_id": friend.id, "game": "tally"}
    yield admin, real | {"tournament_id": Cup(admin, [admin, friend]).id}
    admin.close()
    friend.close()


@pytest.mark.long("sqlite")
def test_no_request_that_the_description_suggests_or_forbids_gets_a_5xx(cast):
    admin, real = cast
    described = schemathesis.openapi.from_dict(ok(admin.http.get("/api/openapi.json")))
    operations = [found.ok() for found in described.get_all_operations()]
    statuses = []
    for operation in operations:
        if operation.path in ENDS_THE_SESSION:
            continue

        @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=HealthCheck)
        @given(
            st.one_of([operation.as_strategy(mode) for mode in schemathesis.GenerationMode]),
            st.integers(0, 3),
        )
        def call(case, fake):
            if fake != 3:
                names = case.path_parameters or {}
                case.path_parameters = {name: real.get(name, names[name]) for name in names}
            reply = case.call(admin.server.url, headers=admin.headers)
            statuses.append(reply.status_code)
            assert reply.status_code < 500, (
                case.method,
                case.formatted_path,
                case.query,
                case.body,
            )

        with suppress(Unsatisfiable):
            call()
    assert len(statuses) > 2 * len(operations)
    assert statuses.count(200) > len(statuses) / 4


def test_every_socket_message_gets_an_answer_and_none_a_failure(host, friend):
    table = start("tally", host, friend, options={"goal": 9999})
    page = host.open(table)
    sound = {"type": "move", "key": "k", "decision": 1, "action": "add", "args": {"amount": 1}}
    changes = st.dictionaries(st.sampled_from([*sound, "hidden"]), values, max_size=2)
    nearly = st.builds(lambda key, more: sound | {"key": key} | more, st.uuids().map(str), changes)
    amounts = values.map(lambda amount: sound | {"args": {"amount": amount}})

    @settings(max_examples=60 * EXAMPLES)
    @given((nearly | amounts | values).map(json.dumps) | st.binary() | st.text())
    def send(message):
        page.socket.send(message)
        assert page.until("ack", "refused", "pong").get("code") not in FAILURES

    send()
    page.catch_up()
    assert page.table == host.look(table)


@pytest.mark.parametrize("game", ["reversi", "hearts", "innovation"])
def test_a_mangled_save_is_refused_or_works(game):
    match = parlour.start(game, 4 if game == "hearts" else 2, seed=1)
    for number in range(6):
        match.play(seat := match.active[0], bots.choose(match, seat, "random", seed=number))
    whole = match.dump()

    @settings(max_examples=40 * EXAMPLES)
    @given(st.data(), values)
    def load(data, value):
        save = part = json.loads(whole)
        while True:
            at = data.draw(st.sampled_from(list(part if type(part) is dict else range(len(part)))))
            if not (
                part[at] and isinstance(part[at], list | dict) and data.draw(st.integers(0, 5))
            ):
                break
            part = part[at]
        part[at] = value
        with suppress(parlour.ParlourError):
            loaded = parlour.load(json.dumps(save).encode())
            loaded.views()
            loaded.progress()
            for seat in loaded.active:
                loaded.prompts(seat)

    load()
