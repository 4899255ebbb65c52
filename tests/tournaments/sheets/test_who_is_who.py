"""An import never merges two people, or splits one, without asking."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.refusals import Invalid
from tests.importing import import_results, import_roster
from tests.nights import ACC, api_as_director, director_of
from tests.stored import everything_stored
from tournaments.clubs.names import number_key, player_labels
from tournaments.clubs.roster import edit_player
from tournaments.erasing import erase_player
from tournaments.events.entries.merging import merge_players
from tournaments.events.models import Finish
from tournaments.sheets.layout import Choices
from tournaments.sheets.requests import Request

ROSTER = "Name,ACC No.,Email\n"
CARDS = "Date,Name,ACC No.,Card\n"


@pytest.fixture
def roster(club):
    def load(rows, **answers):
        choices = Choices(answers=answers)
        return import_roster(
            club=club, actor=director_of(club), source=ROSTER + rows, choices=choices
        )

    return load


@pytest.fixture
def cards(club):
    def load(rows, **answers):
        request = Request(
            CARDS + rows, ACC, "Night", by_date=True, choices=Choices(answers=answers)
        )
        return import_results(club=club, actor=director_of(club), request=request)[1]

    return load


def names(club):
    return list(player_labels(club.id).values())


def points_of(name):
    return sorted(Finish.objects.filter(entry__players__name=name).values_list("points", flat=True))


@pytest.mark.parametrize(
    "none", ["No Acc#", "N/A", "none", "?", "-", "0", "XX-0000", "new member", "#N/A"]
)
def test_what_stands_in_for_a_number_joins_nobody(club, cards, none):
    cards(f"2026-01-06,Otto Quill,{none},12/6 +40\n")
    cards(f"2026-01-13,Greta Quill,{none},16/7 +90\n")

    assert (points_of("Otto Quill"), points_of("Greta Quill")) == ([12], [16])
    assert not club.players.exclude(member_number="").exists()


def test_such_a_number_that_is_already_stored_joins_nobody_and_gives_way_to_a_real_one(
    club, roster
):
    club.players.create(name="Otto Quill", member_number="No Acc#")

    roster("Greta Quill,No Acc#,\nOtto Quill,XX-7,\n")

    assert list(club.players.values_list("name", "member_number")) == [
        ("Otto Quill", "XX-7"),
        ("Greta Quill", ""),
    ]


@pytest.mark.parametrize("spelling", ["XX412", "xx 412", "XX-412", "XX.0412", "#XX–00412"])
def test_a_number_however_it_is_spelt(club, roster, spelling):
    roster("Pete Lund,XX-0412,\n")

    assert roster(f"Pete Lund,{spelling},\n").counts == "0 added, 0 updated"


@pytest.mark.parametrize(("one", "other"), [("1-23", "12-3"), ("XX-412", "XY-412"), ("410", "41")])
def test_numbers_that_differ(one, other):
    assert number_key(one) != number_key(other)


def test_a_mistyped_number_is_asked_about_once(club, roster, cards):
    roster("Pete Lund,412,\n")
    mistyped = "2026-01-06,Pete Lund,421,12/6 +40\n"

    with pytest.raises(Invalid, match="“Pete Lund” has member number 421 here, and 412 elsewhere"):
        cards(mistyped)
    cards(mistyped, **{"pete lund (no. 421)": str(club.players.get().id)})
    cards(mistyped + "2026-01-13,Pete Lund,421,8/4 +1\n")

    assert (club.players.get().member_number, points_of("Pete Lund")) == ("412", [8, 12])


def test_so_is_one_within_a_workbook_unless_the_two_ever_played_on_one_night(club, cards):
    apart = "2026-01-06,Al Lee,101,12/6 +40\n2026-01-13,Al Lee,110,8/4 +1\n"

    with pytest.raises(Invalid, match="110 here, and 101 elsewhere"):
        cards(apart)
    cards(apart + "2026-01-13,Al Lee,101,2/1 -1\n")

    assert names(club) == ["Al Lee (no. 101)", "Al Lee (no. 110)"]


def test_two_spellings_of_someone_new_can_be_made_one(club, cards):
    rows = "2026-01-06,Hattie Heels,,12/6 +40\n2026-01-13,Hatie Heels,,8/4 +1\n"

    cards(rows, **{"hatie heels": "as hattie heels"})

    assert (names(club), points_of("Hattie Heels")) == (["Hattie Heels"], [8, 12])


def test_a_relative_with_the_same_number_is_asked_about(club, roster, cards):
    roster("Otto Quill,55,\n")
    row = "2026-01-06,Greta Quill,55,16/7 +90\n"

    with pytest.raises(Invalid, match="has member number 55, which is Otto Quill's"):
        cards(row)
    cards(row, **{"greta quill (no. 55)": "new"})
    cards(row.replace("01-06", "01-13"))

    assert (points_of("Otto Quill"), points_of("Greta Quill")) == ([], [16, 16])


@pytest.mark.parametrize(
    ("answer", "expected"), [("new", ["Al Lee (1)", "Al Lee (2)"]), ("skip", ["Al Lee"])]
)
def test_a_name_that_is_listed_twice_is_two_people_or_one_as_the_director_says(
    club, roster, answer, expected
):
    with pytest.raises(Invalid, match="“Al Lee” in row 3 has a namesake"):
        roster("Al Lee,,\nAl Lee,,\n")
    roster("Al Lee,,\nAl Lee,,\n", **{"al lee (row 3)": answer})

    assert names(club) == expected


def test_namesakes_are_known_again_by_their_emails(club, roster):
    roster("Al Lee,,one@example.org\nAl Lee,,two@example.org\n", **{"al lee (row 3)": "new"})

    again = roster("Al Lee,,two@example.org\nAl Lee,,one@example.org\n")

    assert (again.counts, again.questions) == ("0 added, 0 updated", [])


def test_a_namesake_of_someone_with_a_number_is_not_dropped(club, roster):
    roster("Al Lee,101,\nAl Lee,,\n", **{"al lee (row 3)": "new"})

    assert names(club) == ["Al Lee (no. 101)", "Al Lee (2)"]


def test_importing_again_brings_back_nobody_who_was_merged_renamed_or_erased(club, roster, cards):
    rows = "Bob Ash,,\nRobert Ash,1,\nPeg Oak,,\nVera Holt,2,vera@example.org\n"
    roster(rows)
    bob, peg, robert, vera = club.players.order_by("name")
    director = director_of(club)
    merge_players(kept=robert, duplicate=bob, actor=director)
    edit_player(player=peg, actor=director, name="Margaret Oak")
    erased = erase_player(player=vera, actor=director)

    again = roster(rows)
    cards("2026-01-06,Bob Ash,,12/6 +40\n2026-01-06,Vera Holt,2,6/3 -40\n")

    assert again.counts == "0 added, 0 updated"
    assert set(names(club)) == {"Robert Ash", "Margaret Oak", erased.name}
    assert (points_of("Robert Ash"), points_of(erased.name)) == ([12], [6])
    assert "vera" not in str(everything_stored()).lower()


def test_someone_who_was_erased_can_join_again(club, roster):
    roster("Vera Holt,2,\n")
    erased = erase_player(player=club.players.get(), actor=director_of(club))

    roster("Vera Holt,2,\n", **{"vera holt (no. 2)": "new"})

    assert roster("Vera Holt,2,\n").questions == []
    assert names(club) == [erased.name, "Vera Holt"]


def test_an_answer_that_is_not_on_offer_settles_nothing(club, roster):
    roster("Josée Pone,,\n")

    with pytest.raises(Invalid, match="Josee Pone"):
        roster("Josee Pone,,\n", **{"josee pone": "999999"})


def test_a_command_prints_the_preview_and_how_to_answer(club, tmp_path):
    pete = club.players.create(name="Pete Lund", member_number="412")
    club.players.create(name="Ida Marsh")
    file, said = tmp_path / "roster.csv", StringIO()
    file.write_text(ROSTER + "Pete Lund,421,\nIda Marsh,9,\nVera Holt,,\n")
    answer = f"pete lund (no. 421)={pete.id}"

    with pytest.raises(CommandError) as refusal:
        call_command("import_players", file)
    call_command("import_players", file, "--preview", "--answer", answer, stderr=said)

    assert f'--answer "{answer}"   Pete Lund (no. 412)' in str(refusal.value)
    assert said.getvalue().splitlines() == [
        "Added (1): Vera Holt",
        "Changed (1): Ida Marsh (member number)",
        "Already on the roster as they are (1): Pete Lund",
    ]
    assert club.players.count() == 2


def test_a_program_previews_answers_and_imports_what_it_saw(club):
    club.players.create(name="Pete Lund", member_number="412")
    api, url = api_as_director(club), "/api/v1/imports/players/"
    body = {"sheet": ROSTER + "Pete Lund,421,\n"}

    (question,) = api.post(f"{url}?preview=true", body, format="json").json()["questions"]
    body["answers"] = {question["key"]: "new"}
    plan = api.post(f"{url}?preview=true", body, format="json").json()["plan"]
    replies = [api.post(f"{url}?plan={plan}", body, format="json") for _ in range(2)]

    assert [reply.status_code for reply in replies] == [200, 409]
    assert names(club) == ["Pete Lund (no. 412)", "Pete Lund (no. 421)"]


def test_the_rosters_own_number_can_be_the_one_that_is_wrong(club, roster):
    roster("Al Lee,77,\n")

    roster("Al Lee,78,\n", **{"al lee (no. 78)": f"{club.players.get().id} renumbered"})
    roster("Al Lee,77,\n")

    assert club.players.get().member_number == "78"
