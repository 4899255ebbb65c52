from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from games.refusals import Invalid
from scoring.rules import Rules
from tests.workbooks import workbook
from tournaments.sheets import dates, grid
from tournaments.sheets.cells import CellError, whole_number
from tournaments.sheets.columns import CARD_HEADINGS, GAME_HEADINGS, ROSTER_HEADINGS
from tournaments.sheets.reading import read_sheet
from tournaments.web.club.sheet_forms import ResultsForm, SheetForm

CLEAN = "Name,Game points,Wins,Spread\nJosée Pone,13,6,74\nAl Pegler,6,3,-74\n"
CARDS = [("Josée Pone", "13/6 +74"), ("Al Pegler", "6/3 −74")]


def read(text):
    return read_sheet(text, Rules())


def refusal_of(data):
    try:
        return " ".join(read(data).faults)
    except Invalid as refusal:
        return refusal.detail


def cards_in(text):
    sheet = read(text)
    assert sheet.faults == []
    return [(card.side[0].name, str(card.totals)) for card in sheet.cards]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end, separator):
    saved = CLEAN.replace(",", separator).replace("\n", line_end).encode(encoding)
    assert cards_in(saved) == CARDS


@pytest.mark.parametrize(
    "text",
    [
        "Spring night,,\n,,\n" + CLEAN + "\n,,,\nTotal,19,9,0\n",
        "sep=;\n" + CLEAN.replace(",", ";"),
        ',"Name (Last, First)",Gm Pts,Games Won,Sprd,Pool,Pool\n'
        '1,"Pone, Josée",13,6,+74,1,1\n2,"Pegler, Al",6,3,(74),,\n',
        "LAST NAME;FIRST_NAME;GP;W;+/-\nPone;Josée;13,0;6.0;74\n Pegler ; Al ;6;3;−74\n",
        "Player,Card\nJosée Pone,13/6 +74\nAl Pegler,6/3 -74\n",
        "Player,Card,Spread\nJosée Pone,13/6,74\nAl Pegler,6/3,-74\n",
        "Name,Points,Wins,Plus,Minus\nJosée Pone,13,6,100,26\nAl Pegler,6,3,26,-100\n",
        "Name,Points,Wins,+,-\nJosée Pone,13,6,74,\nAl Pegler,6,3,,74\n",
        "First name,Name,Pts,W,Spr\nJosée,Pone,13,6,74\nAl,Pegler,6,3,-74\n",
        '"sep=,"\n' + CLEAN,
        "Name,Points,Game pts,Wins,Spread\nJosée Pone,99,13,6,74\nAl Pegler,99,6,3,-74\n",
        CLEAN.replace("Al Pegler", "Name,Game points,Wins,Spread\nAl Pegler"),
    ],
)
def test_cards_as_organisers_lay_them_out(text):
    assert cards_in(text) == CARDS


@pytest.mark.parametrize(
    "text",
    [
        "Date,Winner,Winner score,Loser,Loser score\nFeb 18,Al,124,Bea,88\n",
        "Winner,Loser,Loser's score\nAl,Bea,88\n",
        "Winner,Loser,Spread\nAl,Bea,+33\n",
        "Winner,Score,Loser,Score\nAl,121,Bea,88\n",
        "Player 1,Score 1,Player 2,Score 2\nAl,121,Bea,88\n",
        "Player,Score,Player,Score\nAl,121,Bea,88\n",
    ],
)
def test_games_as_organisers_lay_them_out(text):
    (game,) = read(text).games
    assert ([person.name for (person,) in game.sides], game.result) == (["Al", "Bea"], (121, 88))


def test_every_bad_row_is_named():
    rows = [
        "Al,121,Bea,121",
        "Al,118,Bea,110",
        "Al,121,al,90",
        "Al,90,Bea,121",
        "Al,121,,9",
        "Al,x,Bea,9",
    ]
    assert read("\n".join(["Winner,Winner score,Loser,Loser score", *rows])).faults == [
        "Row 2: 121–121 cannot happen: only one side can reach 121.",
        "Row 3: 118–110 is not a finished game: nobody reached 121.",
        "Row 4: Al is on both sides, and nobody plays themselves.",
        "Row 5: Al is named as the winner, but the scores say Bea won.",
        "Row 6: a name is missing.",
        "Row 7: “x” is not a whole number.",
    ]


