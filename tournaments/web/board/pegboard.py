"""What the pegboard's page shows, whether the game is in an event or a friendly."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.db.models import prefetch_related_objects
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from games.actions import Kind, Mover, sharing_sides
from games.log import Log, Step, due_to_deal, read_log
from games.models import Game, Match
from games.moves import may_undo, takes_a_move
from games.position import Position, moves_of, position_after
from tournaments.clubs.names import listed
from tournaments.web.board.forms import MoveForm
from tournaments.web.board.picture import BoardPicture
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
    is_closed: bool = False
    guests: Sequence[int] = ()
    """Opponents without a phone, who can agree on the mover's to share it."""


def show_board(
    request: HttpRequest,
    venue: Venue,
    number: int,
    template: str,
    context: Callable[[Game], dict[str, Any]],
) -> HttpResponse:
    if not venue.match.has_game(number):
        raise Http404
    game = venue.match.game(number)
    shown = _board_context(venue, game, request.GET.get("move", ""))
    return render(
        request, template, shown | {"sharing": sharing_sides(venue.match)} | context(game)
    )


def posted_move(request: HttpRequest) -> dict[str, Any]:
    form = MoveForm(request.POST)
    cleaned(form)
    return form.move()


def reply_to_move(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"saved": True}) if wants_json(request) else redirect(request.path)


def _board_context(venue: Venue, game: Game, move_asked_for: str) -> dict[str, Any]:
    if game.pk:
        prefetch_related_objects([game], "moves")
    log = read_log(game)
    replay = _replay(log, move_asked_for)
    shown: Log | Step = replay.get("step") or log
    return {
        "game": game,
        "names": venue.names,
        # Only a dealt game has them.
        "seat_names": (),
        "mover": venue.mover,
        "log": log,
        "shown": shown,
        "picture": BoardPicture(shown.board),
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
    position = position_after(game, moves_of(game))
    takes = partial(takes_a_move, game, mover=venue.mover, closed=venue.is_closed)
    is_on = takes(Kind.PEG)
    open_count = log.open_count if is_on else None
    return {
        "sides": sorted(sides),
        "is_on": is_on,
        "open_count": open_count,
        "answering": sorted(sides - {open_count.side}) if open_count else [],
        "can_call": open_count is not None and takes(Kind.MUGGINS),
        "can_undo": _is_theirs_to_undo(venue, game, position, sides) and takes(Kind.UNDO),
        "asking_to_undo": [venue.names[side or 0] for side in game.sides_asking_to_play_on],
        "undoers": _undoers(venue, position),
        "guests": listed([venue.names[side] for side in venue.guests]) if venue.guests else "",
        "due_to_deal": due_to_deal(game),
    }


def _is_theirs_to_undo(venue: Venue, game: Game, position: Position, sides: set[int]) -> bool:
    """Once one side has asked to undo the end of a game, it is for the others to agree."""
    if (asking := game.sides_asking_to_play_on) and venue.mover.side is not None:
        return venue.mover.side not in asking
    return may_undo(position, venue.mover, sides)


def _undoers(venue: Venue, position: Position) -> list[str]:
    """The players who could take back the last move on their own phones."""
    named = enumerate(venue.names)
    return [name for side, name in named if may_undo(position, Mover(side), {side})]


def _replay(log: Log, move_asked_for: str) -> dict[str, Any]:
    """One earlier move, with its neighbours, when the address names it."""
    steps = log.standing_steps
    for position, step in enumerate(steps):
        if str(step.seq) == move_asked_for:
            earlier, later = steps[:position][-1:], steps[position + 1 :][:1]
            return {"step": step, "earlier": earlier, "later": later}
    return {}
