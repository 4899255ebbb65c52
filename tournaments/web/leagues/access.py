"""Who a league's page is for, and what it follows."""

from dataclasses import replace
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache

from games.refusals import Forbidden
from tournaments.leagues.captains import teams_with_key
from tournaments.leagues.models import League, Team
from tournaments.live.topics import Topic
from tournaments.web.access import View, signed_in_actor


def league_page(view: View) -> View:
    """For anyone. The view is given the league."""

    @wraps(view)
    def with_league(request: HttpRequest, league_slug: str, **arguments: Any) -> HttpResponse:
        league = get_object_or_404(League.objects.select_related("club"), slug=league_slug)
        return view(request, league, **arguments)

    return never_cache(with_league)


def secretary_page(view: View) -> View:
    """For any director of the league's club. The view is given the league and the actor."""

    @wraps(view)
    def with_actor(request: HttpRequest, league: League, **arguments: Any) -> HttpResponse:
        actor = signed_in_actor(request)
        actor.must_direct(league.club_id)
        return view(request, league, actor, **arguments)

    return login_required(league_page(with_actor))


def captain_page(view: View) -> View:
    """For whoever has the link. The view is given the team in each of its seasons, newest first."""

    @wraps(view)
    def with_teams(request: HttpRequest, key: str, **arguments: Any) -> HttpResponse:
        teams = teams_with_key(key)
        if not teams:
            raise Forbidden(
                "This link no longer works. Ask the league's secretary for the new one."
            )
        return view(request, teams, **arguments)

    return never_cache(with_teams)


def public_league(request: HttpRequest, league: League, **arguments: Any) -> Topic:
    return Topic.of_league(league, is_public=True)


def league_for_staff(request: HttpRequest, league: League, actor: object) -> Topic:
    return Topic.of_league(league)


def captains_league(request: HttpRequest, teams: list[Team], **arguments: Any) -> Topic:
    """The season that is being played, which the newest may not yet be."""
    today = teams[0].league.club.today()
    playing = next((team for team in teams if team.league.starts_on <= today), teams[-1])
    topic = Topic.of_league(playing.league)
    others = "".join(f"+{team.league.version}" for team in teams if team != playing)
    return replace(topic, detail=topic.detail + others)
