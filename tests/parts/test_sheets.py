import csv
import datetime as dt
import io
import re
import subprocess
import sys
import zipfile
from enum import Enum
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from odf.table import CoveredTableCell, TableCell

from parlour import Component, Record, Translated
from parlour.parts import BadSheet, from_sheet
from tests.parts.books import add_row, ods, ods_cell, xlsx


class Kind(Enum):
    ALLY = "ally"
    TOP_SECRET = "top_secret"


HEADER = ["name", "copies", "kind", "cost", "weight", "rare", "icons", "text"]
ROWS = [
    HEADER,
    ["Café", 2, "ally", 3, 1.5, True, "coin, star", "It’s warm; come in."],
    ["Old Mill", "", "top_secret", -1200, "", "", "", ""],
    ["Draft", 0, "ally", 0, 2, False, "", ""],
]
CAFE = {
    "id": "café",
    "name": "Café",
    "kind": Kind.ALLY,
    "cost": 3,
    "weight": 1.5,
    "rare": True,
    "icons": ("coin", "star"),
    "text": "It’s warm; come in.",
}
MILL = {
    "id": "old_mill",
    "name": "Old Mill",
    "kind": Kind.TOP_SECRET,
    "cost": -1200,
    "weight": 1.0,
    "rare": False,
    "icons": (),
    "text": "",
}
DECK = [CAFE, CAFE, MILL]


def card_class():
    class Card(Component):
        kind: Kind
        cost: int
        weight: float = 1.0
        rare: bool = False
        icons: tuple[str, ...] = ()
        text: Translated = ""

    return Card


def read(path, **settings):
    return [vars(card) for card in from_sheet(card_class(), path, **settings)]


def written(separator=",", rows=ROWS):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


CLEAN = written()


