"""Finds the row that names the columns, and so the separator or the sheet."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from parlour.parts.sheets.tables import BadSheet, Table, word

LOWEST_HEADER = 100

_OTHER_NAMES = {
    "count": "copies",
    "quantity": "copies",
    "qty": "copies",
    "color": "colour",
    "colour": "color",
}


@dataclass(frozen=True)
class Header:
    table: Table
    row: int
    found: list[tuple[str, int]]
    """Each field that it names, with its column."""
    missing: list[str]
    """The fields that need a column, and have none."""

    @property
    def merit(self) -> tuple[bool, int]:
        return not self.missing, len(dict(self.found))

    def columns(self, fields: Collection[str]) -> dict[str, int]:
        """Each field's column, unless the header leaves a doubt."""
        table, columns = self.table, dict(self.found)
        if not columns:
            raise BadSheet(f"{table.title} has no header row that names {', '.join(self.missing)}.")
        for name, column in self.found:
            if columns[name] != column:
                raise table.refusal(f"two columns are called `{name}`", self.row, columns[name])
        cells = table.rows[self.row]
        spare = {word(cell): at for at, cell in enumerate(cells) if at not in columns.values()}
        for name in fields:
            if name not in columns and (close := get_close_matches(word(name), spare, 1, 0.72)):
                cause = f"is {cells[spare[close[0]]]!r} meant to be `{name}`? Rename it either way"
                raise table.refusal(cause, self.row, spare[close[0]])
        if self.missing:
            cause = f"the header lacks {', '.join(self.missing)}"
            if unread := [f"{cells[at]!r:.40}" for spelt, at in spare.items() if spelt]:
                cause += f". Rename a column or a field; unread are {', '.join(unread[:10])}"
            raise table.refusal(cause, self.row)
        return columns


def find(table: Table, needed: Mapping[str, bool]) -> Header:
    """The first row that names the most fields. `needed` says which of them must be there."""
    names = {other: name for other, name in _OTHER_NAMES.items() if name in needed}
    names |= {word(name): name for name in needed}
    names |= {spelt.replace("_", ""): name for spelt, name in names.items()}
    headers = []
    for row, cells in enumerate(table.rows[:LOWEST_HEADER] or [[]]):
        found = [
            (names[spelt], at) for at, cell in enumerate(cells) if (spelt := word(cell)) in names
        ]
        missing = [name for name in needed if needed[name] and name not in dict(found)]
        headers.append(Header(table, row, found, missing))
    return max(headers, key=lambda header: header.merit)
