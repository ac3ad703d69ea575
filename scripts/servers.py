"""Finds PostgreSQL, nginx, curl and jq for the tests. Run, it installs whichever is missing."""

import shutil
import sys
from pathlib import Path

from scripts import debian

_OWN = Path(sys.prefix) / "servers"
_PACKAGES = {"initdb": "postgresql", "nginx": "nginx", "curl": "curl", "jq": "jq"}


def find(program: str) -> Path | None:
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    for folder in (None, "/usr/sbin", *debians, _OWN / "bin"):
        if found := shutil.which(program, path=folder):
            return Path(found).resolve()
    return None


def _missing() -> list[str]:
    return [package for program, package in _PACKAGES.items() if find(program) is None]


def main() -> str | None:
    """Returns what is still missing. conda-forge comes first, since it starts no service."""
    if missing := _missing():
        verb = "install" if _OWN.exists() else "create"
        debian.succeeds("micromamba", verb, "-qy", "-p", str(_OWN), "-c", "conda-forge", *missing)
    if missing := _missing():
        debian.install(*missing)
    missing = _missing()
    return f"The tests need {' and '.join(missing)} on the PATH." if missing else None


if __name__ == "__main__":
    sys.exit(main())
