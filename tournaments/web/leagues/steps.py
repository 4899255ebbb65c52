"""A secretary's step: a small form, a preview, and a confirmation."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import LINE_LENGTH
from tournaments.leagues.models import League
from tournaments.leagues.previews import confirm, preview
from tournaments.web.desk.confirming import NOT_CARRIED
from tournaments.web.errors import refusal_on

Subject = TypeVar("Subject")


class Step(forms.Form, Generic[Subject]):
    """A page lists several, and a post names the one that it is for."""

    name: ClassVar[str]
    title: ClassVar[str]
    about: ClassVar[str] = ""

    def __init__(self, subject: Subject, actor: Actor, data: QueryDict) -> None:
        super().__init__(data if data.get("step") == self.name else None, prefix=self.name)
        self.subject, self.actor = subject, actor
        self.prepare()

    def prepare(self) -> None:
        """Fill in whichever choices depend on the subject."""

    def is_offered(self) -> bool:
        return True

    def change(self) -> object:
        raise NotImplementedError

    def afterwards(self) -> str | None:
        """Where to go, if the page that it was on will be gone."""
        return None

    def offer(self, field: str, choices: Sequence[tuple[Any, str]]) -> None:
        self.fields[field].choices = choices  # type: ignore[attr-defined]


def reason_field(hint: str = "Both captains see it.") -> forms.CharField:
    return forms.CharField(
        label="Reason, if any", required=False, max_length=LINE_LENGTH, help_text=hint
    )


def id_choice(label: str, **options: Any) -> forms.TypedChoiceField:
    gone = {"invalid_choice": "That has changed since this page was opened. Choose again."}
    return forms.TypedChoiceField(label=label, coerce=int, error_messages=gone, **options)


def offered(
    request: HttpRequest, kinds: Sequence[type[Step[Subject]]], subject: Subject, actor: Actor
) -> list[Step[Subject]]:
    """One that was sent stays, even if it is no longer offered, to say why it cannot be done."""
    steps = (kind(subject, actor, request.POST) for kind in kinds)
    return [step for step in steps if step.is_bound or step.is_offered()]


def take(request: HttpRequest, league: League, steps: Sequence[Step[Any]]) -> HttpResponse | None:
    """None if no step was sent, or if it is to be shown again with its fault."""
    for step in steps:
        if step.is_valid():
            with refusal_on(step):
                question = f"{step.title}?"
                return previewed(
                    request, league, step.actor, question, step.change, step.afterwards()
                )
    return None


def previewed(
    request: HttpRequest,
    league: League,
    actor: Actor,
    question: str,
    change: Callable[[], object],
    afterwards: str | None = None,
    **more: Any,
) -> HttpResponse:
    """The preview posts the same form again, with its plan, once it is confirmed."""
    is_confirmed = "confirmed" in request.POST
    if is_confirmed and _confirm(league, actor, change, request.POST.get("plan", "")):
        messages.success(request, "Done.")
        return redirect(afterwards or request.path)
    context = {
        "league": league,
        "club": league.club,
        "question": question,
        "is_out_of_date": is_confirmed,
        "carried": [item for item in request.POST.lists() if item[0] not in NOT_CARRIED],
        "preview": preview(league, actor, change),
    }
    return render(
        request, "leagues/office/confirm.html", context | more, status=409 if is_confirmed else 200
    )


def _confirm(league: League, actor: Actor, change: Callable[[], object], plan: str) -> bool:
    try:
        confirm(league, actor, change, plan)
    except Conflict as refusal:
        if refusal.code != "plan_changed":
            raise
        return False
    return True
