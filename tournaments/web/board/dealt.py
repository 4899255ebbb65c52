"""What the page of a dealt game shows besides the pegboard, and the turns that it sends."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse

from games.actions import Kind
from games.dealt.seats import SeatView, view_from
from games.dealt.table import Due
from games.dealt.turns import Turn
from games.log import Log, Step, read_log
from games.models import Game, Side
from scoring.game import Cards, Phase
from scoring.showing import Part
from scoring.sight import Sight
from tournaments.web.access import remember
from tournaments.web.forms import WrittenNumber, cleaned

MOST_NEWS = 5
PICKUP_COOKIE = "skunkline_picked_up"


class TurnForm(forms.Form):
    seq = forms.IntegerField(min_value=0)
    kind = forms.ChoiceField(choices=[(due, due) for due in Due])
    points = WrittenNumber(required=False)


def posted_turn(request: HttpRequest) -> tuple[int, Turn]:
    answers = cleaned(TurnForm(request.POST))
    cards = " ".join(
        str(card)[:3] for name, card in request.POST.items() if name.startswith("card")
    )
    return answers["seq"], Turn.read(answers["kind"], cards, answers["points"] or 0)


def note_pickup(request: HttpRequest, response: HttpResponse, seq: int) -> None:
    """This phone has asked for the deal with that number, so it is done with the one before."""
    remember(request, response, PICKUP_COOKIE, str(seq), path=request.path)


def last_pickup(request: HttpRequest) -> str:
    seq = request.COOKIES.get(PICKUP_COOKIE, "")
    return seq if seq.isascii() and seq.isdigit() else ""


def dealt_context(
    game: Game, seats: Sequence[Side], holder: Side | None, picked_up: str
) -> dict[str, Any]:
    seat = holder.seat if holder else None
    view, log = view_from(game, seat), read_log(game)
    waiting_deal = _waiting_deal(view, log, picked_up)
    this_deal = _latest_deal(log.steps[:waiting_deal])
    return {
        "view": view,
        "sight": view.sight,
        "pile": _pile(view.sight, log),
        "is_between_deals": view.sight.phase == Phase.DEAL or waiting_deal is not None,
        "waiting_deal": waiting_deal,
        "seat_names": [each.name for each in seats],
        "others": [each for each in seats if each.seat != seat],
        "waiting_for": [seats[each] for each in view.waiting_for],
        "news": _news(this_deal, seat, announces=game.match.rules.allows_calls),
        "shown_hands": [step for step in this_deal if step.kind == Kind.COUNT],
        "has_computer": any(each.computer for each in seats),
    }


def _waiting_deal(view: SeatView, log: Log, picked_up: str) -> int | None:
    """The number of a deal that someone else asked for, while the counted hands stay on show.

    A player moves on when they choose to, and someone who is watching when the starter is cut.
    """
    is_watching = view.sight.seat is None
    if view.sight.phase != Phase.DISCARD or not (is_watching or Due.DISCARD in view.due):
        return None
    dealt_at = _dealt_at(log.steps)
    return None if dealt_at == 0 or str(dealt_at) == picked_up else dealt_at


def _dealt_at(steps: Sequence[Step]) -> int:
    return max((step.seq for step in steps if step.kind == Kind.DEAL), default=0)


def _latest_deal(steps: Sequence[Step]) -> Sequence[Step]:
    return steps[_dealt_at(steps) + 1 :]


def _pile(sight: Sight, log: Log) -> Cards | None:
    """None outside the play. A finished count stays on the table while it can be called."""
    last = log.last_count
    if log.awaits_call and last and last.showing.part == Part.PLAY:
        return last.showing.cards
    return sight.pile if sight.phase == Phase.PLAY else None


def _news(this_deal: Sequence[Step], seat: int | None, *, announces: bool) -> Sequence[Step]:
    """The last thing that they did, and what has happened since. Counts have their own panels."""
    by_hand = (Kind.PLAY, Kind.COUNT) if announces else (Kind.PLAY,)
    own = [step.seq for step in this_deal if step.seat == seat and step.kind in by_hand]
    since = [step for step in this_deal if step.seq >= max(own, default=0)]
    told = [step for step in since if step.kind not in (Kind.DISCARD, Kind.ACCEPT, Kind.COUNT)]
    return told[-MOST_NEWS:]
