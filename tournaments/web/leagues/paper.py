"""A league on paper, and in spreadsheets."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournaments.clubs.actors import Actor
from tournaments.leagues.book import LeagueBook, read_book
from tournaments.leagues.models import Division, League, LeagueFixture
from tournaments.publishing import league_pages
from tournaments.sheets.leagues.exports import LEAGUE_SHEETS
from tournaments.web.addresses import lasting_url
from tournaments.web.choosing import chosen_division
from tournaments.web.downloads import download
from tournaments.web.leagues.access import league_page, secretary_page

TITLES = {
    "wall": "Table and results",
    "fixtures": "Fixtures",
    "averages": "Averages",
    "cards": "The next night's cards",
    "blank-cards": "Blank cards",
}


@require_safe
@league_page
def paper(request: HttpRequest, league: League, sheet: str) -> HttpResponse:
    if sheet not in TITLES:
        raise Http404
    book = read_book(league)
    chosen = chosen_division(request, book.divisions)
    context = {
        "league": league,
        "club": league.club,
        "book": book,
        "sheet": sheet,
        "titles": TITLES,
        "title": TITLES[sheet],
        "division": chosen,
        "address": settings.SITE_URL and settings.SITE_URL + reverse("league", args=[league.slug]),
    }
    contents = _contents(book, sheet, [chosen] if chosen else book.divisions)
    return render(request, "leagues/paper/sheet.html", context | contents)


@require_safe
@secretary_page
def captains_links(request: HttpRequest, league: League, actor: Actor) -> HttpResponse:
    teams = league.teams.filter(void_from=None).order_by("name")
    slips = [(team, lasting_url(request, reverse("captain", args=[team.key]))) for team in teams]
    context = {"league": league, "club": league.club, "slips": slips}
    return render(request, "leagues/paper/links.html", context)


@require_safe
@secretary_page
def league_file(
    request: HttpRequest, league: League, actor: Actor, sheet: str, ending: str
) -> HttpResponse:
    if sheet not in LEAGUE_SHEETS:
        raise Http404
    return download(LEAGUE_SHEETS[sheet](read_book(league)), f"{league.slug}-{sheet}", ending)


def _contents(book: LeagueBook, sheet: str, divisions: list[Division]) -> dict[str, object]:
    if sheet == "wall":
        return league_pages.table_page(book, divisions)
    if page := league_pages.FOR_ONE_DIVISION.get(sheet):
        return {"pages": [(division, page(book, division)) for division in divisions]}
    return {"fixtures": _next_fixtures(book, divisions) if sheet == "cards" else [None, None]}


def _next_fixtures(book: LeagueBook, divisions: list[Division]) -> list[LeagueFixture]:
    ids = {division.id for division in divisions}
    theirs = [
        each for each in book.fixtures if each.has_both_teams and each.teams[0].division_id in ids
    ]
    night = league_pages.next_night(theirs, book)
    return night.fixtures if night else []
