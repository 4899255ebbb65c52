"""Opponents' points, a line for each section, and showing whatever ranks."""

from collections import Counter

import pytest
from django.test import Client

from games.refusals import Conflict
from tests.formats import change_stage, round_robin
from tests.nights import WINS, Night, sign_in
from tests.pages import press, text_of
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.events.standings.ties import draw_lots
from tournaments.ranking.totals import Totals
from tournaments.results import outcomes
from tournaments.results.totals import set_totals
from tournaments.sheets.exports import standings_table


def test_opponents_points_are_those_of_everyone_really_met(club):
    night = round_robin(club, 4)
    change_stage(night, tie_breaks=("points", "opponents_points"))
    night.beat("Al", "Bea")
    night.beat("Cy", "Dot", 80)
    night.beat("Bea", "Cy")
    (forfeited,) = set(night.fixtures_of("Al")) & set(night.fixtures_of("Dot"))
    side = night.names_at(forfeited).index("Al")
    outcomes.forfeit(fixture=forfeited, actor=night.director, side=side)

    met = {name: row.card.opponents_points for name, row in night.rows().items()}
    assert met == {"Cy": 4, "Bea": 5, "Dot": 3, "Al": 2}
    assert list(night.places()) == ["Cy", "Bea", "Dot", "Al"]
    assert "2 Bea 2 5" in text_of(Client().get(night.url("event")))
    assert standings_table(night.stage).headings[-1] == "opponents_points"


def test_whatever_ranks_has_a_box_on_the_paper_cards_page(club):
    night = Night.undrawn(club, 2, tie_breaks=("win_rate", "skunks", "pegged"))
    desk, al = sign_in(Client(), club), night.entry("Al").id
    typed = {"points": 5, "wins": 2, "spread": 40, "played": 3, "skunks": 1}
    boxes = {f"{al}-{name}": figure for name, figure in typed.items()}
    refused = press(desk, desk.get(night.url("totals")), "Save the cards", **boxes)
    assert "skunks and total pegged" in text_of(refused)
    press(desk, refused, "Save the cards", **{f"{al}-pegged": 350})
    assert "1 Al 66.7% 2 3 1 350" in text_of(Client().get(night.url("event")))


def in_sections(club, spreads):
    """Two of six, of which the first has all the best cards."""
    night = Night.drawn(club, 12, 3, sections=2, cut=2, cut_by_section=True)
    plan = EventPlan.of(night.event)
    night.change(stages=(plan.stages[0], StagePlan("knockout", WINS)))
    entrants = night.stage.entrants.order_by("section", "id")
    cards = {
        each.entry_id: Totals(4, 2, spread) for each, spread in zip(entrants, spreads, strict=True)
    }
    set_totals(stage=night.stage, actor=night.director, cards=cards)
    return night, {each.entry_id: each.section for each in entrants}


def test_the_top_of_each_section_qualify_and_do_not_meet_at_once(club):
    night, section_of = in_sections(club, [50, 20, 9, 8, 7, 6, 40, 30, -1, -2, -3, -4])
    assert "section 2, qualifies" in text_of(Client().get(night.url("event")))
    night.draw()
    entrants = night.stage.entrants.all()
    assert Counter(section_of[each.entry_id] for each in entrants) == {1: 2, 2: 2}
    for fixture in night.stage.fixtures.filter(round=1):
        assert {section_of[slot.entry_id] for slot in fixture.slots.all()} == {1, 2}


def test_a_tie_across_one_sections_line_must_be_settled(club):
    night, _ = in_sections(club, [50, 40, 30, 20, 10, 5, 4, 3, 3, 2, 1, 0])
    with pytest.raises(Conflict, match="level across") as refusal:
        night.draw()
    draw_lots(stage=night.stage, actor=night.director, entry_ids=refusal.value.more["entries"])
    assert night.draw().entrants.count() == 4
