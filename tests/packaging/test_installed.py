"""Parlour, installed far from its checkout, serves a whole game."""

import os
import re
import shutil
import sys
import zipfile

import httpx
import pytest
from uv import find_uv_bin

from tests.packaging.checkout import ROOT, run, tracked_files
from tests.support.server import Server

UV = find_uv_bin()
LOCK = ROOT / "requirements.lock"
# The scratch copies take no setting from the checkout, a git hook or the make that runs the tests.
OURS = r"PYTHONPATH|VIRTUAL_ENV|PARLOUR_.*|GIT_(DIR|INDEX_FILE|WORK_TREE)|MAKE.*|ARGS"
ENV = {name: value for name, value in os.environ.items() if not re.fullmatch(OURS, name)}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What a clone would hold if the tracked files were committed as they are."""
    folder = tmp_path_factory.mktemp("repository")
    for name in tracked_files():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "Copy"]:
        run(*git, *command, cwd=folder, env=ENV)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built from the sdist, with an empty PATH: the hook must bring its own Node.js."""
    out = tmp_path_factory.mktemp("dist")
    flags = ["--python", sys.executable, "--build-constraints", LOCK, "--out-dir", out]
    run(UV, "build", *flags, cwd=repository, env=ENV | {"PATH": str(out)})
    (built,) = out.glob("*.whl")
    return built


def test_the_wheel_carries_the_bundle_and_the_boards_but_not_their_sources(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    boards = [name for name in tracked_files() if re.fullmatch(r"src/.*/games/\w+/board.tsx", name)]
    assert boards
    assert {
        name.removeprefix("src/").replace("board.tsx", "built/board.js") for name in boards
    } <= names
    assert {"parlour/web/static/index.html", "parlour/py.typed"} <= names
    templates = {name.removeprefix("src/") for name in tracked_files() if "/templates/" in name}
    assert {*templates, "parlour/studio/typescript/built/kit.json"} <= names
    assert [name for name in names if name.endswith((".ts", ".tsx", ".map", ".tmp", ".pyc"))] == []


@pytest.mark.parametrize("source", ["wheel", "repository"])
@pytest.mark.long("repository")
def test_an_installed_copy_serves_a_whole_game(source, request, tmp_path, monkeypatch):
    location = request.getfixturevalue(source)
    requirement = location if source == "wheel" else f"git+{location.as_uri()}"
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    run(UV, "venv", "--python", sys.executable, "venv", env=ENV)
    flags = ["--python", "venv", "--constraints", LOCK, "--build-constraints", LOCK]
    run(UV, "pip", "install", *flags, requirement, env=ENV)
    imported = run("venv/bin/python", "-c", "import parlour; print(parlour.__file__)")
    assert imported.startswith(str(tmp_path.resolve()))

    with Server(tmp_path, command=[tmp_path / "venv/bin/parlour"]) as server:
        check_the_pages(server.url)
        play_reversi(server.url)


def check_the_pages(url):
    with httpx.Client(base_url=url, trust_env=False) as browser:
        page = browser.get("/").raise_for_status().text
        assert re.search(r'<script type="module" src="/assets/[^"]+\.js">', page)
        game = browser.get("/api/games/reversi").raise_for_status().json()
        assert "<p>" in game["help"]
        assert "mount" in browser.get(game["board"]).raise_for_status().text
        files = [
            *re.findall(r'"(/assets/[^"]+)"', page),
            game["board"],
            game["stylesheet"],
            game["cover"],
        ]
        for file in files:
            kind = browser.get(file).raise_for_status().headers["content-type"]
            assert re.match(r"text/css|image/|(text|application)/javascript", kind), file


def play_reversi(url):
    with (
        httpx.Client(base_url=url, trust_env=False) as host,
        httpx.Client(base_url=url, trust_env=False) as friend,
    ):
        for guest, name in (host, "Host"), (friend, "Friend"):
            token = post(guest, "/api/guests", name=name)["token"]
            guest.cookies.clear()
            guest.headers["Authorization"] = f"Bearer {token}"
        route = "/api/tables/" + post(host, "/api/tables", game="reversi", players=2)["id"]
        post(friend, f"{route}/join")

        moves = 0
        for guest in [host, friend] * 61:
            table = guest.get(route).raise_for_status().json()
            if table["result"]:
                break
            if prompt := table["prompt"]:
                at = prompt["actions"][0]["choice"]["options"][0]
                move = {"decision": prompt["id"], "action": "place", "args": {"at": at}}
                assert post(guest, f"{route}/moves", key=str(moves), **move)["seq"] > table["seq"]
                moves += 1

    assert table["status"] == "finished"
    assert sum(table["result"]["scores"]) == 4 + moves


def post(guest, route, **body):
    reply = guest.post(route, json=body)
    assert reply.is_success, reply.text
    return reply.json()


@pytest.mark.long
def test_make_play_serves_from_a_fresh_clone(repository, tmp_path):
    run("git", "clone", repository, clone := tmp_path / "clone", env=ENV)
    run("make", "client", ".venv/.to-run", cwd=clone, env=ENV)
    play = ["sh", "-c", f'exec make -C {clone} play ARGS="$*"']
    with Server(tmp_path, command=play, env={"MAKEFLAGS": ""}) as server:
        check_the_pages(server.url)
        play_reversi(server.url)
