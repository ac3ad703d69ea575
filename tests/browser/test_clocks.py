"""Clocks, leavers, notices and the installable app, in a browser."""

import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.site.timed import notified_server
from tests.support import members
from tests.support.receivers import Hook, Mailbox


@pytest.fixture(scope="module")
def mailbox():
    with closing(Mailbox()) as mailbox:
        yield mailbox


@pytest.fixture(scope="module")
def server(tmp_path_factory, mailbox):
    args = ["--url", "https://club.example", "--smtp", mailbox.url, "--mail-from", "a@club.example"]
    with notified_server(tmp_path_factory.mktemp("clocks"), args=args) as running:
        yield running


def seated(host, friend, clock):
    table = host.post("/api/tables", game="reversi", players=2, clock=clock)["id"]
    friend.post(f"/api/tables/{table}/join")
    return table


def test_only_the_active_clock_ticks_and_by_the_servers_time(server, visit):
    server.advance(days=3)
    host, friend = visit("Host", dark=True), visit("Friend")
    host.open(seated(host, friend, {"speed": "slow"}))
    running, stopped = (host.panel(seat).get_by_role("timer") for seat in (0, 1))
    expect(running).to_have_text(re.compile(r"Time left: \d+:\d\d$"))
    before = running.inner_text(), stopped.inner_text()
    expect(running).not_to_have_text(before[0], use_inner_text=True)
    assert stopped.inner_text() == before[1]
    host.check("clock-live")


@pytest.mark.long
def test_a_turn_based_table_goes_on_with_a_substitute(server, visit):
    host, friend, third = (
        visit("Host", phone=True),
        visit("Friend", phone=True, dark=True),
        visit("Third"),
    )
    host.page.goto("/games/reversi")
    host.page.get_by_label("Clock", exact=True).select_option("2 moves a day")
    host.page.get_by_label("Playing hours").check()
    host.page.get_by_label("Time zone").select_option("Europe/Paris")
    host.page.get_by_label("Reputation needed").select_option("65 or more")
    host.check("clock-form")
    host.press("Play with friends")
    expect(host.page.locator(".table-options")).to_contain_text("Europe/Paris")
    table = host.state()["id"]
    host.page.goto("about:blank")
    friend.post(f"/api/tables/{table}/join")
    friend.open(table)
    server.advance(days=2)
    expect(friend.panel(0)).to_contain_text("Out of time")
    expect(friend.log).to_contain_text("Host is out of time.")
    friend.check("clock-late")
    friend.press("Find a substitute")
    third.open(table)
    expect(third.page.get_by_role("button", name="Take this seat")).to_be_visible()
    third.check("clock-offer")
    third.press("Take this seat")
    third.await_turn()
    expect(friend.panel(0)).to_contain_text("Standing in")
    expect(friend.log).to_contain_text("Former player 1 is out of time.")
    expect(friend.log).to_contain_text("Third sits down as a substitute.")
    expect(friend.page.get_by_role("button", name="Expel")).to_have_count(0)

    host.page.goto("/")
    host.press(host.page.get_by_role("link", name="1 new notice"))
    expect(
        host.page.get_by_role("link", name="A substitute has your seat in Reversi.")
    ).to_be_visible()
    expect(host.page.get_by_role("link", name="Notices", exact=True)).to_be_visible()
    host.check("notices")

    third.press("Table menu")
    third.check("clock-menu")
    third.press("Leave my seat to a bot")
    third.press("Leave")
    friend.await_turn()
    expect(third.page.get_by_text("Watching")).to_be_visible()


def test_a_member_sets_up_notices_and_a_holiday(server, visit, mailbox):
    member = visit("Member", phone=True)
    page = member.page
    members.enrol(server, page.request.get("/api/me").json()["id"])
    page.goto("/settings/notices")
    page.get_by_label("Mail address").fill("member@nowhere")
    member.press("Mail me a link to confirm")
    expect(page.get_by_label("Mail address")).to_have_accessible_description(
        "That is not a mail address."
    )
    member.check("notice-settings-empty")
    page.get_by_label("Mail address").fill("member@example.org")
    member.press("Mail me a link to confirm")
    with closing(Hook()) as hook:
        page.get_by_label("Webhook address").fill(hook.url)
        member.press("Add the webhook")
        expect(page.get_by_text("Discord, at 127.0.0.1")).to_be_visible()
        server.advance(seconds=0)
        assert len(hook.take()) == 1
    page.get_by_label("Quiet hours").check()
    member.press("Save")
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert page.request.get("/api/me/channels").json()["timetable"]["quiet_from"] == 22 * 60
    member.check("notice-settings")
    page.set_viewport_size({"width": 1440, "height": 900})
    page.emulate_media(color_scheme="dark")
    member.check("notice-settings")

    page.goto(re.search(r"/mail/confirm#\S+", mailbox.take()[0].get_content())[0])
    member.press("Confirm my address")
    expect(page.get_by_role("heading", level=1)).to_have_text("Your address is confirmed.")
    member.check("mail-confirmed")

    page.goto("/settings/holiday")
    day = page.evaluate(
        "at => new Date(at).toISOString().slice(0, 10)", server.now() + 5 * 86_400_000
    )
    page.get_by_label("Last day").fill(day)
    member.check("holiday")
    member.press("Go on holiday")
    expect(page.get_by_text("You are away from")).to_be_visible()


def test_the_app_can_be_installed_shows_pushes_and_keeps_only_an_offline_page(server, visit):
    person = visit("Host", phone=True, worker=True)
    page = person.page
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda e: registrations.extend(e["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    page.goto("/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert devtools.send("Page.getAppManifest")["errors"] == []
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

    push = {"title": "Parlour", "body": "It's your turn in Reversi.", "link": "/tables/x"}
    to = {"origin": server.url, "registrationId": registrations[-1]["registrationId"]}
    # Chromium without a window can't show a notification, so this catches the request for one.
    [worker] = page.context.service_workers
    worker.evaluate("""() => {
      self.shown = new Promise((resolve) => {
        setTimeout(resolve, 30000);
        registration.showNotification = async (title, { body, tag }) =>
          resolve({ title, body, link: tag });
      });
    }""")
    devtools.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(push)})
    assert worker.evaluate("self.shown") == push

    page.reload()
    kept = (
        "caches.open('parlour').then((cache) => cache.keys()).then((all) => all.map((r) => r.url))"
    )
    assert page.evaluate(kept) == [f"{server.url}/offline"]
    person.tolerate("ERR_CONNECTION|ERR_EMPTY|ERR_FAILED|ERR_SOCKET")
    server.kill()
    page.goto("/notices")
    expect(page.get_by_role("heading")).to_have_text("The site can't be reached")
    person.check("offline")
    server.start()
    person.press(page.get_by_role("link", name="Try again"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Notices")
