"""Innovation by clicks: a whole game, and the rarer choices in a prepared position."""

import shutil

import pytest
from playwright.sync_api import expect

from parlour.engine import shelf
from tests.browser.visitor import play, start_game
from tests.support.server import Server

pytestmark = pytest.mark.long

MIDGAME = '''
from parlour.games.innovation import Innovation
from parlour.games.innovation.cards import Card, Colour, Splay
from parlour.games.innovation.turns import Turn, Turns
from parlour.testing import put

# For each seat: its board from the bottom up, its splays, its hand and its score pile.
SEATS = [
    (
        "writing calendar alchemy publications archery engineering gunpowder sailing paper "
        "masonry agriculture vaccination mysticism philosophy",
        "blue=right red=left green=up",
        "tools currency machinery astronomy",
        "oars mapmaking education",
    ),
    (
        "pottery mathematics metalworking the-wheel compass fermenting monotheism",
        "blue=left",
        "optics",
        "invention banking",
    ),
    ("translation physics coal domestication canning city-states", "yellow=up", "statistics", ""),
    ("construction navigation code-of-laws feudalism reformation", "purple=right", "", "anatomy"),
]


def named(ids):
    return [Card.named(id) for id in ids.split()]


class Midgame(Innovation):
    """Seat 0 begins a turn in the middle of a game."""

    def setup(self):
        super().setup()
        for zone in (self.achievements, *(player.hand for player in self.players)):
            for card in list(zone):
                zone.move(card, self.supply[card.age - 1])
        for player, (board, splays, hand, score) in zip(self.players, SEATS):
            for card in named(board):
                put(self, [card], player.piles[card.colour])
            for colour, way in (splay.split("=") for splay in splays.split()):
                player.splays[Colour(colour)] = Splay(way)
            put(self, named(hand), player.hand)
            put(self, named(score), player.score)
        for pile in self.supply[:-1]:
            pile.draw(self.achievements)
        if self.options.artifacts:
            put(self, named("holmegaard-bows"), self.players[0].display)
        if self.options.extra_achievement:
            # The sign for a late game, in which seat 0 holds every card that is left.
            put(self, named("rocketry"), self.players[0].piles[Colour.BLUE])
            for pile in (*self.supply, *self.artifacts):
                pile.move_all(self.players[0].hand)
        return [Turn(0, 2), Turn(0, 2), Turns()]
'''


NOTE_SLIDES = """() => {
  const animate = Element.prototype.animate;
  window.slid = [];
  Element.prototype.animate = function (frames, how) {
    if (frames[0]?.translate) slid.push(this.dataset.piece);
    return animate.call(this, frames, how);
  };
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Also serves `midgame`, which has Innovation's rules and board."""
    midgame = tmp_path_factory.mktemp("games") / "midgame"
    shutil.copytree(shelf.folder("innovation") / "built", midgame)
    (midgame / "rules.py").write_text(MIDGAME, encoding="utf-8")
    with Server(tmp_path_factory.mktemp("site"), games=[midgame]) as running:
        yield running


def card(person, id):
    return person.board.locator(f"[data-piece='{id}']")


def side(person, seat):
    return person.board.locator(f"[data-owner='{seat}']")


def dialog(person):
    return person.page.get_by_role("dialog")


def in_progress(person):
    return person.board.get_by_role("region", name="The dogma in progress")


def use(target):
    """Tap a card, and agree to the move if its details open."""

    def by_clicks(person):
        person.press(card(person, target) if isinstance(target, str) else target)
        if dialog(person).count():
            person.press(dialog(person).locator("[data-commit]"))

    return by_clicks


def press(name):
    return lambda person: person.press(name)


def player(person, seat=0):
    return person.state()["view"]["players"][seat]


def advance(person):
    """Draw until the supply runs out, and give any other question its first answer."""
    prompt = person.state()["prompt"]
    legal = person.board.locator("[data-legal]")
    if prompt["kind"] == "NameColours":
        for _ in range(prompt["data"]["count"]):
            person.press(person.prompt_bar.locator("[aria-pressed=false]").first)
        return None
    if prompt["kind"] != "Act":
        if legal.count():
            return use(legal.first)(person)
        if (decline := person.prompt_bar.locator("[data-action=decline]")).count():
            return person.press(decline)
        return person.press(person.prompt_bar.locator("[data-option]").first)
    if (last := person.board.get_by_role("button", name="Draw beyond age 10")).count():
        person.press(last)
        return person.press("End the game")
    return person.press(person.board.get_by_role("button", name="Draw a card of age"))


def test_a_whole_game_of_four_on_a_phone(visit):
    host = visit("Host", phone=True)
    start_game("innovation", [host], bots=3)
    host.check("innovation-start")
    play([host], advance)
    host.check("innovation-end")

    for seat, expected in enumerate(host.state()["view"]["players"]):
        expect(host.panel(seat).get_by_label(f"Points: {expected['points']}")).to_be_visible()
    assert host.state()["result"]["winners"]


def test_the_first_card_stays_marked_while_the_others_choose(visit):
    people = host, friend = visit("Host"), visit("Friend", phone=True)
    start_game("innovation", people)
    chosen = player(host)["hand"][0]
    host.move(use(chosen))
    expect(card(host, chosen)).to_have_attribute("data-picked", "")
    friend.screenshot("innovation-opening")
    friend.move(advance)
    expect(side(host, 0).locator(".innovation-pile [data-piece]")).to_have_attribute(
        "data-piece", chosen
    )


