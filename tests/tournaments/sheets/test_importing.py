import pytest

from games.refusals import Invalid
from tests.nights import ACC, Night, director_of
from tournaments.events.models import Event
from tournaments.sheets.importing import import_results

HEADINGS = "Name,Member no,Game points,Wins,Spread\n"


@pytest.fixture
def load(club):
    def load_sheet(text, **options):
        event, preview = import_results(
            club=club, actor=director_of(club), text=text, rules=ACC, name="Open", **options
        )
        return Night(event.id, club), preview

    return load_sheet


def test_games_become_a_finished_event_with_its_cards(load):
    night, _ = load("Winner,Loser,Loser score\nAl,Bea,91\nCy,Dot,60\nBea,Al,90\n")
    assert night.cards() == {"Cy": "3/1 +61", "Bea": "3/1 +1", "Al": "2/1 −1", "Dot": "0/0 −61"}
    assert [(each.round, each.table) for each in night.stage.fixtures.all()] == [
        (1, 1),
        (1, 2),
        (2, 1),
    ]
    assert night.event.is_finished


def test_an_imported_game_can_be_corrected_like_any_other(load):
    night, _ = load("Winner,Loser,Loser score\nAl,Bea,91\n")
    night.rule(night.fixture(), [121, 90], reason="Typo")
    assert night.cards()["Al"] == "3/1 +31"


def test_a_sheet_of_qualifiers_alone_is_imported_with_a_warning(load):
    night, preview = load(HEADINGS + "Al,,18,8,77\nBea,,18,9,16\n")
    assert list(night.cards()) == ["Bea", "Al"]
    assert "add up to +93" in preview.warnings[0]


def test_a_second_import_adds_nobody(club, load):
    load(HEADINGS + "Al Lee,007,4,2,5\nBea,,2,1,-5\n")
    load(HEADINGS + '"LEE, Al",,4,2,5\nbea,,2,1,-5\n')
    assert list(club.players.values_list("name", "member_number")) == [
        ("Al Lee", "007"),
        ("Bea", ""),
    ]


def test_one_name_with_two_member_numbers_is_two_players(load):
    night, _ = load(HEADINGS + "Al Lee,101,4,2,5\nAl Lee,102,2,1,-5\n")
    assert list(night.cards()) == ["Al Lee (no. 101)", "Al Lee (no. 102)"]
    with pytest.raises(Invalid, match="“Al Lee” fits 2 players"):
        load(HEADINGS + "Al Lee,,4,2,5\n")


def test_one_player_with_two_cards_is_refused(load):
    with pytest.raises(Invalid, match="Rows 2 and 3 are both Al"):
        load(HEADINGS + "Al,,4,2,5\nAl,,2,1,-5\n")


def test_an_impossible_card_stops_the_whole_import_unless_forced(club, load):
    text = HEADINGS + "Al,,12,6,-53\nBea,,21,6,53\n"
    with pytest.raises(Invalid, match="Row 3: Bea's card"):
        load(text)
    assert (Event.objects.count(), club.players.count()) == (0, 0)
    night, _ = load(text, force=True)
    assert night.cards()["Bea"] == "21/6 +53"


def test_a_game_that_is_listed_twice_is_pointed_out(load):
    _, preview = load("Round,Winner,Loser,Loser score\n1,Al,Bea,88\n2,Al,Bea,88\n1,Al,Bea,88\n")
    assert preview.warnings == ["Rows 2 and 4 are the same game and score. Both will count."]
