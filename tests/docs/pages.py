"""The code in the manual's pages. A block's fence may name the file that it belongs in."""

import re
from pathlib import Path
from typing import NamedTuple

DOCS = Path(__file__).parents[2] / "docs"
PAGES = ["../README", *sorted(page.stem for page in DOCS.glob("*.md"))]
TUTORIALS = {"tutorial-reversi": "my_reversi", "tutorial-cards": "eights"}


class Block(NamedTuple):
    heading: str
    language: str
    file: str
    code: str


def blocks(page):
    found, heading = [], ""
    text = (DOCS / f"{page}.md").read_text(encoding="utf-8")
    for part in re.finditer(r"(?ms)^#+ ([^\n]+)|^```(\w*) ?(\S*)\n(.*?)^```$", text):
        if part[1]:
            heading = part[1]
        else:
            found.append(Block(heading, *part.groups()[1:]))
    return found


def write_files(page, folder):
    """Put the named blocks where the page says to: tests beside the folder, the rest in it."""
    folder.mkdir(parents=True, exist_ok=True)
    for block in blocks(page):
        if block.file:
            place = folder.parent if block.file.startswith("test_") else folder
            with (place / block.file).open("a", encoding="utf-8") as file:
                file.write(block.code + "\n\n")
    return folder
