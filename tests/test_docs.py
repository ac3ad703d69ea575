import re
import subprocess
import sys
from pathlib import Path

import pytest

from parlour.engine import shelf
from scripts.bundled import BUNDLED

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def prose(page):
    return re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        found = page.parent / target if target else page
        assert found.exists(), target
        assert not anchor or anchor in anchors(found), f"{target}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize(("page", "least"), [("from-bga", 60), ("security", 20)])
def test_every_test_that_a_table_names_exists(page, least):
    table = (ROOT / f"docs/{page}.md").read_text(encoding="utf-8")
    named = re.findall(r"\| `([\w/]+)/(\w+)(?:: (\w+))?` \|$", table, re.MULTILINE)
    assert len(named) > least
    for folder, file, test in named:
        source = (ROOT / "tests" / folder / f"test_{file}.py").read_text(encoding="utf-8")
        assert f"def test_{test}" in source, (folder, file, test)


def test_the_code_in_the_page_on_bots_runs():
    page = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    printed = subprocess.check_output([sys.executable, "-c", "\n".join(blocks)], text=True)
    assert re.fullmatch(r"\[\d+, \d+\]\n\d+\n", printed)


def test_the_readme_and_the_shelfs_table_have_every_game():
    readme, table = (
        page.read_text(encoding="utf-8") for page in (PAGES[0], ROOT / "docs/games.md")
    )
    for game in map(shelf.describe, BUNDLED):
        least, most = min(game.players), max(game.players)
        assert game.name in readme
        assert re.search(rf"(?m)^\| {game.name} \| ({least}\D+)?{most} \|", table), game.name
