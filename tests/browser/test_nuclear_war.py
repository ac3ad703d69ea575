import shutil

import pytest
from playwright.sync_api import expect

from parlour.engine import shelf
from tests.browser.visitor import play, start_game
from tests.support.server import Server

pytestmark = pytest.mark.long

EVERY_SET = {"escalation": True, "proliferation": True, "destruction": True, "booster": True}
PASSES = ("brace", "look_away", "roll", "drop", "use_as_warhead", "decline", "keep_as_bomber")

# A flight is over in a second, so the page itself keeps a record.
RECORD_FLIGHTS = """() => {
  window.flights = [];
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes]))
      if (node.className === "nw-flyer") flights.push(node);
  }).observe(document.querySelector(".nw"), { childList: true });
}"""

SEEDED = """
from parlour.games import nuclear_war

class Seeded(nuclear_war.NuclearWar):
    def stream(self, name):
        chance = super().stream(name)
        chance._seed = b"seed"
        return chance
"""
GAMES = {
    "small_nations": """
    def setup(self):
        opening = super().setup()
        for nation in self.nations:
            nation.people.move_all(self.undealt)
            nation.people.add([25, 5, 2, 1])
        return opening
""",
    "armed_camp": """
    def setup(self):
        from parlour import Hand
        from parlour.games.nuclear_war import cards, nations, turns

        def named(ids):
            return [cards.Card.named(id) for id in ids.split()]

        super().setup()
        for seat, nation in enumerate(self.nations):
            nation.hand = Hand.of(seat, named("satellite w20 w100 m100 a4 spy h20 radio"))
            nation.track.add(named("w10 mx"))
            nation.active = named("b50 w20")
            for ids in ["platform w50 w10", "submarine", "cannon"][: 3 - seat % 4]:
                card, *cargo = named(ids)
                nation.systems.append(nations.System(card, Hand.of(seat, cargo)))
        self.begun = True
        return turns.Begin(0)
""",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Serves Nuclear War's rules and board from prepared positions, with fixed luck."""
    shelf_of_games = tmp_path_factory.mktemp("games")
    for name, setup in GAMES.items():
        shutil.copytree(shelf.folder("nuclear_war") / "built", shelf_of_games / name)
        (shelf_of_games / name / "rules.py").write_text(SEEDED + setup, encoding="utf-8")
    with Server(tmp_path_factory.mktemp("site"), games=list(shelf_of_games.iterdir())) as running:
        yield running


def by_clicks(person):
    """Attacks when it can: a warhead after each delivery system."""
    prompt = person.state()["prompt"]
    offers = {offer["name"]: offer for offer in prompt["actions"]}
    hand, target = person.board.locator(".nw-hand"), person.board.locator("[data-target] > span")
    if prompt["kind"] in ("Lay", "Shred"):
        for _ in range(prompt["actions"][0]["choice"].get("least", 0)):
            free = hand.locator("[data-legal]:not([data-picked])")
            warlike = free.filter(has_not=person.page.locator("[data-kind=propaganda]"))
            person.press(warlike.first if warlike.count() else free.first)
        person.press(person.prompt_bar.locator("[data-control=done]"))
    elif prompt["kind"] in ("Aim", "Persuade", "Afflict"):
        person.press(target.first)
    elif hand.locator("[data-legal]").count():
        if not hand.locator("[data-legal][data-picked]").count():
            person.press(best_card(person, hand))
        person.press(person.board.locator(".nw-sheet .primary").first)
    else:
        name = next((name for name in PASSES if name in offers), list(offers)[-1])
        person.press(person.prompt_bar.locator(f"[data-action={name}]"))


def best_card(person, hand):
    last = person.board.locator(".nw-own .nw-slot").first
    armed = last.locator("[data-kind=missile], [data-kind=bomber]").count()
    for kind in ["warhead"] if armed else ["bomber", "missile"]:
        found = hand.locator(f"[data-legal]:has([data-kind={kind}])")
        if found.count():
            return found.first if armed else found.last
    return hand.locator("[data-legal]").first


def order(person, card, action, within=".nw-hand"):
    def clicks(_):
        person.press(person.board.locator(f"{within} button:has([data-card={card}])"))
        person.press(person.board.locator(f".nw-sheet [data-action={action}]"))

    return clicks


def mat(person, seat):
    return person.board.locator(f"[data-place=mat-{seat}]")


def test_a_whole_game_by_clicks(visit):
    north, south = people = [visit("North"), visit("South", phone=True, dark=True)]
    start_game("small_nations", people, options={"die": True})
    expect(north.board.get_by_role("status")).to_contain_text("Peace")
    north.screenshot("nuclear-war-start")
    south.check("nuclear-war-start")
    while not north.state()["view"]["at_war"]:
        assert play(people, by_clicks, moves=1)
    expect(south.board.get_by_role("status")).to_contain_text("War")
    south.screenshot("nuclear-war-middle")
    north.check("nuclear-war-middle")
    play(people, by_clicks)
    expect(north.log).to_contain_text("final strike")
    expect(north.board).to_contain_text("Uninhabited")
    for person in people:
        person.screenshot("nuclear-war-end")


def test_eight_armed_nations_on_a_phone(visit):
    north, south = visit("North", phone=True), visit("South", dark=True, motion=True)
    table = start_game("armed_camp", [north, south], bots=6, options=EVERY_SET)
    expect(mat(south, 0)).to_be_visible()
    south.page.evaluate(RECORD_FLIGHTS)

    north.press(mat(north, 4).locator("button:has([data-card=cannon])"))
    expect(north.page.get_by_role("tooltip")).to_contain_text("Fires at a neighbour")
    north.move(order(north, "w100", "deter"))
    expect(mat(south, 0).locator(".nw-deterrents [data-card=w100]")).to_be_visible()
    north.move(order(north, "w20", "reload"))
    expect(mat(north, 0).locator(".nw-system [data-card=w20]")).to_be_visible()

    order(north, "satellite", "ram")(north)
    north.move(lambda _: north.press(north.board.locator("[data-target='2'] > span")))
    expect(mat(north, 2).locator("[data-card=platform]")).to_have_count(0)

    north.move(order(north, "w50", "fire", within=".nw-own"))
    north.check("nuclear-war-aim")
    north.move(lambda _: north.press(north.board.locator("[data-target='1'] > span")))
    expect(south.prompt_bar).to_contain_text("is sending you 50 megatons")
    expect(mat(south, 1)).to_contain_text("Incoming")
    south.check("nuclear-war-incoming")
    south.press("Duck and cover")
    expect(south.board.locator(".nw-needle")).not_to_have_css("rotate", "0deg")
    south.page.wait_for_function("() => flights.length === 2")  # the strike, then its cloud

    north.move(order(north, "m100", "place"))
    north.move(lambda _: north.press(north.board.locator("[data-target='1'] > span")))
    south.await_turn()
    south.screenshot("nuclear-war-intercept")
    south.move(lambda _: south.press("Stop the attack"))
    expect(north.log).to_contain_text("South stops")

    watcher = visit(phone=True, dark=True)
    watcher.open(table)
    expect(watcher.board.locator(".nw-mat")).to_have_count(8)
    expect(watcher.board.locator(".nw-hand")).to_have_count(0)
    watcher.screenshot("nuclear-war-watching")