def test_a_lone_cell_is_left_out_aloud():
    assert read(CLEAN + "Cy Nobbs,,,\n").remarks == [
        "Row 4 was left out: it holds only “Cy Nobbs”."
    ]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"Ann,13,6,74\n", "No row of headings"),
        (b"Name,Points,Wins,Spread\n", "no results under them"),
        (b"Name,Points,Wins,Spread,Spread\nAl,2,1,5,6\n", "More than one column is headed"),
        (b"PK\x03\x04rest of a workbook", "workbook cannot be read"),
        (b"\xd0\xcf\x11\xe0 an old one", "old .xls"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        (b"x" * (grid.MOST_BYTES + 1), "over 10 MB"),
        (b"Winner,Loser,Spread\n" + b"Al,Bea,5\n" * (grid.MOST_ROWS + 1), "over 50,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(data, reason):
    assert reason in refusal_of(data)


@pytest.mark.parametrize(
    ("text", "number"),
    [("+18", 18), ("−7", -7), ("(7)", -7), ("7-", -7), ("12.0", 12), ("12,0", 12), ("1,089", 1089)],
)
def test_numbers_as_people_write_them(text, number):
    assert whole_number(text) == number


@pytest.mark.parametrize("text", ["12.5", "1.000", "twelve", "1e3", "--7", "²"])
def test_what_may_not_be_a_whole_number_is_not_guessed(text):
    with pytest.raises(CellError):
        whole_number(text)


CARD_ROWS = [
    ["Spring night"],
    [],
    ["Name", "Member no", "Game points", "Wins", "Spread", "Date"],
    ["Josée Pone", (7, "000"), 13.0, 6, 74, date(2026, 4, 3)],
    ["Al Pegler", "0012", "6", 3, -74, date(2026, 4, 3)],
    ["Total", None, 19, 9, 0],
]


@pytest.mark.parametrize("with_macros", [False, True])
def test_a_workbook_reads_as_excel_shows_it(with_macros):
    data = workbook({"Notes": [["Bring pegs"]], "Cards": CARD_ROWS}, with_macros=with_macros)

    assert cards_in(data) == CARDS
    cards = read(data).cards
    assert [(card.row, card.side[0].member_number) for card in cards] == [(4, "007"), (5, "0012")]
    assert cards[0].date_text == "2026-04-03"


def test_of_two_sheets_that_fit_the_first_is_read_aloud():
    sheet = read(workbook({"April": CARD_ROWS, "May": CARD_ROWS}))

    assert sheet.remarks == ["The sheet “April” was read, and not “May”."]


def test_a_card_that_excel_made_into_a_date_is_explained():
    data = workbook({"Cards": [["Name", "Card", "Spread"], ["Al", date(2026, 6, 13), 74]]})

    assert "Row 2: Excel has turned this card into a date" in refusal_of(data)


def with_worksheet(xml):
    output = BytesIO()
    with (
        ZipFile(BytesIO(workbook({"Cards": CARD_ROWS}))) as old,
        ZipFile(output, "w", ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, xml if "worksheets/" in name else old.read(name))
    return output.getvalue()


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b" " * (51 * 1024 * 1024), "over 50 MB unpacked"),
        (lambda: b"<row><c><v>1</v></c></row>" * 60_000, "over 50,000 rows"),
        (lambda: b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "cannot be read"),
        (lambda: b"<worksheet><sheetData><row>", "cannot be read"),
    ],
    ids=["unpacked", "rows", "entities", "broken"],
)
def test_a_small_workbook_that_hides_trouble_is_refused(make, reason):
    assert reason in refusal_of(with_worksheet(make()))


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-17", "2026/3/17", "20260317", "2026-03-17T19:00:00", "46098"),
        *("17/03/2026", "3/17/26", "17.03.2026", "03-17-2026 7:00 PM"),
        *("17 March 2026", "Mar 17, 2026", "17-Mar-26", "Tuesday, March 17th 2026"),
    ],
)
def test_dates_in_their_usual_spellings(text):
    assert dates.readings(text, day_first=None) == [date(2026, 3, 17)]


def test_a_date_that_could_be_either_is_both_until_something_settles_it():
    assert dates.readings("03/04/2026", None) == [date(2026, 4, 3), date(2026, 3, 4)]
    assert dates.readings("2026-03-04", True) == [date(2026, 3, 4)]
    assert dates.readings("Feb 18", None) == []
    assert dates.shows_day_first(["03/04/2026", "13/04/2026"]) is True
    assert dates.shows_day_first(["04/13/2026", "13/04/2026"]) is None


def test_the_import_page_can_choose_every_column_that_can_be_read():
    """Otherwise a column that the preview read is ignored once it is confirmed."""
    assert {*CARD_HEADINGS, *GAME_HEADINGS} <= ResultsForm.field_labels.keys()
    assert ROSTER_HEADINGS.keys() <= SheetForm.field_labels.keys()
