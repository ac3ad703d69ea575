import os
import re
from pathlib import Path

import pytest

from tests.site.clients import GAMES, eventually, start
from tests.support.server import Server
from tests.support.sql import query


def running(pid):
    try:
        os.kill(pid, 0)
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except ProcessLookupError:
        return False
    except FileNotFoundError:  # No /proc here, or it has just gone.
        return True


def thinker(server):
    return int(eventually(lambda: re.findall(r"thinking in process (\d+)\n", server.output))[-1])


@pytest.mark.parametrize("seat", [0, 1])
def test_one_person_plays_reversi_against_a_bot_in_either_seat(server, host, seat):
    table = host.create("reversi", seat=seat, bots=["strong"])
    page = host.open(table)
    while page.table["result"] is None:
        if prompt := page.table["prompt"]:
            args = {"at": prompt["actions"][0]["choice"]["options"][0]}
            key = str(prompt["id"])
            move = {"key": key, "decision": prompt["id"], "action": "place", "args": args}
            assert page.play(move)["type"] == "ack"
        else:
            page.next()
    assert page.table["seats"][1 - seat]["bot"] == "strong"
    assert table not in server.output
    assert query(server, "SELECT * FROM bot_turns WHERE table_id = ?", table) == []


def test_several_bots_answer_a_sealed_bid(host):
    table = start("bids", host, bots=["easy", "random"])
    for _ in range(3):
        eventually(lambda: host.look(table)["prompt"])
        host.move(table, "bid", amount=5)
    eventually(lambda: host.look(table)["result"])
    assert host.look(table)["seq"] == 10


@pytest.mark.parametrize(("mood", "logged"), [("raise", "raised an error"), ("crash", "crashed")])
def test_a_failing_bot_plays_a_random_move(server, host, mood, logged):
    table = start("moody", host, bots=["strong"], options={"mood": mood})
    host.move(table, "pick", side="left")
    eventually(lambda: host.look(table)["result"])
    assert f"{table} (moody) {logged}, so it plays a random move" in server.output


@pytest.mark.long("postgresql")
def test_a_bots_turn_survives_a_kill_and_its_process_does_not(tmp_path, arrive, cluster):
    server = Server(
        tmp_path, cluster=cluster, games=[GAMES / "moody.py"], env={"PARLOUR_BOT_GRACE": "600"}
    )
    with server:
        host = arrive("Host", at=server)
        table = start("moody", host, bots=["strong"], options={"mood": "hang"})
        host.move(table, "pick", side="left")
        stuck = thinker(server)
        server.kill()
        eventually(lambda: not running(stuck))

        server.start()
        stuck = thinker(server)  # Though nobody has opened the table.
        assert server.stop() == 0
        assert not running(stuck)
        assert query(server, "SELECT table_id, seat FROM bot_turns") == [(table, 1)]

    with Server(
        tmp_path, cluster=cluster, games=[GAMES / "moody.py"], env={"PARLOUR_BOT_GRACE": "0.5"}
    ) as server:
        eventually(lambda: not query(server, "SELECT * FROM bot_turns"))
        assert "took too long, so it plays a random move" in server.output
        assert query(server, "SELECT seat FROM history ORDER BY seq") == [(None,), (0,), (1,)]


@pytest.mark.long("postgresql")
def test_a_thinking_process_goes_away_when_idle_and_comes_back(tmp_path, arrive, cluster):
    with Server(
        tmp_path, cluster=cluster, games=[GAMES / "moody.py"], env={"PARLOUR_BOT_IDLE": "0"}
    ) as server:
        host = arrive("Host", at=server)
        for _ in range(2):
            table = start("moody", host, bots=["strong"], options={"mood": "chatter"})
            host.move(table, "pick", side="left")
            eventually(lambda table=table: host.look(table)["result"])
            eventually(lambda: not running(thinker(server)))
        assert "random move" not in server.output
