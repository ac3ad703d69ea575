"""Serving translations, and each person's language."""

import re
from contextlib import closing

import pytest

from tests.site.clients import ok, refusal, start
from tests.site.timed import notified_server, subscribe
from tests.support.receivers import Browser, Hook, Mailbox


@pytest.fixture(scope="module")
def mailbox():
    with closing(Mailbox()) as mailbox:
        yield mailbox


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory, mailbox):
    args = ["--url", "https://club.example", "--smtp", mailbox.url, "--mail-from", "a@club.example"]
    with notified_server(
        tmp_path_factory.mktemp("languages"), args=args, cluster=cluster
    ) as running:
        yield running


def test_languages_are_named_in_themselves_and_labelled(stranger):
    listed = ok(stranger.http.get("/api/languages"))
    assert [(one["name"], one["model_made"]) for one in listed] == [
        ("English", False),
        ("Deutsch", True),
        ("Español", True),
        ("Français", True),
    ]


def test_the_site_s_words_come_with_the_shelf_s_but_without_the_cards(stranger):
    found = ok(stranger.http.get("/api/translations?language=nl,fr-CA,en"))
    assert (found["language"]["tag"], found["texts"]["Hearts"]) == ("fr", "Dame de Pique")
    assert "Pottery" not in found["texts"]
    assert ok(stranger.http.get("/api/translations?language=../x,,"))["texts"] == {}


def test_a_game_comes_with_its_words_and_its_help_or_else_in_english(stranger):
    german = ok(stranger.http.get("/api/games/innovation?language=de"))
    assert (german["translations"]["Pottery"], "Epoche" in german["help"]) == ("Töpferei", True)
    dutch = ok(stranger.http.get("/api/games/innovation?language=nl"))
    assert dutch["translations"] == {}
    assert dutch["help"].startswith('<div lang="en" dir="ltr"><p>You lead')


@pytest.mark.parametrize("path", ["/api/translations", "/api/games/reversi"])
def test_a_browser_need_not_download_them_twice(stranger, path):
    first = stranger.http.get(f"{path}?language=es")
    kept = {"if-none-match": first.headers["etag"]}
    assert first.headers["cache-control"] == "no-cache"
    assert stranger.http.get(f"{path}?language=es", headers=kept).status_code == 304
    assert stranger.http.get(f"{path}?language=de", headers=kept).status_code == 200


def test_a_language_that_the_site_lacks_is_refused(host):
    assert refusal(host.http.put("/api/me/language", json={"language": "nl"})) == (
        422,
        "unknown_language",
    )
    assert ok(host.http.get("/api/me"))["language"] is None


def test_a_notice_leaves_in_its_reader_s_language(server, host, friend):
    ok(friend.http.put("/api/me/language", json={"language": "fr"}))
    with closing(Hook()) as hook:
        subscribe(friend, "slack", hook.url)
        hook.take()
        start("hearts", host, friend, bots=["random"])
        server.advance(seconds=61)
        texts = [posted.json["text"] for posted in hook.take()]
    assert any("À toi de jouer à Dame de Pique." in text for text in texts), texts


def test_one_player_s_mail_is_german_and_another_s_push_is_spanish(server, mailbox, host, friend):
    ok(host.http.put("/api/me/language", json={"language": "de"}))
    ok(friend.http.put("/api/me/language", json={"language": "es"}))
    subscribe(host, "mail", "host@example.org")
    [asking] = mailbox.take()
    assert asking["Subject"] == "Bestätige deine Adresse für Parlour"
    proof = re.search(r"confirm#(\S+)", asking.get_content())[1]
    ok(host.http.post(f"/api/mail/{proof}/confirm"))
    with closing(Hook()) as hook:
        browser = Browser(hook.url)
        ok(friend.http.post("/api/me/push", json=browser.subscription))
        start("hearts", host, friend, bots=["random"])
        server.advance(seconds=61)
        assert "Te toca en Corazones." in [browser.decrypt(push)["body"] for push in hook.take()]
    [mail] = mailbox.take()
    assert mail["Subject"] == "Du bist in Hearts am Zug."
    assert "Wenn du keine E-Mails mehr von Parlour möchtest:" in mail.get_content()
