"""Friendly matches: no event, and no signing in."""

from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import friendlies
from games.actions import SPECTATOR, Mover
from games.models import SIDE_NAME_LENGTH, Friendly, Side
from games.refusals import Forbidden
from scoring.match import LONGEST_MATCH
from scoring.rules import Rules
from scoring.schemes import SCHEMES
from scoring.variants import VARIANTS
from tournaments.clubs.names import tidy
from tournaments.limits import client_address
from tournaments.web.access import remember
from tournaments.web.addresses import phone_urls
from tournaments.web.board.pegboard import Venue, posted_move, reply_to_move, show_board
from tournaments.web.errors import refusal_on
from tournaments.web.forms import posted, render_form, scheme_choices, switch


class FriendlyForm(forms.Form):
    name_0 = forms.CharField(label="Your name", max_length=SIDE_NAME_LENGTH)
    name_1 = forms.CharField(label="Your opponent's name", max_length=SIDE_NAME_LENGTH)
    name_2 = forms.CharField(label="The third player", max_length=SIDE_NAME_LENGTH, required=False)
    phones = forms.ChoiceField(
        choices=[("one", "We will share this phone"), ("each", "A phone each")],
        initial="one",
        widget=forms.RadioSelect,
    )
    muggins = switch("Play muggins")
    variant = forms.ChoiceField(
        label="Kind of cribbage", choices=[(name, each.label) for name, each in VARIANTS.items()]
    )
    first_to = forms.IntegerField(
        label="First to how many game points?",
        required=False,
        min_value=1,
        max_value=LONGEST_MATCH,
        widget=forms.NumberInput({"placeholder": "just one game"}),
    )
    scheme = forms.ChoiceField(label="Game points", choices=scheme_choices(), initial="traditional")

    def match_arguments(self) -> dict[str, Any]:
        answers = self.cleaned_data
        variant = VARIANTS[answers["variant"]]
        return {
            "names": [tidy(answers[f"name_{side}"]) for side in range(variant.sides)],
            "rules": Rules.of(
                variant, scheme=SCHEMES[answers["scheme"]], muggins=answers["muggins"]
            ),
            "first_to": answers["first_to"],
            "one_phone": answers["phones"] == "one",
        }


def new_friendly(request: HttpRequest) -> HttpResponse:
    form = FriendlyForm(posted(request))
    if form.is_valid():
        with refusal_on(form):
            address = client_address(request)
            friendly = friendlies.start_friendly(address=address, **form.match_arguments())
            return _take_seat(request, friendly.match.sides.get(number=0))
    return render_form(request, "board/new_friendly.html", {"form": form})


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


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def board(request: HttpRequest, match_slug: str, number: int) -> HttpResponse:
    friendly = get_object_or_404(Friendly.objects.select_related("match"), slug=match_slug)
    match, mover = friendly.match, _mover(request, friendly)
    if request.method == "POST":
        if mover is SPECTATOR:
            raise Forbidden("Only the players in a match can move its pegs.")
        friendlies.move_in_friendly(match=match, number=number, mover=mover, **posted_move(request))
        return reply_to_move(request)

    sides = list(match.sides.all())
    absent = [side for side in sides if not (side.has_joined or side.shares_phone)]
    venue = Venue(
        match=match,
        names=[side.name for side in sides],
        mover=mover,
        game_url=lambda game: reverse("friendly-board", args=[match_slug, game]),
        state=f"{len(absent)}{match.next_number}",
    )
    invited = absent if mover.side == 0 else []
    invitations = [(side, phone_urls(request, _invitation(side))) for side in invited]
    context: dict[str, Any] = {"friendly": friendly, "invitations": invitations}
    context["can_replace_links"] = mover.side == 0 and not sides[1].shares_phone
    return show_board(request, venue, number, "board/friendly.html", context)


@require_POST
def share(request: HttpRequest, match_slug: str, number: int) -> HttpResponse:
    friendly = get_object_or_404(Friendly, slug=match_slug)
    agreed = request.POST.get("sharing") == "agree"
    friendlies.share_in_friendly(
        match=friendly.match, mover=_mover(request, friendly), agreed=agreed
    )
    return redirect("friendly-board", match_slug, number)


@require_POST
def replace_links(request: HttpRequest, match_slug: str) -> HttpResponse:
    friendly = get_object_or_404(Friendly, slug=match_slug)
    friendlies.replace_invitations(match=friendly.match, mover=_mover(request, friendly))
    return redirect("friendly", match_slug)


def _take_seat(request: HttpRequest, side: Side) -> HttpResponse:
    """The cookie belongs to this match's address alone, so a phone can be in several."""
    friendlies.note_joined(side)
    address = reverse("friendly", args=[side.match.friendly.slug])
    response = redirect(address)
    remember(request, response, settings.FRIENDLY_COOKIE_NAME, side.key, path=address)
    return response


def _mover(request: HttpRequest, friendly: Friendly) -> Mover:
    side = friendlies.side_with_key(request.COOKIES.get(settings.FRIENDLY_COOKIE_NAME, ""))
    return Mover(side.number) if side and side.match_id == friendly.match_id else SPECTATOR


def _invitation(side: Side) -> str:
    return reverse("friendly-invitation", args=[side.key])
