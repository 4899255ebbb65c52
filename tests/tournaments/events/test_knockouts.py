"""Players are named by their seeds."""

from random import Random

import pytest

from games.refusals import Conflict, Invalid
from scoring.results import Win
from scoring.rules import Rules
from tests.nights import Night, game_now
from tournaments.events.entries.swapping import swap
from tournaments.events.play.advancing import advance
from tournaments.events.play.finishing import finish_event
from tournaments.events.previews.consequences import preview
from tournaments.events.standings.table import standings
from tournaments.results import outcomes
from tournaments.results.match_scores import submit_match_score


def play(night, *results):
    """Each result is "winner loser"."""
    return [night.beat(*result.split()) for result in results]


def champion(night):
    return standings(night.stage).champion.name


def double(club, entrants):
    return Night.seeded(club, entrants, "double_knockout")


def test_a_bye_puts_its_holder_through_with_no_game(club):
    night = Night.seeded(club, 3, first_to=2)
    final = night.stage.fixtures.get(label="final")
    assert night.names_at(final) == ["1", None]
    assert night.rows()["1"].card.played == 0
    with pytest.raises(Conflict, match="does not have both"):
        night.rule(final, [121, 100])


def test_losers_in_one_round_share_a_place(club):
    night = Night.seeded(club, 8)
    play(night, "1 8", "4 5", "3 6", "2 7", "1 4", "2 3", "2 1")
    assert list(night.places().items())[:2] == [("2", 1), ("1", 2)]
    assert list(night.places().values()) == [1, 2, 3, 3, 5, 5, 5, 5]


def test_a_third_place_match_and_a_longer_final(club):
    night = Night.seeded(club, 4, third_place=True, final_length=2)
    play(night, "1 4", "2 3", "4 3", "1 2")
    assert night.ready() == ["1–2"]
    play(night, "1 2")
    assert night.places() == {"1": 1, "2": 2, "4": 3, "3": 4}


def test_the_plate_changes_nobodys_place(club):
    night = Night.seeded(club, 4, plate=True)
    play(night, "1 4", "2 3", "4 3", "1 2")
    assert list(night.places().values()) == [1, 2, 3, 3]
    assert [name for name, row in night.rows().items() if row.won_plate] == ["4"]


def test_someone_who_had_a_bye_joins_the_plate_on_losing_and_leaves_it_on_a_correction(club):
    night = Night.seeded(club, 7, plate=True)
    play(night, "4 5")
    (semi_final,) = play(night, "4 1")
    assert "1–5" in night.ready()

    night.rule(semi_final, [121, 100], reason="Checked")

    assert "1–5" not in night.ready()


@pytest.mark.parametrize("entrants", [5, 6, 11])
def test_one_result_moves_a_plate_just_as_working_it_all_out_again_would(club, entrants):
    night, random = Night.seeded(club, entrants, plate=True), Random(entrants)
    columns = ("pk", "match__outcome", "match__winning_side", "slots__entry", "slots__is_vacant")
    stored = night.stage.fixtures.order_by("pk", "slots__side").values_list(*columns)

    while ready := list(night.stage.fixtures.ready()):
        played = list(night.stage.fixtures.filter(match__outcome="played"))
        fixture = random.choice(played if played and random.random() < 0.25 else ready)
        night.rule(fixture, random.sample([121, 100], 2), reason="Checked", void_later=True)
        before = list(stored.all())
        advance(night.stage, night.director)
        assert list(stored.all()) == before


def test_a_level_match_of_fixed_games_gets_one_more(club):
    night = Night.seeded(club, 2, games_per_match=2)
    play(night, "1 2", "2 1", "2 1")
    assert champion(night) == "2"


def test_a_first_loser_passes_the_losers_bye_and_has_a_next_match(club):
    night = double(club, 7)
    play(night, "4 5")
    assert [
        (each.round, each.match.outcome)
        for each in night.fixtures_of("5")
        if each.bracket == "losers"
    ] == [(1, "bye"), (2, "")]


def test_a_loser_drops_to_the_other_half(club):
    night = double(club, 8)
    play(night, "4 5", "1 8", "1 4", "5 8", "3 6", "2 7", "2 3", "6 7")
    assert {"3–5", "4–6"} <= set(night.ready())


