"""Spreadsheets to download."""

from codecs import BOM_UTF8

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club
from tournaments.events.models import Event
from tournaments.seasons.tables import table_of
from tournaments.sheets.exports import EVENT_TABLES, roster_table
from tournaments.sheets.season_sheet import season_sheet
from tournaments.sheets.writing import Table
from tournaments.signups.overview import sign_ups_table
from tournaments.web.access import club_page, desk_page
from tournaments.web.choosing import chosen_quarter, chosen_stage

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@require_safe
@club_page
def roster_file(request: HttpRequest, club: Club, actor: Actor, ending: str) -> HttpResponse:
    return download(roster_table(club), f"roster-{club.today()}", ending)


@require_safe
@desk_page
def event_file(
    request: HttpRequest, event: Event, actor: Actor, kind: str, ending: str
) -> HttpResponse:
    if kind not in EVENT_TABLES:
        raise Http404
    table = EVENT_TABLES[kind](chosen_stage(request, event))
    return download(table, f"{event.slug}-{kind}", ending)


@require_safe
@desk_page
def sign_ups_file(request: HttpRequest, event: Event, actor: Actor, ending: str) -> HttpResponse:
    return download(sign_ups_table(event), f"{event.slug}-sign-ups", ending)


@require_safe
@club_page
def season_file(
    request: HttpRequest, club: Club, actor: Actor, season_slug: str, ending: str
) -> HttpResponse:
    season = get_object_or_404(club.seasons, slug=season_slug)
    quarter = chosen_quarter(request, season)
    name = f"{season.slug}-quarter-{quarter.number}" if quarter else season.slug
    return download(season_sheet(table_of(season, quarter)), name, ending)


def download(table: Table, name: str, ending: str) -> HttpResponse:
    if ending == "xlsx":
        response = HttpResponse(table.to_xlsx(), XLSX)
    elif ending == "csv":
        # Without the mark, Excel reads accents in a Windows code page.
        response = HttpResponse(BOM_UTF8 + table.to_csv().encode(), "text/csv; charset=utf-8")
    else:
        raise Http404
    response["Content-Disposition"] = str(content_disposition_header(True, f"{name}.{ending}"))
    return response
