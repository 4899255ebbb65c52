from collections import Counter
from dataclasses import replace
from datetime import date

import pytest

from games.refusals import Conflict, Invalid
from scoring.rules import Rules
from scoring.variants import FIVE_CARD, LOWBALL, PARTNERSHIP, THREE_HANDED
from tests.formats import games_played, most_meetings, play_rounds, swiss, type_cards, with_playoffs
from tests.nights import ACC, WINS, Night, names
from tournaments.clubs.actors import Actor
from tournaments.events.entries import entering
from tournaments.events.entries.swapping import swap
from tournaments.events.play import drawing, finishing
from tournaments.events.previews.consequences import preview
from tournaments.events.setup import editing
from tournaments.events.setup.consolation import open_consolation
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.events.setup.presets import PRESETS
from tournaments.events.standings import ties
from tournaments.events.standings.table import standings
from tournaments.results.scores import submit_score


def test_a_swiss_of_five_gives_one_bye_each_even_when_one_loses_every_game(club):
    night = swiss(club, 5, 5)
    for number in range(1, 6):
        for fixture in night.stage.fixtures.ready():
            night.beat(*sorted(night.names_at(fixture)))
        if number < 5:
            night.draw()
    byes = [night.names_at(each)[0] for each in night.stage.fixtures.filter(match__outcome="bye")]
    assert sorted(byes) == names(5)
    with pytest.raises(Conflict, match="nothing is left to draw"):
        night.draw()


def test_a_swiss_round_waits_for_the_last_and_can_be_undone(club):
    night = swiss(club, 4, 3)
    with pytest.raises(Conflict, match="no score yet"):
        night.draw()
    night.play_out()
    with pytest.raises(Conflict, match="Round 2 of 3 is still to be drawn"):
        finishing.finish_event(event=night.event, actor=night.director)
    night.draw()
    drawing.undo_draw(event=night.event, actor=night.director)
    assert night.stage.fixtures.count() == 2
    with pytest.raises(Conflict, match="Results are in"):
        drawing.undo_draw(event=night.event, actor=night.director)


def test_a_swiss_latecomer_plays_whoever_had_the_bye(club):
    night = swiss(club, 5, 3)
    night.rule(night.fixture(), [121, 100])
    night.arrive("Zed")
    night.play_out()
    assert set(games_played(night).values()) == {1}


def test_sections_rotate_on_their_own_and_are_ranked_together(club):
    night = Night.drawn(club, 13, 3, sections=2)
    section = dict(night.stage.entrants.values_list("entry_id", "section"))
    assert sorted(Counter(section.values()).values()) == [6, 7]
    for fixture in night.stage.fixtures.all():
        assert len({section[slot.entry_id] for slot in fixture.slots.all()}) == 1
    night.play_out()
    assert games_played(night) == dict.fromkeys(names(13), 3)


def test_two_games_against_each_opponent_can_end_level(club):
    night = Night.drawn(club, 2, 2, games_per_match=2)
    night.beat("Al", "Bea")
    night.beat("Bea", "Al", 110)
    match = night.fixture().match
    assert (match.outcome, match.winning_side, night.cards()["Al"]) == ("played", None, "2/1 +10")


def test_paper_cards_are_enough_to_qualify_and_playoffs_never_reorder_them(club):
    night = with_playoffs(club, 4, cut=2)
    type_cards(night, 30, 20, -20, -30)
    night.draw()
    night.beat("Bea", "Al")
    assert [row.name for row in standings(night.event.first_stage).rows][:2] == ["Al", "Bea"]
    assert night.places() == {"Bea": 1, "Al": 2}


def test_level_in_qualifying_the_winner_there_stays_above_the_playoffs_winner(club):
    night = with_playoffs(club, 4, cut=2)
    night.draw()
    for result in ["Al Bea", "Al Cy", "Dot Al", "Bea Cy", "Bea Dot", "Cy Dot"]:
        night.beat(*result.split())
    night.draw()
    night.beat("Bea", "Al")
    assert [row.name for row in standings(night.event.first_stage).rows][:2] == ["Al", "Bea"]


def test_a_tie_across_the_cut_stops_the_draw_until_it_is_settled(club):
    night = with_playoffs(club, 4, cut=2)
    type_cards(night, 30, 0, 0, -30)
    with pytest.raises(Conflict, match="Bea and Cy are level across the qualifying line"):
        night.draw()
    order = [night.entry("Cy").id, night.entry("Bea").id]
    ties.settle_tie(stage=night.stage, actor=night.director, entry_ids=order, method="lots")
    night.draw()
    assert night.ready() == ["Al–Cy"]


