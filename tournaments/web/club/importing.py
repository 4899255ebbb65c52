"""Uploading a sheet of results or of players: a preview first, then the import."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.refusals import Conflict
from scoring.rules import Rules
from scoring.schemes import SCHEMES
from scoring.variants import VARIANTS
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club
from tournaments.idempotency import plans_before_storing
from tournaments.sheets.importing import store_results
from tournaments.sheets.previews import Preview, first_few
from tournaments.sheets.questions import Question
from tournaments.sheets.requests import Request
from tournaments.sheets.results import ResultsPreview, preview_results
from tournaments.sheets.rosters import RosterPreview, preview_roster, store_roster
from tournaments.sheets.seals import check_seal
from tournaments.sheets.tasks import latest_import, start_import
from tournaments.web.access import club_page
from tournaments.web.club.sheet_forms import ResultsForm, SheetForm
from tournaments.web.errors import refusal_on
from tournaments.web.forms import posted

MOST_QUESTIONS_AT_ONCE = 50

Read = TypeVar("Read", bound=Preview)


@dataclass(frozen=True)
class _Page(Generic[Read]):
    form: SheetForm
    template: str
    look_over: Callable[[bytes], Read]
    save: Callable[[Read], HttpResponse]


@plans_before_storing
@club_page
def upload_results(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    form = ResultsForm(posted(request), request.FILES or None, club=club)

    def look_over(source: bytes) -> ResultsPreview:
        return preview_results(club=club, actor=actor, request=_asked_for(form, source))

    def save(preview: ResultsPreview) -> HttpResponse:
        events = store_results(club=club, actor=actor, preview=preview)
        messages.success(request, f"The sheet is imported. {preview.outcome}")
        return redirect("club-office", club.id) if events[1:] else redirect("event", events[0].slug)

    return _upload(request, club, actor, _Page(form, "club/import_results.html", look_over, save))


@plans_before_storing
@club_page
def upload_roster(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    form = SheetForm(posted(request), request.FILES or None)

    def look_over(source: bytes) -> RosterPreview:
        return preview_roster(club=club, actor=actor, source=source, choices=form.choices())

    def save(preview: RosterPreview) -> HttpResponse:
        store_roster(club=club, actor=actor, preview=preview)
        messages.success(request, f"The roster is imported: {preview.counts}.")
        return redirect("roster", club.id)

    return _upload(request, club, actor, _Page(form, "club/import_roster.html", look_over, save))


@require_safe
@club_page
def import_progress(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    if job := latest_import(club, actor):
        return render(request, "club/import_progress.html", {"club": club, "job": job})
    return redirect("import", club.id)


def _upload(request: HttpRequest, club: Club, actor: Actor, page: _Page[Read]) -> HttpResponse:
    form = page.form
    context: dict[str, Any] = {"club": club, "form": form, "job": latest_import(club, actor)}
    if form.is_bound:
        with refusal_on(form):
            source = form.source()
            context |= {"kept_file": form.carried(source), "choices": form.choices()}
            if form.is_valid():
                preview = context["preview"] = page.look_over(source)
                context["columns"] = form.columns_shown(preview.layout)
                if "import" in request.POST and not form.is_a_new_sheet:
                    with suppress(Conflict):
                        return _import(club, actor, page, source, preview)
                    context |= {"preview": page.look_over(source), "is_out_of_date": True}
    if "preview" in context:
        context |= _as_shown(context["preview"])
    status = 400 if form.errors else 200
    return render(
        request, page.template, context, status=409 if "is_out_of_date" in context else status
    )


def _as_shown(preview: Preview) -> dict[str, Any]:
    routine = [each for each in preview.questions if each.is_routine]
    others = [each for each in preview.questions if not each.is_routine]
    return {
        "bad_rows": first_few(preview.bad_rows),
        "remarks": first_few(preview.remarks),
        "questions": _a_pageful(others),
        "routine_questions": _a_pageful(routine),
    }


def _a_pageful(questions: list[Question]) -> list[Question]:
    """In the sheet's order. Each that was answered stays, since the form must carry its answer."""
    waiting = [each for each in questions if each.is_assumed or not each.answer]
    waiting.sort(key=lambda question: question.is_assumed)
    held_back = {question.key for question in waiting[MOST_QUESTIONS_AT_ONCE:]}
    return [question for question in questions if question.key not in held_back]


def _import(
    club: Club, actor: Actor, page: _Page[Read], source: bytes, preview: Read
) -> HttpResponse:
    if shown := page.form.data.get("plan"):
        check_seal(shown, preview.seal)
    if not preview.is_long:
        return page.save(preview)
    choices = page.form.choices()
    start_import(club=club, actor=actor, source=source, choices=choices, preview=preview)
    return redirect("import-progress", club.id)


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
        series=answers["series"],
        choices=form.choices(),
    )
