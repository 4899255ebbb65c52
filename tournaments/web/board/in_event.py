"""The pegboard for a game in an event, and the event's list of boards and counts."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.actions import SPECTATOR
from games.refusals import Forbidden
from tournaments.clubs.actors import Actor
from tournaments.events.entries.names import names_to_show
from tournaments.events.entries.notices import unseen
from tournaments.events.models import Event, Fixture
from tournaments.events.play import highlights, schedule
from tournaments.live.topics import Topic
from tournaments.results.moves import (
    are_pegs_closed,
    mover_at,
    opponents_without_phones,
    share_phone,
    submit_move,
)
from tournaments.results.parties import find_fixture, side_of
from tournaments.web.access import event_page, player_at, signed_in_actor
from tournaments.web.board.pegboard import Venue, posted_move, reply_to_move, show_board
from tournaments.web.live import live, public_results


def _one_table(request: HttpRequest, event: Event, match_id: int, number: int) -> Topic:
    fixture = find_fixture(event, match_id)
    entries = tuple(slot.entry_id for slot in fixture.slot_rows if slot.entry_id)
    is_closed = fixture.match.is_done and are_pegs_closed(event, fixture)
    return Topic(event.id, entries=entries, match=match_id, detail="+closed" if is_closed else "")


@require_http_methods(["GET", "HEAD", "POST"])
@event_page
@live(_one_table)
def board(request: HttpRequest, event: Event, match_id: int, number: int) -> HttpResponse:
    fixture = find_fixture(event, match_id)
    actor = _actor_at(request, event, fixture)
    is_only_read = event.kept_elsewhere and request.method != "POST"
    mover = SPECTATOR if is_only_read else mover_at(fixture, actor)
    if request.method == "POST":
        if mover is SPECTATOR:
            raise Forbidden("Only the players in a game, or the director, can move its pegs.")
        submit_move(fixture=fixture, number=number, actor=actor, **posted_move(request))
        return reply_to_move(request)
    has_its_sides = sum(1 for players in fixture.players_by_side if players) > 1
    if not (has_its_sides and fixture.match.has_game(number)) and player_at(request, event.slug):
        # A correction has taken the game away, and their own page says why.
        return redirect("play", event.slug)
    if not has_its_sides:
        return redirect("event", event.slug)

    (table,) = schedule.tables([fixture], names_to_show(event))
    news = _news_of(match_id, request, event)
    venue = Venue(
        match=fixture.match,
        names=[side.name for side in table.sides],
        mover=mover,
        game_url=lambda game: reverse("board", args=[event.slug, match_id, game]),
        is_closed=are_pegs_closed(event, fixture),
        guests=opponents_without_phones(fixture, mover),
    )
    context = {"event": event, "fixture": fixture, "news": news}
    return show_board(request, venue, number, "board/in_event.html", lambda game: context)


@require_POST
@event_page
def share(request: HttpRequest, event: Event, match_id: int, number: int) -> HttpResponse:
    fixture = find_fixture(event, match_id)
    answer = request.POST.get("sharing")
    share_phone(
        fixture=fixture,
        actor=_actor_at(request, event, fixture),
        agreed=answer in ("agree", "all-agree"),
        for_all=answer == "all-agree",
    )
    return redirect("board", event.slug, match_id, number)


@require_safe
@event_page
@live(public_results)
def boards(request: HttpRequest, event: Event) -> HttpResponse:
    context = {
        "event": event,
        "boards": highlights.boards(event),
        "highlights": highlights.highlights(event),
    }
    return render(request, "board/highlights.html", context)


def _news_of(match_id: int, request: HttpRequest, event: Event) -> list[str]:
    """What this phone's player has yet to read about who is in the match, or where it is."""
    playing = player_at(request, event.slug)
    notices = unseen(playing.entry_id, playing.player_id) if playing else []
    return [notice.words for notice in notices if match_id in notice.moved_matches]


def _actor_at(request: HttpRequest, event: Event, fixture: Fixture) -> Actor:
    """A director whose phone has a name in this game is a player in it, and not its judge."""
    playing = player_at(request, event.slug)
    if playing and side_of(playing.actor, fixture) is not None:
        return playing.actor
    return signed_in_actor(request)
