"""Whoever is affected is told, until they have seen it."""

from contextlib import suppress

import pytest

from games.refusals import Conflict
from scoring.rules import Rules
from scoring.variants import PARTNERSHIP, THREE_HANDED
from tests.commands import run
from tests.formats import in_the_playoffs, opponent_of, play_rounds, swiss
from tests.nights import Night, api_as_director, names
from tests.pages import form_with, press, text_of
from tournaments.clubs.actors import Actor
from tournaments.clubs.roster import find_or_add_player
from tournaments.events.entries import entering
from tournaments.events.setup.consolation import open_consolation
from tournaments.results import outcomes
from tournaments.results.match_scores import submit_match_score
from tournaments.results.scores import submit_score


def scores_for(night, fixture, winner, loser_score):
    return [121 if name == winner else loser_score for name in night.names_at(fixture)]


def correction(night, game):
    night.rule(game, scores_for(night, game, "Al", 80), reason="Misread")


def no_show(night, game):
    outcomes.forfeit(fixture=game, actor=night.director, side=None, reason="Nobody came")


def cleared(night, game):
    outcomes.clear_result(fixture=game, actor=night.director, reason="Wrong table")


def settled_dispute(night, game):
    night.report(game, opponent_of(night, "Al"), scores_for(night, game, "Al", 110))
    night.rule(game, scores_for(night, game, "Al", 105))


def let_stand(night, game):
    night.rule(game, scores_for(night, game, "Al", 100))
    with suppress(Conflict):
        night.report(game, "Al", scores_for(night, game, "Al", 70))
    outcomes.let_result_stand(fixture=game, actor=night.director)


@pytest.mark.parametrize(
    ("change", "news"),
    [
        (correction, "The director changed the score. Before, you won 121–100."),
        (no_show, "The director recorded a forfeit."),
        (cleared, "The director cleared the result."),
        (settled_dispute, "The director settled the dispute."),
        (let_stand, "The director looked at the objection, and let the result stand."),
    ],
)
def test_news_of_an_earlier_game_stays_until_it_is_seen(night, change, news):
    phone, (first, second, third) = night.phone("Al"), night.fixtures_of("Al")
    for game in (first, second):
        night.report(game, "Al", scores_for(night, game, "Al", 100))
    change(night, first)
    night.report(third, "Al", scores_for(night, third, "Al", 100))

    page = phone.get(night.url("play"))
    assert news in text_of(page)
    assert page.text.count('"badge">changed') == 1

    page = press(phone, page, "OK")
    assert news not in text_of(page)
    assert '"badge">changed' not in page.text


def test_an_opponents_changed_score_is_news(night):
    game, opponent = night.fixtures_of("Al")[0], opponent_of(night, "Al")
    night.report(game, opponent, scores_for(night, game, "Al", 100))
    night.report(game, opponent, scores_for(night, game, "Al", 110))
    phone = night.phone("Al")
    page = phone.get(night.url("play"))
    assert "Your opponent changed the score. Before, you won 121–100." in text_of(page)
    assert "comes-first" not in press(phone, page, "That is right").text


def test_ok_clears_only_what_was_on_the_screen_and_only_for_that_player(night):
    game, phone = night.fixtures_of("Al")[0], night.phone("Al")
    other_phone = night.phone(opponent_of(night, "Al"))
    night.rule(game, scores_for(night, game, "Al", 100))
    address, seen = form_with(phone.get(night.url("play")), "OK")
    correction(night, game)

    other_phone.post(address, seen)
    assert night.entry("Al").notices.count() == 2
    assert "changed the score" in text_of(phone.post(address, seen, follow=True))


def test_a_partners_score_holds_back_the_next_game(club):
    night = Night.undrawn(club, 0, None, format="knockout", first_to=2, rules=Rules.of(PARTNERSHIP))
    players = [club.players.create(name=name).id for name in names(4)]
    for pair in (players[:2], players[2:]):
        entering.enter(event=night.event, actor=night.director, player_ids=pair)
    night.draw()
    match, bea = night.stage.fixtures.get(), night.phone("Bea")
    submit_score(fixture=match, number=1, actor=Actor(player_id=players[0]), scores=[121, 100])

    page = bea.get(night.url("play"))

    assert "Your partner entered:" in text_of(page)
    assert "comes-first" in page.text
    assert "comes-first" not in night.phone("Al").get(night.url("play")).text


