"""Kalua by clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.rigged import RiggedTable, rigged_server

pytestmark = pytest.mark.long

FEW_FAMILIES = """
    def setup(self):
        opening = super().setup()
        for religion in self.religions if len(self.seats) == 3 else ():
            religion.families = 4
        return opening
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with rigged_server(tmp_path_factory, "kalua", FEW_FAMILIES) as running:
        yield running


def first_choice(state):
    offers = {offer["name"]: offer for offer in state["prompt"]["actions"]}
    liked = ("sacrifice", "play", "rest", "convert", "pass_on", *offers)
    name = next(name for name in liked if name in offers)
    args, choice = {}, offers[name].get("choice")
    while choice:
        options = choice["options"]
        args[choice["param"]] = options[: choice["least"]] if name == "discard" else options[0]
        choice = (choice.get("next") or [None])[0]
    return name, args


def asks(kind):
    return lambda state: state["prompt"]["kind"] == kind


def button(person, name):
    return person.board.get_by_role("button", name=name)


def hand(person):
    return person.board.get_by_role("group", name="Your hand")


def corner(person, card):
    (card.tap if person.touch else card.click)(position={"x": 12, "y": 40}, force=True)


def take_turn(person, state):
    """Gives up the leader and plays every card, which makes for a short game."""
    prompt = state["prompt"]
    kind, playable = prompt["kind"], hand(person).locator("[data-legal]")
    if kind == "Draw":
        person.press(person.board.locator(".kalua-deck [data-legal]").first)
    elif kind == "Lead":
        offered = {action["name"] for action in prompt["actions"]}
        person.press(button(person, "Sacrifice" if "sacrifice" in offered else "Do nothing"))
    elif kind == "Aim":
        person.press(button(person, "Strike").first)
    elif kind == "Ward":
        person.press("Use an amulet")
    elif kind == "Discard":
        for index in range(prompt["actions"][0]["choice"]["least"]):
            corner(person, playable.nth(index))
        person.press(person.prompt_bar.get_by_role("button", name="Done"))
    elif playable.count():
        corner(person, playable.first)
        person.press(person.page.get_by_role("dialog").get_by_role("button", name="Play it").first)
    else:
        person.press(person.board.locator(".kalua-deeds .kalua-go"))


def test_a_whole_game(visit):
    host = visit("Host")
    table = RiggedTable(visit, host, ["North", "South"], first_choice, atheists=1)
    table.play(take_turn, until=asks("Lead"))
    host.check("kalua-start")
    table.play(take_turn, until=asks("Aim"))
    host.screenshot("kalua-middle")
    result = table.play(take_turn)["result"]
    expect(host.page.locator(".final-scores")).to_contain_text("Families that died")
    host.check("kalua-end")
    assert sum(map(bool, result["scores"])) <= 1


def test_a_card_is_explained_and_bought_and_a_believer_converted_on_a_phone(visit):
    host = visit("Host", phone=True, dark=True, motion=True)
    table = RiggedTable(visit, host, ["North", "East", "South", "West"], first_choice, dealt=True)
    table.play(take_turn, until=asks("Lead"))
    host.check("kalua-leader")
    corner(host, hand(host).get_by_role("button").last)
    expect(host.page.get_by_role("dialog")).to_contain_text("You can't play a card just now.")
    host.screenshot("kalua-card")
    host.page.keyboard.press("Escape")

    host.press(button(host, "Bonuses:"))
    host.move(lambda _: host.press("Buy"))
    expect(hand(host).get_by_role("button")).to_have_count(
        len(host.state()["view"]["religions"][0]["hand"])
    )
    expect(host.log).to_contain_text("Host buys")

    host.press(button(host, "Convert a believer"))
    host.move(lambda _: host.press(button(host, "Visit East")))
    expect(host.log).to_contain_text("Host's leader visits East.")
    table.await_host()
    corner(host, hand(host).locator("button:not([data-legal])").last)
    expect(host.page.get_by_role("dialog")).to_contain_text("and you have 0.")
    host.page.keyboard.press("Escape")
    host.screenshot("kalua-answer")
