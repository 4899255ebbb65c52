"""How far each round has got."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, QuerySet

from games.models import Game, Match
from games.prepared import prepared
from tournaments.events.models import Fixture, FixtureQuerySet, Stage
from tournaments.events.standings.sums import typed_cards


@dataclass(frozen=True)
class RoundProgress:
    number: int
    tables: int
    played: int
    still_out: int
    disputed: int

    @property
    def done(self) -> int:
        return self.tables - self.still_out


def round_progress(stage: Stage) -> list[RoundProgress]:
    """A knockout has no round that the whole room is in, and so gives none."""
    if not stage.played_as.plays_in_rounds:
        return []
    tables, played, still_out = Counter[int](), Counter[int](), Counter[int]()
    for number, outcome, count in _outcomes_by_round(stage.id):
        tables[number] += count
        played[number] += count if outcome == Match.Outcome.PLAYED else 0
        still_out[number] += 0 if outcome else count
    if typed_cards(stage.id):
        still_out = _still_out_by_round(stage.fixtures.all())
    disputed = Counter[int]()
    if in_dispute := _matches_in_dispute(stage.id):
        disputed = _still_out_by_round(stage.fixtures.filter(pk__in=in_dispute))
    return [
        RoundProgress(number, count, played[number], still_out[number], disputed[number])
        for number, count in sorted(tables.items())
    ]


def first_round_to_score(rounds: Sequence[RoundProgress]) -> RoundProgress | None:
    """A dispute can wait for the director without holding up the next round's scores."""
    unscored = (round_ for round_ in rounds if round_.still_out > round_.disputed)
    unsettled = (round_ for round_ in rounds if round_.still_out)
    return next(unscored, None) or next(unsettled, None)


def round_in_play(rounds: Sequence[RoundProgress]) -> RoundProgress | None:
    """Where most of the room has got to, whatever one slow or one fast table is doing."""
    well_begun = (
        index for index, round_ in enumerate(rounds) if 2 * round_.played >= round_.tables
    )
    latest = max(well_begun, default=0)
    return first_round_to_score(rounds[latest:]) or first_round_to_score(rounds)


def round_to_show(stage: Stage, rounds: Sequence[RoundProgress]) -> RoundProgress | None:
    """Where there is a round clock, it knows that the room has moved on before the results do."""
    in_play = round_in_play(rounds)
    if in_play and stage.event.round_minutes and stage.room_round > in_play.number:
        return next((each for each in rounds if each.number == stage.room_round), in_play)
    return in_play


def _still_out_by_round(fixtures: FixtureQuerySet) -> Counter[int]:
    return Counter(fixtures.outstanding().values_list("round", flat=True))


@prepared
def _outcomes_by_round(stage_id: int) -> QuerySet[Fixture, tuple[int, str, int]]:
    fixtures = Fixture.objects.filter(stage=stage_id).without_byes().order_by()
    return fixtures.values_list("round", "match__outcome").annotate(Count("pk"))


@prepared
def _matches_in_dispute(stage_id: int) -> QuerySet[Game, int]:
    games = Game.objects.filter(status=Game.Status.DISPUTED, match__fixture__stage=stage_id)
    return games.order_by().values_list("match", flat=True)
