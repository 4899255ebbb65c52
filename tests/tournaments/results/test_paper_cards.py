import pytest

from games.refusals import Invalid
from tests.nights import Night, add_scorer, game_now, signed_in_as
from tests.pages import text_of
from tournaments.events.play.finishing import finish_event
from tournaments.events.standings.lines import rewrite_lines
from tournaments.events.standings.table import standings
from tournaments.ranking.totals import Totals
from tournaments.results import paper_cards
from tournaments.results.paper_cards import PaperLine
from tournaments.results.totals import set_totals, spread_warning


@pytest.fixture
def two(club):
    return Night.drawn(club, 2, 1)


def type_card(night, name, *spreads):
    lines = [
        PaperLine(fixture.pk, 1, spread)
        for fixture, spread in zip(night.fixtures_of(name), spreads, strict=False)
    ]
    entry = night.entry(name).id
    paper_cards.enter_card(stage=night.stage, entry_id=entry, actor=night.director, lines=lines)


def rule_as_usual(night):
    fixture = night.fixture()
    spreads = paper_cards.usual_ruling(game_now(fixture))
    paper_cards.rule_on_cards(fixture=fixture, number=1, actor=night.director, spreads=spreads)


def test_a_paper_card_and_a_phone_share_a_table(two):
    type_card(two, "Al", 33)
    scores = [121 if name == "Al" else 88 for name in two.names_at(two.fixture())]
    two.report(two.fixture(), "Bea", scores)

    assert two.cards() == {"Al": "3/1 +33", "Bea": "0/0 −33"}
    assert two.history()[-1].what.startswith("Confirmed")


def test_cards_that_differ_count_for_nobody_and_are_named(desk, two):
    type_card(two, "Al", 17)
    type_card(two, "Bea", -16)

    assert set(two.cards().values()) == {"0/0 0"}
    assert "Al has +17; Bea has −16." in text_of(desk.get(two.url("totals")))


@pytest.mark.parametrize(
    ("al", "bea", "cards"),
    [
        (17, -16, {"Al": "2/1 +16", "Bea": "0/0 −17"}),
        (31, -30, {"Al": "2/1 +30", "Bea": "0/0 −31"}),
        (5, 7, {"Al": "0/0 −7", "Bea": "0/0 −5"}),
    ],
)
def test_a_ruling_gives_each_card_its_own_line(desk, two, al, bea, cards):
    type_card(two, "Al", al)
    type_card(two, "Bea", bea)

    rule_as_usual(two)
    finish_event(event=two.event, actor=two.director)
    rewrite_lines(two.stage.fixtures.all())

    assert two.cards() == cards
    assert "by the director's ruling" in text_of(desk.get(two.url("card", two.entry("Al").id)))


def test_a_ruling_does_not_unbalance_the_field_and_a_new_score_replaces_it(two):
    type_card(two, "Al", 17)
    type_card(two, "Bea", -16)
    rule_as_usual(two)

    set_totals(stage=two.stage, actor=two.director, cards={two.entry("Al").id: Totals(2, 1, 16)})
    assert spread_warning(standings(two.stage)) is None
    two.rule(two.fixture(), [121, 100], reason="Found the board")
    assert sorted(two.stage.lines.values_list("spread", "is_ruled")) == [(-21, False), (21, False)]


def test_both_cannot_be_given_the_win(two):
    with pytest.raises(Invalid, match="not both a win"):
        paper_cards.rule_on_cards(
            fixture=two.fixture(), number=1, actor=two.director, spreads=[5, 7]
        )


def test_a_card_with_one_impossible_line_saves_none(night):
    with pytest.raises(Invalid, match="not by 130"):
        type_card(night, "Al", 12, -7, 130)

    assert not night.stage.has_results


def test_the_page_keeps_what_was_typed_and_saves_only_the_lines_that_changed(desk, night):
    url, (first, second, _) = night.url("whole-card", night.entry("Al").id), night.fixtures_of("Al")
    versions = {f"{each.pk}-1-version": game_now(each).version for each in (first, second)}
    typed = versions | {f"{first.pk}-1-spread": "12", f"{second.pk}-1-spread": "(7)"}

    refused = desk.post(url, typed | {f"{second.pk}-1-spread": "0"})
    saved = desk.post(url, typed, follow=True)

    assert "won or lost by 1 to 121" in text_of(refused)
    assert b'value="12"' in refused.content
    assert "Al's card is saved: 2/1 +5." in text_of(saved)


def post_card(client, night, name, spread):
    """Types one line over whatever the page shows, and gives the page that follows."""
    url = night.url("whole-card", night.entry(name).id)
    ((_, line),) = client.get(url).context["rows"]
    sent = {
        line["spread"].html_name: spread,
        line["spread"].html_initial_name: line.initial["spread"],
        line["version"].html_name: line.initial["version"],
    }
    return text_of(client.post(url, sent, follow=True))


BLANK = {"Al": "0/0 0", "Bea": "0/0 0"}


@pytest.mark.parametrize(
    "score",
    [
        lambda night: type_card(night, "Al", 17),
        lambda night: (type_card(night, "Al", 17), type_card(night, "Bea", -17)),
        lambda night: night.beat("Al", "Bea"),
    ],
    ids=["its own", "both cards", "the desk's"],
)
def test_a_line_that_is_blanked_is_cleared(desk, two, score):
    score(two)

    assert "card is saved: 0/0 0" in post_card(desk, two, "Al", "")
    assert two.cards() == BLANK


def test_blanking_one_side_of_a_dispute_says_that_the_others_score_now_counts(desk, two):
    type_card(two, "Al", 17)
    type_card(two, "Bea", -16)

    assert "against Bea still counts as +16. Blank it on their card" in post_card(
        desk, two, "Al", ""
    )


def test_a_blank_that_cannot_clear_a_game_is_refused(desk, two):
    two.beat("Al", "Bea")
    add_scorer(two.club)
    assert "Only the director can clear" in post_card(signed_in_as("scorer"), two, "Al", "")

    two.finish()
    assert "Reopen it first" in post_card(desk, two, "Al", "")
    assert two.cards()["Al"] == "2/1 +21"


def test_after_finish_a_game_is_corrected_once_both_cards_are_typed_again(desk, two):
    type_card(two, "Al", 17)
    type_card(two, "Bea", -17)
    two.finish()

    first = post_card(desk, two, "Al", "31")
    assert "still counts as +17" in first
    assert "is saved" not in first
    assert "card is saved: 0/0 −31" in post_card(desk, two, "Bea", "-31")

    assert two.event.finishes.get(entry=two.entry("Al")).points == 3
    assert not game_now(two.fixture()).objections
