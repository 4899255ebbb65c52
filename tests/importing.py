"""A sheet previewed and stored in one step."""

from tournaments.sheets.importing import store_results
from tournaments.sheets.results import preview_results
from tournaments.sheets.rosters import preview_roster, store_roster


def import_results(*, club, actor, request):
    preview = preview_results(club=club, actor=actor, request=request)
    return store_results(club=club, actor=actor, preview=preview), preview


def import_roster(*, club, actor, source, choices):
    preview = preview_roster(club=club, actor=actor, source=source, choices=choices)
    store_roster(club=club, actor=actor, preview=preview)
    return preview
