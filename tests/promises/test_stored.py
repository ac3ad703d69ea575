"""What users stored with a release opens, whole: each released format's folder is played on."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from parlour.store import migrations
from tests.promises.club import NAMES, Member, play, seen_by
from tests.support.server import Server

FOLDERS = sorted(Path(__file__).parent.glob("format_*"))


@pytest.fixture(scope="module", params=FOLDERS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture(scope="module")
def seen(folder):
    return json.loads((folder / "seen.json").read_text())


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def people(request, folder, tmp_path_factory):
    cluster = request.getfixturevalue("postgres") if request.param == "postgresql" else None
    server = Server(
        tmp_path_factory.mktemp("club"),
        args=["--no-rate-limits"],
        movable_clock=True,
        cluster=cluster,
    )
    server.data.mkdir()
    shutil.copy(folder / "parlour.db", server.data)
    if cluster:
        move = ["transfer", server.postgres, "--data", server.data]
        subprocess.run([sys.executable, "-m", "parlour.cli", *move], check=True)
    with server:
        yield (people := [Member(server, name) for name in NAMES])
        for person in people:
            person.close()


def only(old, new):
    """`new`, without the fields that a later release has added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: only(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [*map(only, old, new)]
    return new


def test_todays_format_has_a_folder():
    assert FOLDERS[-1].name == f"format_{int(migrations.REVISIONS[-1])}"


@pytest.mark.long("postgresql")
def test_it_shows_what_it_showed_then_replays_and_plays_on(people, seen):
    north, tables, [cup] = people[0], seen["tables"], seen["tournaments"]
    assert only(seen, seen_by(north, tables, cup)) == seen
    assert all(seen["ladders"].values())

    for table, then in tables.items():
        for seq in (then["seq"] // 2, then["seq"]):
            frame = north.get(f"tables/{table}/replay/{then['seat']}?seq={seq}")
            assert frame["last"] == then["seq"]
        assert only(then["view"], frame["table"]["view"]) == then["view"]
        if not then["result"]:
            play(table, people, 3, Random(1))
            assert north.look(table)["seq"] > then["seq"]

    [waiting] = [one for one in seen["tournaments"][cup]["pairings"] if not one["points"]]
    assert play(waiting["table_id"], people, 99, Random(1))
    north.server.advance(seconds=0)
    north.call("POST", f"admin/tournaments/{cup}/rounds", {"round": 2})
    assert north.get(f"tournaments/{cup}")["round"] == 2
