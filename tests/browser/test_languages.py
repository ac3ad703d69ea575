"""Each reader in their own language, no text that bypasses translation, and right to left."""

import re
import time
from contextlib import contextmanager
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from parlour.engine import shelf
from parlour.languages.pseudo import LONG, RIGHT_TO_LEFT
from parlour.web.routes.pages import _PAGES
from tests.browser.visitor import PATIENCE_MS, PHONE, Visitor, start_game
from tests.support import members
from tests.support.server import Server

# No name has a Latin letter, and neither has the made-up language, so any word is a leak.
# Addresses, time zones and the games' notation are not words.
NORTH, SOUTH = "Север", "Юг"
NOT_WORDS = re.compile(
    r"Parlour|member-\S+|\S+://\S+|\b[A-Z]\w+/[A-Z][\w/ -]+|\b[A-Z]{3}\b|\S*\d\S*"
)
AFTER_EFFECTS = """new Promise((done) =>
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done, 20))))"""
FOLLOW = """(path) => {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}"""
MOVES = 3
PLAIN_TEXT = """() => {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest("noscript, style, pre, code, [translate=no]")) continue;
    for (const name of ["aria-label", "aria-description", "title", "alt", "placeholder"]) {
      texts.push(element.getAttribute(name) ?? "");
    }
    for (const node of element.childNodes) {
      if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    }
  }
  return texts;
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        # Making it up reads all the site's source, which a page on a busy machine won't wait for.
        urlopen(f"{running.url}/api/translations?language={RIGHT_TO_LEFT}").close()
        yield running


def speak(person, tag):
    assert person.page.request.put("/api/me/language", data={"language": tag}).ok
    person.page.add_init_script(f"localStorage['parlour.language'] = '\"{tag}\"'")
    return person


def untranslated(person):
    texts = person.page.evaluate(PLAIN_TEXT)
    return {text for text in texts if re.search("[A-Za-z]{3}", NOT_WORDS.sub("", text))}


def faults(person, name):
    person.screenshot(f"rtl-{re.sub(r'[^a-z_]+', '-', name)}")
    html = person.page.evaluate("[document.dir, document.documentElement.scrollWidth]")
    found = {f"{name}: {text!r}" for text in untranslated(person)}
    fits = html == ["rtl", PHONE["viewport"]["width"]]
    return found if fits else found | {f"{name} is {html[0]} and {html[1]} px wide"}


@contextmanager
def loading(page):
    """Ends once the page has stopped asking for things: "networkidle", without its half second."""
    answered = {}
    listeners = {
        "request": lambda request: answered.setdefault(request, False),
        "response": lambda response: answered.update({response.request: True}),
        "requestfailed": lambda request: answered.update({request: True}),
    }
    for event, listener in listeners.items():
        page.on(event, listener)
    yield
    deadline, before = time.monotonic() + PATIENCE_MS / 1000, None
    while before != answered or not all(answered.values()):
        assert time.monotonic() < deadline, answered
        before = dict(answered)
        page.evaluate(AFTER_EFFECTS)
    for event, listener in listeners.items():
        page.remove_listener(event, listener)


def go(page, path):
    """As a link does, once the app is there. That costs much less than loading it again."""
    with loading(page):
        if page.url == "about:blank":
            page.goto(path)
        else:
            page.evaluate(FOLLOW, path)
        page.wait_for_selector("h1", state="attached")


def look(person, path):
    """Open a page, with all that is folded away in it."""
    go(person.page, path)
    person.page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true })")
    return faults(person, path)


def test_text_that_bypasses_translation_is_found(visit):
    person = visit(phone=True)
    person.page.goto(f"/?language={RIGHT_TO_LEFT}")
    expect(person.page.locator(".box").first).to_be_visible()
    assert faults(person, "home") == set()
    person.page.evaluate("""document.querySelector("main").insertAdjacentHTML("beforeend",
      '<p title="A title" aria-label="A label">Some words</p><hr width="500">')""")
    assert untranslated(person) == {"A title", "A label", "Some words"}
    assert any("px wide" in fault for fault in faults(person, "home"))


def test_every_page_is_translated_and_holds_right_to_left(visit, server):
    admin, friend = speak(visit(NORTH, phone=True), RIGHT_TO_LEFT), visit(SOUTH)
    me = admin.page.request.get("/api/me").json()["id"]
    members.enrol(server, me, admin=True)
    finished = admin.post("/api/tables", game="reversi", players=2)["id"]
    friend.post(f"/api/tables/{finished}/join")
    friend.post(f"/api/tables/{finished}/concede", key="leaving")
    waiting = admin.post("/api/tables", game="hearts", players=4, bots=["random"])["id"]
    friend.post("/api/tables", game="saddle", players=2, invite=[me])
    terms = {"name": NORTH, "game": "reversi", "clock": {"speed": "slow"}}
    season = admin.post("/api/admin/seasons", **terms, players=2, ends=2**32)["id"]
    cups = [admin.post("/api/admin/tournaments", **terms)["id"] for _ in range(2)]
    for person in (admin, friend):
        person.post(f"/api/tournaments/{cups[0]}/entry")
    admin.post(f"/api/admin/tournaments/{cups[0]}/rounds", round=1)
    examples = {
        "/games/{game:str}": ["/games/hearts"],
        "/tables/{table_id:str}": [f"/tables/{waiting}", f"/tables/{finished}", "/tables/none"],
        "/replays/{table_id:str}": [f"/replays/{finished}"],
        "/hotseat/{game:str}": ["/hotseat/hearts"],
        "/players/{user_id:str}": [f"/players/{me}"],
        "/tournaments/{tournament_id:str}": [f"/tournaments/{cup}" for cup in cups],
        "/seasons/{season_id:str}": [f"/seasons/{season}"],
        "/ladders/{game:str}": ["/ladders/reversi"],
        "/mail/{act:str}": ["/mail/confirm"],
    }
    found = set()
    for route in _PAGES:
        if route == "/kit":  # It is a part of the authors' manual, which is in English.
            continue
        if route.endswith("{section:str}"):  # The page before it links to each.
            links = admin.page.locator(f"main a[href^='{route.partition('{')[0]}']")
            examples[route] = links.evaluate_all("links => links.map((link) => link.pathname)")
            assert examples[route]
        for path in examples.get(route, [re.sub("{.*}", "none", route)]):
            found |= look(admin, path)
    visitor = visit(phone=True)
    for path in ("/sign-in", "/sign-up", "/welcome", "/settings"):
        found |= look(visitor, f"{path}?language={RIGHT_TO_LEFT}")
    assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize("game", shelf.ids())
@pytest.mark.long(but=("auntie",))
def test_every_table_is_translated_and_holds_right_to_left(visit, game):
    person = speak(visit(NORTH, phone=True), RIGHT_TO_LEFT)
    players = shelf.describe(game).players[0]
    table = person.post(
        "/api/tables", game=game, players=players, bots=["random"] * (players - 1), hints=True
    )["id"]
    found = look(person, f"/games/{game}")
    go(person.page, f"/tables/{table}")
    for number in range(MOVES):
        person.page.wait_for_selector(".table:is([data-state=my-turn], [data-state=over])")
        found |= faults(person, game)
        if person.settle() == "over":
            break
        hint = person.post(f"/api/tables/{table}/hint")
        move = {name: hint[name] for name in ("decision", "action", "args")}
        person.await_seq(person.post(f"/api/tables/{table}/moves", key=f"m{number}", **move)["seq"])
    openers = person.page.locator(".masthead-tools button:has(.roomy)").all()
    assert openers
    for opener in openers:
        with loading(person.page):
            opener.dispatch_event("click")
        found |= faults(person, f"{game} dialog")
        person.page.keyboard.press("Escape")
    person.page.request.post(f"/api/tables/{table}/concede", data={"key": "enough"})
    person.page.wait_for_selector(".table[data-state=over]")
    found |= faults(person, f"{game} end")
    assert not found, "\n".join(sorted(found))


def test_the_longer_made_up_language_reads_left_to_right(visit):
    person = visit(phone=True)
    person.page.goto(f"/games/reversi?language={LONG}")
    expect(person.page.get_by_role("heading", level=1)).to_have_text("Ŕééṽééŕšîî")
    person.check("long")


def test_half_translated_log(visit):
    """Each of two players gets the sentence and the card's name in their own language."""
    people = [speak(visit("North"), "fr"), speak(visit("South"), "de")]
    table = start_game("innovation", people)
    for person in people:
        prompt = person.state()["prompt"]
        card = prompt["actions"][0]["choice"]["options"][0]
        move = {"action": prompt["actions"][0]["name"], "args": {"card": card}}
        person.post(f"/api/tables/{table}/moves", key="first", decision=prompt["id"], **move)
    name = shelf.components("innovation")["Card"][card]["name"]
    for person, tag, line in zip(people, ["fr", "de"], ["South pose", "South spielt"], strict=True):
        page = person.page.request.get(f"/api/games/innovation?language={tag}").json()
        entry = person.page.locator(".log li", has_text=line).last
        expect(entry).to_contain_text(page["translations"][name])


def test_the_browser_s_language_is_the_default_and_a_choice_outlasts_it(browser, server):
    with browser.new_context(base_url=server.url, locale="fr-CA", **PHONE) as context:
        person = Visitor(context, None, touch=True)
        page, html = person.page, person.page.locator("html")
        page.goto("/")
        expect(page.get_by_role("link", name="Dame de Pique", exact=True)).to_be_visible()
        expect(html).to_have_attribute("lang", "fr")
        person.press(page.get_by_role("button", name="Français"))
        expect(page.get_by_role("button", name="Español")).to_contain_text("par un modèle")
        person.check("languages")
        person.press(page.get_by_role("button", name="Español"))
        expect(page.get_by_role("link", name="Corazones", exact=True)).to_be_visible()
        person.post("/api/guests", name="North")
        with page.expect_response("**/api/me/language"):
            page.reload()
        expect(html).to_have_attribute("lang", "es")
        page.evaluate("localStorage.clear()")
        page.reload()
        expect(html).to_have_attribute("lang", "es")
        assert person.errors == []
