"""A sheet previewed and stored in one step."""

from tests.nights import ACC, Night, director_of
from tournaments.sheets.importing import store_results
from tournaments.sheets.requests import Request
from tournaments.sheets.results import preview_results
from tournaments.sheets.rosters import preview_roster, store_roster


def import_results(*, club, actor, request):
    preview = preview_results(club=club, actor=actor, request=request)
    return store_results(club=club, actor=actor, preview=preview), preview


def import_roster(*, club, actor, source, choices):
    preview = preview_roster(club=club, actor=actor, source=source, choices=choices)
    store_roster(club=club, actor=actor, preview=preview)
    return preview


def import_sheet(club, text):
    """As one night."""
    request = Request(source=text, name="Imported", rules=ACC)
    (event,), _ = import_results(club=club, actor=director_of(club), request=request)
    return Night(event.id, club)
