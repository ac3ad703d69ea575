"""Population cards, whose faces are their millions, and how to pay with them."""

from collections.abc import Sequence
from pathlib import Path

from parlour import Record
from parlour.parts import BadSheet, from_sheet

from .cards import DATA, MOST_COPIES

DEALT = {2: 15, 3: 10, 4: 8, 5: 7, 6: 6, 7: 6, 8: 6}
HEAD_START = 25


class _Line(Record):
    millions: int
    copies: int


def read_population(path: Path) -> list[int]:
    copies: dict[int, int] = {}

    def note(line: _Line) -> None:
        if not 1 <= line.millions <= 100:
            raise ValueError("`millions` must be from 1 to 100")
        if not 0 <= line.copies <= MOST_COPIES:
            raise ValueError(f"`copies` must be from 0 to {MOST_COPIES}")
        if line.millions in copies:
            raise ValueError(f"an earlier row is for {line.millions} million too")
        copies[line.millions] = line.copies

    from_sheet(_Line, path, check=note)
    if not copies.get(1):
        raise BadSheet(f"{path.name} needs cards of 1 million, to make change with.")
    return [millions for millions in sorted(copies) for _ in range(copies[millions])]


PACK = read_population(DATA / "population.csv")
AVERAGE = sum(PACK) / len(PACK)
_VALUES = sorted(set(PACK), reverse=True)


def packs_for(players: int) -> list[int]:
    """Enough packs that some cards stay undealt, or the last hand could be worked out."""
    return PACK * (DEALT[players] * players * 8 // 7 // len(PACK) + 1)


def change(millions: int) -> list[int]:
    """What the bank hands over: the largest cards first."""
    cards: list[int] = []
    for value in _VALUES:
        count, millions = divmod(millions, value)
        cards += [value] * count
    return cards


def payment(cards: Sequence[int], millions: int) -> list[int]:
    """The cards that cover a loss with the least change, or all of them if they fall short."""
    ways: dict[int, list[int]] = {0: []}
    for card in sorted(cards, reverse=True):
        for total, used in list(ways.items()):
            if total < millions:
                ways.setdefault(total + card, [*used, card])
    return ways[min((total for total in ways if total >= millions), default=max(ways))]
