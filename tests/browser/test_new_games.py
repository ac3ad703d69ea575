"""What `parlour new` makes, and what the tutorials build, is played by taps."""

import pytest
from playwright.sync_api import expect

from parlour.studio.starting import make_project
from tests.browser.visitor import start_game
from tests.docs.pages import TUTORIALS, blocks, write_files
from tests.support.server import Server

COUNTING = """
from parlour import About, Decision, Game, Number, action

class Counted(Game):
    about = About("Counted", players=[1])
    total: int = 0

    def setup(self):
        return Turn(0)

class Turn(Decision):
    @action(by=lambda self, g: Number(1, 2))
    def count(self, g, by):
        g.total += by
        return self
"""

MARKET = """
from parlour import About, Decision, Game, One, action

class Market(Game):
    about = About("Market", players=[1])
    wares: tuple[str, ...] = ("cheap", "dear")

    def setup(self):
        return Turn(0)

class Turn(Decision):
    @action(ware=lambda self, g: One(["cheap"]))
    def build(self, g, ware):
        return self

    @action(ware=lambda self, g: One(g.wares))
    def sell(self, g, ware):
        return self
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new")
    for kind in "cards", "grid", "dice":
        make_project(folder / f"plain_{kind}", kind)
        make_project(folder / f"drawn_{kind}", kind, board=True)
    for page, game in TUTORIALS.items():
        write_files(page, folder / game)
    (write_files("tutorial-reversi", folder / "plain_reversi") / "board.js").unlink()
    (folder / "counted").mkdir()
    (folder / "counted/rules.py").write_text(COUNTING, encoding="utf-8")
    (folder / "market").mkdir()
    (folder / "market/rules.py").write_text(MARKET, encoding="utf-8")
    [board] = [block.code for block in blocks("boards") if block.language == "js"]
    (folder / "counted/board.js").write_text(board, encoding="utf-8")
    imports, *recipes = blocks("recipes")
    (village,) = [recipe.code for recipe in recipes if recipe.heading == "Worker placement"]
    (folder / "plain_village").mkdir()
    (folder / "plain_village/rules.py").write_text(imports.code + village, encoding="utf-8")
    with Server(tmp_path_factory.mktemp("site"), games=sorted(folder.glob("*/"))) as running:
        yield running


def tap_a_legal_one(person):
    person.press(person.board.locator(".legal, [data-legal]").last)


def sell_a_card(person):
    person.press("Sell a card")
    tap_a_legal_one(person)


def build_or_sell(person):
    expect(person.board.get_by_label("Your hand").locator(".kit-template")).to_have_count(4)
    if person.board.locator("[data-legal]").count():
        person.board.locator("[data-legal]").last.press("Enter")
    else:
        person.press("Sell a card")
        person.press(person.prompt_bar.locator("button:has(.chip)").first)


MOVES = {
    "plain_cards": sell_a_card,
    "plain_grid": tap_a_legal_one,
    "plain_dice": lambda person: person.press("Score these dice"),
    "plain_reversi": tap_a_legal_one,
    "drawn_cards": build_or_sell,
    "drawn_grid": tap_a_legal_one,
    "drawn_dice": lambda person: person.press("Score these dice"),
    "my_reversi": tap_a_legal_one,
    "eights": lambda person: person.press("Draw a card"),
}


def test_a_move_is_made_on_each_board(visit):
    person = visit("North", phone=True)
    for game, by_taps in MOVES.items():
        start_game(game, [person], bots=1)
        person.move(by_taps)
        board = "automatic" if game.startswith("plain") else game
        expect(person.board).to_have_attribute("data-game", board)
        expect(person.log, game).to_contain_text("North")
        if game == "plain_cards":
            person.check("new-cards")


def test_the_automatic_board_draws_places_with_their_workers(visit):
    person = visit("North")
    start_game("plain_village", [person], bots=1)
    river = person.board.locator(".auto-place", has_text="River")
    person.move(lambda person: person.press(river.get_by_role("button")))
    expect(river).to_contain_text("North")
    person.screenshot("new-village")


def test_the_automatic_board_waits_for_the_action_where_two_share_options(visit):
    start_game("market", [person := visit("North")])
    expect(person.board).to_contain_text("dear")
    expect(person.board.get_by_role("button")).to_have_count(0)
    person.press("Sell")
    expect(person.board.get_by_role("button")).to_have_text(["cheap", "dear"])


def test_the_manuals_plain_board_counts(visit):
    start_game("counted", [person := visit("Counter")])
    person.move(lambda person: person.press("0"))
    expect(person.board).to_have_text("1")


@pytest.mark.long
def test_the_manuals_browser_test_passes(visit):
    exec(*[block.code for block in blocks("boards") if block.language == "python"], names := {})
    names["test_a_whole_game"](visit)
