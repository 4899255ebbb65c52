"""What happened in an event's verified counts, on the pegboard and before the judge."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Prefetch, Q, QuerySet

from games.judgements import finding
from games.log import Counted, read_log
from games.models import Game
from scoring.claims import Verdict
from scoring.showing import Part
from tournaments.events.entries.names import entry_names, names_to_show
from tournaments.events.models import Event
from tournaments.events.play import schedule

BEST_HANDS_LISTED = 10
CELEBRATED_FROM = 28


@dataclass(frozen=True)
class Highlight:
    table: schedule.Table
    game: Game
    counted: Counted

    @property
    def counter(self) -> schedule.Side:
        return self.table.sides[self.counted.side]

    @property
    def caller(self) -> schedule.Side | None:
        return None if self.counted.caller is None else self.table.sides[self.counted.caller]


@dataclass(frozen=True)
class Highlights:
    counts: Sequence[Highlight]

    @property
    def calls(self) -> list[Highlight]:
        return [each for each in self.counts if each.counted.call]

    @property
    def overcounts(self) -> list[Highlight]:
        return [each for each in self.counts if each.counted.verdict == Verdict.OVER]

    @property
    def best_hands(self) -> list[Highlight]:
        hands = [each for each in self.counts if each.counted.showing.part != Part.PLAY]
        hands.sort(key=lambda each: each.counted.actual or 0, reverse=True)
        return hands[:BEST_HANDS_LISTED]


def highlights(event: Event, *, at_least: int = 0) -> Highlights:
    """Counts of that size or more. One that is still open to a call is left out altogether."""
    worth_reading = Q(moves__actual__gte=at_least) | Q(judgements__actual__gte=at_least)
    games = _games(event, worth_reading).prefetch_related("judgements")
    names = entry_names(event) if games else {}
    return Highlights(
        [
            Highlight(schedule.tables([game.match.fixture], names)[0], game, counted)
            for game in games
            for counted in _counts_in(game)
            if counted.actual is not None and counted.actual >= at_least
        ]
    )


def celebrations(event: Event) -> Sequence[Highlight]:
    return highlights(event, at_least=CELEBRATED_FROM).counts


def boards(event: Event) -> list[tuple[schedule.Table, Game]]:
    """The games that are, or were, on the pegboard: those still being played first."""
    names = names_to_show(event)
    games = sorted(_games(event, Q(moves__seq=0)), key=lambda game: not game.is_open)
    return [(schedule.tables([game.match.fixture], names)[0], game) for game in games]


def _games(event: Event, condition: Q) -> QuerySet[Game]:
    wanted = Game.objects.filter(condition, match__fixture__stage__event=event)
    games = Game.objects.filter(pk__in=wanted.values("pk")).select_related("match__fixture__stage")
    slots = Prefetch("match__fixture__slots", to_attr="slot_rows")
    return games.prefetch_related("moves", slots).order_by("id")


def _counts_in(game: Game) -> list[Counted]:
    judged = [finding(judgement).counted for judgement in game.judgements.all()]
    return [*read_log(game).counts, *judged]
