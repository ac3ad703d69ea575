"""The tests' browser is found where the user says, and its absence is an error."""

import sys

import pytest

from scripts import browser as chromium


def test_the_browser_runs_a_page(browser):
    page = browser.new_page()
    page.set_content("<script>document.title = 6 * 7</script>")
    assert page.title() == "42"


def test_the_setting_comes_before_the_path(monkeypatch):
    monkeypatch.setenv(chromium.SETTING, sys.executable)
    assert chromium.find() == sys.executable


def test_a_setting_that_names_no_program_fails_the_run(monkeypatch, tmp_path):
    monkeypatch.setenv(chromium.SETTING, str(tmp_path / "absent"))
    with pytest.raises(FileNotFoundError, match=chromium.SETTING):
        chromium.find()
    assert "no such program" in chromium.main()


@pytest.mark.parametrize(
    ("working", "tried", "fails"),
    [
        ("apt-get", ["apt-get"], False),
        ("playwright", ["apt-get", "playwright"], False),
        (None, ["apt-get", "playwright"], True),
    ],
)
def test_debian_is_tried_before_a_download_and_no_browser_fails(monkeypatch, working, tried, fails):
    installers = []

    def pretend(*command):
        if "install" in command:
            installers.append("apt-get" if "apt-get" in command else "playwright")
        return working in command

    def which(name):
        installed = working == "apt-get" and installers
        return name if name == "apt-get" or (name == "chromium" and installed) else None

    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setattr(chromium, "_playwright_has_one", lambda: False)
    monkeypatch.setattr(chromium.debian, "succeeds", pretend)
    monkeypatch.setattr(chromium.shutil, "which", which)
    assert bool(chromium.main()) is fails
    assert installers == tried
