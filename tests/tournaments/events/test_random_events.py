"""Random events, driven through the services, against a naive model of the cards."""

import os
from collections import Counter
from contextlib import suppress
from datetime import date
from random import Random

import pytest
from django.db import transaction
from hypothesis import Phase, settings
from hypothesis import strategies as some
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from games.refusals import Conflict
from scoring.rules import Rules
from tests.nights import Night, director_of, found_club
from tournaments.events.play import finishing, lots
from tournaments.events.play.qualifying import tie_at_the_cut
from tournaments.events.setup.editing import create_event
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.events.standings import ties
from tournaments.events.standings.field import field_to_show, read_field
from tournaments.events.standings.table import standings

FORMATS = [
    [{"format": "knockout", "third_place": True, "plate": True}],
    [{"format": "knockout", "first_to": 3}],
    [{"format": "double_knockout"}],
    [{"format": "rotation", "games": 3, "cut": 4}, {"format": "knockout"}],
    [{"format": "swiss", "rounds": 3, "cut": 3}, {"format": "double_knockout", "first_to": 2}],
    [{"format": "round_robin", "cut": 2}, {"format": "knockout", "games_per_match": 2}],
    [{"format": "changing_partners", "games": 3, "cut": 2}, {"format": "knockout"}],
    [{"format": "open_play", "games": 2, "cut": 2}, {"format": "knockout"}],
]
# Each event takes most of a second, so shrinking a failure would take many minutes.
QUICK = settings(
    max_examples=70 if os.environ.get("CI") else 15, stateful_step_count=14, phases=[Phase.generate]
)
ANY = some.integers(0, 1_000)
SCORES = some.builds(
    lambda won, loser: [121, loser] if won else [loser, 121],
    some.booleans(),
    some.sampled_from([55, 90, 91, 120]),
)


