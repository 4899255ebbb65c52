"""The player's own page."""

from collections.abc import Sequence
from typing import Any

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.models import Reporting
from tournaments.events.entries.names import names_to_show
from tournaments.events.entries.notices import unseen
from tournaments.events.entries.who_is_playing import Playing
from tournaments.events.lookup import find_event
from tournaments.events.models import Stage
from tournaments.events.standings.cards import full_card
from tournaments.events.standings.own_matches import stages_entered
from tournaments.events.standings.table import standings
from tournaments.polling.answers import Poll, answers_polls, is_poll
from tournaments.polling.copies import is_crowd
from tournaments.web.access import look_up_players, player_at
from tournaments.web.phone.fate import fate_of
from tournaments.web.phone.screen import credit_bands, phone_screen
from tournaments.web.seen import shows_the_draw
from tournaments.web.tags import jinja


def _states(polls: Sequence[Poll]) -> list[tuple[str, ...]]:
    look_up_players([(poll.request, poll.slug) for poll in polls])
    players = (player_at(poll.request, poll.slug) for poll in polls)
    return [(playing.state, playing.state_with_rank) if playing else () for playing in players]


@answers_polls(_states)
@require_safe
@never_cache
def play(request: HttpRequest, slug: str) -> HttpResponse:
    # The state is read first, so that the page is never older than its ETag says.
    playing = player_at(request, slug)
    if playing is None:
        return redirect("join", find_event(slug).slug)
    context = _screen(playing, asked_for=request.GET.get("game", ""))
    shows_the_draw(request, context["stage"])
    live_part = jinja("phone/live_part.jinja", **context, csrf_token=get_token(request))
    if is_poll(request):
        response = HttpResponse(live_part)
    else:
        around_it = {"actor": playing.actor, "live_part": live_part}
        response = render(request, "phone/play.html", context | around_it)
    state = playing.state_with_rank if context["standing"] else playing.state
    response["ETag"] = f'"{state}"'
    return response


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
        "takes_match_scores": event.reporting == Reporting.TRUST and not stage.needs_pegs,
        "bands": credit_bands(stage.rules),
        "fate": None if screen.turns else fate_of(entrant, cards[0], playing.player_id),
        "standing": None,
    }
    # In a crowd, every waiting phone would have the field ranked again for each result.
    if not screen.turns and (event.is_finished or not is_crowd(event)):
        context["standing"] = _places(stage, event.state)[playing.entry_id]
    return context


def _places(stage: Stage, state: str) -> dict[int, dict[str, int]]:
    """Ranked once for all the phones that ask, as they do together when an event ends."""

    def rank() -> dict[int, dict[str, int]]:
        rows = standings(stage).rows
        return {row.card.entry: {"rank": row.rank, "shared": row.shared} for row in rows}

    return cache.get_or_set(f"places-{stage.id}-{state}", rank) or rank()
