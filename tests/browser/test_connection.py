"""Nothing is lost, and nothing happens twice, whatever the connection does."""

import json

import pytest
from playwright.sync_api import expect

from parlour.store import backups
from tests.browser.reversi import at, discs, first_square, square
from tests.browser.visitor import NETWORK, play, start_game


class Line:
    """Stands between a page and its sockets, and can silently lose what the present one carries."""

    def __init__(self, person):
        self.lose = set()
        self.sent = []
        person.page.clock.install()
        person.page.route_web_socket("**/live*", self._connect)

    def _connect(self, page_side):
        lose = self.lose = set()
        server_side = page_side.connect_to_server()

        def up(message):
            self.sent.append(json.loads(message))
            if "up" not in lose:
                server_side.send(message)

        def down(message):
            if "down" not in lose:
                page_side.send(message)

        page_side.on_message(up)
        server_side.on_message(down)


@pytest.fixture
def players(visit):
    people = visit("North"), visit("South", phone=True)
    for person in people:
        person.tolerate(NETWORK)
    return people


def offline_notice(person):
    return person.page.get_by_text("Offline. Reconnecting…")


def stop_timers(person):
    """Until `clock.resume()`, the page neither polls nor gives up on its socket."""
    person.page.clock.pause_at(person.page.evaluate("Date.now()") / 1000 + 10)


def log_lines(person):
    return person.log.get_by_role("listitem")


def test_a_reload_loses_nothing(players):
    black, _ = players
    start_game("reversi", players)
    play(players, first_square, moves=4)
    before = discs(black, "black")
    black.page.reload()
    black.await_turn()
    assert discs(black, "black") == before
    expect(log_lines(black)).to_have_count(4)


def test_a_move_made_while_the_server_is_down_lands_once_it_is_back(players, server):
    black, white = players
    start_game("reversi", players)
    play(players, first_square, moves=2)
    server.kill()
    try:
        expect(offline_notice(white)).to_be_visible()
        first_square(black)
        expect(black.prompt_bar.get_by_text("Sending your move…")).to_be_visible()
        black.screenshot("offline")
    finally:
        server.start()
    for person in players:
        person.await_seq(4)
        expect(offline_notice(person)).to_be_hidden()
    play(players, first_square, moves=2)
    for person in players:
        expect(log_lines(person)).to_have_count(5)


@pytest.mark.parametrize("lost", ["up", "down"], ids=["the move", "the reply"])
@pytest.mark.long("the move")
def test_a_silently_lost_message_is_retried_with_the_same_key(players, lost):
    black, white = players
    line = Line(black)
    start_game("reversi", players)
    play(players, first_square, moves=2)
    line.lose.add(lost)
    stop_timers(black)
    first_square(black)
    expect(black.prompt_bar.get_by_text("Sending your move…")).to_be_visible()
    with black.page.expect_request("**/moves") as retry:
        black.page.clock.run_for(4000)
        black.page.clock.resume()
    moves = [message for message in line.sent if message["type"] == "move"]
    assert retry.value.post_data_json["key"] == moves[-1]["key"]
    assert black.await_seq(4) == "waiting"
    assert black.state()["seq"] == 4
    expect(black.prompt_bar.get_by_role("alert")).to_be_empty()
    white.move(first_square)
    expect(log_lines(black)).to_have_count(4)


def test_returning_to_the_page_catches_up(players):
    black, white = players
    line = Line(white)
    start_game("reversi", players)
    play(players, first_square, moves=2)
    line.lose.update(["up", "down"])
    stop_timers(white)
    black.move(first_square)
    assert white.seq == 3
    white.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    white.await_turn()
    expect(log_lines(white)).to_have_count(3)


def test_a_dropped_network_is_shown_and_survived(players):
    black, white = players
    line = Line(white)
    start_game("reversi", players)
    play(players, first_square, moves=2)
    line.lose.update(["up", "down"])
    white.page.context.set_offline(True)
    expect(offline_notice(white)).to_be_visible()
    black.move(first_square)
    white.page.context.set_offline(False)
    white.move(first_square)
    expect(offline_notice(white)).to_be_hidden()
    expect(log_lines(white)).to_have_count(4)


def test_play_goes_on_over_plain_http_where_sockets_fail(players):
    black, white = players
    for person in players:
        person.page.route_web_socket("**/live*", lambda socket: socket.close())
        person.page.add_init_script("delete Crypto.prototype.randomUUID")
    start_game("reversi", players)
    black.move(at("f5"))
    white.move(at("d6"))
    expect(square(black, "d6").locator("[data-disc=white]")).to_be_visible()
    expect(log_lines(black)).to_have_count(2)
    expect(offline_notice(black)).to_be_hidden()


@pytest.mark.long
def test_an_old_page_reloads_after_the_server_is_updated(players):
    black, _ = players
    start_game("reversi", players)
    newer = '<script type="importmap"></script><script type="module" src="/assets/new.js"></script>'
    black.page.route(lambda url: url.count("/") == 3, lambda route: route.fulfill(body=newer))
    black.page.context.set_offline(True)
    expect(offline_notice(black)).to_be_visible()
    with black.page.expect_event("load"):
        black.page.context.set_offline(False)
    black.move(at("f5"))


@pytest.mark.long
def test_pages_left_open_across_a_restore_go_back_with_it(players, server, tmp_path):
    black, white = players
    start_game("reversi", players)
    black.move(at("f5"))
    backups.copy(server.place, tmp_path / "backup.db")
    white.move(at("f6"))
    expect(black.log).to_contain_text("plays f6")
    server.stop()
    backups.restore(tmp_path / "backup.db", server.place)
    server.start()
    expect(white.prompt_bar).to_contain_text("You must place a disc.")
    white.move(at("d6"))
    expect(black.log).to_contain_text("plays d6")
    expect(black.log).not_to_contain_text("plays f6")