def test_those_whose_games_change_are_told_and_nobody_else(club):
    night = Night.drawn(club, 30, 5)
    play_rounds(night, 1)
    left_without = {opponent_of(night, "P000", number) for number in range(2, 6)}
    night.leave("P000")
    told = night.event.entries.filter(notices__words__startswith="Your table or opponent")
    assert left_without <= {entry.players.get().name for entry in told}
    assert told.count() == 4
    assert "has changed for a game" in text_of(
        night.phone(left_without.pop()).get(night.url("play"))
    )


def test_a_new_draw_is_news_to_a_phone_that_showed_the_old_one(club):
    night = Night.drawn(club, 12, 9)
    phone = night.phone("Al")
    phone.get(night.url("play"))
    night.arrive("Zed", room_round=0)
    assert "Your table or opponent has changed" in text_of(phone.get(night.url("play")))


def test_those_in_a_voided_match_are_told(club):
    night = Night.seeded(club, 4)
    semi = night.beat("1", "4")
    night.play_out()
    finalist = next(name for name in "23" if len(night.fixtures_of(name)) == 2)
    night.rule(semi, [88, 121], reason="Wrong way round", void_later=True)
    page = text_of(night.phone(finalist).get(night.url("play")))
    assert "took your opponent out of the final" in page
    assert "Final The director entered" not in page


def test_each_player_is_told_how_their_day_ended(club):
    night = in_the_playoffs(club, 7, cut=4)
    phones = {name: night.phone(name) for name in ("Al", "Cy", "Dot", "Ed", "Gus")}
    night.beat("Al", "Dot")
    night.leave("Cy")
    night.beat("Al", "Bea")
    said = {name: text_of(phone.get(night.url("play"))) for name, phone in phones.items()}
    assert "You are the champion" in said["Al"]
    assert "You have been withdrawn." in said["Cy"]
    assert "You are out" in said["Dot"]
    assert "You did not qualify" in said["Ed"]


def test_someone_taken_out_before_play_is_told(night):
    phone = night.phone("Al")
    night.leave("Al")
    assert "Al is not in this event now" in text_of(phone.get(night.url("play"), follow=True))


def test_those_still_to_play_someone_are_told_of_their_substitute(night):
    play_rounds(night, 1)
    played, to_play = (opponent_of(night, "Al", number) for number in (1, 2))
    una = find_or_add_player(club=night.club, actor=night.director, name="Una")
    change = {"leaving": night.player("Al").id, "joining": una.id}
    entering.substitute(entry=night.entry("Al"), actor=night.director, **change)

    assert "A substitute" in text_of(night.phone(to_play).get(night.url("play")))
    assert "A substitute" not in text_of(night.phone(played).get(night.url("play")))


@pytest.mark.parametrize("number", [1, 2])
def test_a_voided_match_is_explained_to_both_sides_even_on_the_pegboard(club, number):
    night = Night.seeded(club, 4, first_to=2)
    semi_finals = list(night.stage.fixtures.ready())
    for each in semi_finals:
        submit_match_score(fixture=each, actor=night.director, score=[2, 0])
    final = night.stage.fixtures.ready().get()
    night.rule(final, [121, 100])

    correction = {"score": [0, 2], "reason": "Misheard", "void_later": True}
    submit_match_score(fixture=night.fixtures_of("4")[0], actor=night.director, **correction)

    board = night.url("board", final.pk, number)
    said = {name: text_of(night.phone(name).get(board, follow=True)) for name in "12"}
    assert "took you out of the final. What was played in it does not count." in said["1"]
    assert "took your opponent out of the final. What was played in it" in said["2"]


