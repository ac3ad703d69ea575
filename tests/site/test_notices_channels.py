"""What arrives at real receivers."""

import base64
import json
import re
from contextlib import closing

import pytest
from py_vapid import Vapid

from parlour.site.folder import CannotStart
from parlour.site.settings import Settings
from parlour.site.site import Site
from tests.site.clients import ok, refusal, start
from tests.site.timed import notified_server, subscribe, user_id
from tests.support import members
from tests.support.receivers import Browser, Hook, Mailbox
from tests.support.sql import query

SITE = "https://club.example"
MARKUP = "@everyone <!here> *a* [b](http://c.d)"


@pytest.fixture(scope="module")
def mailbox():
    with closing(Mailbox()) as mailbox:
        yield mailbox


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory, mailbox):
    args = ["--url", SITE, "--smtp", mailbox.url, "--mail-from", "games@club.example"]
    with notified_server(
        tmp_path_factory.mktemp("channels"), args=args, cluster=cluster
    ) as running:
        yield running


@pytest.fixture
def hook():
    with closing(Hook()) as hook:
        yield hook


def give_turn(server, person, other):
    table = start("tally", person, other)
    server.advance(seconds=20)
    return table


def channels(person):
    return ok(person.http.get("/api/me/channels"))["channels"]


def confirmed(person, mailbox, address):
    subscribe(person, "mail", address)
    [asking] = mailbox.take()
    proof = re.search(rf"{SITE}/mail/confirm#(\S+)", asking.get_content())[1]
    ok(person.http.post(f"/api/mail/{proof}/confirm"))


@pytest.mark.long("postgresql")
def test_a_push_is_signed_by_the_site_and_only_its_browser_can_read_it(server, host, friend, hook):
    key = ok(host.http.get("/api/push-key"))["key"]
    browser = Browser(hook.url)
    ok(host.http.post("/api/me/push", json=browser.subscription))
    server.advance(seconds=0)
    server.restart()
    table = give_turn(server, host, friend)
    shown = {"title": "Parlour", "body": "It's your turn in Tally.", "link": f"/tables/{table}"}
    # The greeting comes again if the restart cut its sending short.
    [posted] = [one for one in hook.take() if browser.decrypt(one) == shown]
    assert posted.headers["Content-Encoding"] == "aes128gcm"
    token, signer = re.fullmatch(r"vapid t=(.+),k=(.+)", posted.headers["Authorization"]).groups()
    assert signer == key
    signed, _, signature = token.rpartition(".")
    assert Vapid.from_raw_public(key.encode()).verify_token(signed.encode(), signature)
    claims = json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
    assert (claims["aud"], claims["sub"]) == (hook.origin, SITE)


def test_pushes_end_with_their_subscription_their_owner_or_their_sign_in(
    server, host, friend, hook
):
    subscription = Browser(hook.url).subscription
    hook.statuses += [410]
    ok(host.http.post("/api/me/push", json=subscription))
    server.advance(seconds=0)
    assert channels(host) == []
    for person in (host, friend):
        channel = ok(person.http.post("/api/me/push", json=subscription))["id"]
    server.advance(seconds=0)
    assert (len(channels(host)), len(channels(friend))) == (0, 1)
    ok(friend.http.post("/api/sign-out"))
    assert not query(server, "SELECT 1 FROM channels WHERE id = ?", channel)


@pytest.mark.parametrize(
    "keys", [{"p256dh": "AAAA"}, {"auth": "short"}, {"auth": "a b"}, {"auth": "é"}]
)
def test_keys_that_no_browser_made_are_refused(host, hook, keys):
    subscription = Browser(hook.url).subscription
    subscription["keys"] |= keys
    assert refusal(host.http.post("/api/me/push", json=subscription)) == (422, "bad_keys")


def test_discord_gets_no_mention_or_markup(server, arrive, friend, hook):
    person = arrive(MARKUP)
    subscribe(person, "discord", hook.url)
    table = give_turn(server, person, friend)
    sent = hook.take()[-1].json
    assert sent["allowed_mentions"] == {"parse": []}
    assert sent["content"].replace("\u200b", "^").splitlines() == [
        r"@^everyone \<!here\> \*a\* \[b\]\(http\:^//c.^d\)\:",
        f"It's your turn in Tally. <{SITE}/tables/{table}>",
    ]


def test_slack_gets_no_mention_or_markup(server, arrive, hook):
    subscribe(arrive(MARKUP), "slack", hook.url)
    [posted] = hook.take()
    assert (posted.json["mrkdwn"], posted.json["link_names"]) == (False, False)
    name = posted.json["text"].replace("\u200b", "^").splitlines()[0]
    assert name == "@^everyone &lt;!here&gt; *a* [b](http:^//c.^d):"


