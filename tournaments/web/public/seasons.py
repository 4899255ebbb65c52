"""A season's page, and a player's."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from tournaments.publishing.pages import player_context, season_context
from tournaments.seasons.models import Season
from tournaments.seasons.records import known_to_the_public, record_of
from tournaments.seasons.tables import current_season, table_of
from tournaments.web.access import season_page, signed_in_actor
from tournaments.web.public.links import site_links

CARDS_ON_A_PAGE = 20


@require_safe
@season_page
def season_table(request: HttpRequest, season: Season) -> HttpResponse:
    quarters = {str(quarter.number): quarter for quarter in season.quarters}
    context = {
        **season_context(table_of(season, quarters.get(request.GET.get("quarter", "")))),
        "links": site_links(season),
        "other_seasons": season.club.seasons.exclude(pk=season.pk),
        "directs": signed_in_actor(request).directs(season.club_id),
        "today": season.club.today(),
    }
    return render(request, "public/season.html", context)


@require_safe
def player_record(request: HttpRequest, player_id: int) -> HttpResponse:
    player = get_object_or_404(known_to_the_public().select_related("club"), pk=player_id)
    record, season = record_of(player), current_season(player.club)
    page = Paginator(record.cards, CARDS_ON_A_PAGE).get_page(request.GET.get("page"))
    context = {
        **player_context(record, list(page), table_of(season) if season else None),
        "club": player.club,
        "page": page,
        "links": site_links(season),
        "directs": signed_in_actor(request).directs(player.club_id),
    }
    return render(request, "public/player.html", context)