def test_when_the_unbeaten_player_wins_the_final_there_is_no_second(club, client):
    night = double(club, 2)
    play(night, "1 2", "1 2")
    assert champion(night) == "1"
    assert client.get(night.url("api:matches")).json()["count"] == 2
    assert b"econd final" not in client.get(night.url("bracket")).content
    with pytest.raises(Conflict):
        night.rule(night.stage.fixtures.get(label="second final"), [121, 100])
    finish_event(event=night.event, actor=night.director)


def test_when_the_unbeaten_player_loses_the_final_a_second_opens(club):
    night = double(club, 2)
    play(night, "1 2", "2 1")
    assert (night.ready(), standings(night.stage).champion) == (["1–2"], None)
    play(night, "2 1")
    assert night.places() == {"2": 1, "1": 2}


def test_one_withdrawal_settles_both_of_a_players_lives(club):
    night = double(club, 4)
    night.leave("4")
    play(night, "2 3")
    assert night.ready() == ["1–2"]
    assert [each.match.outcome for each in night.fixtures_of("3") if each.bracket == "losers"] == [
        "forfeit",
        "",
    ]


@pytest.mark.parametrize("how", ["withdrawn", "no-show"])
def test_two_absentees_have_no_win_and_the_other_semi_final_gives_the_champion(club, how):
    night = Night.seeded(club, 4)
    if how == "withdrawn":
        night.leave("1")
        night.leave("4")
    else:
        outcomes.forfeit(fixture=night.fixtures_of("1")[0], actor=night.director, side=None)
    play(night, "2 3")
    assert champion(night) == "2"
    assert [night.rows()[name].card.wins for name in ("1", "4")] == [0, 0]


def test_games_stand_when_someone_walks_out_of_a_match(club):
    night = Night.seeded(club, 2, first_to=3)
    play(night, "2 1")
    night.leave("2")
    assert (champion(night), night.rows()["2"].card.wins) == ("1", 1)


def test_a_late_eighth_takes_the_bye(club):
    night = Night.seeded(club, 7)
    play(night, "4 5")
    night.arrive("8")
    assert "1–8" in night.ready()
    assert night.names_at(night.fixtures_of("4")[-1]) == [None, "4"]


def test_a_latecomer_is_refused_once_every_bye_has_been_played_past(club):
    night = Night.seeded(club, 7)
    play(night, "4 5", "1 4")
    with pytest.raises(Conflict, match="no bye is left"):
        night.arrive("8")
    assert len(night.rows()) == 7


def test_a_correction_reseats_the_final_and_a_score_queued_for_it_is_refused(club):
    night = Night.seeded(club, 4)
    semi, _ = play(night, "1 4", "2 3")
    final = night.stage.fixtures.get(label="final")
    queued = game_now(final).version
    night.rule(semi, [100, 121], reason="Wrong way round")
    assert night.ready() == ["4–2"]
    with pytest.raises(Conflict, match="players in this game have changed"):
        night.report(final, "2", [100, 121], version=queued)


def test_a_correction_after_the_final_lists_it_and_voids_it_on_consent(club):
    night = Night.seeded(club, 4)
    semi, _, final = play(night, "1 4", "2 3", "1 2")
    with pytest.raises(Conflict, match=r"would void what was played in: final\.") as refusal:
        night.rule(semi, [100, 121], reason="Wrong way round")
    assert (refusal.value.to_data()["matches"], champion(night)) == ([final.pk], "1")

    night.rule(semi, [100, 121], reason="Wrong way round", void_later=True)
    assert night.ready() == ["4–2"]
    assert night.stage.fixtures.get(label="final").match.game(1).status == "open"
    assert (night.history()[-1].what, night.history()[-1].before) == (
        "Voided the final",
        "1 121, 2 100",
    )


def test_a_correction_that_keeps_the_winner_touches_nothing_later(club):
    night = Night.seeded(club, 4)
    semi, _, _ = play(night, "1 4", "2 3", "1 2")
    night.rule(semi, [121, 90], reason="A skunk")
    assert champion(night) == "1"


