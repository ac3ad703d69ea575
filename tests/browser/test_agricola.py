"""Agricola by taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.rigged import RiggedTable, rigged_server

pytestmark = pytest.mark.long

RICH = """
    def setup(self):
        plan = super().setup()
        self.players[0].goods = {"food": 60, "wood": 24, "reed": 4, "clay": 9, "grain": 2}
        return plan
"""
LIKED = [
    *("farm_expansion", "fencing", "farmland", "grain_utilization", "sheep_market", "basic_wish"),
    *("major_improvement", "lessons", "house_redevelopment", "pig_market"),
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with rigged_server(tmp_path_factory, "agricola", RICH) as running:
        yield running


def answer(state):
    offers = {offer["name"]: offer.get("choice") for offer in state["prompt"]["actions"]}
    if "place" in offers:
        plain = ("fishing", "day_laborer", "forest", "clay_pit", "reed_bank", "grain_seeds")
        return "place", {"space": next(one for one in plain if one in offers["place"]["options"])}
    if "keep" in offers:
        choice = offers["keep"]
        return "keep", {
            "occupation": choice["options"][0],
            "minor": choice["next"][0]["options"][0],
        }
    return "feed" if "feed" in offers else "finish", {}


class Farmer:
    """Tries each space that it likes once, and does there whatever the board offers."""

    def __init__(self):
        self.wishes = LIKED.copy()

    def __call__(self, person, state):
        board, offers = person.board, {one["name"]: one for one in state["prompt"]["actions"]}
        if "keep" in offers:
            for _ in range(2):
                person.press(board.locator(".agr-cards [data-legal]").first)
            person.press("Confirm")
        elif "place" in offers:
            free = offers["place"]["choice"]["options"]
            plain = ("day_laborer", "fishing", "forest", "clay_pit", "reed_bank", "grain_seeds")
            space = next(one for one in [*self.wishes, *plain] if one in free)
            self.wishes = [one for one in self.wishes if one != space]
            person.press(board.locator(f"[data-piece={space}]"))
        elif "fence" in offers:
            for cell in ("d2", "e2", "d3", "e3"):
                person.press(board.locator(f"[data-place='0-{cell}']"))
            person.press(board.locator("[data-edge=v41]"))
            person.press(board.locator("[data-action=fence]"))
            expect(person.prompt_bar).to_contain_text("Every fence must help to close a pasture")
            person.press(board.locator("[data-edge=v42]"))
            person.check("agr-fences")
            person.press("Build 10 fences")
            person.press("Confirm")
        elif offers.keys() & {"build_room", "plow", "sow"}:
            person.press(board.locator(".agr-yard [data-legal]").first)
        elif offers.keys() & {"play", "renovate"}:
            person.press(board.locator(".agr-cards [data-legal], [data-action=renovate]").first)
            person.press("Confirm")
        elif "accept" in offers:
            person.press(board.locator("[data-action=accept]").first)
        elif offers.keys() & {"finish", "feed", "breed"}:
            person.press(person.prompt_bar.get_by_role("button").filter(has_not_text="Undo").first)
        else:
            person.press(board.locator("[data-action=exchange], [data-action=release]").last)


def test_a_whole_game_on_a_phone(visit):
    host, farmer = visit("Farmer", phone=True), Farmer()
    table = RiggedTable(visit, host, ["Neighbour"], answer)
    table.await_host()
    host.check("agr-start")
    table.play(farmer, until=lambda state: state["view"]["round"] == 8)
    host.check("agr-middle")
    host.press(host.board.get_by_role("button", name="Neighbour", exact=True))
    expect(host.board.locator("[data-place=farm-1]")).to_be_visible()
    host.press(host.board.get_by_role("button", name="Farmer", exact=True))
    state = table.play(farmer)
    farm = state["view"]["players"][0]["farm"]
    assert (len(farm["pastures"]), state["result"]["ranks"]) == (2, [1, 2])
    assert len(farm["rooms"]) > 2
    host.check("agr-end")
    watcher = visit(dark=True)
    watcher.open(state["id"])
    watcher.check("agr-end")


def test_a_draft_and_the_first_rounds_on_a_desktop(visit):
    host, farmer = visit("Farmer"), Farmer()
    table = RiggedTable(visit, host, ["North", "East", "West"], answer, draft=7, tile=True)
    table.await_host()
    host.check("agr-draft")
    table.play(farmer, until=lambda state: state["prompt"]["kind"] == "Place")
    host.insist(host.board.locator("[data-piece=modest_wish]"))
    expect(host.prompt_bar).to_contain_text("That space opens in round 5.")
    host.check("agr-start")
    table.play(farmer, until=lambda state: state["prompt"]["kind"] == "Work")
    host.check("agr-middle")
