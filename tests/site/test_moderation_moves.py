"""Free text in a game's moves."""

import pytest

from tests.site.clients import ok, refusal, start
from tests.support.sql import query

RUDE = 'Rude "words" \\ é'


def texts(reader, table):
    return {row["text"]: row["ref"] for row in ok(reader.http.get(f"/api/tables/{table}/texts"))}


def remove(admin, table, text):
    body = {"kind": "move", "ref": texts(admin, table)[text]}
    return admin.http.post("/api/admin/removals", json=body)


def all_shown(reader, table):
    """The table, its log, and every step of its replay."""
    steps = range(1, reader.look(table)["seq"] + 1)
    paths = ["", "/log", "/replay/mine/log", *(f"/replay/mine?seq={seq}" for seq in steps)]
    return "\n".join(str(ok(reader.http.get(f"/api/tables/{table}{path}"))) for path in paths)


@pytest.mark.long("postgresql")
def test_a_removed_text_is_in_no_view_log_or_replay_and_play_goes_on(server, admin, host, friend):
    table = start("captions", host, friend)
    host.move(table, "write", text="Kind")
    friend.move(table, "write", text=RUDE)
    for _ in range(12):  # Past the next keyframe.
        host.move(table, "vote", motto=RUDE)
        friend.move(table, "vote", motto="Kind")
    page = host.open(table)
    assert "RUDE" in all_shown(host, table)

    ok(host.http.post("/api/reports", json={"kind": "move", "ref": texts(host, table)[RUDE]}))
    waiting = ok(admin.http.get("/api/admin/reports"))["reports"]
    [report] = [report for report in waiting if report["table"] == table]
    assert (report["text"], report["author"]["id"]) == (RUDE, friend.id)
    ok(admin.http.post(f"/api/admin/reports/{report['id']}/uphold"))

    page.until("rewritten")
    assert page.table["view"]["mottoes"] == ["Kind", "[…]"]
    host.move(table, "vote", motto="[…]")
    assert host.look(table)["view"]["votes"] == {"Kind": 12, "[…]": 13}
    friend.move(table, "finish")
    for reader in (host, friend, admin):
        assert "rude" not in all_shown(reader, table).lower()
    assert "Rude" not in friend.http.get("/api/me/export").text
    assert "Rude" not in str(query(server, "SELECT move FROM history WHERE table_id = ?", table))
    assert list(texts(admin, table)) == ["Kind"]


def test_a_game_played_on_from_the_table_loses_the_text_too(admin, host, friend):
    table = start("captions", host, friend)
    host.move(table, "write", text=RUDE)
    friend.move(table, "finish")
    fork = ok(friend.post(table, "play-on", seq=2, seat=1))["id"]
    ok(remove(admin, table, RUDE))
    assert friend.look(fork)["view"]["mottoes"] == ["[…]"]


def test_a_secret_text_is_listed_only_after_the_game(admin, host, friend):
    table = start("captions", host, friend)
    host.move(table, "whisper", text="My secret")
    friend.move(table, "whisper", text="Animals")  # The board shows this word too.
    assert texts(friend, table) == texts(host, table) == texts(admin, table) == {}
    host.move(table, "finish")
    assert list(texts(friend, table)) == ["My secret"]


def test_removal_spares_other_texts_and_the_games_own_words(admin, host, friend):
    table = start("captions", host, friend)
    host.move(table, "write", text="write")
    friend.move(table, "write", text="I write well")
    host.move(table, "write", text="a")
    friend.move(table, "write", text="animals")
    ok(remove(admin, table, "write"))
    ok(remove(admin, table, "a"))
    assert host.look(table)["view"]["mottoes"] == ["[…]", "I write well", "[…2]", "animals"]
    assert host.log(table)["entries"][1]["events"][0]["says"]["text"] == "{seat} writes {text}."
    host.move(table, "finish")
    assert refusal(remove(admin, table, "animals")) == (409, "games_own_word")


def test_a_removal_never_leaves_a_position_that_fails_to_load(admin, host, friend):
    table = start("captions", host, friend)
    host.move(table, "write", text="Ranked")
    friend.move(table, "write", text="ranked")  # The outcome that the game is about to have.
    host.move(table, "finish")
    assert refusal(remove(admin, table, "ranked")) == (409, "games_own_word")
    other = start("captions", host, friend)
    host.move(other, "write", text="Ranked")
    friend.move(other, "finish")
    ok(remove(admin, other, "Ranked"))
    assert host.look(other)["view"]["mottoes"] == ["[…]"]
    assert host.look(other)["result"]["outcome"] == host.look(table)["result"]["outcome"]
