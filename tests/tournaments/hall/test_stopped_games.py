"""A game that is stopped at time."""

from dataclasses import replace

import pytest

from games.refusals import Invalid
from scoring.variants import VARIANTS
from tests.commands import run
from tests.nights import ACC, Night, game_now
from tests.pages import press, text_of
from tournaments.events.models import Event
from tournaments.results.paper_cards import PaperLine, enter_card, rule_on_cards
from tournaments.sheets.exports import games_table


def timed(club, players=2, **options):
    night = Night.undrawn(club, players, 1, **options)
    night.change(round_minutes=20)
    night.draw()
    return night


def cards_by_side(night):
    return [night.cards()[name] for name in night.names_at(night.fixture())]


@pytest.mark.parametrize(
    ("variant", "scores", "cards"),
    [
        ("standard", [110, 105], ["2/1 +5", "0/0 -5"]),
        ("standard", [40, 120], ["0/0 -80", "2/1 +80"]),
        ("lowball", [110, 70], ["0/0 -40", "2/1 +40"]),
        ("three_handed", [80, 110, 80], ["0/0 -30", "2/1 +60", "0/0 -30"]),
    ],
)
def test_the_side_ahead_wins_by_the_gap_and_it_is_never_a_skunk(club, variant, scores, cards):
    night = timed(club, len(scores), rules=replace(ACC, variant=VARIANTS[variant]))
    night.rule(night.fixture(), scores)
    assert [card.replace("−", "-") for card in cards_by_side(night)] == cards
    assert not any(row.card.skunks for row in night.rows().values())


@pytest.mark.parametrize(("scores", "reason"), [([99, 99], "one more hand"), ([99, -1], "below 0")])
def test_level_or_impossible_pegs_are_refused(club, scores, reason):
    night = timed(club)
    with pytest.raises(Invalid, match=reason):
        night.rule(night.fixture(), scores)


def test_it_is_accepted_only_with_a_round_clock_but_stands_without_one(club):
    night = timed(club, 4, reporting="confirm")
    one, other = night.names_at(night.fixture())
    night.report(night.fixture(), one, [110, 60])
    night.change(round_minutes=None)
    with pytest.raises(Invalid, match="nobody reached 121"):
        night.rule(night.fixture(1, 2), [110, 60])
    night.report(night.fixture(), other, [110, 60])
    assert night.cards()[one] == "2/1 +50"


def test_a_phone_enters_it_and_the_opponent_agrees(club):
    night = timed(club, reporting="confirm")
    one, other = map(night.phone, night.names_at(night.fixture()))
    press(one, one.get(night.url("play")), "Save these scores", score_0=110, score_1=105)
    asked = other.get(night.url("play"))
    assert "105–110, stopped at time" in text_of(asked)
    assert "Lost 105–110 at time" in text_of(press(other, asked, "That is right"))


def test_a_paper_card_with_its_spread_agrees_and_a_ruling_makes_no_skunk_of_it(club):
    night = timed(club)
    fixture = night.fixture()
    one, other = night.names_at(fixture)
    night.report(fixture, one, [110, 70])
    lines = [PaperLine(fixture.pk, 1, -40)]
    enter_card(stage=night.stage, entry_id=night.entry(other).id, actor=night.director, lines=lines)
    assert (game_now(fixture).status, game_now(fixture).scores) == ("confirmed", [110, 70])
    rule_on_cards(fixture=fixture, number=1, actor=night.director, spreads=[40, -41])
    assert night.cards()[one] == "2/1 +40"


def test_it_goes_out_to_a_sheet_and_comes_back_the_same(club, tmp_path):
    night = timed(club, 4)
    night.rule(night.fixture(), [70, 110])
    night.rule(night.fixture(1, 2), [70, 121])
    cards, sheet = night.cards(), tmp_path / "games.csv"
    sheet.write_text(games_table(night.stage).to_csv().replace("2026-01-13", "2026-02-17"))
    slug = run("import_results", sheet, "--event", "Again", "--force")
    assert Night(Event.objects.get(slug=slug).id, club).cards() == cards


def test_the_desk_queries_a_likely_slip_and_takes_no_spread_for_a_stopped_game(club, desk):
    night = timed(club)
    page = desk.get(night.url("game", night.fixture().pk, 1))
    typed = {"score_0": 95, "score_1": 12, "reason": "Checked"}
    assert "really stopped at 95–12?" in text_of(press(desk, page, "Save the score", **typed))
    press(desk, page, "Save the score", stopped="on", **typed)

    night.change(round_minutes=None)
    page = desk.get(night.url("game", night.fixture().pk, 1))
    by_spread = press(desk, page, "Save the score", score_0="+35", score_1="", reason="Checked")
    assert "type every score" in text_of(by_spread)
    press(desk, page, "Save the score", score_1=60, reason="Checked")
    assert cards_by_side(night)[0] == "2/1 +35"
