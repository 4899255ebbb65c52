"""What everyone sees of a league."""

from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from tournaments.clubs.names import player_labels
from tournaments.leagues.book import LeagueBook, read_book
from tournaments.leagues.models import League, Team
from tournaments.publishing import league_pages
from tournaments.publishing.calendars import calendar_of_team
from tournaments.web.access import signed_in_actor
from tournaments.web.addresses import lasting_url
from tournaments.web.choosing import chosen_division
from tournaments.web.leagues.access import league_page, public_league
from tournaments.web.leagues.shown_cards import shown_card
from tournaments.web.leagues.tags import links_of
from tournaments.web.live import live


@require_safe
@league_page
@live(public_league)
def table(request: HttpRequest, league: League) -> HttpResponse:
    book = read_book(league)
    following = League.objects.filter(follows=league).first()
    seasons = {"other_seasons": list(filter(None, [league.follows, following]))}
    return _render(request, book, "table", league_pages.table_page(book, book.divisions) | seasons)


@require_safe
@league_page
@live(public_league)
def one_division(request: HttpRequest, league: League, part: str) -> HttpResponse:
    """Its fixtures, its grid or its averages."""
    book = read_book(league)
    if not book.divisions:
        return _render(request, book, "table", league_pages.table_page(book, []))
    division = chosen_division(request, book.divisions) or book.divisions[0]
    context = league_pages.FOR_ONE_DIVISION[part](book, division)
    return _render(request, book, part, context | {"division": division})


@require_safe
@league_page
@live(public_league)
def cups(request: HttpRequest, league: League) -> HttpResponse:
    book = read_book(league)
    return _render(request, book, "cups", league_pages.cups_page(book))


@require_safe
@league_page
@live(public_league)
def team(request: HttpRequest, league: League, team_id: int) -> HttpResponse:
    book = read_book(league)
    return _render(request, book, "team", league_pages.team_page(book, _team_in(book, team_id)))


@require_safe
@league_page
def calendar(request: HttpRequest, league: League, team_id: int) -> HttpResponse:
    book, site = read_book(league), lasting_url(request, "")
    feed = calendar_of_team(book, _team_in(book, team_id), site)
    return HttpResponse(feed, "text/calendar; charset=utf-8")


@require_safe
@league_page
@live(public_league)
def fixture(request: HttpRequest, league: League, fixture_id: int) -> HttpResponse:
    found = get_object_or_404(league.fixtures.select_related("home", "away"), pk=fixture_id)
    context = {
        "fixture": found,
        "card": shown_card(found, found.result, player_labels(league.club_id)),
    }
    return render(request, "leagues/public.html", _frame(request, league, "fixture") | context)


def _team_in(book: LeagueBook, team_id: int) -> Team:
    if team_id not in book.teams:
        raise Http404
    return book.teams[team_id]


def _render(
    request: HttpRequest, book: LeagueBook, part: str, more: dict[str, Any]
) -> HttpResponse:
    context = _frame(request, book.league, part) | {"book": book} | more
    return render(request, "leagues/public.html", context)


def _frame(request: HttpRequest, league: League, part: str) -> dict[str, Any]:
    """The secretary goes from a fixture straight to where it can be changed."""
    directs = signed_in_actor(request).directs(league.club_id)
    key = request.COOKIES.get(settings.CAPTAIN_COOKIE_NAME, "")
    return {
        "league": league,
        "club": league.club,
        "part": part,
        "directs": directs,
        "links": links_of(league, "secretarys-fixture" if directs else "league-fixture"),
        "site_url": settings.SITE_URL,
        "own_team": league.teams.filter(key=key).first() if key.isalnum() else None,
    }
