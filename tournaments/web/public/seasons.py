"""A season's page, and a player's."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from tournaments.prizes.models import Purse
from tournaments.prizes.payouts import money_won
from tournaments.publishing.pages import player_context, season_context
from tournaments.seasons.models import Season
from tournaments.seasons.records import known_to_the_public, record_of
from tournaments.seasons.tables import SeasonTable, current_seasons, table_of
from tournaments.web.access import season_page, signed_in_actor
from tournaments.web.choosing import chosen_quarter
from tournaments.web.public.links import site_links

CARDS_ON_A_PAGE = 20


@require_safe
@season_page
def season_table(request: HttpRequest, season: Season) -> HttpResponse:
    table = table_of(season, chosen_quarter(request, season))
    directs = signed_in_actor(request).directs(season.club_id)
    context = {
        **season_context(table),
        "links": site_links(season),
        "other_seasons": season.club.seasons.exclude(pk=season.pk),
        "directs": directs,
        "winnings": winnings_shown(table) if directs else {},
        "today": season.club.today(),
    }
    return render(request, "public/season.html", context)


def winnings_shown(table: SeasonTable) -> dict[int, str]:
    """By player, in the latest night's currency. It is empty if no night had money in it."""
    purse = Purse.objects.filter(event__in=table.nights).order_by("event__date").last()
    if purse is None:
        return {}
    won = money_won(table.nights)
    return {row.tally.player: purse.show(won[row.tally.player]) for row in table.rows}


@require_safe
def player_record(request: HttpRequest, player_id: int) -> HttpResponse:
    player = get_object_or_404(known_to_the_public().select_related("club"), pk=player_id)
    record = record_of(player)
    tables = [(table_of(season), site_links(season)) for season in current_seasons(player.club)]
    page = Paginator(record.cards, CARDS_ON_A_PAGE).get_page(request.GET.get("page"))
    context = {
        **player_context(record, list(page), tables),
        "club": player.club,
        "page": page,
        "links": site_links(None),
        "directs": signed_in_actor(request).directs(player.club_id),
    }
    return render(request, "public/player.html", context)