def test_the_consolation_needs_no_second_code(club):
    night = in_the_playoffs(club, 8, cut=4)
    phone = night.phone("Ed")
    held = phone.get(night.url("play"))["ETag"]
    consolation = Night(open_consolation(event=night.event, actor=night.director).id, club)
    consolation.draw()

    page = phone.get(night.url("play"), headers={"If-None-Match": held})

    assert "You have a place in the consolation." in text_of(page)
    assert consolation.url("play") in page.text
    assert "You play" in text_of(phone.get(consolation.url("play")))
    assert "already on another phone" in text_of(
        consolation.phone("Ed").get(consolation.url("join"))
    )


@pytest.mark.parametrize(
    "make", [lambda club: Night.drawn(club, 7, 5), lambda club: swiss(club, 5, 3)]
)
def test_a_latecomer_whose_opponent_is_waiting_does_not_sit_out(club, make):
    night = make(club)
    play_rounds(night, 1)
    if night.stage.rounds:
        night.draw()
    night.arrive("Zed")
    assert night.fixtures_of("Zed")[0].round == 2
    assert "You sit out first" not in text_of(night.phone("Zed").get(night.url("play")))


def test_the_plate_names_the_player_and_not_their_bye(club):
    night = Night.seeded(club, 7, plate=True)
    night.beat("4", "5")
    page = text_of(night.phone("5").get(night.url("play")))
    assert "still to be decided. 1, if they lose their first match." in page


def test_a_leaver_is_marked_wherever_standings_are_given(client, night):
    play_rounds(night, 1)
    night.leave("Al")
    rows = api_as_director(night.club).get(night.url("api:standings")).json()["results"]
    heading, *lines = run("standings", night.event.slug, "--format", "csv").splitlines()

    assert [row["name"] for row in rows if row["withdrawn"]] == ["Al"]
    assert {row["pegged"] for row in rows} == {121, 100}
    assert heading.endswith(",date,withdrawn,pegged")
    assert [line.split(",")[1] for line in lines if ",yes," in line] == ["Al"]
    assert "Al withdrew" in text_of(client.get(night.url("tv")))


def test_a_players_program_reads_the_same_news(night):
    game, api, url = night.fixtures_of("Al")[0], night.api_as("Al"), night.url("api:notices")
    night.rule(game, [121, 100])
    (notice,) = api.get(url).json()["results"]
    api.post(url, {"seen": [notice["id"]]}, "json")
    assert (notice["match"], notice["words"]) == (game.pk, "The director entered this game.")
    assert api.get(url).json()["results"] == []


def test_news_that_has_been_seen_goes_from_a_page_that_shows_a_rank(night):
    night.play_out()
    phone = night.phone("Al")
    page = phone.get(night.url("play"))
    press(phone, page, "OK")
    assert phone.get(night.url("play"), headers={"If-None-Match": page["ETag"]}).status_code == 200


def test_at_a_table_of_three_only_the_one_who_said_it_is_named(club):
    night = Night.drawn(club, 3, 2, "confirm", Rules.of(THREE_HANDED))
    first, second, third = night.names_at(night.fixture())
    night.report(night.fixture(), first, [121, 100, 95])
    phone = night.phone(second)
    page = phone.get(night.url("play"))
    assert f"Please confirm. {first} says that you lost to {first}: {first} 121," in text_of(page)
    assert f"confirmed by {third}." in text_of(press(phone, page, "That is right"))


def test_a_whole_match_is_one_piece_of_news(club):
    night = Night.seeded(club, 2, first_to=2)
    submit_match_score(
        fixture=night.fixture(), actor=Actor(player_id=night.player("1").id), score=[2, 1]
    )
    page = night.phone("2").get(night.url("play"))
    assert page.text.count("comes-first") == 1
    assert "You lost the match 1–2." in text_of(page)


def test_word_of_being_taken_out_of_a_match_goes_once_they_are_back_in_it(club):
    night = Night.seeded(club, 4)
    semi_final = night.fixtures_of("1")[0]
    night.report(semi_final, "1", [121, 99])
    night.report(semi_final, "4", [99, 121])
    news = night.entry("1").notices.filter(words__contains="took you out")
    assert news.exists()

    night.rule(semi_final, [121, 99])

    assert not news.exists()
