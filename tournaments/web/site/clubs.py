"""The site's clubs, and whether its parts are working."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from tournaments.clubs.founding import add_club
from tournaments.clubs.models import Club
from tournaments.health import health
from tournaments.web.access import owner_page, signed_in_user
from tournaments.web.club.pages import ClubForm
from tournaments.web.errors import refusal_on
from tournaments.web.forms import posted, render_form


@owner_page
def site(request: HttpRequest) -> HttpResponse:
    like_the_first = dict(Club.objects.values("scheme", "time_zone").first() or {})
    form = ClubForm(posted(request), initial=like_the_first)
    if form.is_valid():
        with refusal_on(form):
            club = add_club(owner=signed_in_user(request), **form.cleaned_data)
            messages.success(request, f"{club.name} is ready. Now invite its director.")
            return redirect("staff", club.id)
    context = {
        "form": form,
        "clubs": Club.objects.annotate(event_count=Count("events")).order_by("name"),
        "faults": health().faults,
    }
    return render_form(request, "site/site.html", context)
