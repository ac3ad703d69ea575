import csv
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from typer.testing import CliRunner

import parlour
from parlour.cli import app
from parlour.studio.simulate.estimates import Mean, Share

# Seat 1 starts. A seat wins if its die beats the other's; the starter adds `edge`.
RULES = """
from typing import Literal
from parlour import *

class Charm(Component):
    bonus: int

LUCKY, DUD = Charm("lucky", "=Lucky <b>", 6), Charm("dud", "Dud", 0)

class Rules(Options):
    edge: Literal[0, 20] = EDGE

class Duel(Game):
    about = About("Duel", players=[2])
    options: Rules
    rolls: list[int] = []

    def setup(self):
        self.rolls = [self.chance.roll(), self.chance.roll() + self.options.edge]
        return [Choose(1), Choose(0), End()]

    def factions(self):
        return ["foxes", "geese"]

class Choose(Decision):
    @action(charm=lambda self, g: One([LUCKY, DUD]))
    def wear(self, g, charm):
        g.rolls[self.seat] += charm.bonus

class End(Step):
    def run(self, g):
        return Finish(g.rolls)
"""


@pytest.fixture(scope="module")
def duel(tmp_path_factory):
    """Two versions, in folders of one name."""
    paths = []
    for edge in ("0", "20"):
        folder = tmp_path_factory.mktemp("version") / "duel"
        folder.mkdir()
        (folder / "rules.py").write_text(RULES.replace("EDGE", edge))
        paths.append(str(folder))
    return paths


def run(*arguments, workers=1):
    return CliRunner().invoke(app, ["simulate", *arguments, "--workers", str(workers)])


def simulate(*arguments, workers=1):
    return json.loads(run(*arguments, "--json", workers=workers).stdout)


def rows(findings, name):
    (section,) = [section for section in findings["sections"] if section["name"] == name]
    return {row["label"]: row for row in section["rows"]}


def test_json_has_wins_for_each_bot_and_draws():
    found = simulate("reversi", "--bots", "random,strong", "--games", "4", "--iterations", "8")
    assert (found["wins"], found["draws"]) == ([0, 4], 0)


def test_it_finds_a_first_players_advantage_by_seat_faction_and_option(duel):
    found = simulate(duel[0], "--games", "400", "--vary", "edge")
    fair, unfair = rows(found, "options").values()
    assert fair["low"] < 0.5 < fair["high"]
    assert (unfair["label"], unfair["value"]) == ("edge=20", 1)
    first = rows(found, "first")["first to move"]["value"]
    assert (
        first
        == rows(found, "seats")["seat 1"]["value"]
        == rows(found, "factions")["geese"]["value"]
    )
    assert sum(found["wins"]) + found["draws"] == 400
    assert (rows(found, "length")["moves"]["value"], found["lengths"]) == (2, {"2": 400})


def test_it_finds_a_strong_card_and_one_that_good_players_never_choose(duel):
    lucky, dud = rows(simulate(duel[0], "--games", "200"), "cards").values()
    assert (dud["label"], lucky["low"] > 0.6, dud["high"] < 0.4) == ("Dud", True, True)
    found = simulate(duel[0], "--bots", "strong", "--games", "20", "--iterations", "20")
    never = rows(found, "never")
    assert (list(never), never["Dud"]["count"]) == (["Dud"], 40)
    assert 0 < never["Dud"]["high"] < 0.1


def test_two_versions_stand_side_by_side(duel):
    shown = run(duel[0], "--against", duel[1], "--games", "60").stdout
    assert "differs" in shown.split("Wins of the first player")[1].split("Wins by seat")[0]
    assert "differs" not in shown.split("Length of a game")[1].split("Scores")[0]


def test_a_game_in_the_present_folder_is_called_by_the_folders_name(duel, monkeypatch):
    monkeypatch.chdir(duel[0])
    assert simulate(".", "--bots", "random,random", "--games", "2")["game"] == "duel"


def test_one_seed_gives_one_result_on_any_number_of_cores():
    arguments = ("saddle", "--bots", "easy,random", "--games", "4", "--iterations", "2")
    assert simulate(*arguments, workers=2) == simulate(*arguments)
    assert simulate(*arguments, "--seed", "1") != simulate(*arguments)


def test_names_stay_text_in_a_spreadsheet_and_in_the_report(duel, tmp_path):
    sheet, report = tmp_path / "figures.csv", tmp_path / "report.html"
    run(duel[0], "--games", "20", "--csv", str(sheet), "--html", str(report))
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        assert "'=Lucky <b>" in [row["label"] for row in csv.DictReader(file)]
    page = report.read_text()
    assert ("=Lucky &lt;b&gt;" in page, "<svg" in page) == (True, True)
    assert not any(word in page for word in ("<b>", "<script", "http"))


def test_recorded_games_replay_to_their_results(tmp_path):
    run("saddle", "--games", "3", "--record", str(tmp_path / "games.jsonl"))
    games = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    assert len(games) == 3
    for game in games:
        match = parlour.start(game["game"], 2, bytes.fromhex(game["seed"]), game["options"])
        for move in game["moves"]:
            match.play(move["seat"], move["action"], **move["args"])
        assert match.result.scores == game["result"]["scores"]


def test_an_interrupt_keeps_what_has_been_played(tmp_path):
    record = tmp_path / "games.jsonl"
    command = ["simulate", "reversi", "--games", "20000", "--json", "--record", str(record)]
    with subprocess.Popen(
        [sys.executable, "-m", "parlour.cli", *command, "--workers", "2"],
        stdout=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),  # noqa: PLW1509
    ) as process:
        while process.poll() is None and not (record.exists() and record.stat().st_size):
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        found = json.load(process.stdout)
    assert found["interrupted"]
    assert 0 < found["games"] == sum(found["wins"]) + found["draws"] < 20000


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--bots", "genius"], "There is no bot 'genius'"),
        (["--players", "3"], "Reversi is for 2 players"),
        (["--vary", "size"], "There is no option 'size'"),
        (["--option", "size"], "NAME=VALUE"),
        (["--html", "no/such/folder.html"], "No such file"),
    ],
)
def test_a_bad_request_is_refused_before_any_game(arguments, reason):
    ran = run("reversi", "--games", "1000000", *arguments)
    assert (ran.exit_code, reason in ran.stderr) == (1, True)


def test_intervals_match_the_textbook():
    share, mean = Share(), Mean()
    share.add(81, 263)
    for value in (2, 4, 4, 4, 5, 5, 7, 9):
        mean.add(value)
    assert str(share.estimate("")) == "30.8% (25.5% to 36.6%)"
    assert str(mean.estimate("")) == "5.0 (3.5 to 6.5)"
