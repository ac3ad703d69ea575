"""The automatic board, and boards from outside."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import play, start_game


def on_board(person, name):
    person.press(person.board.get_by_role("button", name=name))


def in_bar(person, name):
    person.press(person.prompt_bar.get_by_role("button", name=name, exact=True))


def type_in(person, label, text):
    person.prompt_bar.locator("form").get_by_label(label).fill(text)
    in_bar(person, "OK")


def refusal(person):
    return person.prompt_bar.get_by_role("alert")


def test_every_kind_of_choice_can_be_made_on_the_automatic_board(visit):
    north, south = visit("North"), visit("South", phone=True, dark=True)
    start_game("errands", [north, south])
    for person in (north, south):
        person.await_turn()
        cards = person.board.get_by_role("button")
        expect(cards).to_have_count(4)
        expect(person.board).to_contain_text("10 face down")
        person.press(cards.nth(0))
        expect(person.prompt_bar.get_by_role("button", name="Done")).to_be_disabled()
        for index in (1, 2, 3):
            person.press(cards.nth(index))
        expect(refusal(person)).to_have_text("You can choose at most 3.")
        person.press(cards.nth(1))
        person.check("automatic-many")
        in_bar(person, "Done (2)")

        on_board(person, "a1")
        on_board(person, "b1")
        expect(person.board.get_by_role("button", name="c1")).to_be_visible()
        person.check("automatic-path")
        in_bar(person, "Back")
        in_bar(person, "a2")
        in_bar(person, "Done (2)")
        expect(person.log).to_contain_text("chooses a1 a2.")

        person.prompt_bar.get_by_role("button", name="Borrow").click(force=True)
        expect(refusal(person)).to_have_text("The bank is shut.")
        person.check("automatic-actions")
        if person is north:
            in_bar(person, "smith")
            type_in(person, "For how much?", "42")
        else:
            in_bar(person, "baker")
            in_bar(person, "3")

        type_in(person, "What does it say?", "x" * 21)
        expect(refusal(person)).to_have_text("Write from 1 to 20 characters.")
        expect(person.prompt_bar.get_by_role("textbox")).to_have_value("x" * 21)
        type_in(person, "What does it say?", "<b>Open</b>")
        type_in(person, "How wide and high?", "[5, 5]")
        expect(refusal(person)).to_have_text("A sign covers 12 planks.")
        person.check("automatic-custom")
        type_in(person, "How wide and high?", "[2, 6]")
        expect(person.log).to_contain_text("chooses <b>Open</b> 2x6.")
    in_bar(north, "Close")
    expect(south.prompt_bar).to_contain_text("North wins.")
    assert south.state()["result"]["scores"] == [42, 3]
    south.check("automatic-end")


def test_the_keyboard_keeps_its_place_in_the_prompt_bar(visit):
    north, south = visit("North"), visit("South")
    start_game("tally", [north, south])
    north.prompt_bar.get_by_role("button", name="Skip").press("Enter")
    expect(north.prompt_bar.get_by_role("status")).to_be_focused()
    south.move(lambda person: in_bar(person, "Skip"))
    north.await_turn()
    north.page.keyboard.press("Tab")
    expect(north.prompt_bar.get_by_role("button", name="Add 2")).to_be_focused()


def test_a_whole_turn_is_undone_at_once(visit):
    player = visit("North")
    start_game("errands", [player], bots=1)
    for index in (0, 1):
        player.press(player.board.get_by_role("button").nth(index))
    for name in ["Done (2)", "a1", "a2", "Done (2)", "Rest", "Undo whole turn"]:
        in_bar(player, name)
        player.settle()
    expect(player.prompt_bar).to_contain_text("You must walk")
    expect(player.log.locator(".undone")).to_have_count(2)
    expect(player.log.locator(".undone").first).to_contain_text("rest")


def test_a_plain_module_is_a_whole_board(visit):
    north, south = visit("North", motion=True), visit("South", phone=True)
    start_game("tally", [north, south])
    expect(north.board.locator(".tally")).to_have_css("font-size", "64px")
    expect(north.panel(1)).to_contain_text("Chair 1")
    expect(north.prompt_bar.get_by_role("button")).to_have_text(["Add 2", "Skip"])
    on_board(north, "Add 3")
    expect(refusal(north)).to_have_text("Count one or two.")

    play([north, south], lambda person: in_bar(person, "Add 2"), moves=2)
    assert north.page.evaluate("shown") == [[str(total), False] for total in (1, 2, 3, 4)]
    assert south.page.evaluate("shown") == [[str(total), True] for total in (1, 2, 3, 4)]
    expect(north.log.get_by_role("img", name="pebble")).to_have_count(4)
    expect(north.page.locator(".extra-panels")).to_have_text("Abacus2to go")
    expect(north.page.get_by_text("The end is near.")).to_be_visible()
    south.check("outside-board")

    north.press("Table menu")
    north.page.get_by_label("Roman numerals").check()
    expect(north.board.locator(".tally")).to_have_text("IV")
    north.page.reload()
    expect(north.board.locator(".tally")).to_have_text("IV")
    expect(south.board.locator(".tally")).to_have_text("4")


def test_a_board_has_pictures_and_sounds_of_its_own_and_nothing_else_is_served(visit):
    north, south = visit("North"), visit("South")
    start_game("tally", [north, south])
    expect(north.board.locator(".bead")).to_have_js_property("naturalWidth", 12)
    with north.page.expect_response("**/games/tally/assets/click.wav") as sound:
        in_bar(north, "Add 2")
    assert sound.value.ok
    folder = sound.value.url.removesuffix("click.wav")
    for name in ("..%2Frules.py", "..%2Fboard.js", "missing.png"):
        assert north.page.request.get(folder + name).status == 404


BROKEN = {
    "does not parse": "export const = ;",
    "has no mount": "export const board = 1;",
    "throws on mounting": "export function mount() { throw new Error('broken'); }",
    "throws on an event": """export function mount(element, api) {
        api.onEvent(() => { throw new Error('broken'); });
    }""",
    "throws on a later view": """import { defineBoard, useMove } from 'parlour/kit';
        export const mount = defineBoard(({ view }) => {
          useMove('count');
          if (view.total) throw new Error('broken');
        });""",
}


@pytest.mark.parametrize("fault", BROKEN)
@pytest.mark.long("has no mount", "throws on mounting")
def test_a_broken_board_gives_way_to_the_automatic_one(visit, fault):
    north, south = visit("North"), visit("South")
    south.tolerate("The board of tally failed")
    south.page.route(
        "**/board.js*",
        lambda route: route.fulfill(body=BROKEN[fault], content_type="text/javascript"),
    )
    start_game("tally", [north, south])
    north.move(lambda person: on_board(person, "Add 1"))
    expect(south.board).to_have_attribute("data-game", "automatic")
    expect(south.page.get_by_text("own board is not working")).to_be_visible()
    south.move(lambda person: in_bar(person, "2"))
    expect(south.board).to_have_text("Total3")
