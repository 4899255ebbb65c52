"""Turning a sheet that has been looked over into finished events: all of them, or none."""

from datetime import date

from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club
from tournaments.events.models import Event
from tournaments.seasons.series import usual_series
from tournaments.sheets.annexes import Annexe
from tournaments.sheets.fates import Night, events_to_compare
from tournaments.sheets.new_players import annexe_with_new_players, revealing, save_details
from tournaments.sheets.progress import Progress, ShowProgress
from tournaments.sheets.replacing import take_over_results
from tournaments.sheets.results import ResultsPreview
from tournaments.sheets.seals import out_of_date
from tournaments.sheets.storing import PASSES_OVER_A_ROW, recorded, reveal_events, store_event


def store_results(
    *, club: Club, actor: Actor, preview: ResultsPreview, show_progress: ShowProgress | None = None
) -> list[Event]:
    """Gives each night's event, new or not. Call it in no transaction: it takes short ones."""
    actor.must_direct(club.id)
    preview.check()
    matches, nights = preview.matches, preview.to_store
    rows = sum(len(night.sheet.rows) for night in nights)
    progress = Progress(show_progress, len(matches.new_players) + PASSES_OVER_A_ROW * rows)
    replaced = [night.kept_or_replaced for night in nights if night.kept_or_replaced]
    with annexe_with_new_players(club, matches, progress) as annexe:
        stored = {each.day: _store(club, annexe, preview, each, progress) for each in nights}
        with revealing(annexe, club, actor, matches, [event.id for event in replaced]) as club:
            _check_events_are_as_compared(club, preview, replaced)
            _record_players(club, actor, preview)
            _reveal(nights, stored, club, actor)
    return [night.kept_or_replaced or stored[night.day] for night in preview.nights]


def _reveal(nights: list[Night], stored: dict[date, Event], club: Club, actor: Actor) -> None:
    added = [night for night in nights if not night.kept_or_replaced]
    events = [stored[night.day] for night in added]
    reveal_events(events, club, actor, [night.sheet for night in added])
    for night in nights:
        if earlier := night.kept_or_replaced and night.earlier:
            take_over_results(earlier.event, stored[night.day], actor, earlier.difference)


def _store(
    club: Club, annexe: Annexe, preview: ResultsPreview, night: Night, progress: Progress
) -> Event:
    request = preview.request
    series = usual_series(club, night.day) if request.series is None else request.series
    plan = recorded(request.name, night.day, request.rules, night.sheet, series)
    return store_event(annexe, plan, night.sheet, preview.matches.players, progress)


def _check_events_are_as_compared(
    club: Club, preview: ResultsPreview, replaced: list[Event]
) -> None:
    """Someone else may have imported the same sheet, or corrected a night that it replaces."""
    days = [night.day for night in preview.nights]
    events = events_to_compare(club, preview.request, days, is_dated=preview.is_dated)
    newcomers = [event for event in events if event.id not in preview.events_compared]
    is_corrected = any(
        not club.events.filter(pk=event.pk, version=event.version).exists() for event in replaced
    )
    if is_corrected or any(event.first_stage.played_as.is_imported for event in newcomers):
        raise out_of_date()


def _record_players(club: Club, actor: Actor, preview: ResultsPreview) -> None:
    matches = preview.matches
    if added := len(matches.new_players):
        record_in_club(club, actor, Note([f"Added {added} players from a sheet"]))
    if numbered := len(matches.given_numbers):
        save_details(matches.given_numbers)
        record_in_club(club, actor, Note([f"Took {numbered} member numbers from a sheet"]))
