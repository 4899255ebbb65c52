import pytest

from games.models import Report
from games.refusals import Invalid
from scoring.rules import Rules
from scoring.variants import FIVE_CARD, LOWBALL
from tests.nights import Night, game_now
from tests.pages import as_filled_in, confirm, press, text_of
from tournaments.web.typed_scores import typed_scores


def rule_on(desk, night, **answers):
    fixture = night.fixture()
    form = {"version": game_now(fixture).version, **answers}
    return desk.post(night.url("game", fixture.pk, 1), form, follow=True)


@pytest.mark.parametrize(
    ("boxes", "scores"),
    [
        (["121", "88"], [121, 88]),
        (["88", ""], [88, 121]),
        (["", "0"], [121, 0]),
        (["+18", ""], [121, 103]),
        (["", "−7"], [121, 114]),
    ],
)
def test_a_result_is_typed_as_scores_or_as_a_spread(boxes, scores):
    assert typed_scores(boxes, Rules()) == scores


def test_in_lowball_a_plus_spread_belongs_to_the_lower_score():
    assert typed_scores(["+33", ""], Rules.of(LOWBALL)) == [88, 121]


@pytest.mark.parametrize("boxes", [["", ""], ["121", ""], ["8o", ""], ["+0", ""], ["+122", ""]])
def test_what_is_not_a_result_is_refused(boxes):
    with pytest.raises(Invalid):
        typed_scores(boxes, Rules())


def test_the_lines_follow_a_change_of_variant(desk, night):
    url = night.url("event-settings")
    changed = as_filled_in(desk.get(url).context["form"]) | {"variant": "five_card"}
    refusal = desk.post(url, changed)
    assert "it needs a new draw" in text_of(refusal)
    confirm(desk, press(desk, refusal, "Show what that would do", room_round=0))
    assert night.fixture().match.rules.lines == Rules.of(FIVE_CARD).lines


def test_a_wrong_setting_is_explained_beside_what_was_typed(desk, night):
    url = night.url("event-settings")
    page = desk.post(url, as_filled_in(desk.get(url).context["form"]) | {"skunk_line": 130})
    assert "The skunk line must be under 121" in text_of(page)
    assert b'value="130"' in page.content


def test_two_players_cannot_be_given_one_seat(desk, night):
    form = {f"{night.entry(name).id}-seat": 3 for name in ("Al", "Bea")}
    assert "Seat 3 has been given to more than one" in text_of(
        desk.post(night.url("fixed-seats"), form)
    )
    assert not night.event.entries.filter(keeps_seat=True).exists()


def test_a_dispute_lands_on_the_desk_and_is_settled_with_one_button(desk, night):
    one, other = night.names_at(night.fixture())
    night.report(night.fixture(), one, [121, 109])
    night.report(night.fixture(), other, [121, 100])
    assert f"{other} says {one} 121, {other} 100" in text_of(desk.get(night.url("desk")))
    assert "reports differ" not in text_of(
        rule_on(desk, night, ruling=f"accept:{Report.objects.last().id}")
    )
    assert night.cards()[one] == "2/1 +21"


def test_a_correction_without_a_reason_keeps_the_typed_score(desk, night):
    night.rule(night.fixture(), [121, 91])
    page = rule_on(desk, night, score_0="121", score_1="90")
    assert "Give a reason" in text_of(page)
    assert b'value="90"' in page.content


@pytest.mark.parametrize(
    ("ruling", "outcome"), [("forfeit:1", "forfeit"), ("call-off", "void"), ("clear", "")]
)
def test_a_game_can_be_ruled_unplayed(desk, night, ruling, outcome):
    night.rule(night.fixture(), [121, 91])
    preview = rule_on(desk, night, ruling=ruling, reason="Wrong table")
    assert confirm(desk, preview).status_code == 200
    assert night.fixture().match.outcome == outcome


def test_paper_cards_are_checked_saved_and_finished(desk, club):
    night = Night.undrawn(club, 2, 9)
    cards = {"Al": ("6", "3", "(47)"), "Bea": ("21", "6", "+53")}
    form = {
        f"{night.entry(name).id}-{column}": figure
        for name, card in cards.items()
        for column, figure in zip(("points", "wins", "spread"), card, strict=True)
    }
    refused = desk.post(night.url("totals"), form)
    assert "Bea's card, 21/6 +53, is impossible" in text_of(refused)
    assert b'value="(47)"' in refused.content
    saved = desk.post(night.url("totals"), form | {"insist": "on"}, follow=True)
    assert "The spreads add up to +6, not 0" in text_of(saved)
    assert "Final" in text_of(desk.post(night.url("finish"), follow=True))


def test_half_a_card_is_not_saved(desk, night):
    page = desk.post(night.url("totals"), {f"{night.entry('Al').id}-points": "12"})
    assert "A card needs its game points, wins and spread" in text_of(page)


def test_lots_can_be_drawn_for_a_tie_and_taken_back(desk, club):
    night = Night.drawn(club, 2, 2)
    night.beat("Al", "Bea")
    night.beat("Bea", "Al")
    assert "Settle ties" in text_of(desk.get(night.url("desk")))
    settled = desk.post(night.url("ties"), {"place": 1, "draw-lots": ""}, follow=True)
    assert "ahead on a draw of lots" in text_of(settled)
    desk.post(night.url("ties"), {"take-back": ""})
    assert [row.rank for row in night.rows().values()] == [1, 1]
