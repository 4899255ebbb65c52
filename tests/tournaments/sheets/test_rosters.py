import pytest
from django.core.management import CommandError

from games.refusals import Conflict
from tests.commands import run
from tests.importing import import_roster
from tests.nights import Night, api_as_director, director_of
from tests.workbooks import workbook
from tournaments.clubs import history, keys
from tournaments.clubs.likeness import likely_duplicates
from tournaments.clubs.models import Player
from tournaments.clubs.names import player_labels
from tournaments.events.entries.merging import merge_players
from tournaments.sheets.layout import Choices

CLEAN = "Name,Member number,Email\nJosée Pone,007,jo@example.org\nAl Pegler,,\n"
ROSTER = [("Josée Pone", "007", "jo@example.org"), ("Al Pegler", "", "")]


@pytest.fixture
def load(club, tmp_path):
    def load_file(content):
        file = tmp_path / "roster.xls"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return run("import_players", file)

    return load_file


def roster():
    return list(Player.objects.values_list("name", "member_number", "email"))


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        ("sep=;\n" + CLEAN.replace(",", ";")).encode("cp1252"),
        'Members, 2026\n\nTown,NAME,ACC #,E-mail\nA," Pone,  Josée ",="007",jo@example.org\n'
        'B,"Pegler, Al",,n/a\n,,,\nTotal,2\n,-----\n,2 members\n',
        "Surname|First|Mem. No.|Email\rPone|Josée|'007|jo@example.org\rPegler|Al||\r",
        workbook({"Roster": [["Name", "Member no", "Email"], list(ROSTER[0]), ["Al Pegler"]]}),
    ],
    ids=["unicode text", "semicolons", "untidy", "two name columns", "workbook"],
)
def test_a_roster_as_people_save_it_is_the_clean_one_and_a_second_import_adds_nobody(load, saved):
    assert load(saved) == "2 added, 0 updated"
    assert roster() == ROSTER
    assert load(CLEAN) == "0 added, 0 updated"


def test_a_lone_column_of_last_comma_first_is_not_split(load):
    load("Name\nPone, Josée\nPegler, Al\n")

    assert [name for name, _, _ in roster()] == ["Josée Pone", "Al Pegler"]


def test_one_name_with_two_numbers_is_two_players_told_apart(club, load):
    for _ in range(2):
        load("Name,Member number\nAl Lee,101\nAl Lee,102\n")

    assert list(player_labels(club.id).values()) == ["Al Lee (no. 101)", "Al Lee (no. 102)"]


def test_a_later_sheet_fills_in_details_erases_none_and_forgives_lost_zeros(load):
    load(CLEAN)

    assert load("Name,Member number,Email\nJosée Pone,7,\nAl Pegler,12,\n") == "0 added, 1 updated"
    assert roster() == [ROSTER[0], ("Al Pegler", "12", "")]


def test_what_matters_is_read_and_the_rest_is_named(club):
    rows = [
        "Name,Member no,Email Addresses,Anchor,Town",
        '"Lee, Al, Jr.",1,"al@example.org,",1,Ely',
        "Bea_x000D_,2,No Email,perhaps",
        ",3,",
        "Cy,Pending,Cy <cy@example.org>; cy@example.com",
    ]

    preview = import_roster(
        club=club, actor=director_of(club), source="\n".join(rows), choices=Choices()
    )

    assert roster() == [
        ("Al Lee, Jr.", "1", "al@example.org"),
        ("Bea", "2", ""),
        ("Cy", "", "cy@example.org"),
    ]
    assert club.players.get(keeps_seat=True).name == "Al Lee, Jr."
    assert preview.warnings == [
        "Not read: the column “Town”.",
        "Row 3, Bea: “No Email” is not an email address, so it is left out.",
        "Row 3, Bea: “perhaps” is neither yes nor no, so it is left out.",
        "Row 4 was left out: a name is missing.",
        "Row 5, Cy: only the first address is kept, and not cy@example.com.",
        "“Pending” is not taken for a member number: Cy.",
    ]


def test_a_row_that_a_comma_has_pushed_along_makes_no_half_named_player(load):
    assert (
        load("Name,Email\nAl Lee,al@example.org\nCole, Bea,bea@example.org\n")
        == "1 added, 0 updated"
    )


@pytest.mark.parametrize(
    "heading", ["Last, First", "Name (Last, First)", "LAST NAME, FIRST NAME", "Last/First"]
)
def test_a_heading_for_both_names(load, heading):
    load(f'"{heading}",Email\n"Pone, Josée",\n')

    assert roster() == [("Josée Pone", "", "")]


def test_two_numbers_for_someone_who_has_none_are_asked_about(club, load):
    club.players.create(name="Al Lee")

    with pytest.raises(CommandError, match="“Al Lee” has two member numbers"):
        load("Name,Member number\nAl Lee,101\nAl Lee,102\n")


def test_a_number_that_is_someone_elses_overwrites_nothing(load):
    load(CLEAN)

    with pytest.raises(CommandError, match="has member number 007, which is Josée Pone's"):
        load("Name,Member number,Email\nAbe New,007,abe@example.org\n")

    assert roster() == ROSTER


def test_a_player_whose_surname_is_sum_is_not_a_totals_row(load):
    load("Last name,First name\nSum,Alice\nTotal,1\n")

    assert roster() == [("Alice Sum", "", "")]


def test_a_program_can_import_a_roster(club):
    reply = api_as_director(club).post("/api/v1/imports/players/", {"sheet": CLEAN}, format="json")

    assert reply.json() == {
        "added": 2,
        "updated": 0,
        "warnings": [],
        "consequences": ["Added (2): Josée Pone; Al Pegler"],
    }


@pytest.mark.parametrize(
    ("one", "other", "are_alike"),
    [
        ("Josée Pone", "josee pone", True),
        ("Ruth Pairs", "Pairs Ruth", True),
        ("Hattie Heels", "Hatie Heels", True),
        ("Ed Muggins", "Edward J. Muggins", True),
        ("Ann Lee", "Al Lee", False),
        ("Jan Lee", "Jon Lee", False),
        ("Player 101", "Player 102", False),
    ],
)
def test_likely_duplicates(one, other, are_alike):
    assert bool(likely_duplicates([Player(name=one), Player(name=other)])) == are_alike


def test_merging_keeps_both_players_results_history_details_and_link(club):
    director, kept = director_of(club), club.players.create(name="Alan")
    night = Night.drawn(club, 2, 1)
    night.report(night.fixture(), "Al", [121, 88])
    club.players.filter(name="Al").update(email="al@example.org", keeps_seat=True)
    card, key = night.cards()["Al"], keys.personal_key(player=night.player("Al"), actor=director)

    url = f"/api/v1/players/{kept.id}/merge/"
    api_as_director(club).post(url, {"duplicate": night.player("Al").id}, format="json")

    assert (night.cards()["Alan"], night.player("Alan").email) == (card, "al@example.org")
    assert (night.history()[-1].who, keys.key_holder(key)) == ("Alan", kept)
    assert night.player("Alan").keeps_seat
    assert "former player" not in str(history.read(club.history.all(), club.id))
    assert not club.players.filter(name="Al").exists()


def test_two_who_played_in_one_event_cannot_be_merged(night):
    with pytest.raises(Conflict, match="both in Tuesday night"):
        merge_players(kept=night.player("Al"), duplicate=night.player("Bea"), actor=night.director)
