"""One cell as the type of its field. A `ValueError` says what is wrong with it."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from decimal import Decimal
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from parlour import Component
from parlour.parts.sheets.tables import LONGEST_CELL, Flaw, word

Reader = Callable[[object], Any]

LARGEST_NUMBER = 10**15

_YES = {"yes", "y", "true", "x", "1", "✓", "✔", "wahr", "vrai", "verdadero", "ja", "oui", "sí"}
_NO = {"", "no", "n", "false", "0", "-", "falsch", "faux", "falso", "nein", "non"}
_FAILURE = re.compile(r"#(REF!|N/A|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|ERROR!)|Err:\d{3}")
_SIGNS = str.maketrans("−–－＋．，’", "---+.,'")
_PLAIN = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?", re.IGNORECASE)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([ ',.])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?")
_AMOUNT = re.compile(r"([+-]?\d+)(?: ?[x×])? (.+)")
_EITHER = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


def is_empty(cell: object) -> bool:
    return isinstance(cell, str) and not cell.strip().strip("\u200b\ufeff")


def text(cell: object) -> str:
    if isinstance(cell, Flaw):
        raise ValueError(cell.cause)
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, int | float):
        return f"{cell:.15g}"
    if not isinstance(cell, str):
        raise ValueError(
            f"the spreadsheet has made it a date or a time ({cell}); format it as text"
        )
    if len(cell) > LONGEST_CELL:
        raise ValueError(f"a cell may have {LONGEST_CELL:,} characters")
    if re.search(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffd]", cell):
        raise ValueError("it has a control character or a lost letter; type it again")
    lines = unicodedata.normalize("NFC", re.sub("[\u200b\ufeff]", "", cell)).splitlines()
    tidy = "\n".join(" ".join(line.split()) for line in lines).strip()
    if _FAILURE.fullmatch(tidy):
        raise ValueError(f"its formula shows the error {tidy}")
    return tidy


def _number(cell: object, wanted: str) -> Decimal:
    written = text(cell).translate(_SIGNS).removeprefix("'")
    if isinstance(cell, str) and _EITHER.fullmatch(written):
        thousands, fraction = re.sub("[.,]", "", written), written.replace(",", ".") + "0"
        raise ValueError(f"{written!r} could mean two things; write {thousands} or {fraction}")
    if isinstance(cell, str) and (grouped := _GROUPED.fullmatch(written)):
        written = written.replace(grouped[1], "")
    if not _PLAIN.fullmatch(written):
        raise ValueError(f"it must be {wanted}, " + _but(text(cell)))
    number = Decimal(written.replace(",", "."))
    if abs(number) >= LARGEST_NUMBER:
        raise ValueError("a number may have 15 digits")
    return number


def _but(written: str) -> str:
    return f"not {written[:40]!r}" if written else "but is empty"


def whole(cell: object) -> int:
    if (number := _number(cell, "a whole number")) % 1:
        raise ValueError(f"it must be a whole number, {_but(text(cell))}")
    return int(number)


def _truth(cell: object) -> bool:
    if (answer := text(cell).casefold()) not in _YES | _NO:
        raise ValueError(f"it must be yes or no, {_but(text(cell))}")
    return answer in _YES


def _one_of(*spellings: Mapping[str, Any]) -> Reader:
    """Each mapping names the options in one way. An exact spelling beats a loose one."""
    named = [(name, word(name), value) for names in spellings for name, value in names.items()]

    def read(cell: object) -> Any:
        written = text(cell)
        found = [value for name, _, value in named if name == written]
        loose = word(written)
        found = found or [value for _, name, value in named if loose and name == loose]
        if not found or any(other != found[0] for other in found):
            options = ", ".join([*spellings[0]][:30])
            raise ValueError(f"it must be one of {options}, {_but(written)}")
        return found[0]

    return read


def reader(hint: Any) -> Reader | None:
    """How to read a field of this type, if a cell can hold one."""
    kind, inner = get_origin(hint), get_args(hint)
    if kind in (Union, UnionType) and len(inner) == 2 and NoneType in inner:
        read = reader(next(one for one in inner if one is not NoneType))
        return read and (lambda cell: None if is_empty(cell) else read(cell))
    if kind is list or (kind is tuple and inner[1:] == (...,)):
        return _several(kind, inner[0])
    if kind is dict and inner[1] is int:
        return _amounts(inner[0])
    if kind is Literal:
        return _one_of({str(value): value for value in inner})
    if isinstance(hint, type) and issubclass(hint, Enum):
        return _one_of({str(member.value): member for member in hint}, hint.__members__)
    if isinstance(hint, type) and issubclass(hint, Component):
        return _one_of({one.id: one for one in hint.all()}, {one.name: one for one in hint.all()})
    plain: dict[Any, Reader] = {
        str: text,
        int: whole,
        float: lambda cell: float(_number(cell, "a number")),
        bool: _truth,
    }
    return plain.get(hint)


def _several(kind: Any, item: Any) -> Reader | None:
    if (read := reader(item)) is None:
        return None

    def read_all(cell: object) -> Any:
        written = text(cell)
        if item is float and re.search(r"\d,\d", written):
            raise ValueError("its commas could mean two things; write 1.5; 2 or 1; 5; 2")
        return kind(map(read, _parts(written)))

    return read_all


def _amounts(thing: Any) -> Reader | None:
    if (read := reader(thing)) is None:
        return None

    def read_all(cell: object) -> dict[Any, int]:
        amounts: dict[Any, int] = {}
        for part in _parts(text(cell)):
            if not (found := _AMOUNT.fullmatch(part.strip().replace("−", "-"))):
                raise ValueError(f"each item must be like '2 wood', {_but(part.strip())}")
            name = read(found[2])
            amounts[name] = amounts.get(name, 0) + whole(found[1])
        return amounts

    return read_all


def _parts(written: str) -> list[str]:
    return [part for part in re.split(r"[,;|\n]", written) if part.strip()]
