"""The kit's parts, as people use them on the /kit page."""

import itertools
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted((ROOT / "client" / "gallery" / "examples").glob("*.tsx"))
CORNER = {"x": 12, "y": 16}

# Keeps each animation that the page starts, and how many others were then running.
WATCH = """() => {
  window.started = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...args) {
    const beside = started.filter(({ animation }) => animation.playState === "running").length;
    const animation = animate.apply(this, args);
    const { left, top } = this.getBoundingClientRect();
    const what = this.dataset.piece ?? this.className;
    started.push({ animation, what, beside, x: left + scrollX, y: top + scrollY });
    return animation;
  };
}"""

COUNT_SOUNDS = """
  window.sounded = 0;
  const start = AudioScheduledSourceNode.prototype.start;
  AudioScheduledSourceNode.prototype.start = function (...args) {
    sounded += 1;
    start.apply(this, args);
  };
"""


@pytest.fixture
def show(visit):
    """Opens the page, and returns the visitor and one example's stage."""

    def open_example(name, **how):
        person = visit(**how)
        person.page.goto(f"/kit#{name}")
        stage = person.page.locator(f"#{name} .gallery-stage")
        expect(stage).to_be_in_viewport()
        person.page.wait_for_function("() => document.getAnimations().length === 0")
        return person, stage

    return open_example


def piece(stage, name):
    return stage.locator(f"[data-piece='{name}']")


def cell(stage, name):
    return stage.locator(f"[data-place='{name}']")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def started(page):
    return page.evaluate("started.map(({ animation, ...facts }) => facts)")


def fingers(page):
    """Returns a function that starts, moves or ends real touches."""
    session = page.context.new_cdp_session(page)

    def touch(phase, *points):
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    return touch


def test_every_part_has_an_example_and_is_documented():
    index = (ROOT / "client" / "kit" / "parts" / "index.ts").read_text(encoding="utf-8")
    assert "export *" not in index
    names = ",".join(re.findall(r"export \{(.*?)\}", index, re.DOTALL)).split(",")
    parts = {name.strip() for name in names if len(name.split()) == 1}
    assert {"Hand", "slide"} <= parts

    code = "".join(path.read_text(encoding="utf-8") for path in EXAMPLES)
    code = re.sub(r'import [^;]*;|//.*|"[^"\n]*"', "", code)
    manual = (ROOT / "docs" / "kit.md").read_text(encoding="utf-8")
    assert parts - set(re.findall(r"\w+", code)) == set()
    assert parts - set(re.findall(r"`(?:<|await )?(\w+)", manual)) == set()


def test_each_example_is_shown_beside_its_own_file(show):
    person, _ = show("hands")
    expect(person.page.locator(".gallery-exhibit")).to_have_count(len(EXAMPLES))
    for path in EXAMPLES:
        shown = person.page.locator(f"#{path.stem} pre").text_content()
        assert shown == path.read_text(encoding="utf-8")


@pytest.mark.parametrize(("phone", "dark"), [(True, False), (False, True)])
@pytest.mark.long("False-True")
def test_the_page_is_accessible(show, phone, dark):
    person, stage = show("hands", phone=phone, dark=dark)
    piece(stage, "5C").click(position=CORNER)
    person.press("Ten players")
    person.press("Trumps")
    person.check("kit")
    person.press("Choose")
    person.check("kit-dialog")


def test_number_cards_have_as_many_pips_as_their_rank(show):
    _, stage = show("playing-cards")
    for rank in range(2, 11):
        card = stage.locator(".kit-row").get_by_role("img", name=f"{rank} of spades")
        expect(card.locator("svg > path")).to_have_count(rank)


def test_a_hand_of_17_fits_a_phone_with_every_card_tappable(show):
    _, stage = show("hands", phone=True)
    boxes = [card.bounding_box() for card in stage.get_by_role("button").all()]
    assert len(boxes) == 17
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= 360 for box in boxes)
    for a, b in itertools.combinations(boxes, 2):
        assert abs(a["x"] - b["x"]) >= 30 or abs(a["y"] - b["y"]) >= 44


def test_several_legal_cards_can_be_picked_up_to_the_limit(show):
    _, stage = show("hands", phone=True)
    expect(stage.locator("[data-dimmed]")).to_have_count(4)
    for name in ["QS", "2C", "TD", "KH", "5C", "TD"]:
        piece(stage, name).tap(position=CORNER, force=True)
    expect(stage.get_by_role("status")).to_contain_text(": 2C and KH")
    expect(stage.get_by_role("button", pressed=True)).to_have_count(2)


