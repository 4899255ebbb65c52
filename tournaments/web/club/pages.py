"""The director's page for the club, its settings and its history."""

from zoneinfo import available_timezones

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.refusals import Forbidden
from tournaments import sample
from tournaments.backups.tasks import are_failing
from tournaments.clubs import founding
from tournaments.clubs.actors import Actor
from tournaments.clubs.front_page import edit_front_page
from tournaments.clubs.models import LINE_LENGTH, NAME_LENGTH, Club
from tournaments.events.setup.earlier_events import earlier_events, usual_night
from tournaments.events.setup.presets import PRESETS
from tournaments.seasons.setup import first_event_in_no_season
from tournaments.transfer.files import SOURCES
from tournaments.transfer.laptop_end import link_of
from tournaments.web.access import club_page, owner_page, signed_in_actor
from tournaments.web.errors import refusal_on
from tournaments.web.forms import DateInput, posted, render_form, scheme_choices, switch
from tournaments.web.history import history_page
from tournaments.web.settings_form import SettingsForm

EVENTS_ON_A_PAGE = 20
CLUBS_LINKED = 10


def _time_zones() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in sorted(available_timezones())]


class ClubForm(SettingsForm):
    name = forms.CharField(label="Club's name", max_length=NAME_LENGTH)
    scheme = forms.ChoiceField(
        label="Scoring for new events",
        choices=scheme_choices(),
        widget=forms.RadioSelect,
        help_text="Events that are already set up keep their own.",
    )
    time_zone = forms.ChoiceField(choices=_time_zones)


class FrontPageForm(SettingsForm):
    notice = forms.CharField(
        label="A notice",
        required=False,
        max_length=LINE_LENGTH,
        help_text="Such as “No game on the 24th”.",
    )
    notice_until = forms.DateField(label="Show it until", required=False, widget=DateInput)
    notice_calls_off = switch("There is no club night on that day")
    address = forms.CharField(label="Where the club meets", required=False, max_length=LINE_LENGTH)
    contact = forms.CharField(
        label="Whom to ask",
        required=False,
        max_length=LINE_LENGTH,
        help_text="A name, and a telephone number or email. Anyone can read it.",
    )


@require_safe
@login_required
def own_club(request: HttpRequest) -> HttpResponse:
    """The club in the address if it is theirs, or else their first. A scorer's has only events."""
    actor = signed_in_actor(request)
    own = Club.objects.filter(pk__in=actor.clubs)
    club = next((each for each in own if str(each.id) == request.GET.get("of")), own.first())
    if club is None:
        raise Forbidden("You do not help to run a club on this site.")
    if actor.directs(club.id):
        return redirect("club-office", club.id)
    context = {
        "scored_club": club,
        "under_way": club.events.under_way(club.today()),
        "coming_up": club.events.coming_up(club.today()),
        "other_clubs": own.exclude(pk=club.pk),
    }
    return render(request, "club/scorer_home.html", context)


@require_safe
@club_page
def office(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    earlier = earlier_events(club)
    usual = usual_night(earlier, club.today().weekday())
    finished = Paginator(club.events.finished(), EVENTS_ON_A_PAGE)
    context = {
        "club": club,
        "under_way": club.events.under_way(club.today()),
        "coming_up": club.events.coming_up(club.today()),
        "page": finished.get_page(request.GET.get("page")),
        "seasons": club.seasons.all(),
        "leagues": club.leagues.all(),
        "in_no_season": first_event_in_no_season(club),
        "usual_night": usual,
        "last_event": earlier[0] if earlier and earlier[0] != usual else None,
        "presets": [
            (key, each, each.plan(club).length_in_words(each.typical_field))
            for key, each in PRESETS.items()
        ],
        "other_clubs": Club.objects.filter(pk__in=actor.clubs).exclude(pk=club.pk)[:CLUBS_LINKED],
        "backups_are_failing": request.user.is_superuser and are_failing(),
        "link": link_of(club.id),
        "held_up": club.events.filter(copy__trouble__gt="", kept_elsewhere="").count(),
        "waiting_files": club.waiting_files.defer("content").filter(source__in=SOURCES),
        "has_sample": Club.objects.filter(is_sample=True).exists(),
    }
    return render(request, "club/office.html", context)


@club_page
def club_settings(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    initial = {name: getattr(club, name) for name in ClubForm.base_fields}
    form = ClubForm(posted(request), initial=initial)
    if form.is_valid():
        with refusal_on(form):
            founding.edit_club(club=club, actor=actor, **form.cleaned_data)
            messages.success(request, "Saved.")
            return redirect("club-office", club.id)
    return render_form(request, "club/settings.html", {"club": club, "form": form})


@club_page
def front_page(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    initial = {name: getattr(club, name) for name in FrontPageForm.base_fields}
    form = FrontPageForm(posted(request), initial=initial)
    if form.is_valid():
        with refusal_on(form):
            edit_front_page(club=club, actor=actor, **form.cleaned_data)
            return redirect("club-home", club.id)
    return render_form(request, "club/front_page.html", {"club": club, "form": form})


@require_safe
@club_page
def club_history(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    return render(request, "club/history.html", history_page(request, club, event_id=None))


@require_POST
@owner_page
def add_sample(request: HttpRequest) -> HttpResponse:
    return redirect("desk", sample.add_sample_club().slug)


@require_POST
@club_page
def remove_sample(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    sample.remove_sample_club(club=club, actor=actor)
    messages.success(request, "The sample club has been removed.")
    return redirect("club")
