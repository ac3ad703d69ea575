"""Finds the Chromium that the tests drive. Run as a script, it installs one if there is none."""

import os
import shutil
import sys
from pathlib import Path

from scripts import debian

SETTING = "PARLOUR_CHROMIUM"
# The headless shell comes first: it costs half as much time.
NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
DEBIAN_PACKAGES = [
    "chromium-headless-shell",
    "fonts-dejavu-core",
    "fonts-noto-core",
    "fonts-noto-color-emoji",
]


def find() -> str | None:
    """The browser that the setting names, else one on the PATH. None leaves it to Playwright."""
    if named := os.environ.get(SETTING):
        if found := shutil.which(named):
            return found
        raise FileNotFoundError(f"{SETTING} is {named!r}, but there is no such program.")
    return next(filter(None, map(shutil.which, NAMES)), None)


def _playwright_has_one() -> bool:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def main() -> str | None:
    """Returns what went wrong, if there is still no browser."""
    try:
        if find() or _playwright_has_one() or (debian.install(*DEBIAN_PACKAGES) and find()):
            return None
    except FileNotFoundError as error:
        return str(error)
    if debian.succeeds(sys.executable, "-m", "playwright", "install", "chromium"):
        return None
    return f"The tests need Chromium. Put it on the PATH, or name it in {SETTING}."


if __name__ == "__main__":
    sys.exit(main())
