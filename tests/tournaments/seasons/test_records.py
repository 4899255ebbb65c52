from dataclasses import replace
from datetime import date

import pytest
from django.urls import reverse

from tests.nights import ACC, Night, api_as_director
from tests.pages import text_of
from tests.pegboards import Pegboard
from tests.seasons import imported_night
from tournaments.results.outcomes import forfeit
from tournaments.seasons.records import record_of

TWENTY_NINE = {"hand": "5H 5D 5C JS", "starter": "5S"}


def test_a_record_worked_out_on_paper(club):
    night = Night.drawn(club, 4, 3)
    night.beat("Al", "Bea", 80)
    night.beat("Cy", "Al", 55)
    night.beat("Al", "Dot", 111)
    night.play_out()
    night.finish()
    imported_night(club, "2026-01-20", Al="12/6 +9", Bea="6/3 -9")

    record = record_of(night.player("Al"))

    assert [(card.points, card.wins, card.spread) for card in record.cards] == [
        (12, 6, 9),
        (5, 2, -15),
    ]
    assert (record.games, record.win_rate, record.average_spread) == (3, 66.7, -5)
    assert (record.skunks_given, record.skunks_taken, record.average_card) == (1, 1, 8.5)
    assert [rival[1:] for rival in record.rivalries] == [
        ("Bea", 1, 0, 41),
        ("Cy", 0, 1, -66),
        ("Dot", 1, 0, 10),
    ]


def test_totals_alone_give_no_win_rate_or_skunks(client, club):
    night = imported_night(club, "2026-01-20", Al="12/6 +9", Bea="6/3 -9")

    reply = client.get(f"/api/v1/players/{night.player('Al').id}/record/").json()

    assert (reply["win_rate"], reply["skunks_given"], reply["skunks_taken"]) == (None, None, None)


def test_a_forfeit_is_no_meeting(night):
    forfeit(fixture=night.fixture(), actor=night.director, side=0)

    assert record_of(night.player(night.names_at(night.fixture())[1])).rivalries == []


def test_winning_every_game_is_a_grand_slam(club):
    night = Night.drawn(club, 6, 5)
    for loser in ("Bea", "Cy", "Dot", "Ed", "Flo"):
        night.beat("Al", loser)
    night.play_out()
    night.finish()

    honoured = [each.name for each in club.players.all() if record_of(each).honours]

    assert honoured == ["Al"]


def test_verified_counts_give_honours_and_accuracy_once_the_event_is_finished(club):
    night = Night.drawn(club, 2, 1, rules=replace(ACC, muggins=True))
    board = Pegboard(night)
    counter, opponent = map(night.player, night.names_at(board.fixture))
    board.count_twelve(0, 12)
    board.move(1, "accept", side=1)
    board.move(0, "count", side=0, claimed=28, **TWENTY_NINE)
    assert (record_of(counter).honours, record_of(counter).accuracy) == ([], None)

    board.peg(1, 121)
    night.finish()

    assert [honour.feat for honour in record_of(counter).honours] == ["29"]
    assert (record_of(counter).counts_checked, record_of(counter).accuracy) == (2, 50)
    assert (record_of(opponent).honours, record_of(opponent).counts_checked) == ([], 0)


def test_the_director_records_and_removes_an_honour_from_a_wooden_board(client, desk, night):
    player, form = night.player("Al"), reverse("honours", args=[night.club.id])
    page = reverse("record", args=[player.id])

    desk.post(form, {"player": player.id, "feat": "28", "date": "2026-01-13"})
    assert "A 28 hand, 13 Jan 2026" in text_of(client.get(page))

    honour = player.recorded_honours.get()
    desk.post(reverse("remove-honour", args=[night.club.id]), {"honour": honour.id})
    assert "28 hand" not in text_of(client.get(page))


@pytest.mark.parametrize(("day", "status"), [(date(2026, 1, 13), 201), (date.max, 400)])
def test_an_honour_through_the_api_cannot_be_in_the_future(night, day, status):
    url = f"/api/v1/players/{night.player('Al').id}/honours/"

    reply = api_as_director(night.club).post(url, {"feat": "29", "date": day}, format="json")

    assert reply.status_code == status
