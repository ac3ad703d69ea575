"""The samples outside the authors' pages, which need a site, a game or a compiler around them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import parlour
from parlour.cli import app
from parlour.engine import shelf
from parlour.testing import log, script
from tests.docs.pages import DOCS, PAGES, TUTORIALS, blocks
from tests.site.clients import GAMES, Person, ok, patched, start
from tests.support.server import Server

ROOT = DOCS.parent
COVERED = {
    "python": {*TUTORIALS, "authoring", "recipes", "spreadsheets", "bots", "boards"}
    | {"hosting", "playing", "studio"},
    "js": {*TUTORIALS, "boards"},
    "tsx": {"new-game", "boards", "kit"},
    "css": {*TUTORIALS},
    "json": {"http-api"},
    "po": {"translating"},
    "csv": {"spreadsheets"},
}
AROUND_TSX = """
import { type BoardProps, CardBack, defineBoard, fly, Hand, Piece, PlayingCard, playingCardChips,
  Row, SquareGrid, slide, t, useEvents, useMove } from "parlour/kit";
import type { GameEvent, View } from "./types";
declare const view: View, seat: number;
"""
TYPES = """
export type View = { heaps: number[]; trick: string[]; hand: string[]; last: string[];
  board: Record<string, { id: string }> };
export type GameEvent = { kind: "Played" | "Drew"; seat: number; card: string };
"""


def samples(page, language):
    return [block.code for block in blocks(page) if block.language == language]


def test_every_kind_of_sample_on_every_page_has_a_test():
    found = {(block.language, page) for page in PAGES for block in blocks(page)}
    unrun = {(kind, page) for kind, page in found if page not in COVERED.get(kind, ())}
    assert {kind for kind, _ in unrun} <= {"sh", "text"}


def test_the_boards_samples_compile_against_the_kit(tmp_path):
    codes = samples("boards", "tsx") + samples("kit", "tsx")
    for at, code in enumerate(codes):
        (tmp_path / f"sample_{at}.tsx").write_text(("" if "import" in code else AROUND_TSX) + code)
    (tmp_path / "types.ts").write_text(TYPES)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    project = {"extends": str(ROOT / "tsconfig.json"), "include": ["*.tsx"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(project))
    tsc = [sys.executable, ROOT / "scripts/nodejs.py", ROOT / "node_modules/.bin/tsc"]
    done = subprocess.run([*tsc, "-p", tmp_path], capture_output=True, text=True, check=False)
    assert (len(codes), done.returncode, done.stdout) == (5, 0, "")


def test_the_studios_written_test_passes():
    game = str(ROOT / "tests/workbench/games/plunder")
    names = {"parlour": parlour, "script": script, "log": log, "GAME": game}
    exec(*samples("studio", "python"), names)
    names["test_a_six_wins_the_race"]()


def test_the_translation_is_accepted(tmp_path):
    rules = (GAMES / "tally.py").read_text(encoding="utf-8")
    [entry] = samples("translating", "po")
    (game := tmp_path / "sampled").mkdir()
    (game / "locale").mkdir()
    line = f"\nfrom parlour import translatable\nLINE = translatable({entry.splitlines()[0][6:]})\n"
    (game / "rules.py").write_text(rules + line, encoding="utf-8")
    (game / "locale/it.po").write_text(entry, encoding="utf-8")
    assert "it.po: 1 of" in CliRunner().invoke(app, ["translate", str(game)]).output


@pytest.fixture(scope="module")
def people(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), games=[GAMES / "fragile.py"]) as server:
        yield (both := [Person(server, "Host"), Person(server, "Friend")])
        for person in both:
            person.close()


def test_the_clock_is_taken_and_the_patch_applies(people):
    clock, patch = map(json.loads, samples("http-api", "json"))
    assert (
        people[0].look(people[0].create("reversi", clock=clock))["clock"].items() >= clock.items()
    )
    table = {"seq": 7, "prompt": {}, "view": {"totals": [2, 3]}}
    assert patched(table, patch) == {"seq": 8, "prompt": None, "view": {"totals": [5, 3]}}


def test_a_fault_is_run_again(people):
    host, table = people[0], start("fragile", *people)
    host.post(table, "moves", **host.answer(table, "step", how="raise"))
    [case] = (host.server.data / "faults").iterdir()
    shelf.add(GAMES / "fragile.py")
    [code] = samples("hosting", "python")
    with pytest.raises(parlour.RulesError, match="a secret in an error"):
        exec(code.replace("parlour-data/faults/CASE.json", case.as_posix()), {})


def test_a_bug_report_opens(people, tmp_path, monkeypatch):
    host, table = people[0], start("reversi", *people)
    bug = ok(host.post(table, "bugs", seq=host.move(table, "place", at="f5"), text="Odd"))
    admin = Person(host.server, "Admin").enrol(admin=True)
    file = admin.http.get(f"/api/admin/bugs/{bug['id']}/case").content
    admin.close()
    monkeypatch.chdir(tmp_path)
    Path("bug-k7m2p9x4qwer-31.json").write_bytes(file)
    exec(*samples("playing", "python"), names := {"parlour": parlour, "Path": Path})
    assert names["match"].view(0)["last"] == "f5"
