"""Replays, what happened since the last visit, playing on, bug reports and profiles."""

import re

import pytest
from playwright.sync_api import expect

import parlour
from tests.browser.reversi import WIPEOUT, discs, first_square, post_moves
from tests.browser.visitor import start_game
from tests.support import members


def finished_game(black, white):
    table = black.post("/api/tables", game="reversi", players=2)["id"]
    white.post(f"/api/tables/{table}/join")
    post_moves(table, [black, white], WIPEOUT)
    return table


def at_move(person, move):
    expect(person.table).to_have_attribute("data-seq", str(move + 1))
    person.settle()
    match = parlour.start("reversi")
    for square in WIPEOUT[:move]:
        match.play(match.active[0], "place", at=square)
    for colour in ("black", "white"):
        assert discs(person, colour) == sorted(match.view(None)[colour])
    expect(person.log.get_by_role("listitem")).to_have_count(move)


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
@pytest.mark.long("desktop")
def test_a_replay_steps_seeks_plays_and_links(visit, phone):
    black, white = visit("North", phone=phone, dark=phone), visit("South")
    table = finished_game(black, white)
    black.open(table)
    black.check("ended")
    black.press(black.prompt_bar.get_by_role("link", name="Replay"))
    at_move(black, 0)
    for key, move in [("Next move", 1), ("To the end", 9), ("Previous move", 8)]:
        black.press(key)
        at_move(black, move)
    black.page.get_by_role("slider", name="Move").fill("4")
    at_move(black, 4)
    black.check("replay")

    expect(black.page).to_have_url(re.compile(r"\?move=4&seat=0$"))
    black.press("Link")
    white.page.goto(black.page.get_by_role("textbox", name="Link").input_value())
    at_move(white, 4)
    white.page.get_by_label("Speed").select_option("4")
    white.press("Play")
    at_move(white, 9)
    expect(white.page.get_by_role("region", name="Replay")).to_contain_text("North wins.")
    expect(white.page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_a_jump_makes_the_board_forget_the_events_that_it_has_had(visit):
    black = visit("North")
    table = finished_game(black, visit("South"))
    remembering = """export function mount(element, api) {
      return api.onEvent((event) => element.append(`${event.at} `));
    }"""
    black.page.route(
        "**/board.js*",
        lambda route: route.fulfill(body=remembering, content_type="text/javascript"),
    )
    black.page.goto(f"/replays/{table}")
    black.settle()
    for key, heard in [("Next move", "e6"), ("Next move", "e6 f4"), ("Previous move", "")]:
        black.press(key)
        expect(black.board).to_have_text(heard)
    black.press("Next move")
    expect(black.board).to_have_text("f4")


def test_a_finished_game_shows_any_hand_and_a_running_one_only_ones_own(visit):
    host = visit("Host")
    table = start_game("hearts", [host], bots=3)
    cards = host.board.get_by_role("group", name="Your hand").locator("[data-piece]")

    def hand():
        expect(cards).to_have_count(13)
        return set(cards.evaluate_all("cards => cards.map((card) => card.dataset.piece)"))

    own = hand()
    host.page.goto(f"/replays/{table}")
    eyes = host.page.get_by_label("Seen by")
    expect(eyes.locator("option")).to_have_text(["Host", "A spectator"])
    assert hand() == own
    host.post(f"/api/tables/{table}/abandon", key="end")
    host.page.reload()
    eyes.select_option("2")
    expect(host.page).to_have_url(re.compile("seat=2"))
    assert not hand() & own
    host.check("replay-hearts")


def test_playing_on_from_a_move_with_a_hint(visit):
    table = finished_game(visit("North"), visit("South"))
    visitor = visit(phone=True)
    visitor.page.goto(f"/replays/{table}?move=3")
    at_move(visitor, 3)
    before = discs(visitor, "black")
    visitor.press("Play on from here")
    visitor.check("play-on")
    visitor.press("Start")
    visitor.await_turn()
    assert discs(visitor, "black") == before

    visitor.press("Hint")
    hint = visitor.page.get_by_role("button", name=re.compile("^Try it"))
    square = re.search(r"[a-h][1-8]$", hint.inner_text())[0]
    visitor.check("hint")
    visitor.move(lambda person: person.press(hint))
    expect(visitor.log).to_contain_text(f"Guest plays {square}")


def test_what_happened_since_the_last_visit_is_replayed_once(visit):
    black, white = visit("North", phone=True), visit("South")
    table = start_game("reversi", [black, white])
    offer = black.page.get_by_role("region", name="Since your last visit")
    black.move(first_square)
    black.page.goto("/")
    white.move(first_square)
    black.open(table)
    expect(offer).to_contain_text("1 move since your last visit.")
    black.check("recap")

    black.page.evaluate("""() => {
      window.shown = new Set();
      new MutationObserver(() => shown.add(document.querySelector(".replay")?.dataset.seq))
        .observe(document.body, { subtree: true, childList: true, attributes: true });
    }""")
    black.press("Show it")
    black.page.wait_for_url("**/replays/*")
    with black.page.expect_response("**/seen/0") as visited:
        black.page.wait_for_url(f"**/tables/{table}")
    assert black.page.evaluate("[...shown].filter(Boolean)") == ["2", "3"]
    assert black.page.request.get(visited.value.url).json()["missed"] == 0
    black.await_turn()
    expect(offer).to_have_count(0)


def test_a_bug_report_reaches_an_admin_as_a_file(visit, server):
    black, white, admin = visit("North"), visit("South"), visit("Admin", phone=True)
    members.enrol(server, admin.page.request.get("/api/me").json()["id"], admin=True)
    start_game("reversi", [black, white])
    black.move(first_square)
    black.press("Table menu")
    black.press("Report a bug")
    black.page.get_by_label("What happened, and what should have?").fill("A disc is missing.")
    black.check("bug")
    black.press("Send the report")
    expect(black.page.get_by_text("The admins can now open the game")).to_be_visible()

    admin.page.goto("/admin/bugs")
    expect(admin.page.get_by_text("A disc is missing.")).to_be_visible()
    admin.check("bugs")
    with admin.page.expect_download() as download:
        admin.press(admin.page.get_by_role("link", name="Download the position"))
    assert parlour.load(download.value.path().read_bytes()).view(0) == black.state()["view"]
    admin.press("Close the report")
    expect(admin.page.get_by_text("No bugs have been reported.")).to_be_visible()


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
@pytest.mark.long("desktop")
def test_a_profile_has_history_statistics_and_a_plot(visit, phone):
    north, south = visit("North"), visit("South", phone=phone, dark=phone)
    for players in [(north, south), (south, north), (north, south)]:
        table = finished_game(*players)
    south.open(table)
    south.press(south.panel(0).get_by_role("link", name="North"))
    plot = re.compile("Scores, oldest first: 13, 0, and 13")
    expect(south.page.get_by_role("img", name=plot)).to_be_visible()
    expect(south.page.get_by_role("row", name="Score")).to_contain_text("8.7")
    history = south.page.get_by_role("region", name="History")
    expect(history.get_by_role("listitem")).to_have_count(3)
    south.check("profile")
    south.press(history.get_by_role("link", name="Replay").first)
    at_move(south, 0)


def test_a_profile_of_many_games_shows_the_rest_on_request(visit):
    north, south = visit("North", phone=True), visit("South")
    for game in ("reversi", "yoxii", "proteus", "saddle", "martian_chess", "harmonies", "errands"):
        table = north.post("/api/tables", game=game, players=2)
        south.post(f"/api/tables/{table['id']}/join")
        south.post(f"/api/tables/{table['id']}/concede", key="leaving")
    north.page.goto(f"/players/{north.page.request.get('/api/me').json()['id']}")
    games = north.page.get_by_role("region", name="Statistics").locator("[aria-pressed]")
    expect(games).to_have_count(6)
    north.press("Show all 7")
    north.press(games.last)
    expect(games.nth(6)).to_have_attribute("aria-pressed", "true")