def test_undoing_the_playoff_draw_goes_back_to_qualifying(club):
    night = with_playoffs(club, 4, cut=2)
    type_cards(night, 30, 20, -20, -30)
    night.draw()
    drawing.undo_draw(event=night.event, actor=night.director)
    assert (night.stage.number, len(night.rows())) == (1, 4)


def test_a_consolation_takes_those_who_are_out_and_later_the_early_losers(club):
    night = with_playoffs(club, 6, cut=4)
    type_cards(night, 30, 20, 10, -10, -20, -30)
    night.draw()
    consolation = Night(open_consolation(event=night.event, actor=night.director).id, club)
    assert set(consolation.rows()) == {"Ed", "Flo"}
    night.beat("Al", "Dot")
    open_consolation(event=night.event, actor=night.director)
    assert set(consolation.rows()) == {"Dot", "Ed", "Flo"}


def test_someone_who_leaves_a_rotation_keeps_their_games_and_is_never_seated_again(club):
    night = Night.drawn(club, 6, 4)
    play_rounds(night, 1, 2)
    night.leave("Al")
    assert [each.round for each in night.fixtures_of("Al")] == [1, 2]
    night.play_out()
    assert games_played(night) == dict.fromkeys(names(6), 4) | {"Al": 2}


def test_the_round_being_played_is_left_alone_and_the_preview_is_what_happens(club):
    night = Night.drawn(club, 12, 9)
    play_rounds(night, 1, 2, 3)
    in_play = {
        each.pk for each in night.stage.fixtures.filter(round=4) if "Al" not in night.names_at(each)
    }
    foretold = preview(night.event, night.director, lambda: night.leave("Al")).consequences
    drawn = set(night.stage.fixtures.values_list("pk", flat=True))
    night.leave("Al")
    assert in_play <= set(night.stage.fixtures.values_list("pk", flat=True))
    made = night.stage.fixtures.exclude(pk__in=drawn)
    assert made
    for fixture in made:
        (its_round,) = [each for each in foretold if each.startswith(f"Round {fixture.round}:")]
        assert " v ".join(night.names_at(fixture)) in its_round.replace(" (an extra game)", "")
    assert most_meetings(night) == 1


@pytest.mark.parametrize("award_byes", [False, True])
def test_a_latecomer_to_a_rotation_gets_a_full_card(club, award_byes):
    night = Night.drawn(club, 11, 7, award_byes=award_byes)
    play_rounds(night, 1)
    night.arrive("Zed")
    night.play_out()
    assert set(games_played(night).values()) == {7}
    places = [(each.round, each.table) for each in night.stage.fixtures.without_byes()]
    assert len(set(places)) == len(places)


def test_a_latecomer_to_a_round_robin_meets_everyone(club):
    night = Night.drawn(club, 4, None, format="round_robin")
    play_rounds(night, 1)
    night.arrive("Zed")
    assert (night.stage.fixtures.count(), most_meetings(night)) == (10, 1)


def test_a_substitute_takes_over_the_card(night):
    night.beat(
        "Al", next(name for name in night.names_at(night.fixtures_of("Al")[0]) if name != "Al")
    )
    change = {"leaving": night.player("Al").id, "joining": night.club.players.create(name="Zed").id}
    entering.substitute(entry=night.entry("Al"), actor=night.director, **change)
    assert night.cards()["Zed"] == "2/1 +21"
    assert night.history()[-1].what == "Zed took over the card and seats of Al"


def test_a_swap_changes_opponents_and_refuses_a_score_queued_before_it(night):
    (one, opponent), (other, _) = (night.names_at(night.fixture(1, table)) for table in (1, 2))
    queued = night.fixture().match.game(1).version
    swap(
        event=night.event,
        actor=night.director,
        one=night.entry(one).id,
        other=night.entry(other).id,
    )
    assert night.names_at(night.fixture()) == [other, opponent]
    with pytest.raises(Conflict, match="have changed"):
        night.report(night.fixture(), opponent, [121, 100], version=queued)


def test_a_rotation_with_too_few_boards_queues_and_still_finishes(club):
    night = Night.undrawn(club, 8, 3)
    editing.change_event(
        event=night.event, actor=night.director, plan=replace(EventPlan.of(night.event), boards=2)
    )
    night.draw()
    for _ in range(12):
        seated = list(night.stage.fixtures.ready().exclude(table=None))
        at_tables = [name for fixture in seated for name in night.names_at(fixture)]
        assert len({fixture.table for fixture in seated} & {1, 2}) == len(seated) > 0
        assert len(set(at_tables)) == len(at_tables)
        night.rule(seated[0], [121, 100])
    assert set(games_played(night).values()) == {3}


