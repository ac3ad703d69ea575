"""The manual's shell blocks are run by bash, and each command and flag that it mentions exists."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from parlour.studio.starting import make_project
from scripts.promises import today
from scripts.servers import find
from tests.docs.pages import DOCS, PAGES, TUTORIALS, blocks, write_files
from tests.support.server import Server

ROOT = DOCS.parent
SHELL = {
    f"{page} {at}": (page, block)
    for page in PAGES
    for at, block in enumerate(blocks(page))
    if block.language == "sh"
}
# A server is left once it has shown a page. What make would do is in tests/packaging.
PREAMBLE = f"""
set -euo pipefail
parlour() {{ "{sys.executable}" "{Path(__file__).with_name("briefly.py")}" "$@"; }}
make() {{ command make --dry-run --directory "{ROOT}" "$@"; }}
npx() {{ "{sys.executable}" "{ROOT}/scripts/nodejs.py" "{ROOT}/node_modules/.bin/$1" "${{@:2}}"; }}
curl() {{ "{find("curl")}" --fail --noproxy '*' "$@"; }}
jq() {{ "{find("jq")}" "$@"; }}
"""


def bash(code, folder):
    clean = {k: v for k, v in os.environ.items() if not k.startswith(("MAKE", "PARLOUR_"))}
    done = subprocess.run(
        ["bash", "-c", PREAMBLE + code], cwd=folder, env=clean, capture_output=True, check=False
    )
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout.decode()


@pytest.mark.parametrize("name", SHELL)
@pytest.mark.long("tutorial")
def test_a_shell_block_runs(name, tmp_path):
    page, block = SHELL[name]
    if page in TUTORIALS:
        write_files(page, tmp_path / TUTORIALS[page])
    elif "esbuild" in block.code:
        write_files(page, tmp_path / "my_game")
    elif "parlour new" not in block.code:
        make_project(tmp_path / "my_game", "cards")
    if page != "http-api":
        bash(block.code, tmp_path)
        return
    with Server(tmp_path) as server:
        assert '"seq":2' in bash(block.code.replace("http://localhost:8000", server.url), tmp_path)


@pytest.mark.parametrize("page", PAGES)
def test_a_command_in_a_sentence_has_the_flags_that_it_is_given(page):
    known, text = today("commands"), (DOCS / f"{page}.md").read_text(encoding="utf-8")
    for command, rest in re.findall(r"`(parlour [a-z]+)([^`]*)`", text):
        assert f"{command} | exists" in known
        for flag in re.findall(r"--[a-z-]+", rest):
            assert f"{command} | takes {flag}" in known
    makefile = (ROOT / "Makefile").read_text(encoding="utf-8")
    for target in re.findall(r"`make ([a-z]+)", text):
        assert f"\n{target}:" in makefile