def test_a_single_selection_moves_to_the_latest_pick(show):
    _, stage = show("piles")
    flat, splayed = (stage.get_by_role("group", name=n) for n in ["Not splayed", "Splayed right"])
    flat.get_by_role("button").click()
    piece(splayed, "Barley").click(position=CORNER)
    expect(stage.get_by_role("button", pressed=True)).to_have_text(re.compile("Barley"))


def test_a_splay_pushes_the_top_card_its_way(show):
    _, stage = show("piles")
    for way, expected in {"left": (-1, 0), "right": (1, 0), "up": (0, -1)}.items():
        pile = stage.get_by_role("group", name=f"Splayed {way}")
        top, bottom = middle(piece(pile, "Plums")), middle(piece(pile, "Barley"))
        assert tuple((a > b) - (a < b) for a, b in zip(top, bottom, strict=True)) == expected


def test_a_hand_is_one_tab_stop_and_keeps_the_focus_when_a_card_leaves(show):
    person, stage = show("gliding")
    keys = person.page.keyboard
    piece(stage, "7C").focus()
    for key in ["End", "ArrowLeft", "ArrowLeft", "Enter"]:
        keys.press(key)
    expect(piece(stage.get_by_role("group", name="Played"), "KS")).to_be_visible()
    expect(piece(stage, "QH")).to_be_focused()
    keys.press("Shift+Tab")
    expect(piece(stage, "KS")).to_be_focused()
    keys.press("Tab")
    expect(piece(stage, "QH")).to_be_focused()


def test_a_card_glides_from_where_it_was_into_another_group(show):
    person, stage = show("gliding", motion=True)
    person.page.evaluate(WATCH)
    corner = """card => {
      const { left, top } = card.getBoundingClientRect();
      return [left + scrollX, top + scrollY];
    }"""
    before = piece(stage, "JD").evaluate(corner)
    piece(stage, "JD").click(position=CORNER)
    expect(piece(stage.get_by_role("group", name="Played"), "JD")).to_be_visible()
    glides = {glide["what"]: [glide["x"], glide["y"]] for glide in started(person.page)}
    assert glides["JD"] == pytest.approx(before, abs=1)
    assert "7C" in glides, "Its neighbours close the gap."


def test_awaited_motion_runs_in_order_and_leaves_nothing_behind(show):
    person, stage = show("motion", motion=True)
    person.page.evaluate(WATCH)
    person.press("Deal")
    expect(stage.get_by_role("status")).to_have_text("fly → slide → flip → pulse → fade")
    # Only the floating score is meant to overlap another step.
    assert [(step["what"], step["beside"]) for step in started(person.page)] == [
        ("kit-flying", 0),
        *[("drawn", 0)] * 4,
        ("kit-floating", 1),
        ("drawn", 0),
    ]
    expect(person.page.locator(".kit-flying, .kit-floating")).to_have_count(0)
    expect(piece(stage, "drawn")).to_have_css("opacity", "1")


def test_with_reduced_motion_everything_changes_and_nothing_moves(show):
    person, stage = show("motion")
    page = person.page
    page.evaluate(WATCH)
    person.press("Deal")
    expect(stage.get_by_role("status")).to_contain_text("fade")
    expect(stage.get_by_role("img", name="king of diamonds")).to_be_visible()
    piece(page.locator("#gliding"), "JD").click(position=CORNER)
    person.press("Roll the others")
    person.press("Find the harbour")
    person.press("Find gems")
    expect(page.locator(".kit-speech")).to_have_text("Well played!")
    assert started(page) == []


def test_only_the_dice_that_are_not_kept_roll(show):
    person, stage = show("dice", motion=True)
    person.page.evaluate("Math.random = () => 0.5")
    person.page.evaluate(WATCH)
    piece(stage, "die-1").click()
    person.press("Roll the others")
    dice = stage.get_by_role("group", name="Dice to keep")
    expect(dice.get_by_role("img", name="a die showing 4")).to_have_count(4)
    expect(piece(stage, "die-0").locator("circle")).to_have_count(4)
    assert {step["what"] for step in started(person.page)} == {f"die-{n}" for n in (0, 2, 3, 4)}


def test_arrows_walk_a_square_grid_and_stop_at_its_edge(show):
    person, stage = show("squares")
    cell(stage, "c3").press("Enter")
    expect(stage.locator("[data-legal]")).to_have_count(8)
    for key in ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight", "Enter"]:
        person.page.keyboard.press(key)
    expect(stage.get_by_role("button", name="d5, the knight")).to_be_focused()


