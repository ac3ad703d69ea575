"""A clone works on any machine, behind any mirror."""

import json
import re
import subprocess
import sys
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.packaging.checkout import ROOT, run, tracked_files

# In pieces, so that this file passes too.
REGISTRIES = ["pypi" + ".org", "pythonhosted" + ".org", "npmjs" + ".org", "yarnpkg" + ".com"]
REGISTRIES += ["anaconda" + ".org", "deb.debian" + ".org"]
FOLDERS = [f"/{name}/" for name in ("home", "Users", "root", "work", "opt", "tmp")]
LOCAL = re.compile(
    "|".join(map(re.escape, REGISTRIES))
    + r"|(?:(?<![\w.})/-])|(?<=file://))(?:"
    + "|".join(FOLDERS)
    + r")\w"
)


def test_no_tracked_file_names_a_registry_or_a_folder_of_one_machine():
    found = [
        f"{name}:{number}: {line.strip()[:120]}"
        for name in tracked_files()
        for number, line in enumerate(_text(ROOT / name).splitlines(), 1)
        if LOCAL.search(line)
    ]
    assert found == []


def _text(file: Path):
    content = file.read_bytes()
    return "" if b"\0" in content else content.decode(errors="replace")


@pytest.mark.parametrize(
    ("line", "local"),
    [
        (f'"resolved": "https://registry.{REGISTRIES[2]}/preact"', True),
        (f"-e file://{FOLDERS[0]}someone/parlour", True),
        (f'Path("{FOLDERS[-1]}shots")', True),
        (f'import "../pages{FOLDERS[0]}shelf"', False),
        ("#!/usr/bin/env bash", False),
    ],
)
def test_what_counts_as_local(line, local):
    assert bool(LOCAL.search(line)) is local


def test_the_python_lock_pins_every_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wanted = project["project"]["dependencies"] + project["build-system"]["requires"]
    for group in project["dependency-groups"].values():
        wanted += group
    pins = re.findall(r"^([\w.-]+)==(\S+)", (ROOT / "requirements.lock").read_text(), re.MULTILINE)
    unpinned = [
        str(need)
        for need in map(Requirement, wanted)
        if not any(
            name == canonicalize_name(need.name) and version in need.specifier
            for name, version in pins
        )
    ]
    assert unpinned == [], "Run `make lock`."


def test_the_npm_lock_names_no_address_and_covers_other_platforms():
    packages = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    assert [name for name, entry in packages.items() if "resolved" in entry] == []
    per_platform = {
        name for entry in packages.values() for name in entry.get("optionalDependencies", {})
    }
    assert "@esbuild/darwin-arm64" in per_platform
    assert [name for name in per_platform if f"node_modules/{name}" not in packages] == []


def test_the_command_tells_its_version():
    assert (
        run(sys.executable, "-m", "parlour.cli", "--version") == f"Parlour {version('parlour')}\n"
    )


@pytest.mark.parametrize(("module", "extra"), [("pettingzoo",) * 2, ("open_spiel", "openspiel")])
def test_a_missing_extra_is_named(module, extra):
    code = f"import sys; sys.modules['numpy'] = None; import parlour.research.{module}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert f"its `{extra}` extra" in done.stderr