def test_a_skunk_corrected_away_reopens_the_match_and_empties_the_next_round(club):
    night = Night.seeded(club, 4, rules=Rules(), first_to=3)
    semi = night.beat("1", "4", 90)
    night.beat("1", "4")
    night.rule(semi, [121, 91], reason="On the line")
    assert night.stage.fixtures.get(pk=semi.pk).match.score == [2, 0]
    assert night.names_at(night.stage.fixtures.get(label="final")) == [None, None]


def test_a_dispute_pulls_a_winner_back_until_the_next_match_is_played(club):
    night = Night.seeded(club, 4)
    first, second = night.stage.fixtures.ready()
    night.report(first, "1", [121, 100])
    night.report(second, "2", [121, 100])
    night.report(first, "4", [100, 121])
    assert night.ready() == ["1–4"]
    night.report(first, "4", [121, 100])
    play(night, "1 2")
    with pytest.raises(Conflict, match="passed to the director"):
        night.report(second, "3", [100, 121])
    assert (champion(night), len(game_now(second).objections)) == ("1", 1)


def test_a_match_can_be_reported_as_three_one(club):
    night = Night.seeded(club, 2, first_to=3)
    final = night.stage.fixtures.get()
    night.rule(final, Win(1))
    for _ in range(2):
        submit_match_score(fixture=final, actor=night.director, score=[3, 1])
    assert (night.stage.fixtures.get().match.score, champion(night)) == ([3, 1], "1")
    submit_match_score(fixture=final, actor=night.director, score=[2, 3], reason="Misheard")
    assert champion(night) == "2"


@pytest.mark.parametrize("score", [[2, 1], [4, 1], [3, 3], [3, -1], [3]])
def test_a_score_that_does_not_end_the_match_is_refused(club, score):
    night = Night.seeded(club, 2, first_to=3)
    with pytest.raises(Invalid):
        submit_match_score(fixture=night.stage.fixtures.get(), actor=night.director, score=score)


def test_a_differing_match_score_from_the_opponent_goes_to_the_desk(club, desk):
    night = Night.seeded(club, 2, first_to=3)
    url = f"/api/v1/matches/{night.stage.fixtures.get().pk}/score/"
    assert night.api_as("1").put(url, {"score": [3, 1]}, format="json").json()["status"] == "done"
    assert night.api_as("2").put(url, {"score": [3, 2]}, format="json").status_code == 409
    assert b"in games" in desk.get(night.url("desk")).content


def test_a_winner_alone_is_refused_where_spread_ranks(night):
    with pytest.raises(Invalid, match="Spread ranks"):
        night.rule(night.fixture(), Win(0))


def test_matches_queue_for_the_next_free_table(club):
    night = Night.seeded(club, 8, boards=2)
    assert [each.table for each in night.stage.fixtures.ready().order_by("pk")] == [
        1,
        2,
        None,
        None,
    ]
    play(night, "4 5")
    assert night.fixtures_of("3")[0].table == 2


def test_two_entrants_can_swap_places_in_the_draw(club):
    night = Night.seeded(club, 3)
    swap(
        event=night.event, actor=night.director, one=night.entry("1").id, other=night.entry("3").id
    )
    assert night.ready() == ["2–1"]
    assert night.names_at(night.stage.fixtures.get(label="final")) == ["3", None]


def test_a_preview_says_what_would_happen_and_changes_nothing(club):
    night = Night.seeded(club, 4)
    before = (night.ready(), night.event.version, len(night.history()))
    assert preview(night.event, night.director, lambda: night.leave("4")).consequences == [
        "Withdrew 4.",
        "Semi-final, match 1: 1 v 4, won by 1 by forfeit.",
        "Final: 1 v Winner of semi-final, match 2.",
    ]
    assert (night.ready(), night.event.version, len(night.history())) == before


def test_someone_who_withdrew_is_not_left_standing_in_a_new_draw(club):
    night = Night.seeded(club, 3)
    night.leave("3")
    night.draw(redo=True)
    play(night, "1 2")
    assert night.places() == {"1": 1, "2": 2}


def test_coming_back_lifts_a_walkover(club):
    night = Night.seeded(club, 4)
    night.leave("4")
    night.arrive("4")
    assert night.ready() == ["1–4", "2–3"]
