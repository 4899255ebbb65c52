import pytest

from games.refusals import Conflict, Forbidden, Invalid
from tests.nights import director_of, found_club
from tournaments.clubs import history, roster
from tournaments.clubs.names import player_labels


@pytest.fixture
def add(club):
    return lambda name, **details: roster.add_player(
        club=club, actor=director_of(club), name=name, **details
    )


def test_a_name_is_tidied_onto_one_line(add):
    assert add("  Ann \n\t Lee\0").name == "Ann Lee"


@pytest.mark.parametrize("name", ["", " \n ", "x" * 81])
def test_a_missing_or_endless_name_is_refused(add, name):
    with pytest.raises(Invalid):
        add(name)


def test_a_member_number_belongs_to_one_player(add):
    add("Ann Lee", member_number="007")
    with pytest.raises(Conflict, match="007 already belongs to Ann Lee"):
        add("Bo Park", member_number="007")


def test_namesakes_are_told_apart(club, add):
    add("Ann Lee", member_number="101")
    add("Ann Lee")
    add("Bo Park", member_number="103")
    assert list(player_labels(club.id).values()) == ["Ann Lee (no. 101)", "Ann Lee (2)", "Bo Park"]


@pytest.mark.parametrize("typed", ["josee", "JOSÉE", "pone jos", "s-9"])
def test_search_ignores_case_accents_and_word_order(club, add, typed):
    add("Josée Pone", member_number="S-9")
    add("Al Pegler")
    assert [player.name for player in roster.search(club, typed)] == ["Josée Pone"]


def test_a_walk_in_who_is_on_the_roster_is_found_and_brought_back(club, add):
    ann = add("Ann O'Lee", retired=True)
    found = roster.find_or_add_player(club=club, actor=director_of(club), name="ann  o’lee")
    assert (found.id, found.retired) == (ann.id, False)


def test_a_walk_in_who_could_be_two_players_is_not_guessed(club, add):
    add("Ann Lee")
    add("Ann Lee")
    with pytest.raises(Invalid, match="2 players are called Ann Lee"):
        roster.find_or_add_player(club=club, actor=director_of(club), name="Ann Lee")


def test_history_follows_a_rename_and_keeps_no_private_details(club, add):
    player = add("Ann Lee")
    details = {"name": "Ann Park", "phone": "555-0100", "retired": True}
    roster.edit_player(player=player, actor=director_of(club), **details)
    assert [item.what for item in history.read(club.history.reverse(), club.id)] == [
        "Added Ann Park to the roster",
        "Changed name and phone for Ann Park",
        "Retired Ann Park",
    ]
    stored = str(list(club.history.values()))
    assert "Ann" not in stored
    assert "555-0100" not in stored


def test_another_clubs_director_cannot_touch_the_roster(add):
    outsider = director_of(found_club("Other Club", "outsider"))
    with pytest.raises(Forbidden):
        roster.edit_player(player=add("Ann Lee"), actor=outsider, name="Mallory")
