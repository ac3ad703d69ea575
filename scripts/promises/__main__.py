"""Adds what is new to the promises in tests/promises. It refuses to take any back."""

import sys

from scripts.promises import FOLDER, SURFACES, breaches, promised, today


def main() -> str | None:
    for surface in SURFACES:
        lines = today(surface)
        if broken := breaches(promised(surface), lines):
            return "This would break programs:\n" + "\n".join(broken)
        text = "".join(f"{line}\n" for line in sorted(lines))
        (FOLDER / f"{surface}.txt").write_text(text, encoding="utf-8")
    return None


if __name__ == "__main__":
    sys.exit(main())
