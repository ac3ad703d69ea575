"""All the Python in the authors' pages runs, and each game in them passes a short check."""

import ast
import importlib.util
import runpy
import sys
from random import Random

import pytest

import parlour
from parlour.studio.check import check
from parlour.testing import script, state
from tests.docs.pages import TUTORIALS, blocks, write_files

PAGES = ["authoring", "recipes", "spreadsheets"]
EXAMPLES = {
    f"{page}: {block.heading}" + (f" {at}" if block.heading in earlier else ""): (page, at)
    for page in PAGES
    for at, block in enumerate(blocks(page))
    for earlier in [[one.heading for one in blocks(page)[:at] if one.language == "python"]]
    if block.language == "python"
}


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Imports an example as a module, after the imports of those above it."""

    def run(name):
        page, at = EXAMPLES[name]
        above = "\n".join(block.code for block in blocks(page)[:at] if block.language == "python")
        imports = [ast.unparse(n) for n in ast.parse(above).body if isinstance(n, ast.ImportFrom)]
        file = write_files(page, tmp_path) / f"{page}_{at}.py"
        file.write_text("\n".join([*imports, blocks(page)[at].code]), encoding="utf-8")
        spec = importlib.util.spec_from_file_location(file.stem, file)
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, file.stem, module)
        spec.loader.exec_module(module)
        return module

    return run


def passes_check(game, games):
    report = check(game, games, 0, workers=1)
    assert not report.fault, f"{report.fault.trace}{report.fault}"
    assert report.unreached_actions == []


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_runs_and_its_game_has_no_fault(run, name):
    module = run(name)
    games = [
        kind
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, parlour.Game) and hasattr(kind, "about")
    ]
    page, at = EXAMPLES[name]
    assert len(games) == blocks(page)[at].code.count("about = About(")
    for game in games:
        passes_check(game, 4)


def test_the_migration_renames_its_field(run):
    saved = {"game": {"points": [1, 2]}}
    run("authoring: Updating a game").HighCard.migrations[1](saved)
    assert saved == {"game": {"tricks": [1, 2]}}


def test_a_drafted_hand_passes_to_the_left(run):
    match = parlour.start(run("recipes: Drafting").Draft, players=3, seed=1)
    first, *rest = match.view(0)["hands"][0]
    match.play(0, "keep", card=first)
    for seat in 1, 2:
        match.play(seat, next(iter(match.moves(seat))))
    assert match.view(1)["hands"][1] == rest


def test_a_campaign_goes_on_to_its_next_mission(run):
    voyage = run("recipes: A campaign").Voyage
    match = parlour.start(voyage)
    script(match, 6)
    match.play(0, "sail")
    assert state(parlour.start(voyage, carried={None: match.carried()})).mission == 2


@pytest.mark.parametrize("page", TUTORIALS)
def test_a_tutorials_game_passes_its_own_tests_and_a_check(page, tmp_path, monkeypatch):
    assert all(block.file for block in blocks(page) if block.language == "python")
    game = write_files(page, tmp_path / TUTORIALS[page]).name
    monkeypatch.chdir(tmp_path)
    tests = [v for k, v in runpy.run_path(f"test_{game}.py").items() if k.startswith("test_")]
    assert tests
    for test in tests:
        test()
    passes_check(game, 2)


def test_the_tutorials_reversi_agrees_with_the_bundled_one(tmp_path):
    taught = parlour.start(str(write_files("tutorial-reversi", tmp_path / "taught_reversi")))
    bundled, random = parlour.start("reversi"), Random(1)
    while bundled.active:
        (seat,) = taught.active
        squares = sorted(move.args["at"] for move in bundled.moves(seat))
        assert sorted(move.args["at"] for move in taught.moves(seat)) == squares
        at = random.choice(squares)
        for match in taught, bundled:
            match.play(seat, "place", at=at)
    assert taught.result.scores == bundled.result.scores