@pytest.fixture
def save(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "cards.csv"
        path.write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
        return path

    return save


def refused(cause):
    return pytest.raises(BadSheet, match=re.escape(cause))


SAVES = {
    "clean": (CLEAN, "utf-8"),
    "byte-order mark": (CLEAN, "utf-8-sig"),
    "European Excel": (written(";").replace("1.5", "1,5").replace("1200", "1 200"), "cp1252"),
    "Unicode text": (written("\t"), "utf-16"),
    "UTF-16 unmarked": (CLEAN, "utf-16-le"),
    "UTF-16 unmarked, big-endian": (CLEAN, "utf-16-be"),
    "separator line": ("sep=;\n" + written(";"), "utf-8"),
    "title": ("Cards, by name\nname\n\n" + CLEAN, "utf-8"),
    "empty rows": (CLEAN.replace("\r\n", "\r\n,,,\r\n\r\n"), "utf-8"),
    "old Mac lines": (CLEAN.replace("\r\n", "\r"), "utf-8"),
    "letter case": (CLEAN.replace("name,copies", " NAME ,Qty").replace("top_s", "Top S"), "utf-8"),
    "numbers": (CLEAN.replace(",3,1.5", ",3.0,１．５").replace("-1200", "−1.2E+03"), "utf-8"),
    "comments": (CLEAN + "# Total,3\n" + written(rows=[HEADER]), "utf-8"),
    "other columns": (written(rows=[[i or "artist", *row] for i, row in enumerate(ROWS)]), "utf-8"),
}


@pytest.mark.parametrize(("text", "encoding"), SAVES.values(), ids=SAVES)
def test_any_save_reads_like_the_clean_file(save, text, encoding):
    assert read(save(text, encoding)) == DECK


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_workbook_reads_like_the_clean_file(tmp_path, write):
    indented = [["My cards"], [""], *(["", *row] for row in ROWS)]
    assert read(write(tmp_path / "cards", Notes=[["To do"]], Cards=indented)) == DECK


def test_copies_are_one_component_and_a_card_with_none_is_still_known(save):
    kind = card_class()
    first, second, _ = from_sheet(kind, save(CLEAN))
    assert first is second is kind.named("café")
    assert kind.named("draft").cost == 0


def test_a_cell_can_hold_amounts_of_goods(save):
    class Deal(Record):
        name: str
        cost: dict[Literal["wood", "red clay"], int]

    deals = from_sheet(Deal, save('name,cost\nHut,"2 Wood, 1x red clay; 1 wood"\nFree,'))
    assert [deal.cost for deal in deals] == [{"wood": 3, "red clay": 1}, {}]
    with pytest.raises(BadSheet, match=r"row 2.*like '2 wood', not 'wood'"):
        from_sheet(Deal, save("name,cost\nHut,wood"))
    with pytest.raises(BadSheet, match="one of wood, red clay, not 'gold'"):
        from_sheet(Deal, save("name,cost\nHut,2 gold"))


def test_records_can_name_components_and_change_apart(save):
    cards = card_class()
    from_sheet(cards, save(CLEAN))

    class Site(Record):
        needs: list[cards]
        side: Literal["north", "south"]
        toll: int | None

    one, other = from_sheet(Site, save("needs,side,toll,copies\nold mill; Café,North,,2"))
    assert one == Site([cards.named("old_mill"), cards.named("café")], "north", None)
    one.needs.clear()
    assert len(other.needs) == 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (",3,", ",three,", "row 2, column D (cost): it must be a whole number, not 'three'."),
        (",3,", ",2.5,", "column D (cost): it must be a whole number"),
        (",3,", ",,", "column D (cost): it must be a whole number, but is empty"),
        (",3,", ",1.000,", "'1.000' could mean two things; write 1000 or 1.0000"),
        (",3,", ",1e99,", "a number may have 15 digits"),
        ("1.5", "NaN", "column E (weight): it must be a number"),
        ("True", "perhaps", "column F (rare): it must be yes or no"),
        ("top_secret", "foe", "row 3, column C (kind): it must be one of ally, top_secret"),
        ("It’s warm; come in.", "#REF!", "column H (text): its formula shows the error #REF!"),
        ("It’s warm", "x" * 5001, "a cell may have 5,000 characters"),
        ("It’s warm", "a\x1bb", "control character"),
        ("It’s warm;", "Warm,", "row 2: it has more cells than the header"),
        ("Old Mill", '"Old Mill', "row 3: its quotation marks don't pair"),
        ("Old Mill", "", "row 3, column A (name): it is empty"),
        ("Old Mill", "CAFÉ", "row 3, column A: row 2 has the id 'café' too; rename one"),
        ("Draft", "Total", "row 4, column A: 'Total' looks like a sum"),
        ("Café,2", "Café,1001", "column B (copies): it must be from 0 to 1,000"),
        ("copies", "copys", "row 1, column B: is 'copys' meant to be `copies`?"),
        ("cost", "price", "lacks cost. Rename a column or a field; unread are 'price'"),
        ("rare", "count", "two columns are called `copies`"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_cell_is_named(save, old, new, cause):
    with refused(cause) as caught:
        read(save(CLEAN.replace(old, new)))
    assert str(caught.value).startswith("cards.csv, row ")


def test_a_check_of_the_authors_is_named_by_its_row(save):
    def check(card):
        if card.cost < 0:
            raise ValueError("a card can't pay its buyer")

    with refused("cards.csv, row 3: a card can't pay its buyer."):
        read(save(CLEAN), check=check)


@pytest.mark.parametrize(
    ("name", "encoding"), [("Мельница", "cp1251"), ("Młyn", "cp1250"), ("Café", "mac_roman")]
)
def test_another_code_page_is_not_guessed_but_can_be_named(save, name, encoding):
    path = save(f"name,kind,cost\n{name},ally,1\n", encoding)
    with refused("line 2: its encoding is unclear"):
        read(path)
    assert read(path, encoding=encoding)[0]["name"] == name


@pytest.mark.parametrize("write", [xlsx, ods])
def test_two_sheets_that_fit_need_a_name(tmp_path, write):
    path = write(tmp_path / "cards", Old=[HEADER, ["Hut", 1, "ally", "x"]], New=ROWS)
    with refused("the sheets 'Old' and 'New' all fit"):
        read(path)
    with refused("has no sheet 'Newer'. It has 'Old', 'New'."):
        read(path, sheet="Newer")
    with refused(f"{path.name}, sheet 'Old', row 2, column D (cost)"):
        read(path, sheet="Old")
    assert read(path, sheet="new") == DECK


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda s: s.cell(2, 5, "#DIV/0!"), "row 2, column E (weight): its formula shows an error"),
        (lambda s: s.cell(2, 2, "=1+1"), "column B (copies): its formula has no saved result"),
        (lambda s: s.cell(2, 8, dt.date(2026, 1, 2)), "made it a date"),
        (lambda s: s.merge_cells("E2:E3"), "row 3, column E (weight): it is merged"),
        (lambda s: s.cell(1_048_576, 16_384, "x"), "row 1048576, column XFD: a sheet may have"),
    ],
    ids=["error", "formula", "date", "merged", "far away"],
)
def test_what_an_xlsx_cell_hides_is_refused(tmp_path, change, cause):
    with refused(cause):
        read(xlsx(tmp_path / "cards", change, Cards=ROWS))


