"""A slip can be taken back, but a result is never changed by one side alone."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Report
from games.refusals import Conflict, Forbidden
from scoring.results import Win
from tests.formats import in_the_playoffs, play_rounds, round_robin, seating, swiss
from tests.nights import Night, add_scorer, game_now, signed_in_as
from tests.pages import confirm, press, text_of
from tests.pegboards import Pegboard
from tournaments.clubs.actors import Actor
from tournaments.results import outcomes
from tournaments.results.match_scores import submit_match_score
from tournaments.results.paper_cards import rule_on_cards
from tournaments.results.scores import submit_score

AS_JSON = {"Accept": "application/json"}


def later_that_night(night):
    play_rounds(night, 2)


def a_while_later(night):
    Report.objects.update(made_at=timezone.now() - timedelta(minutes=11))


@pytest.mark.parametrize("time_passes", [later_that_night, a_while_later])
def test_rewriting_an_old_score_is_a_dispute(desk, night, time_passes):
    game, (one, other) = night.fixture(), night.names_at(night.fixture())
    night.report(game, one, [100, 121])
    time_passes(night)

    assert night.report(game, one, [121, 100]).status == "disputed"

    assert f"It had stood, unquestioned by {other}" in text_of(desk.get(night.url("desk")))
    assert f"{one} has asked to change" in text_of(night.phone(other).get(night.url("play")))


@pytest.mark.parametrize(
    ("who", "button", "scores"),
    [(0, "Leave it as it was", [100, 121]), (1, "is right", [121, 100])],
)
def test_either_player_can_end_that_dispute_by_giving_way(night, who, button, scores):
    game, players = night.fixture(), night.names_at(night.fixture())
    night.report(game, players[0], [100, 121])
    a_while_later(night)
    night.report(game, players[0], [121, 100])
    phone = night.phone(players[who])
    press(phone, phone.get(night.url("play")), button)
    assert (game_now(game).status, game_now(game).scores) == ("confirmed", scores)


def test_an_old_score_cannot_be_wiped_by_its_reporter(night):
    game, (one, _) = night.fixture(), night.names_at(night.fixture())
    night.report(game, one, [100, 121])
    later_that_night(night)
    assert night.phone(one).post(night.url("take-back", game.pk, 1)).status_code == 409
    assert game_now(game).is_confirmed


def pegged_out_and_agreed(night):
    board = Pegboard(night)
    board.peg(1, 118)
    board.peg(0, 121)
    night.report(board.fixture, night.names_at(board.fixture)[1], [121, 118])
    return board


def test_undoing_a_game_that_both_confirmed_is_a_dispute(desk, night):
    board = pegged_out_and_agreed(night)

    assert board.move(0, "undo").json()["status"] == "disputed"

    assert board.peg(1, 3).status_code == 409
    page = desk.get(night.url("desk"))
    assert "asks to undo the move that ended the game" in text_of(page)
    press(desk, page, "Use this score")
    assert (board.game["status"], board.scores) == ("confirmed", [121, 118])


def test_the_game_goes_on_once_both_have_asked(night):
    board = pegged_out_and_agreed(night)
    board.move(0, "undo")
    board.move(0, "undo")
    assert board.game["status"] == "disputed"
    board.move(1, "undo")
    assert (board.game["status"], board.scores) == ("open", [0, 118])


def test_the_one_who_asked_can_leave_it_as_it_was(night):
    board = pegged_out_and_agreed(night)
    board.move(0, "undo")
    phone = night.phone(night.names_at(board.fixture)[0])
    press(phone, phone.get(night.url("play")), "Leave it as it was")
    assert (board.game["status"], board.scores) == ("confirmed", [121, 118])


def forfeit(night):
    outcomes.forfeit(fixture=night.fixture(), actor=night.director, side=0)


def ruling(night):
    rule_on_cards(fixture=night.fixture(), number=1, actor=night.director, spreads=[16, -17])


def settled_dispute(night):
    for name, score in zip(night.names_at(night.fixture()), (100, 110), strict=True):
        night.report(night.fixture(), name, [121, score])
    night.rule(night.fixture(), [121, 110])


@pytest.mark.parametrize("decide", [forfeit, ruling, settled_dispute])
def test_a_scorer_cannot_overturn_the_director(night, decide):
    scorer = add_scorer(night.club)
    decide(night)
    with pytest.raises(Forbidden, match="only the director can change it"):
        submit_score(fixture=night.fixture(), number=1, actor=scorer, scores=[90, 121], reason="No")
    page = signed_in_as("scorer").get(night.url("game", night.fixture().pk, 1))
    assert "Save the score" not in text_of(page)


def test_a_scorer_cannot_overturn_a_forfeit_with_a_match_score(club):
    night = Night.seeded(club, 2, first_to=2)
    forfeit(night)
    with pytest.raises(Forbidden):
        submit_match_score(
            fixture=night.fixture(), actor=add_scorer(club), score=[2, 0], reason="No"
        )


def test_a_scorer_can_put_right_what_the_director_only_typed(night):
    night.rule(night.fixture(), [121, 100])
    change = {"number": 1, "scores": [121, 101], "reason": "Misread"}
    assert submit_score(fixture=night.fixture(), actor=add_scorer(night.club), **change).scores == [
        121,
        101,
    ]


@pytest.mark.parametrize(
    "make",
    [
        lambda club: round_robin(club, 6),
        lambda club: swiss(club, 6, 3),
        lambda club: in_the_playoffs(club, 6, cut=4),
    ],
    ids=["round robin", "swiss", "playoffs"],
)
def test_a_withdrawal_can_be_taken_back(desk, club, make):
    night = make(club)
    night.rule(night.stage.fixtures.ready().exclude(slots__entry=night.entry("Al"))[0], [121, 100])
    cards, ready = night.cards(), night.ready()
    night.leave("Al")
    assert night.cards() != cards

    confirm(desk, press(desk, desk.get(night.url("check-in")), "Bring back"))

    assert (night.cards(), night.ready()) == (cards, ready)


def test_one_who_really_was_away_can_let_those_forfeits_stand(club):
    night = round_robin(club, 6)
    play_rounds(night, 1)
    night.leave("Al")
    play_rounds(night, 2)
    night.arrive("Al", make_up=False)
    assert [each.match.outcome for each in night.fixtures_of("Al")] == [
        "played",
        "forfeit",
        "",
        "",
        "",
    ]


def test_coming_back_to_a_rotation_puts_the_draw_back_as_it_was(club):
    night = Night.drawn(club, 30, 5)
    play_rounds(night, 1)
    drawn = {(*seat[1:3], frozenset(seat[3:])) for seat in seating(night)}
    night.leave("P000")
    night.arrive("P000")
    assert {(*seat[1:3], frozenset(seat[3:])) for seat in seating(night)} == drawn


def test_coming_back_after_the_walkover_has_been_played_on_from_needs_consent(club):
    night = Night.seeded(club, 4)
    night.leave("4")
    night.play_out()
    with pytest.raises(Conflict, match="would void what was played in: final"):
        night.arrive("4")
    night.arrive("4", void_later=True)
    assert night.ready() == ["1–4"]


@pytest.mark.parametrize("order", [("score", "slip"), ("slip", "score")])
def test_a_slip_is_taken_back_whether_or_not_the_score_had_arrived(night, order):
    game, phone = night.fixtures_of("Al")[0], night.phone("Al")
    score = {"outcome": "won", "score": 88, "version": game_now(game).version}
    parcels = {
        "score": (night.url("report", game.pk, 1), score),
        "slip": (night.url("take-back", game.pk, 1), {"sent_as": "score"}),
    }
    for key in order:
        phone.post(*parcels[key], headers=AS_JSON | {"Idempotency-Key": key})
    assert game_now(game).is_open


def test_a_slip_that_never_arrived_leaves_the_earlier_score(night):
    game, phone = night.fixtures_of("Al")[0], night.phone("Al")
    night.report(game, "Al", [121, 100])
    phone.post(night.url("take-back", game.pk, 1), {"sent_as": "lost"}, headers=AS_JSON)
    assert game_now(game).scores == [121, 100]


def test_a_slip_that_made_a_dispute_leaves_the_opponents_score(night):
    game, (one, other) = night.fixture(), night.names_at(night.fixture())
    night.report(game, one, [121, 100])
    night.report(game, other, [121, 10])
    night.phone(other).post(night.url("take-back", game.pk, 1))
    assert (game_now(game).status, game_now(game).scores) == ("confirmed", [121, 100])


def test_when_both_give_way_at_once_the_first_settles_it(night):
    game, players = night.fixture(), night.names_at(night.fixture())
    for name, score in zip(players, (100, 110), strict=True):
        night.report(game, name, [121, score])
    phones = [night.phone(name) for name in players]
    pages = [phone.get(night.url("play")) for phone in phones]

    replies = [press(phone, page, "is right") for phone, page in zip(phones, pages, strict=True)]

    assert [reply.status_code for reply in replies] == [200, 409]
    assert (game_now(game).status, game_now(game).scores) == ("confirmed", [121, 110])


def test_a_player_can_put_right_their_own_match_score_but_not_an_opponents(club):
    night = Night.seeded(club, 2, first_to=2)
    one, other = (Actor(player_id=night.player(name).id) for name in "12")
    submit_match_score(fixture=night.fixture(), actor=one, score=[1, 2])
    submit_match_score(fixture=night.fixture(), actor=one, score=[2, 0])
    with pytest.raises(Conflict, match="passed to the director"):
        submit_match_score(fixture=night.fixture(), actor=other, score=[2, 1])
    assert night.fixture().match.score == [2, 0]
    assert "2 has sent the director a different score" in own_page(night, "1")
    assert "That is right" not in own_page(night, "2")


def own_page(night, name):
    return text_of(night.phone(name).get(night.url("play")))


def both_claim_the_match(club, claim=(1, 2)):
    night = Night.seeded(club, 4, first_to=2)
    one, four = (Actor(player_id=night.player(name).id) for name in "14")
    submit_match_score(fixture=night.fixture(), actor=one, score=[2, 0])
    with pytest.raises(Conflict, match="passed to the director"):
        submit_match_score(fixture=night.fixtures_of("4")[0], actor=four, score=claim)
    return night, night.fixtures_of("4")[0]


@pytest.mark.parametrize(("choice", "score"), [(0, [2, 0]), (1, [1, 2])])
def test_a_match_that_both_claim_sends_nobody_on_until_it_is_settled(club, desk, choice, score):
    night, semi_final = both_claim_the_match(club)
    assert len(night.fixtures_of("1")) == 1
    assert "You and 4 entered different scores" in own_page(night, "1")

    page = desk.get(night.url("desk"))
    assert "Let it stand" not in text_of(page)
    chosen = game_now(semi_final, 2).reports_to_choose_from[choice]
    press(desk, page, "Use this score", ruling=f"accept:{chosen.id}")

    assert night.fixtures_of("4")[0].match.score == score
    assert not night.stage.fixtures.contested().exists()


@pytest.mark.parametrize("claim", [[1, 2], [0, 2]])
@pytest.mark.parametrize("wait", [lambda night: None, a_while_later])
def test_giving_way_to_a_match_score_gives_the_whole_match(club, claim, wait):
    night, _ = both_claim_the_match(club, claim)
    wait(night)
    phone = night.phone("1")
    page = phone.get(night.url("play"))
    assert f"4 said that the games were: you {claim[0]}, 4 2" in text_of(page)

    press(phone, page, "4 is right")

    assert night.fixtures_of("4")[0].match.score == claim
    assert not night.stage.fixtures.contested().exists()


def test_an_objection_ends_when_the_match_has_the_score_that_it_asked_for(club):
    night, semi_final = both_claim_the_match(club)
    night.report(semi_final, "1", Win(1), number=2)
    submit_match_score(fixture=semi_final, actor=night.director, score=[1, 2])
    assert not night.stage.fixtures.contested().exists()


def test_giving_way_drops_an_objection_to_a_match(club):
    night, _ = both_claim_the_match(club)
    phone = night.phone("4")
    press(phone, phone.get(night.url("play")), "1 is right")
    assert night.fixtures_of("4")[0].match.score == [2, 0]
    assert not night.stage.fixtures.contested().exists()


def test_agreeing_with_the_director_drops_an_objection(night):
    game = night.fixture()
    name = night.names_at(game)[0]
    night.rule(game, [121, 100])
    with pytest.raises(Conflict, match="passed to the director"):
        night.report(game, name, [121, 80])
    night.report(game, name, [121, 100])
    assert game_now(game).objections == []