class RandomEvent(RuleBasedStateMachine):
    """The model is just a notebook: each game that was entered, and who was in it then."""

    @initialize(stages=some.sampled_from(FORMATS), size=some.integers(2, 9))
    def set_up(self, stages, size):
        self.sandbox = transaction.atomic()
        self.sandbox.__enter__()
        club = found_club()
        plan = EventPlan(
            "Cup", date(2026, 1, 13), tuple(StagePlan(rules=Rules(), **each) for each in stages)
        )
        self.night = Night(create_event(club=club, actor=director_of(club), plan=plan).id, club)
        self.is_playing_freely = True
        self.notebook, self.here = {}, [str(number) for number in range(size)]
        for name in self.here:
            self.night.arrive(name)
        self.night.draw()

    @rule(which=ANY, scores=SCORES, many=some.integers(1, 5))
    def results_come_in(self, which, scores, many):
        for step in range(many):
            self.find_a_game(which + step)
            if ready := list(self.night.stage.fixtures.ready()):
                fixture = ready[(which + step) % len(ready)]
                self.enter(fixture, fixture.match.next_number, scores)
            else:
                self.draw_next()

    @rule(which=ANY, scores=SCORES)
    def a_result_is_corrected(self, which, scores):
        if games := [key for key in self.notebook if key[0].stage == self.night.stage]:
            self.enter(*games[which % len(games)], scores)

    @rule(which=ANY)
    def someone_withdraws(self, which):
        if self.here and which % 2:
            self.night.leave(self.here.pop(which % len(self.here)))
            self.cross_out_what_no_longer_stands()

    @rule(which=ANY)
    def someone_comes_late(self, which):
        name = f"late {len(self.night.history())}"
        with suppress(Conflict):
            if which % 4 == 0:
                self.night.arrive(name)
                self.here.append(name)

    @invariant()
    def the_standings_are_the_notebooks(self):
        stage = self.night.stage
        expected = naive_cards(self.lines_for(stage))
        rows = standings(stage).rows
        assert {row.name: (row.card.points, row.card.wins, row.card.spread) for row in rows} == {
            row.name: expected.get(row.name, (0, 0, 0)) for row in rows
        }
        if not stage.is_bracket:
            in_order = [expected.get(row.name, (0, 0, 0)) for row in rows]
            assert in_order == sorted(in_order, reverse=True)

    @invariant()
    def the_kept_field_is_up_to_date(self):
        assert field_to_show(self.night.stage) == read_field(self.night.stage)

    @invariant()
    def deriving_the_whole_bracket_again_changes_nothing(self):
        stage = self.night.stage
        columns = ("pk", "table", "match__outcome", "match__winning_side", "slots__entry")
        stored = stage.fixtures.order_by("pk", "slots__side").values_list(*columns)
        before = list(stored.all())
        stage.played_as.advance(stage, self.night.director)
        assert list(stored.all()) == before

    def find_a_game(self, which):
        if (
            self.is_playing_freely
            and self.here[1:]
            and not self.night.stage.played_as.draws_opponents
        ):
            self.night.add_game(*Random(which).sample(self.here, 2))

    def teardown(self):
        if hasattr(self, "sandbox"):
            try:
                self.finish()
            finally:
                transaction.set_rollback(True)
                self.sandbox.__exit__(None, None, None)

    def finish(self):
        self.find_a_game(0)
        self.is_playing_freely = False
        while self.night.stage.fixtures.ready().exists() or self.draw_next():
            self.results_come_in(0, [121, 100], 1)
        self.the_standings_are_the_notebooks()
        table = standings(self.night.stage)
        if not (table.stage.is_bracket and table.stage.is_drawn):
            assert len(self.here) < 2
        elif any(row.name in self.here for row in table.rows):
            assert [row.name for row in table.rows if row.rank == 1] == [table.champion.name]
            finishing.finish_event(event=self.night.event, actor=self.night.director)

    def draw_next(self):
        stage = self.night.stage
        if not finishing.rounds_left(stage) and (tied := tie_at_the_cut(standings(stage))):
            level = [row.card.entry for row in standings(stage).rows if row.rank == tied[0].rank]
            ties.settle_tie(stage=stage, actor=self.night.director, entry_ids=level, method="lots")
        try:
            return self.night.draw()
        except Conflict as conflict:
            if conflict.code not in ("nothing_to_draw", "too_few_entries"):
                raise

    def enter(self, fixture, number, scores):
        scores = [*scores, 50][: fixture.match.rules.variant.sides]
        self.night.rule(fixture, scores, number=number, reason="Checked", void_later=True)
        self.notebook[fixture, number] = (self.night.names_at(fixture), scores)
        self.cross_out_what_no_longer_stands()

    def cross_out_what_no_longer_stands(self):
        """A game goes if its match now has other players, or was over before it."""
        credit = {}
        for (fixture, number), (names, scores) in sorted(
            self.notebook.items(), key=lambda item: item[0][1]
        ):
            so_far = credit.setdefault(fixture, [0, 0, 0])
            if self.night.names_at(fixture) != names or is_over(fixture.match, so_far, number - 1):
                del self.notebook[fixture, number]
            else:
                so_far[scores.index(121)] += points_for(min(scores))

    def lines_for(self, stage):
        """Each counting game as (name, points, spread): the notebook's, and those awarded."""
        had = Counter()
        for (fixture, _), (names, scores) in sorted(self.notebook.items(), key=by_match):
            slots = fixture.slots.all() if fixture.stage == stage else []
            for name, slot in zip(names, slots, strict=False):
                had[name] += 1
                is_open_play = not stage.played_as.draws_opponents
                if had[name] <= stage.games if is_open_play else slot.counts:
                    yield name, *points_and_spread(scores, slot.side)
        for fixture in stage.fixtures.filter(
            match__outcome__in=["forfeit", "double_forfeit", "bye"]
        ):
            for name, slot in zip(self.night.names_at(fixture), fixture.slots.all(), strict=True):
                won = fixture.match.winning_side == slot.side
                line = (name, int(won), 10 if won else -10)
                yield from [line] * self.games_awarded(fixture) * bool(name and slot.counts)

    def games_awarded(self, fixture):
        if fixture.match.outcome != "bye":
            return max(
                1, fixture.match.fixed_games - sum(key[0] == fixture for key in self.notebook)
            )
        same_round = fixture.stage.fixtures.filter(round=fixture.round)
        return int(
            not fixture.stage.is_bracket
            and same_round.exclude(match__outcome__in=["", "bye"]).exists()
        )


def by_match(item):
    (fixture, number), _ = item
    return fixture.pk, number


def points_and_spread(scores, side):
    if scores[side] < 121:
        return 0, scores[side] - 121
    return points_for(sorted(scores)[-2]), sum(121 - score for score in scores)


def points_for(loser):
    return 1 + (loser < 91) + (loser < 61)


def is_over(match, credit, games):
    if match.first_to:
        return max(credit) >= match.first_to
    return games >= match.fixed_games and credit[0] != credit[1]


def naive_cards(lines):
    points, wins, spread = Counter(), Counter(), Counter()
    for name, earned, gap in lines:
        points[name] += earned
        wins[name] += gap > 0
        spread[name] += gap
    return {name: (points[name], wins[name], spread[name]) for name in spread}


@pytest.mark.slow
@pytest.mark.postgresql
@pytest.mark.django_db
def test_any_order_of_results_corrections_and_withdrawals_ends_with_one_champion(monkeypatch):
    monkeypatch.setattr(lots, "SystemRandom", lambda: Random(1))
    run_state_machine_as_test(RandomEvent, settings=QUICK)