@pytest.mark.parametrize("flat", [False, True])
def test_arrows_keep_their_course_across_hexes(show, flat):
    person, stage = show("hexes")
    if flat:
        person.press("Flat tops")
    key, end = ("ArrowRight", "2,-1") if flat else ("ArrowDown", "-1,2")
    cell(stage, "0,0").focus()
    person.page.keyboard.press(key)
    person.page.keyboard.press(key)
    expect(cell(stage, end)).to_be_focused()


def test_a_tap_where_boxes_overlap_picks_the_hex_under_it(show):
    person, stage = show("hexes")
    box = cell(stage, "0,0").bounding_box()
    person.page.mouse.click(box["x"] + box["width"] * 0.45, box["y"] + box["height"] * 0.9)
    expect(stage.get_by_role("button", pressed=True)).to_have_attribute("data-place", "0,0")


def test_a_board_zooms_about_the_pointer_and_a_drag_picks_nothing(show):
    person, stage = show("pan-zoom")
    mouse, harbour = person.page.mouse, cell(stage, "k9")
    width, (x, y) = harbour.bounding_box()["width"], middle(harbour)
    mouse.move(x, y)
    for _ in range(3):
        mouse.wheel(0, -200)
    grown = "([square, least]) => square.getBoundingClientRect().width > least"
    person.page.wait_for_function(grown, arg=[harbour.element_handle(), width * 3.9])
    assert middle(harbour) == pytest.approx((x, y), abs=width)

    x, y = middle(harbour)
    mouse.move(x, y)
    mouse.down()
    mouse.move(x - 60, y - 40, steps=4)
    mouse.up()
    assert middle(harbour) == pytest.approx((x - 60, y - 40), abs=1)
    expect(harbour).to_have_attribute("aria-pressed", "false")
    mouse.click(*middle(harbour))
    expect(harbour).to_have_attribute("aria-pressed", "true")


def test_a_board_follows_buttons_keys_and_its_author(show):
    person, stage = show("pan-zoom")
    harbour, window = cell(stage, "k9"), stage.get_by_role("group", name="The chart")
    width = harbour.bounding_box()["width"]
    person.press("Zoom in")
    window.press("+")
    assert harbour.bounding_box()["width"] == pytest.approx(width * 2.25, abs=1)
    x, _ = middle(harbour)
    window.press("ArrowRight")
    assert middle(harbour)[0] == pytest.approx(x - 80, abs=1)
    person.press("Find the harbour")
    assert middle(harbour) == pytest.approx(middle(window), abs=1)
    harbour.press("Home")
    expect(cell(stage, "a1")).to_be_in_viewport(ratio=0.99)
    person.press("Show the whole board")
    assert harbour.bounding_box()["width"] == pytest.approx(width, abs=0.1)


def test_the_camera_keeps_a_travelling_piece_in_its_window(show):
    person, stage = show("pan-zoom", phone=True, motion=True)
    ship, window = stage.locator("[data-place=ship]"), stage.locator(".kit-window")
    person.press("Sail round the island")
    halfway = """ship => ship.getAnimations().length && document.getAnimations().map(each => {
      each.pause();
      each.currentTime = each.effect.getTiming().duration / 2;
    })"""
    person.page.wait_for_function(halfway, arg=ship.element_handle())
    (x, y), box = middle(ship), window.bounding_box()
    assert x < middle(cell(stage, "c6"))[0]
    assert 0 < x - box["x"] < box["width"]
    assert 0 < y - box["y"] < box["height"]


def test_two_fingers_zoom_a_board(show):
    person, stage = show("pan-zoom", phone=True)
    harbour, touch = cell(stage, "k9"), fingers(person.page)
    width, (x, y) = harbour.bounding_box()["width"], middle(stage.locator(".kit-window"))
    touch("Start", (x - 30, y), (x + 30, y))
    for reach in (50, 70, 90):
        touch("Move", (x - reach, y), (x + reach, y))
    touch("End")
    assert harbour.bounding_box()["width"] == pytest.approx(width * 3, rel=0.05)