def test_partners_are_drawn_and_either_can_report(club):
    night = Night.undrawn(club, 0, 1, rules=Rules.of(PARTNERSHIP))
    players = [club.players.create(name=name).id for name in names(4)]
    with pytest.raises(Invalid, match="even number"):
        entering.draw_partners(event=night.event, actor=night.director, player_ids=players[:3])
    entering.draw_partners(event=night.event, actor=night.director, player_ids=players)
    night.draw()
    for player in night.fixture().slots.first().entry.player_ids:
        submit_score(
            fixture=night.fixture(), number=1, actor=Actor(player_id=player), scores=[121, 80]
        )
    assert [(" & " in name, card) for name, card in night.cards().items()] == [
        (True, "2/1 +41"),
        (True, "0/0 −41"),
    ]


def test_three_handed_has_a_table_of_two_and_survives_a_withdrawal(club):
    night = Night.drawn(club, 8, 3, rules=Rules.of(THREE_HANDED))
    assert sorted(each.slots.count() for each in night.stage.fixtures.filter(round=1)) == [2, 3, 3]
    play_rounds(night, 1)
    assert sum(row.card.spread for row in night.rows().values()) == 0
    night.leave("Al")
    night.play_out()
    assert games_played(night) == dict.fromkeys(names(8), 3) | {"Al": 1}


@pytest.mark.parametrize("variant", [FIVE_CARD, LOWBALL])
@pytest.mark.parametrize(
    "stage",
    [
        {"format": "rotation", "games": 2},
        {"format": "round_robin"},
        {"format": "swiss", "rounds": 1},
        {"format": "knockout"},
        {"format": "double_knockout"},
    ],
    ids=lambda stage: stage["format"],
)
def test_five_card_and_lowball_finish_in_every_format(club, variant, stage):
    night = Night.seeded(club, 3, rules=Rules.of(variant), **stage)
    night.play_out()
    finishing.finish_event(event=night.event, actor=night.director)
    assert night.event.is_finished


@pytest.mark.parametrize(
    "stages",
    [
        [{"format": "knockout", "rules": Rules.of(THREE_HANDED)}],
        [{"format": "rotation", "games": 9, "games_per_match": 2}],
        [{"format": "swiss"}],
        [{"format": "double_knockout", "plate": True}],
        [{"format": "knockout", "first_to": 2, "games_per_match": 3}],
        [{"format": "knockout", "cut": 2}, {"format": "round_robin"}],
        [{"format": "round_robin", "cut": 1}, {"format": "knockout"}],
    ],
)
def test_what_is_not_offered_is_refused_at_set_up(stages):
    with pytest.raises(Invalid):
        EventPlan(
            "Odd", date(2026, 1, 13), tuple(StagePlan(**{"rules": ACC} | each) for each in stages)
        )


def test_each_template_says_how_long_it_takes(club):
    lengths = {
        key: each.plan(club).length_in_words(each.typical_field) for key, each in PRESETS.items()
    }
    assert (lengths["club-night"], lengths["weekend-open"]) == ("2¼ hours", "7½ hours")
    assert PRESETS["weekend-open"].plan(club).stages[1].rules == WINS


def test_a_latecomer_can_play_just_the_rounds_that_are_left(club):
    night = Night.drawn(club, 13, 9)
    play_rounds(night, 1, 2, 3, 4, 5)
    night.arrive("Zed", make_up=False)
    night.play_out()
    assert games_played(night) == dict.fromkeys(names(13), 9) | {"Zed": 4}
    assert finishing.last_round(night.stage) <= 11


def test_a_latecomer_and_then_a_leaver_add_just_one_round(club):
    night = Night.drawn(club, 12, 9)
    play_rounds(night, 1, 2)
    night.arrive("Zed", make_up=False)
    play_rounds(night, 3, 4, 5)
    night.leave("Lou")
    night.play_out()
    assert games_played(night)["Zed"] == 6
    assert finishing.last_round(night.stage) == 10


def test_someone_withdrawn_by_mistake_can_come_back(club):
    night = Night.drawn(club, 8, 5)
    play_rounds(night, 1)
    night.leave("Al")
    night.arrive("Al")
    night.play_out()
    assert games_played(night) == dict.fromkeys(names(8), 5)
