"""Members and entrants from spreadsheets, as people really save them."""

import base64
import io

import openpyxl
import pytest

from tests.site.clients import ok, refusal
from tests.site.competing import Cup, rows
from tests.support.sql import query

NAMES = ["Zoë Müller", "O'Neil, Pat"]


def upload(admin, data, route="/api/admin/members/import", **more):
    data = data.encode() if isinstance(data, str) else data
    return admin.http.post(route, json={"file": base64.b64encode(data).decode(), **more})


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes"])
    sheet = book.create_sheet("Members")
    for row in (["Club list"], [], ["No.", "NAME ", "E-mail"], [1, NAMES[0]], [], [2, NAMES[1]]):
        sheet.append(row)
    book.save(file)
    return file.getvalue()


FILES = {
    "clean": 'name\nZoë Müller\n"O\'Neil, Pat"\n',
    "no header": "Zoë Müller\nO'Neil, Pat",
    "german excel": "Name;Mail\r\nZoë Müller;\r\n;\r\nO'Neil, Pat;\r\n".encode("cp1252"),
    "a mark and a title": '\ufeffMembers 2026,\n\nFull name,Paid\nZoë  Müller ,y\n"O\'Neil, Pat",n',
    "unicode text": "Player\tSeed\r\nZoë Müller\t1\r\nO'Neil, Pat\t2".encode("utf-16"),
    "a sum": "Name;Seed\nZoë Müller;1,0\nO'Neil, Pat;2.0\nTotal;3",
    "two halves": "sep=;\nFirst name;Last name\nZoë;Müller\nO'Neil,;Pat",
    "workbook": workbook(),
}


@pytest.mark.parametrize("saved", FILES)
def test_a_file_reads_like_a_clean_one_and_its_preview_changes_nothing(server, admin, saved):
    before = query(server, "SELECT count(*) FROM users")
    people = ok(upload(admin, FILES[saved], preview=True))["people"]
    assert [(one["name"], one["fate"], one["link"]) for one in people] == [
        (name, "new", None) for name in NAMES
    ]
    assert query(server, "SELECT count(*) FROM users") == before


def test_a_new_member_chooses_a_password_by_their_link(admin, stranger):
    file = "Name,Username,Mail\n=Imported One,,one@example.org\nImported Two,imported2,"
    reply = ok(upload(admin, file))
    first, second = reply["people"]
    assert rows(reply["csv"])[1] == [
        "'=Imported One",
        "imported.one",
        "one@example.org",
        first["link"],
    ]
    body = {"link": second["link"].partition("#")[2], "password": "a long password"}
    assert ok(stranger.http.post("/api/links/use", json=body))["username"] == "imported2"
    assert [one["fate"] for one in ok(upload(admin, file))["people"]] == ["already"] * 2


@pytest.mark.parametrize(
    ("file", "why"),
    [
        ("Name\nFine\n\n" + "x" * 200, "Row 4: "),
        ("Name\nTwice\nOther\ntwice", "Row 4: This is the same person as in row 2."),
        ("Name,Username\nFine,\nBad,two words", "Row 3: "),
        ("Name,Seed\nFine,1\nBad,first", "Row 3: A seed is a whole number"),
        ("Name,Seed\nFine,1\nToo,many,cells", "Row 3: It has more cells"),
        ("Colour,Size\nred,1", "Head the column of names"),
        ("Name\n", "There is nobody"),
        (b"\xd0\xcf\x11\xe0" + bytes(100), "XLS"),
        (b"PK\x03\x04 broken", "The file"),
        ("Name\n" + "".join(f"P{number}\n" for number in range(5001)), "5000 people at most"),
    ],
    ids=range(10),
)
def test_a_bad_file_names_its_row_and_changes_nothing(server, admin, file, why):
    before = query(server, "SELECT count(*) FROM users")
    reply = upload(admin, file)
    assert refusal(reply) == (422, "bad_file")
    assert why in reply.json()["message"]
    assert query(server, "SELECT count(*) FROM users") == before


def test_an_oversized_file_is_refused(admin):
    assert refusal(upload(admin, bytes(2_400_000))) == (413, "too_large")


def test_entrants_are_matched_to_members_all_or_none(arrive, admin):
    member, cup = arrive("Known Entrant").enrol(), Cup(admin, most_entrants=3)
    route = f"/api/admin/tournaments/{cup.id}/import"
    crowded = upload(admin, "Name\nA\nB\nC\nD", route)
    assert crowded.json()["message"] == "Row 5: This tournament is full."
    file = "Name;Seed\nknown entrant;2\nA Visitor;1"
    ok(upload(admin, file, route, preview=True))
    assert cup.page()["entrants"] == []
    assert [one["fate"] for one in ok(upload(admin, file, route))["people"]] == [
        "new",
        "no_account",
    ]
    entrants = [(one["user_id"], one["name"], one["seed"]) for one in cup.page()["entrants"]]
    assert entrants == [(member.id, "Known Entrant", 2), (None, "A Visitor", 1)]