def test_a_tooltip_opens_by_tap_and_closes_by_another(show):
    person, stage = show("tooltips", phone=True)
    tip = person.page.get_by_role("tooltip")
    for closer in ["Trumps", person.page.get_by_role("heading", name="Tooltips")]:
        person.press("Trumps")
        expect(tip).to_have_text("The suit that beats all others.")
        expect(tip).to_be_in_viewport(ratio=1)
        person.press(closer)
        expect(tip).to_have_count(0)
    person.press(stage.get_by_role("button", name="Mill"))
    expect(stage.get_by_role("button", pressed=True)).to_have_count(1)
    expect(tip).to_have_count(0)


def test_a_long_press_explains_a_piece_without_picking_it(show):
    person, stage = show("tooltips", phone=True)
    ferry, touch = stage.get_by_role("button", name="Ferry"), fingers(person.page)
    touch("Start", middle(ferry))
    expect(ferry).to_have_accessible_description("Cross the river without paying.")
    touch("End")
    expect(person.page.get_by_role("tooltip")).to_be_visible()
    expect(ferry).to_have_attribute("aria-pressed", "false")
    ferry.tap()
    expect(ferry).to_have_attribute("aria-pressed", "true")


def test_a_tooltip_follows_the_focus_and_the_mouse(show):
    person, stage = show("tooltips")
    tip = person.page.get_by_role("tooltip")
    stage.get_by_role("button", name="Trumps").press("Tab")
    expect(tip).to_have_text("Turn two grain into a loaf.")
    person.page.keyboard.press("Escape")
    expect(tip).to_have_count(0)
    stage.get_by_role("button", name="Ferry").hover()
    expect(tip).to_have_text("Cross the river without paying.")
    person.page.mouse.move(0, 0)
    expect(tip).to_have_count(0)


def test_dialogs_answer_and_give_the_focus_back(show):
    person, stage = show("dialogs")
    page, answer = person.page, stage.get_by_role("status")
    person.press("Confirm")
    person.press("End it")
    expect(answer).to_have_text("Ended")
    person.press("Confirm")
    page.keyboard.press("Escape")
    expect(answer).to_have_text("Not ended")
    expect(stage.get_by_role("button", name="Confirm")).to_be_focused()
    person.press("Choose")
    person.press(page.get_by_role("dialog").get_by_role("button", name="queen of diamonds"))
    expect(answer).to_have_text("QD")
    person.press("Read")
    page.get_by_text("A dialog can hold anything.", exact=True).click()
    expect(page.get_by_role("dialog", name="The last trick")).to_be_visible()
    page.mouse.click(5, 5)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_panel_counts_up_and_follows_a_preference(show):
    person, stage = show("panels", motion=True)
    person.press("Find gems")
    tally = person.panel(0).get_by_role("button", name="Gems: 15")
    expect(tally).to_have_text("15")
    stage.get_by_label("Show gems").uncheck()
    expect(tally).to_have_count(0)


def test_a_score_floats_and_a_player_speaks_and_both_go_away(show):
    person, _ = show("panels", motion=True)
    person.page.evaluate(
        """() => {
          window.remarks = [];
          new MutationObserver(() => {
            for (const remark of document.querySelectorAll(".kit-floating, .kit-speech"))
              remarks.push(remark.textContent);
          }).observe(document.body, { childList: true, subtree: true });
        }"""
    )
    person.press("Find gems")
    expect(person.page.locator(".kit-floating, .kit-speech")).to_have_count(0)
    assert set(person.page.evaluate("remarks")) == {"+12", "Well played!"}


def test_the_scoring_table_orders_players_and_names_each_outcome(show):
    person, stage = show("scores", phone=True)
    rows = stage.get_by_role("table", name="Standings").locator("tbody tr")
    expect(rows).to_have_text(["1Player 252", "=2Player 138", "=2Player 338"])
    expect(stage.get_by_role("row", name="Buildings").locator("td")).to_have_text(
        ["46", "32", "32"]
    )
    for ending, words, winners in [
        ("Ten players", "Player 10", 1),
        ("All win", "Victory", 2),
        ("All lose", "Defeat", 0),
        ("Abandoned", "No result", 0),
    ]:
        person.press(ending)
        expect(stage).to_contain_text(words)
        expect(stage.get_by_role("img", name="Winner")).to_have_count(winners)


def test_muting_is_remembered(show):
    person, _ = show("sounds")
    page = person.page
    page.add_init_script(COUNT_SOUNDS)
    person.press("Mute sounds")
    page.reload()
    person.press("win")
    assert page.evaluate("sounded") == 0
    person.press("Turn sounds on")
    person.press("win")
    assert page.evaluate("sounded") == 4
    person.press("boom")
