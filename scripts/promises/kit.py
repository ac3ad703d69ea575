"""The kit's exports, as tsc declares them, and the styles that boards may use."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

Facts = Iterator[tuple[str, str]]
ROOT = Path(__file__).resolve().parents[2]

_DECLARATION = re.compile(r"^(?:export )?(?:declare )?(function|interface|class|type|const) (\w+)")
_MEMBER = re.compile(r"\s+(?:readonly |get )?(\w+)(\??)([:(<].*?)[;{]?$")
_SITE_ONLY = {"constructor", "mustConfirm", "MoveSetting"}


def _declarations() -> dict[str, str]:
    """The text of each file, by its path under client/."""
    with tempfile.TemporaryDirectory() as folder:
        options = {"noEmit": False, "declaration": True, "emitDeclarationOnly": True}
        places = {"outDir": folder, "rootDir": str(ROOT / "client"), "removeComments": True}
        project = {
            "extends": str(ROOT / "tsconfig.json"),
            "include": [],
            "files": [str(ROOT / "client/kit/index.ts")],
            "compilerOptions": options | places,
        }
        (config := Path(folder, "tsconfig.json")).write_text(json.dumps(project))
        tsc = [sys.executable, f"{ROOT}/scripts/nodejs.py", f"{ROOT}/node_modules/.bin/tsc"]
        subprocess.run([*tsc, "-p", config], check=True)
        files = sorted(Path(folder).rglob("*.d.ts"))
        return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


def _parameters(signature: str) -> list[str]:
    """Those of the first brackets, with patterns and nested members left out."""
    found, depth = [""], 0
    for sign in signature.partition("(")[2].replace("=>", "→"):
        depth += (sign in "([{<") - (sign in ")]}>")
        if depth < 0:
            break
        if sign == "," and not depth:
            found.append("")
        else:
            found[-1] += sign
    return [re.sub(r"(?s)\{.*\}", "{}", one).strip() for one in found if one.strip()]


def _facts(name: str, text: str) -> Facts:
    first, *rest = text.splitlines()
    if " function " in first:
        for at, parameter in enumerate(_parameters(text)):
            label, _, kind = parameter.partition(": ")
            yield name, f"takes in place {at}: {kind}"
            yield name, f"{'may go without' if label.endswith('?') else 'needs'} place {at}"
    elif not rest:
        yield name, f"is {first.partition(name)[2].strip(' =:;')}"
    elif bases := re.search(
        r" extends (\w+)", first.partition(name)[2].rpartition(">")[2] or first
    ):
        yield name, f"extends {bases[1]}"
    is_given = " function " in first or name.endswith(("Props", "Options"))
    for member in filter(None, map(_MEMBER.fullmatch, rest)):
        if member[1] not in _SITE_ONLY:
            yield name, f"has {member[1]}{member[3].strip()}"
            if not member[2]:
                yield name, f"{'needs' if is_given else 'always has'} {member[1]}"


def facts() -> Facts:
    files = _declarations()
    lists = files["kit/index.d.ts"] + files["kit/parts/index.d.ts"] + files["kit/api.d.ts"]
    listed = " ".join(re.findall(r"(?m)^export (?:type )?\{([^}]*)\}", lists))
    own = re.findall(r"(?m)^export (?:declare )?\w+ (\w+)", files["kit/api.d.ts"])
    names = sorted({*re.findall(r"\w+", listed), *own} - {"type"})
    yield from ((name, "is exported") for name in names)

    declared: dict[str, str] = {}
    # Where the site's wire has a type of the same name, the kit's own is meant.
    for path in sorted(files, key=lambda path: (path == "kit/api.d.ts", path)):
        for block in re.split(r"(?m)^(?=\w)", files[path]):
            if found := _DECLARATION.match(block):
                declared[found[2]] = block
    for name in names:
        if name in declared:
            yield from _facts(name, declared[name])
            used = set(re.findall(r"\b[A-Z]\w+", declared[name])) & declared.keys()
            names += sorted(used - {*names, *_SITE_ONLY})

    styles = (ROOT / "client/kit/tokens.css").read_text(encoding="utf-8")
    for token in re.findall(r"(?m)^(?:  (?=--)|(?=\.))([\w.-]+)(?=: |,| \{)", styles):
        yield "tokens.css", f"has {token}"
