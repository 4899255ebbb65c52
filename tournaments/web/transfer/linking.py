"""The Office's page for laptops and sites, and for taking an event to the hall."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import LINE_LENGTH, NAME_LENGTH, Club
from tournaments.idempotency import plans_before_storing
from tournaments.transfer import codes, laptop_end
from tournaments.transfer.models import SiteLink, WaitingFile
from tournaments.transfer.status import progress_of
from tournaments.web.access import club_page
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import cleaned, posted, posted_id, render_form


class LinkForm(forms.Form):
    address = forms.CharField(label="The site's address", max_length=LINE_LENGTH - 20)
    code = forms.CharField(
        label="The code",
        max_length=60,
        widget=forms.TextInput({"autocomplete": "off"}),
        help_text="On the site, open the Office, then “Linking and event files”.",
    )


class CodeForm(forms.Form):
    name = forms.CharField(max_length=NAME_LENGTH)


@club_page
@plans_before_storing
def linking(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    earlier = SiteLink.objects.filter(club=club).first()
    form = LinkForm(posted(request), initial={"address": earlier.address if earlier else ""})
    if form.is_valid():
        with refusal_on(form):
            made = laptop_end.link_to_site(club=club, actor=actor, **form.cleaned_data)
            messages.success(request, f"Linked to {made.club_there}.")
            return redirect("linking", club.id)
    return render_form(request, "transfer/linking.html", {"form": form, **linking_context(club)})


def linking_context(club: Club) -> dict[str, Any]:
    link = laptop_end.link_of(club.id)
    return {
        "club": club,
        "is_a_laptop": laptop_end.is_a_laptop(),
        "has_an_address": bool(settings.SITE_URL),
        "link": link,
        "progress": progress_of(link) if link else None,
        "codes": club.link_codes.all(),
        "elsewhere": club.events.exclude(kept_elsewhere="")
        .unfinished()
        .filter(consolation_of=None),
        "waiting_files": club.waiting_files.defer("content"),
    }


@require_POST
@club_page
def change_link(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    action = request.POST.get("action")
    with refusal_as_message(request):
        if action == "unlink":
            laptop_end.unlink(club=club, actor=actor)
        elif action == "past-nights":
            laptop_end.publish_past_nights(club=club, actor=actor)
        elif "revoke" in request.POST:
            codes.revoke_code(club=club, actor=actor, code_id=posted_id(request, "revoke"))
            messages.success(request, "That code no longer works.")
    return redirect("linking", club.id)


@require_POST
@club_page
def new_code(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    code = codes.issue_code(club=club, actor=actor, **cleaned(CodeForm(request.POST)))
    address = settings.SITE_URL or request.build_absolute_uri("/").rstrip("/")
    return render(request, "transfer/code.html", {"club": club, "code": code, "address": address})


@club_page
@plans_before_storing
def take(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    if request.method == "POST":
        with refusal_as_message(request):
            return _take(request, club, actor)
        return redirect("take-to-the-hall", club.id)
    context: dict[str, Any] = {"club": club}
    try:
        context["offered"] = laptop_end.events_on_the_site(club=club, actor=actor)
    except Conflict as refusal:
        context["trouble"] = refusal.detail
    return render(request, "transfer/take.html", context)


def _take(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    asked = {name: request.POST.get(name, "") for name in ("slug", "identity")}
    taken = laptop_end.take_to_the_hall(club=club, actor=actor, **asked)
    if isinstance(taken, WaitingFile):
        return redirect("waiting-file", club.id, taken.id)
    messages.success(request, f"{taken.name} is on this laptop now, and needs no internet.")
    return redirect("desk", taken.slug)
