import pytest

from games.refusals import Invalid
from scoring.rules import Rules
from tournaments.sheets import grid
from tournaments.sheets.cells import CellError, whole_number
from tournaments.sheets.reading import read_sheet

CLEAN = "Name,Game points,Wins,Spread\nJosée Pone,13,6,74\nAl Pegler,6,3,-74\n"
CARDS = [("Josée Pone", "13/6 +74"), ("Al Pegler", "6/3 −74")]


def read(text):
    return read_sheet(text, Rules())


def cards_in(text):
    sheet = read(text)
    assert sheet.faults == []
    return [(card.person.name, str(card.totals)) for card in sheet.cards]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end, separator):
    saved = CLEAN.replace(",", separator).replace("\n", line_end).encode(encoding)
    assert cards_in(grid.decode(saved)) == CARDS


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
    assert ([person.name for person in game.people], game.scores) == (["Al", "Bea"], (121, 88))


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
    assert read(CLEAN + "Cy Nobbs,,,\n").skipped == [
        "Row 4 was left out: it holds only “Cy Nobbs”."
    ]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"Ann,13,6,74\n", "No row of headings"),
        (b"Name,Points,Wins,Spread\n", "no results under them"),
        (b"Name,Points,Wins,Spread,Spread\nAl,2,1,5,6\n", "More than one column is headed"),
        (b"PK\x03\x04rest of a workbook", "Save the sheet as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        (b"x" * (grid.MOST_BYTES + 1), "over 10 MB"),
        (b"Winner,Loser,Spread\n" + b"Al,Bea,5\n" * grid.MOST_ROWS, "over 50,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(data, reason):
    with pytest.raises(Invalid, match=reason):
        read(grid.decode(data))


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
