"""Uploading a sheet of results or of players: a preview first, then the import."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize

from scoring.rules import Rules
from scoring.schemes import SCHEMES
from scoring.variants import VARIANTS
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club
from tournaments.clubs.names import player_labels
from tournaments.sheets.importing import Preview, Request, import_results, preview_results
from tournaments.sheets.rosters import RosterPreview, import_roster, preview_roster
from tournaments.web.access import club_page
from tournaments.web.club.sheet_forms import ResultsForm, SheetForm
from tournaments.web.errors import refusal_on
from tournaments.web.forms import posted


@club_page
def upload_results(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    form = ResultsForm(posted(request), request.FILES or None, initial={"scheme": club.scheme})

    def look_over(source: bytes) -> Preview:
        return preview_results(club=club, actor=actor, request=_asked_for(form, source))

    def save(source: bytes) -> HttpResponse:
        events, _ = import_results(club=club, actor=actor, request=_asked_for(form, source))
        messages.success(request, f"Imported {len(events)} event{pluralize(len(events))}.")
        return redirect("club-office", club.id) if events[1:] else redirect("event", events[0].slug)

    return _upload(request, club, form, "club/import_results.html", look_over, save)


@club_page
def upload_roster(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    form = SheetForm(posted(request), request.FILES or None)

    def look_over(source: bytes) -> RosterPreview:
        return preview_roster(club=club, actor=actor, source=source, choices=form.choices())

    def save(source: bytes) -> HttpResponse:
        done = import_roster(club=club, actor=actor, source=source, choices=form.choices())
        counts = f"{len(done.matches.new_players)} added, {len(done.updated)} updated"
        messages.success(request, f"The roster is imported: {counts}.")
        return redirect("roster", club.id)

    return _upload(request, club, form, "club/import_roster.html", look_over, save)


def _upload(
    request: HttpRequest,
    club: Club,
    form: SheetForm,
    template: str,
    look_over: Callable[[bytes], Preview | RosterPreview],
    save: Callable[[bytes], HttpResponse],
) -> HttpResponse:
    context: dict[str, Any] = {
        "club": club,
        "form": form,
        "labels": player_labels(club.id, in_full=True),
    }
    if form.is_bound:
        with refusal_on(form):
            source = form.source()
            context |= {"kept_file": form.carried(source), "choices": form.choices()}
            if form.is_valid():
                preview = context["preview"] = look_over(source)
                context["columns"] = form.columns_shown(preview.layout)
                if "import" in request.POST and not form.is_a_new_sheet:
                    return save(source)
    return render(request, template, context, status=400 if form.errors else 200)


def _asked_for(form: ResultsForm, source: bytes) -> Request:
    answers = form.cleaned_data
    return Request(
        source=source,
        rules=Rules.of(
            VARIANTS[answers["variant"] or "standard"], scheme=SCHEMES[answers["scheme"]]
        ),
        name=answers["name"],
        played_on=answers["date"],
        by_date=not answers["one_event"],
        force=answers["force"],
        choices=form.choices(),
    )