def test_splays_uncover_the_icons_that_the_rules_count(visit):
    host = visit("Host", phone=True)
    start_game("midgame", [host], bots=3)
    uncovered = """piles => [...piles.querySelectorAll(".innovation-position [data-icon]")]
      .filter((icon) => {
        const { left, right, top, bottom } = icon.getBoundingClientRect();
        const corners = [[left + 3, top + 3], [right - 3, bottom - 3]];
        return corners.every(([x, y]) => icon.contains(document.elementFromPoint(x, y)));
      })
      .map((icon) => icon.dataset.icon)"""
    host.screenshot("innovation-middle")
    for seat in range(4):
        if seat:
            expect(side(host, seat).locator(".innovation-piles")).to_have_count(0)
            host.press(side(host, seat).get_by_role("button"))
        piles = side(host, seat).locator(".innovation-piles")
        piles.evaluate("piles => piles.scrollIntoView({ block: 'center' })")
        counted = [icon for icon, n in player(host, seat)["icons"].items() for _ in range(n)]
        assert sorted(piles.evaluate(uncovered)) == sorted(counted)
    host.check("innovation-opened")


def test_a_demand_is_previewed_and_then_obeyed_by_tapping(visit):
    people = host, friend = visit("Host", motion=True), visit("Friend", phone=True, dark=True)
    table, watcher = start_game("midgame", people), visit(dark=True)
    expect(card(host, "gunpowder")).to_contain_text("1 obeys")
    host.press(card(host, "gunpowder"))
    expect(dialog(host).get_by_role("listitem").last).to_contain_text("must obey")
    host.check("innovation-preview")
    host.move(press("Dogma"))

    friend.await_turn()
    watcher.open(table)
    for person in (host, friend, watcher):
        expect(in_progress(person).locator("[aria-current]")).to_contain_text("Friend obeys:")
    watcher.check("innovation-demand")
    friend.check("innovation-demand")
    expect(friend.board.locator("[data-legal]")).to_have_count(3)
    friend.press(card(friend, "metalworking"))
    friend.check("innovation-pick")
    friend.move(press("Transfer"))
    host.await_turn()
    assert "metalworking" in player(host)["score"]
    expect(side(host, 0).get_by_label("Score pile").locator("[data-piece]")).to_have_count(5)
    expect(in_progress(host)).to_have_count(0)


def test_achieving_splaying_and_picking_covered_cards(visit):
    host = visit("Host", dark=True)
    start_game("midgame", [host], bots=3, options={"teams": "opposite"})
    host.screenshot("innovation-teams")
    host.move(press("The achievement of age 1"))
    assert player(host)["achieved"] == 1

    host.move(use("publications"))
    host.move(use("gunpowder"))
    tray = host.board.get_by_role("group", name="Covered cards to choose from")
    host.check("innovation-tray")
    host.move(use(tray.get_by_role("button", name="Archery")))
    assert player(host)["piles"]["red"] == ["engineering", "gunpowder", "archery"]
    host.move(press("That's all"))
    expect(card(host, "vaccination")).to_contain_text("Splay up")
    host.move(use("vaccination"))
    assert player(host)["splays"]["yellow"] == "up"


def test_an_artifact_on_display_is_used_and_another_dug_up_with_its_relic(visit):
    people = host, friend = visit("Host", phone=True, motion=True), visit("Friend")
    start_game("midgame", people, options={"artifacts": True, "relics": True})
    host.check("innovation-artifact")
    host.press(card(host, "holmegaard-bows"))
    host.move(press("Free dogma"))
    assert player(host)["display"] == []

    expect(card(host, "currency")).to_contain_text("Digs age 3")
    host.page.evaluate(NOTE_SLIDES)
    host.move(use("currency"))
    assert {"currency", player(host)["display"][0]} <= set(host.page.evaluate("slid"))
    host.screenshot("innovation-relic")
    host.move(press("Seize it as an achievement"))
    friend.await_seq(host.seq)
    won = side(friend, 0).get_by_role("group", name="Achievements")
    expect(won.get_by_role("button", name="Timbuktu")).to_be_visible()
    expect(side(friend, 0).get_by_label("On display").locator("[data-piece]")).to_have_count(1)
    friend.screenshot("innovation-dug")


def test_every_text_fits_its_card_and_a_hidden_card_is_picked_by_its_back(visit):
    host = visit("Host", phone=True)
    start_game("midgame", [host], bots=1, options={"artifacts": True, "extra_achievement": True})
    host.press("Texts")
    expect(card(host, "tools")).to_contain_text("You may return")
    cut_off = """board => [...board.querySelectorAll(".innovation-card[data-worded]")]
      .filter((card) => [...card.querySelectorAll(".innovation-name, .innovation-effects")]
        .some((part) => part.scrollHeight > part.clientHeight + 2))
      .map((card) => card.querySelector(".innovation-name").textContent)"""
    assert host.board.locator(".innovation-effects").count() > 150
    assert host.board.evaluate(cut_off) == []
    host.press("Texts")

    host.move(press("Leave it on display"))
    host.move(use("rocketry"))
    scored = side(host, 1).get_by_role("group", name="Score pile")
    expect(scored.locator("[data-legal]")).to_have_count(2)
    host.move(use(scored.get_by_role("button", name="a card of age 5")))
    assert player(host, 1)["points"] == 4
