"""The player's own page."""

from typing import Any

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.models import Reporting
from tournaments.events.entries.names import names_to_show
from tournaments.events.entries.notices import unseen
from tournaments.events.entries.who_is_playing import Playing
from tournaments.events.lookup import find_event
from tournaments.events.models import Stage
from tournaments.events.standings.cards import CardRow, FullCard, full_card
from tournaments.events.standings.field import is_ranked_for_each_player
from tournaments.events.standings.own_matches import stages_entered
from tournaments.events.standings.table import Standing, standings
from tournaments.hall.calls import call_from
from tournaments.live.topics import Topic
from tournaments.results.open_play import takes_new_games
from tournaments.seasons.needs import has_a_line_to_reach
from tournaments.web.access import player_at
from tournaments.web.live import is_refresh, live
from tournaments.web.phone.fate import fate_of
from tournaments.web.phone.screen import credit_bands, phone_screen
from tournaments.web.seen import shows_the_draw


def _own_games(request: HttpRequest, slug: str) -> Topic | None:
    """One table's result refreshes its own phones. Only those with no game left follow them all."""
    playing = player_at(request, slug)
    if playing is None:
        return None
    if not playing.has_a_match_ready and is_ranked_for_each_player(find_event(slug)):
        return Topic(
            playing.event_id, every_result=True, entries=(playing.entry_id,), seconds_between=1
        )
    return Topic(playing.event_id, entries=(playing.entry_id,))


@require_safe
@never_cache
@live(_own_games)
def play(request: HttpRequest, slug: str) -> HttpResponse:
    playing = player_at(request, slug)
    if playing is None:
        return redirect("join", find_event(slug).slug)
    context = _screen(playing, asked_for=request.GET.get("game", ""))
    if context["event"].kept_elsewhere:
        return redirect("event", slug)
    shows_the_draw(request, context["stage"])
    if is_refresh(request):
        return render(request, "phone/live_part.html", context)
    return render(request, "phone/play.html", context | {"actor": playing.actor})


def _screen(playing: Playing, asked_for: str) -> dict[str, Any]:
    entrant, *earlier = stages_entered(playing.entry_id)
    stage, event = entrant.stage, entrant.stage.event
    news = unseen(playing.entry_id, playing.player_id)
    can_report = event.reporting != Reporting.DIRECTOR
    cards = [
        full_card(each.stage, each.entry_id, names_to_show(event), each.first_round)
        for each in ([entrant, *earlier] if news or asked_for else [entrant])
    ]
    screen = phone_screen(cards, news, can_report=can_report, asked_for=asked_for)
    context = {
        "event": event,
        "stage": stage,
        "card": cards[0],
        "screen": screen,
        "has_withdrawn": entrant.entry.withdrawn,
        "can_report": can_report,
        "picks_opponents": can_report and takes_new_games(stage) and not entrant.entry.withdrawn,
        "takes_match_scores": event.reporting == Reporting.TRUST and not stage.needs_pegs,
        "has_a_line_to_reach": has_a_line_to_reach(stage),
        "bands": credit_bands(stage.rules),
        "fate": None if screen.turns else fate_of(entrant, cards[0], playing.player_id),
        "standing": None,
        "seat_now": _seat_in_the_rooms_round(stage, cards[0]) if event.round_minutes else None,
        "call": call_from(playing.entry_id),
    }
    if not (screen.turns or playing.has_a_match_ready) and is_ranked_for_each_player(event):
        context["standing"] = _places(stage, event.state)[playing.entry_id]
    return context


def _seat_in_the_rooms_round(stage: Stage, card: FullCard) -> CardRow | None:
    """Only if the clock has gone past a game that still has no score."""
    unplayed = [row for row in card.rows if row.game.is_open and not row.table.match.is_done]
    if not (stage.played_as.plays_in_rounds and unplayed):
        return None
    now = (row for row in unplayed if row.table.fixture.round == stage.room_round)
    return next(now, None) if unplayed[0].table.fixture.round < stage.room_round else None


def _places(stage: Stage, state: str) -> dict[int, dict[str, int]]:
    """Ranked once for all the phones that ask, as they do together when an event ends."""

    def rank() -> dict[int, dict[str, int]]:
        rows = standings(stage).rows
        return {row.card.entry: _place_of(row) for row in rows}

    return cache.get_or_set(f"places-{stage.id}-{state}", rank) or rank()


def _place_of(row: Standing) -> dict[str, int]:
    rank = row.rank if row.is_ranked else 0
    return {"rank": rank, "shared": row.shared, "games_to_come": row.games_to_come}