def test_no_notice_is_mailed_until_the_address_is_confirmed(
    server, host, friend, stranger, mailbox
):
    subscribe(host, "mail", "first@example.org")
    [asking] = mailbox.take()
    proof = re.search(rf"{SITE}/mail/confirm#(\S+)", asking.get_content())[1]
    assert proof.partition(".")[2] not in host.http.get("/api/me/export").text
    assert refusal(host.http.post(f"/api/mail/{proof}x/confirm")) == (404, "bad_link")
    give_turn(server, host, friend)
    assert mailbox.take() == []
    ok(stranger.http.post(f"/api/mail/{proof}/confirm"))
    table = give_turn(server, host, friend)
    [mail] = mailbox.take()
    assert (mail["To"], mail["Subject"]) == ("first@example.org", "It's your turn in Tally.")
    assert mail["From"] == "Parlour <games@club.example>"
    assert f"{SITE}/tables/{table}" in mail.get_content()


def test_a_link_to_confirm_expires(server, host, mailbox):
    subscribe(host, "mail", "slow@example.org")
    proof = re.search(r"confirm#(\S+)", mailbox.take()[0].get_content())[1]
    server.advance(days=2.1)
    assert refusal(host.http.post(f"/api/mail/{proof}/confirm")) == (404, "bad_link")


def test_one_click_unsubscribes_but_following_the_link_does_not(
    server, host, friend, stranger, mailbox
):
    confirmed(host, mailbox, "leaving@example.org")
    give_turn(server, host, friend)
    [mail] = mailbox.take()
    path = dict(mail.raw_items())["List-Unsubscribe"].strip("<>").removeprefix(SITE)
    assert SITE + stranger.http.get(path).headers["location"] in mail.get_content()
    assert channels(host)
    ok(stranger.http.post(path, data={"List-Unsubscribe": "One-Click"}))
    give_turn(server, host, friend)
    assert (channels(host), mailbox.take()) == ([], [])


def test_a_busy_mail_server_is_tried_again_and_other_channels_are_not(
    server, host, friend, hook, mailbox
):
    confirmed(host, mailbox, "patient@example.org")
    subscribe(host, "slack", hook.url)
    hook.take()
    mailbox.replies += ["451 Later"]
    give_turn(server, host, friend)
    server.advance(minutes=5)
    assert (mailbox.replies, len(mailbox.take()), len(hook.take())) == ([], 1, 1)


def test_a_name_cannot_add_a_header(server, arrive, friend, mailbox):
    confirmed(friend, mailbox, "invited@example.org")
    name = "=?utf-8?q?=0D=0ABcc:_x?= é"
    arrive(name).create("tally", invite=[user_id(friend)])
    server.advance(seconds=0)
    [mail] = mailbox.take()
    assert mail["Bcc"] is None
    assert "=0D=0ABcc" in mail["Subject"]
    assert name in mail.get_content()


def test_an_address_cannot_be_flooded(server, arrive, mailbox):
    statuses = []
    for person in [arrive("Member") for _ in range(4)]:
        members.enrol(server, user_id(person))
        body = {"kind": "mail", "address": "flooded@example.org"}
        statuses.append(person.http.post("/api/me/channels", json=body).status_code)
    server.advance(seconds=0)
    assert (statuses, len(mailbox.take())) == ([200, 200, 200, 429], 3)


@pytest.mark.parametrize("address", ["nobody", "a@b.org\r\nBcc: c@d.org", "a@b.org, c@d.org"])
def test_what_is_not_one_address_is_refused(server, host, address):
    members.enrol(server, user_id(host))
    reply = host.http.post("/api/me/channels", json={"kind": "mail", "address": address})
    assert (*refusal(reply), reply.json()["field"]) == (422, "bad_address", "address")


@pytest.mark.parametrize(
    ("change", "names"),
    [
        ({"smtp": "user:hunter2@mail.example"}, "--smtp"),
        ({"mail_from": None}, "--mail-from"),
        ({"url": None}, "--url"),
        ({"url": "https://club.example/games"}, "--url"),
    ],
)
def test_a_site_does_not_start_with_half_of_its_mail_settings(tmp_path, change, names):
    whole = {"smtp": "smtp://mail.example", "mail_from": "a@club.example", "url": SITE}
    with pytest.raises(CannotStart, match=names) as refused:
        Site(Settings(data=tmp_path, **whole | change))
    assert "hunter2" not in str(refused.value)
