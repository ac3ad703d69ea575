"""Every bundled board draws, and follows the first moves. Their taps are left to `make long`."""

import pytest
from playwright.sync_api import expect

from parlour.engine import shelf
from scripts.bundled import BUNDLED

MOVES = 3


@pytest.mark.parametrize("game", BUNDLED)
def test_a_board_follows_the_opening_on_a_phone(visit, game):
    person, players = visit("North", phone=True), shelf.describe(game).players[0]
    table = person.post(
        "/api/tables", game=game, players=players, bots=["random"] * (players - 1), hints=True
    )["id"]
    person.open(table)
    for number in range(MOVES):
        person.page.wait_for_selector(".table:is([data-state=my-turn], [data-state=over])")
        if person.settle() == "over":  # A bot may marry at once in Lady's Choice.
            break
        hint = person.post(f"/api/tables/{table}/hint")
        move = {name: hint[name] for name in ("decision", "action", "args")}
        person.await_seq(person.post(f"/api/tables/{table}/moves", key=f"m{number}", **move)["seq"])
    # A board that throws gives way to the automatic one.
    expect(person.board).to_have_attribute("data-game", game)
    assert person.page.evaluate("document.documentElement.scrollWidth") <= 360
