"""Uploading a sheet of results: a preview first, then the import."""

from base64 import b64decode, b64encode
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.refusals import Invalid
from scoring.rules import Rules
from scoring.schemes import SCHEMES
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import NAME_LENGTH, Club
from tournaments.sheets import grid
from tournaments.sheets.importing import import_results, preview_results
from tournaments.web.access import club_page
from tournaments.web.errors import refusal_on
from tournaments.web.forms import DateInput, posted, scheme_choices


class ImportForm(forms.Form):
    file = forms.FileField(
        label="The sheet, saved as CSV",
        required=False,
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt"}),
    )
    kept_file = forms.CharField(required=False, widget=forms.HiddenInput)
    """A browser forgets a chosen file when the page changes, so the preview carries it along."""
    name = forms.CharField(label="The event's name", max_length=NAME_LENGTH)
    date = forms.DateField(label="Played on", widget=DateInput)
    scheme = forms.ChoiceField(label="Scoring", choices=scheme_choices())
    force = forms.BooleanField(label="Import the impossible cards as they are", required=False)

    def file_content(self) -> bytes:
        if upload := self.files.get("file"):
            return bytes(upload.read(grid.MOST_BYTES + 1))
        try:
            return b64decode(self.data.get("kept_file", ""), validate=True)
        except ValueError:
            return b""


@club_page
def upload_results(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    initial = {"date": club.today(), "scheme": club.scheme}
    form = ImportForm(posted(request), request.FILES or None, initial=initial)
    context: dict[str, Any] = {"club": club, "form": form}
    if form.is_bound:
        with refusal_on(form):
            text = _read_and_keep(form, context)
            if form.is_valid() and (done := _preview_or_import(request, actor, text, context)):
                return done
    return render(request, "club/import.html", context, status=400 if form.errors else 200)


def _read_and_keep(form: ImportForm, context: dict[str, Any]) -> str:
    content = form.file_content()
    if not content:
        raise Invalid("Choose a file that has results in it.", field="file")
    text = grid.decode(content)
    context["kept_file"] = b64encode(content).decode()
    return text


def _preview_or_import(
    request: HttpRequest, actor: Actor, text: str, context: dict[str, Any]
) -> HttpResponse | None:
    club, answers = context["club"], context["form"].cleaned_data
    rules = Rules(scheme=SCHEMES[answers["scheme"]])
    context["preview"] = preview_results(club=club, actor=actor, text=text, rules=rules)
    if "import" not in request.POST or request.FILES:
        return None
    event, _ = import_results(
        club=club,
        actor=actor,
        text=text,
        rules=rules,
        name=answers["name"],
        played_on=answers["date"],
        force=answers["force"],
    )
    messages.success(request, "The results have been imported.")
    return redirect("event", event.slug)
