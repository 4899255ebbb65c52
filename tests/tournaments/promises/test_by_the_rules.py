"""Rules of competition that are easy to get wrong."""

import pytest
from django.urls import reverse

from scoring.rules import Rules
from tests.formats import in_the_playoffs, most_meetings, swiss
from tests.nights import ACC, WINS, Night
from tests.pages import as_filled_in
from tournaments.clubs.actors import Actor
from tournaments.events.models import Event
from tournaments.events.setup.consolation import open_consolation
from tournaments.results import outcomes
from tournaments.results.match_scores import submit_match_score


def in_the_plate(night):
    plate = night.stage.fixtures.filter(bracket="plate")
    return {name for fixture in plate for name in night.names_at(fixture) if name}


def no_show(night, name):
    match = night.fixtures_of(name)[-1]
    outcomes.forfeit(fixture=match, actor=night.director, side=night.names_at(match).index(name))


def tables_in_use(*nights):
    seated = (night.stage.fixtures.ready().exclude(table=None) for night in nights)
    return sorted(fixture.table for fixtures in seated for fixture in fixtures)


@pytest.mark.parametrize(("asked", "rules"), [({}, WINS), ({"acc_in_knockout": "on"}, ACC)])
def test_a_knockout_from_an_acc_club_night_counts_wins_unless_told_otherwise(
    desk, club, asked, rules
):
    url = reverse("new-event", args=[club.id])
    knockout = {"format": "knockout", "match": "first_to", "length": 2, **asked}
    desk.post(url, as_filled_in(desk.get(url).context["form"]) | knockout)
    night = Night(Event.objects.get().id, club)
    url = night.url("event-settings")
    desk.post(url, as_filled_in(desk.get(url).context["form"]) | {"name": "Cup"})
    assert (night.event.name, night.stage.rules) == ("Cup", rules)


@pytest.mark.parametrize("score", [[3, 1], [5, 1]], ids=["games", "game points"])
def test_a_whole_match_can_be_sent_with_two_skunks_in(club, score):
    night = Night.seeded(club, 2, rules=Rules(), first_to=5)
    night.beat("1", "2", 80)
    match = night.beat("1", "2", 80)
    submit_match_score(fixture=match, actor=Actor(player_id=night.player("1").id), score=score)
    assert night.stage.fixtures.get().match.score == [5, 1]


@pytest.mark.parametrize("boards", [1, 2, 3, 4, 9])
def test_a_consolation_is_given_only_tables_that_exist_and_are_free(club, boards):
    night = in_the_playoffs(club, 10, cut=4)
    night.change(boards=boards)
    consolation = Night(open_consolation(event=night.event, actor=night.director).id, club)
    consolation.draw()
    for _ in range(3 + 15):
        both = (night.stage.fixtures.ready(), consolation.stage.fixtures.ready())
        if boards < 9:
            in_use = tables_in_use(night, consolation)
            assert len(set(in_use)) == len(in_use)
        assert set(tables_in_use(night, consolation)) <= set(range(1, boards + 1))
        seated = [each for fixtures in both for each in fixtures.exclude(table=None)]
        night.rule(seated[0], [121, 100])
    assert tables_in_use(night, consolation) == []


def test_a_no_show_stays_out_of_the_plate_and_their_opponent_is_yet_to_play(club):
    night = Night.seeded(club, 8, plate=True)
    no_show(night, "8")
    night.beat("4", "5")
    assert in_the_plate(night) == {"5"}
    night.beat("4", "1")
    assert in_the_plate(night) == {"1", "5"}


def test_a_bye_and_then_a_walkover_still_leave_a_first_match(club):
    night = Night.seeded(club, 15, plate=True)
    night.beat("8", "9")
    no_show(night, "8")
    for result in ("4 13", "5 12", "4 5", "4 1"):
        night.beat(*result.split())
    assert in_the_plate(night) == {"9", "13", "12", "1"}


def test_a_plate_from_the_first_edition_keeps_its_no_show(club):
    night = Night.seeded(club, 8, plate=True)
    night.event.stages.update(edition=1)
    no_show(night, "8")
    assert in_the_plate(night) == {"8"}


@pytest.mark.parametrize(
    ("rules", "edition", "card"), [(WINS, 2, "3/3 +30"), (ACC, 2, "4/2 +20"), (WINS, 1, "1/1 +10")]
)
def test_a_swiss_bye_is_worth_winning_the_match_plainly(club, rules, edition, card):
    night = swiss(club, 3, 2, first_to=3, rules=rules)
    night.event.stages.update(edition=edition)
    (holder,) = night.names_at(night.stage.fixtures.get(match__outcome="bye"))
    night.play_out()
    assert night.cards()[holder] == card


def test_a_swiss_bye_goes_low_and_not_to_the_leader(club):
    night = Night.seeded(club, 5, "swiss", ACC, rounds=3)
    night.beat("1", "3", 95)
    night.beat("2", "4")
    night.draw()
    night.beat("2", "1", 115)
    night.beat("4", "5")
    night.draw()
    assert night.names_at(night.stage.fixtures.get(round=3, match__outcome="bye")) == ["4"]


@pytest.mark.parametrize("seed", range(6))
def test_six_players_over_five_rounds_never_meet_again(club, seed):
    night = swiss(club, 6, 5)
    for _ in range(4):
        night.play_out(seed)
        night.draw()
    assert most_meetings(night) == 1


def test_a_latecomer_is_not_given_a_bye_for_each_game_missed(club):
    night = Night.drawn(club, 8, 5, award_byes=True)
    night.arrive("Zed", room_round=4)
    games = night.fixtures_of("Zed")
    assert (len(games), [each for each in games if each.match.outcome == "bye"]) == (5, [])
