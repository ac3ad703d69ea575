"""Update breaks running games: a server comes back with other rules than it stopped with."""

import pytest

from tests.site.clients import GAMES, ok, refusal, start
from tests.support.server import Server

FIRST = (GAMES / "tally.py").read_text(encoding="utf-8")
STRICTER = FIRST.replace("Number(1, 3,", "Number(1, 2,").replace("+= amount", "+= 2 * amount")
RESHAPED = STRICTER.replace("totals", "counts").replace(
    "    options: Rules\n",
    """    version = 2
    migrations = {1: lambda saved: saved["game"].update(counts=saved["game"].pop("totals"))}
    options: Rules
""",
)
UNMIGRATED = FIRST.replace("totals: list[int]", "totals: list[str]")


def replay(person, table, field):
    def frame(seq):
        return ok(person.http.get(f"/api/tables/{table}/replay/0", params={"seq": seq}))

    frames = [frame(seq) for seq in range(1, frame(1)["last"] + 1)]
    return [(f["table"]["view"][field], f["table"]["result"], f["entry"]) for f in frames]


@pytest.mark.long("postgresql")
def test_update_breaks_running_games(tmp_path, arrive, cluster):
    rules = tmp_path / "tally.py"
    rules.write_text(FIRST, encoding="utf-8")
    with Server(
        tmp_path, cluster=cluster, games=[rules], env={"PYTHONDONTWRITEBYTECODE": "1"}
    ) as server:

        def install(source):
            server.stop()
            rules.write_text(source, encoding="utf-8")
            server.start()

        host, friend = arrive("Host", server), arrive("Friend", server)
        admin = arrive("Admin", server).enrol(admin=True)
        finished = start("tally", host, friend, options={"goal": 6})
        running, stranded = (start("tally", host, friend, options={"goal": 9}) for _ in range(2))
        for table in (finished, finished, running):
            host.move(table, "add", amount=3)
        as_played = replay(friend, finished, "totals")
        assert as_played[-1][1]["scores"] == [6, 0]
        unsent = host.answer(running, "add", amount=1)

        install(STRICTER)
        assert replay(friend, finished, "totals") == as_played
        ok(host.post(running, "moves", **unsent))
        forbidden = host.post(running, "moves", **host.answer(running, "add", amount=3))
        assert refusal(forbidden) == (422, "illegal_move")
        assert host.look(running)["view"]["totals"] == [5, 0]

        install(RESHAPED)
        assert replay(friend, finished, "counts") == as_played
        host.do(running, "undo")
        host.move(running, "add", amount=2)
        host.move(running, "add", amount=1)
        assert host.look(running)["result"]["scores"] == [9, 0]
        assert [view[0] for view, _, _ in replay(friend, running, "counts")] == [0, 3, 5, 3, 7, 9]
        assert ok(host.post(finished, "play-on", seq=2, seat=0))["view"]["counts"] == [3, 0]

        install(UNMIGRATED)
        for path in ("", "/replay/0"):
            reply = host.http.get(f"/api/tables/{stranded}{path}")
            assert refusal(reply) == (409, "game_unavailable")
        assert admin.http.post(f"/api/admin/tables/{stranded}/close", json={}).is_success
        mine = ok(host.http.get("/api/tables"))["mine"]
        assert [table["status"] for table in mine if table["id"] == stranded] == ["finished"]
