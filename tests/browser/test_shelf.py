"""Every bundled board draws, and follows the first moves. Their taps are left to `make long`."""

import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import parlour
from parlour import bots
from parlour.engine import shelf
from scripts.bundled import BUNDLED
from tests.site.clients import Person, ok
from tests.support.server import Server

FIXED_DEALS = Path(__file__).parents[1] / "support" / "fixed_deals.py"
SEED, MOVES = 1, 6


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    command = [sys.executable, "-P", FIXED_DEALS, SEED]
    with Server(tmp_path_factory.mktemp("site"), command=command) as running:
        yield running


@pytest.fixture(scope="module")
def rivals(server):
    people = [Person(server, name) for name in ("East", "South", "West")]
    yield people
    for person in people:
        person.close()


@pytest.mark.parametrize("game", BUNDLED)
def test_a_board_follows_the_opening_on_a_phone(visit, rivals, game):
    person, players = visit("North", phone=True), shelf.describe(game).players[0]
    table = person.post("/api/tables", game=game, players=players)["id"]
    for rival in rivals[: players - 1]:
        ok(rival.post(table, "join"))
    person.open(table)

    twin, movers = parlour.start(game, players, seed=SEED), set()
    for number in range(MOVES):
        seat = twin.active[0]
        move = bots.choose(twin, seat, "random", seed=number)
        sent = {"decision": twin.prompt(seat).id, "action": move.action, "args": move.args}
        twin.play(seat, move)
        movers.add(seat)
        if seat:
            landed = rivals[seat - 1].do(table, "moves", **sent)
        else:
            landed = person.post(f"/api/tables/{table}/moves", key=f"m{number}", **sent)
        state = person.await_seq(landed["seq"])
        if twin.result:  # A lady may marry in her first turn of Lady's Choice.
            assert state == "over"
            break
        assert state == ("my-turn" if 0 in twin.active else "waiting")

    assert 0 in movers
    assert person.state()["view"] == twin.view(0)
    # A board that throws gives way to the automatic one.
    expect(person.board).to_have_attribute("data-game", game)
    assert person.page.evaluate("document.documentElement.scrollWidth") <= 360
