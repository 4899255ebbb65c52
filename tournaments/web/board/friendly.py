"""Friendly matches: no event, and no signing in."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import friendlies
from games.actions import SPECTATOR, Mover
from games.dealt.seats import review_for
from games.dealt.table import Due
from games.models import Friendly, Side
from games.refusals import Forbidden
from scoring.computer import Level
from scoring.rules import Rules
from tournaments.live.topics import Topic
from tournaments.rate_limits import COACHING, client_address
from tournaments.web.access import remember
from tournaments.web.addresses import phone_url
from tournaments.web.board.dealt import dealt_context, last_pickup, note_pickup, posted_turn
from tournaments.web.board.friendly_form import FriendlyForm
from tournaments.web.board.own_friendlies import in_progress, note_on_this_phone
from tournaments.web.board.pegboard import Venue, posted_move, reply_to_move, show_board
from tournaments.web.board.tags import VISITOR
from tournaments.web.errors import refusal_on
from tournaments.web.forms import posted, render_form
from tournaments.web.live import live


def new_friendly(request: HttpRequest) -> HttpResponse:
    form = FriendlyForm(posted(request), initial=request.GET.dict())
    if form.is_valid():
        with refusal_on(form):
            address = client_address(request)
            friendly = friendlies.start_friendly(address=address, **form.match_arguments())
            return _take_seat(request, friendly.match.sides.all()[0])
    return render_form(
        request, "board/new_friendly.html", {"form": form, "friendlies": in_progress(request)}
    )


@require_POST
def play_the_computer(request: HttpRequest) -> HttpResponse:
    level = Level.STRONG if request.POST.get("level") == Level.STRONG else Level.EASY
    friendly = friendlies.start_friendly(
        names=[VISITOR, "Computer"],
        rules=Rules(),
        address=client_address(request),
        dealt=True,
        computers=["", level],
    )
    return _take_seat(request, friendly.match.sides.all()[0])


@require_POST
def play_again(request: HttpRequest, match_slug: str) -> HttpResponse:
    holder = _player(_holder(request, get_object_or_404(Friendly, slug=match_slug)))
    level = next((each for each in Level if each == request.POST.get("level")), "")
    again = friendlies.start_again(holder=holder, level=level, address=client_address(request))
    return _take_seat(request, again.match.sides.all()[0])


@require_safe
@never_cache
def open_invitation(request: HttpRequest, key: str) -> HttpResponse:
    side = friendlies.side_with_key(key)
    if side is None:
        raise Forbidden("That match is no longer here. You can start a new one from the home page.")
    return _take_seat(request, side)


@require_safe
@never_cache
def current_game(request: HttpRequest, match_slug: str) -> HttpResponse:
    match = get_object_or_404(Friendly, slug=match_slug).match
    return redirect("friendly-board", match_slug, match.next_number - match.is_done)


def _its_board(request: HttpRequest, match_slug: str, number: int) -> Topic:
    friendly = get_object_or_404(Friendly, slug=match_slug)
    return Topic(match=friendly.match_id, is_public=True, detail=f"+{last_pickup(request)}")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@live(_its_board)
def board(request: HttpRequest, match_slug: str, number: int) -> HttpResponse:
    friendly = get_object_or_404(Friendly.objects.select_related("match"), slug=match_slug)
    holder = _holder(request, friendly)
    if request.method == "POST":
        return _move(request, friendly, holder, number)
    seats = list(friendly.match.sides.all())
    absent = [each for each in _on_own_phones(seats) if not each.has_joined]
    venue = Venue(
        match=friendly.match,
        names=friendlies.side_names(seats),
        mover=_mover(holder),
        game_url=lambda game: reverse("friendly-board", args=[match_slug, game]),
        guests=[each.number for each in absent if holder and not each.shares_phone],
    )
    context = {"friendly": friendly, **_for_the_host(request, holder, seats, absent)}
    if not friendly.is_dealt:
        return show_board(request, venue, number, "board/friendly.html", lambda game: context)
    return show_board(
        request,
        venue,
        number,
        "dealt/game.html",
        lambda game: context | dealt_context(game, seats, holder, last_pickup(request)),
    )


@require_safe
@never_cache
def review(request: HttpRequest, match_slug: str, number: int) -> HttpResponse:
    friendly = get_object_or_404(Friendly, slug=match_slug)
    holder = _player(_holder(request, friendly))
    friendlies.check_dealt(friendly.match)
    COACHING.count(client_address(request))
    found = review_for(friendly.match.game(number), holder.seat)
    context = {"friendly": friendly, "number": number, "review": found}
    return render(request, "dealt/review.html", context)


@require_POST
def share(request: HttpRequest, match_slug: str, number: int) -> HttpResponse:
    friendly = get_object_or_404(Friendly, slug=match_slug)
    answer = request.POST.get("sharing")
    friendlies.share_in_friendly(
        match=friendly.match,
        mover=_mover(_holder(request, friendly)),
        agreed=answer in ("agree", "all-agree"),
        for_all=answer == "all-agree",
    )
    return redirect("friendly-board", match_slug, number)


@require_POST
def replace_links(request: HttpRequest, match_slug: str) -> HttpResponse:
    friendly = get_object_or_404(Friendly, slug=match_slug)
    friendlies.replace_invitations(match=friendly.match, holder=_holder(request, friendly))
    return redirect("friendly", match_slug)


def _take_seat(request: HttpRequest, side: Side) -> HttpResponse:
    """The cookie belongs to this match's address alone, so a phone can be in several."""
    friendlies.note_joined(side)
    address = reverse("friendly", args=[side.match.friendly.slug])
    response = redirect(address)
    remember(request, response, settings.FRIENDLY_COOKIE_NAME, side.key, path=address)
    note_on_this_phone(request, response, side.match.friendly)
    return response


def _move(
    request: HttpRequest, friendly: Friendly, holder: Side | None, number: int
) -> HttpResponse:
    player, reply = _player(holder), reply_to_move(request)
    if friendly.is_dealt:
        seq, turn = posted_turn(request)
        friendlies.play_in_friendly(holder=player, number=number, seq=seq, turn=turn)
        if turn.kind == Due.DEAL:
            note_pickup(request, reply, seq)
    else:
        move = posted_move(request)
        friendlies.move_in_friendly(
            match=friendly.match, number=number, mover=_mover(player), **move
        )
    return reply


def _for_the_host(
    request: HttpRequest, holder: Side | None, seats: list[Side], absent: list[Side]
) -> dict[str, Any]:
    if holder is None or holder.seat != 0:
        return {}
    return {
        "invitations": [(side, phone_url(request, _invitation(side))) for side in absent],
        "can_replace_links": any(each != holder for each in _on_own_phones(seats)),
    }


def _on_own_phones(seats: list[Side]) -> list[Side]:
    if all(each.shares_phone for each in seats):
        return []
    return [each for each in seats if not each.computer]


def _holder(request: HttpRequest, friendly: Friendly) -> Side | None:
    side = friendlies.side_with_key(request.COOKIES.get(settings.FRIENDLY_COOKIE_NAME, ""))
    return side if side and side.match_id == friendly.match_id else None


def _player(holder: Side | None) -> Side:
    if holder is None:
        raise Forbidden("Only the players in a match can do that.")
    return holder


def _mover(holder: Side | None) -> Mover:
    return Mover(holder.number) if holder else SPECTATOR


def _invitation(side: Side) -> str:
    return reverse("friendly-invitation", args=[side.key])
