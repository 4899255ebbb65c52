"""One entry's matches and card lines. A player's page reads these after each of their games."""

from collections import defaultdict

from django.db.models import QuerySet
from django.http import Http404

from games.models import Game, Report
from games.prepared import prepared
from tournaments.events.models import CardLine, Entrant, Fixture, Slot, Stage


def stages_entered(entry_id: int) -> list[Entrant]:
    """The latest first, each with its entry, stage, event and club."""
    entered = _latest_first(entry_id)
    if not entered:
        raise Http404
    return entered


def fixtures_of(stage: Stage, entry_id: int) -> list[Fixture]:
    """As ``in_full()`` would load them, in a third of the time."""
    fixtures = {fixture.pk: fixture for fixture in _fixtures(stage.id, entry_id)}
    slots, games = defaultdict(list), defaultdict(list)
    for slot in _slots(stage.id, entry_id):
        slots[slot.fixture_id].append(slot)
    for game in _games_with_reports(stage.id, entry_id):
        games[game.match_id].append(game)
    for match_id, fixture in fixtures.items():
        fixture.stage, fixture.slot_rows = stage, slots[match_id]
        fixture.match.game_rows = games[match_id]
        for game in games[match_id]:
            game.match = fixture.match
    return list(fixtures.values())


def _games_with_reports(stage_id: int, entry_id: int) -> list[Game]:
    games, reports = _games(stage_id, entry_id), defaultdict(list)
    for report in _reports(stage_id, entry_id):
        reports[report.game_id].append(report)
    for game in games:
        game.report_rows = reports[game.id]
        for report in game.report_rows:
            report.game = game
    return games


@prepared
def lines_of(stage_id: int, entry_id: int) -> QuerySet[CardLine]:
    return CardLine.objects.filter(stage=stage_id, entry=entry_id)


@prepared
def _latest_first(entry_id: int) -> QuerySet[Entrant]:
    entered = Entrant.objects.filter(entry=entry_id).select_related("entry", "stage__event__club")
    return entered.order_by("-stage__number")


def _match_ids(stage_id: int, entry_id: int) -> QuerySet[Slot, int]:
    seated = Slot.objects.filter(entry=entry_id, fixture__stage=stage_id, fixture__is_needed=True)
    return seated.values_list("fixture", flat=True)


@prepared
def _fixtures(stage_id: int, entry_id: int) -> QuerySet[Fixture]:
    return Fixture.objects.filter(pk__in=_match_ids(stage_id, entry_id)).select_related("match")


@prepared
def _slots(stage_id: int, entry_id: int) -> QuerySet[Slot]:
    return Slot.objects.filter(fixture__in=_match_ids(stage_id, entry_id))


@prepared
def _games(stage_id: int, entry_id: int) -> QuerySet[Game]:
    return Game.objects.filter(match__in=_match_ids(stage_id, entry_id))


@prepared
def _reports(stage_id: int, entry_id: int) -> QuerySet[Report]:
    return Report.objects.filter(game__match__in=_match_ids(stage_id, entry_id))
