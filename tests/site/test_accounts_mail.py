import re
from contextlib import closing

import pytest

from tests.site.clients import ok, refusal
from tests.site.test_accounts import sign_in, sign_up
from tests.support.receivers import Mailbox
from tests.support.server import Server
from tests.support.sql import everything_stored

SITE = "https://club.example"


@pytest.fixture(scope="module")
def mailbox():
    with closing(Mailbox()) as mailbox:
        yield mailbox


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory, mailbox):
    mailbox.take()
    args = ["--url", SITE, "--smtp", mailbox.url, "--mail-from", "games@club.example"]
    with Server(
        tmp_path_factory.mktemp("mail"), args=args, movable_clock=True, cluster=cluster
    ) as running:
        yield running


def delivered(server, mailbox, seconds=1):
    server.advance(seconds=seconds)
    return mailbox.take()


def link_in(mail, path="welcome"):
    return re.search(rf"{SITE}/{path}#(\S+)", mail.get_content())[1]


def test_an_invitation_is_mailed_or_else_handed_to_the_admin(admin, mailbox, stranger):
    def invite(address):
        return admin.http.post("/api/admin/invitations", json={"mail": address})

    assert refusal(invite("two@example.org, three@example.org")) == (422, "bad_address")
    assert ok(invite("friend@example.org"))["mailed"]
    [mail] = mailbox.take()
    assert (mail["To"], mail["List-Unsubscribe"]) == ("friend@example.org", None)
    ok(sign_up(stranger, link=link_in(mail)))
    mailbox.replies.append("451 Not now")
    failed = ok(invite("friend@example.org"))
    assert not failed["mailed"]
    assert failed["url"].startswith(f"{SITE}/welcome#")


def test_a_reset_goes_only_to_a_confirmed_address_and_is_retried(server, mailbox, host, stranger):
    def forget(username):
        return stranger.http.post("/api/forgotten", json={"username": username})

    channel = {"kind": "mail", "address": "host@example.org"}
    ok(host.enrol().http.post("/api/me/channels", json=channel))
    [asking] = delivered(server, mailbox)
    assert ok(forget(host.username)) == ok(forget("nobody-has-this"))
    assert delivered(server, mailbox) == []

    assert host.http.post(f"/api/mail/{link_in(asking, 'mail/confirm')}/confirm").is_success
    delivered(server, mailbox)
    mailbox.replies.append("451 Not now")
    ok(forget(host.username.upper()))
    assert delivered(server, mailbox) == []
    [mail] = delivered(server, mailbox, seconds=60)
    assert mail["To"] == "host@example.org"
    assert link_in(mail).encode() not in everything_stored(server)
    reset = {"link": link_in(mail), "password": "another password"}
    ok(stranger.http.post("/api/links/use", json=reset))
    ok(sign_in(stranger, host.username, "another password"))
    assert [forget(host.username).status_code for _ in range(4)] == [200, 200, 200, 429]
