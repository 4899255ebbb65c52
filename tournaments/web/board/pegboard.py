"""What the pegboard's page shows, whether the game is in an event or a friendly."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.cache import get_conditional_response

from games.actions import Mover, sharing_sides
from games.log import Log, Step, due_to_deal, read_log
from games.models import Game, Match
from games.moves import may_undo
from games.position import moves_of, position_after
from tournaments.web.board.drawing import Drawing
from tournaments.web.board.forms import MoveForm
from tournaments.web.board.race import race
from tournaments.web.errors import wants_json
from tournaments.web.forms import cleaned


@dataclass(frozen=True)
class Venue:
    """All that differs between a game in an event and a friendly."""

    match: Match
    names: Sequence[str]
    mover: Mover
    game_url: Callable[[int], str]
    state: str = ""
    """Changes when anything else that the page shows does."""


def show_board(
    request: HttpRequest,
    venue: Venue,
    number: int,
    template: str,
    context: Callable[[Game], dict[str, Any]],
) -> HttpResponse:
    """``context`` is asked for only if the page has changed."""
    if not venue.match.has_game(number):
        raise Http404
    game = venue.match.game(number)
    sharing = sharing_sides(venue.match)
    moves = game.moves.count() if game.pk else 0
    etag = (
        f'"{venue.state}-{game.version}-{game.status}-{moves}-{sum(2**side for side in sharing)}"'
    )
    response = get_conditional_response(request, etag=etag)
    if response is None:
        shown = _board_context(venue, game, request.GET.get("move", "")) | {"sharing": sharing}
        response = render(request, template, shown | context(game))
    response["ETag"] = etag
    return response


def posted_move(request: HttpRequest) -> dict[str, Any]:
    form = MoveForm(request.POST)
    cleaned(form)
    return form.move()


def reply_to_move(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"saved": True}) if wants_json(request) else redirect(request.path)


def _board_context(venue: Venue, game: Game, move_asked_for: str) -> dict[str, Any]:
    log = read_log(game)
    replay = _replay(log, move_asked_for)
    shown: Log | Step = replay.get("step") or log
    return {
        "game": game,
        "names": venue.names,
        "mover": venue.mover,
        "log": log,
        "shown": shown,
        "drawing": Drawing(shown.board),
        "race": race(log),
        "replay": replay,
        **_match_context(venue, game),
        **_controls(venue, game, log),
    }


def _match_context(venue: Venue, game: Game) -> dict[str, Any]:
    match = venue.match
    played = match.confirmed_games
    goes_on = game.is_confirmed and match.has_game(game.number + 1)
    is_one_game = match.length.is_one_game
    return {
        "match": match,
        "match_score": None if is_one_game else match.score,
        "game_links": []
        if is_one_game
        else [(each, venue.game_url(each.number)) for each in played],
        "next_game_url": venue.game_url(game.number + 1) if goes_on else None,
    }


def _controls(venue: Venue, game: Game, log: Log) -> dict[str, Any]:
    sides = venue.mover.sides_in(venue.match)
    counter = log.last_count.side if log.awaits_call and log.last_count else None
    return {
        "sides": sorted(sides),
        "is_on": game.is_open and not log.board.is_over,
        "answering": sorted(sides - {counter}) if log.awaits_call else [],
        "can_undo": may_undo(position_after(game, moves_of(game)), venue.mover, sides),
        "due_to_deal": due_to_deal(game),
    }


def _replay(log: Log, move_asked_for: str) -> dict[str, Any]:
    """One earlier move, with its neighbours, when the address names it."""
    steps = log.standing_steps
    for position, step in enumerate(steps):
        if str(step.seq) == move_asked_for:
            earlier, later = steps[:position][-1:], steps[position + 1 :][:1]
            return {"step": step, "earlier": earlier, "later": later}
    return {}