def test_an_ods_may_be_padded_but_not_filled_far_away(tmp_path):
    def pad(sheet):
        add_row(sheet, TableCell(numbercolumnsrepeated=16_384), repeated=1_000_000)

    def fill(sheet):
        pad(sheet)
        add_row(sheet, TableCell(numbercolumnsrepeated=16_000), ods_cell("x"))

    def merge(sheet):
        add_row(sheet, ods_cell("Hut"), CoveredTableCell(), ods_cell("ally"), ods_cell(1))

    assert read(ods(tmp_path / "cards", pad, Cards=ROWS)) == DECK
    with refused("row 1000005, column WQK: a sheet may have 10,000 rows and 200 columns"):
        read(ods(tmp_path / "cards", fill, Cards=ROWS))
    with refused("row 5, column B (copies): it is merged"):
        read(ods(tmp_path / "cards", merge, Cards=ROWS))


def zipped(contents):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("content.xml", contents)
    return out.getvalue()


FILES = {
    "is larger than 10 MB": lambda: b" " * 10_000_001,
    "unzips to more than 30 MB": lambda: zipped(b" " * 30_000_001),
    "is damaged": lambda: zipped("<a>"),
    "neither XLSX nor ODS": lambda: b"PK\x03\x04",
    "is an XLS file": lambda: b"\xd0\xcf\x11\xe0",
    "has no header row that names name, kind, cost": lambda: b"",
    "no rows under this header": lambda: written(rows=[HEADER]),
    "row 10005, column A: a sheet may have": lambda: CLEAN + "\n" * 10_000 + "x",
    "row 5, column GS: a sheet may have": lambda: CLEAN + "," * 200 + "x",
    "row 102: a sheet may make 100,000 pieces": lambda: written(
        rows=[HEADER, *([n, 1000, "ally", 1] for n in range(101))]
    ),
}


@pytest.mark.parametrize("cause", FILES)
def test_a_bad_file_is_refused(save, cause):
    with refused(cause):
        read(save(FILES[cause]()))


def test_a_missing_file_is_named(tmp_path):
    with refused("cards.csv can't be read"):
        read(tmp_path / "cards.csv")


@settings(max_examples=150)
@given(at=st.integers(0, len(CLEAN)), noise=st.binary(min_size=1, max_size=6))
def test_a_damaged_file_is_read_or_refused_but_never_crashes(tmp_path_factory, at, noise):
    path = tmp_path_factory.getbasetemp() / "damaged.csv"
    path.write_bytes(CLEAN.encode()[:at] + noise + CLEAN.encode()[at:])
    try:
        cards = read(path)
    except BadSheet as refusal:
        message = str(refusal)
    else:
        assert all(type(card["cost"]) is int for card in cards)
        return
    assert message.startswith("damaged.csv")


def test_the_workbook_library_is_imported_only_for_a_workbook():
    code = "import sys, parlour.parts; sys.exit('python_calamine' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
