"""The statistician's page for a season: every figure, points won elsewhere, guests and visitors."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from tournaments.clubs.actors import Actor
from tournaments.clubs.models import NAME_LENGTH, Club
from tournaments.clubs.names import player_labels, sort_key
from tournaments.seasons import elsewhere
from tournaments.seasons.lifetime import everyones_lifetime_points
from tournaments.seasons.tables import table_of
from tournaments.seasons.visits import visits_in
from tournaments.web.access import club_page
from tournaments.web.errors import refusal_on
from tournaments.web.forms import posted, posted_id, render_form
from tournaments.web.public.seasons import winnings_shown


class PointsForm(forms.Form):
    player = forms.TypedChoiceField(coerce=int)
    points = forms.IntegerField(min_value=1, max_value=elsewhere.MOST_AT_ONCE)
    why = forms.CharField(label="Where they were won", max_length=NAME_LENGTH)


@club_page
def season_book(request: HttpRequest, club: Club, actor: Actor, season_slug: str) -> HttpResponse:
    season = get_object_or_404(club.seasons, slug=season_slug)
    form, labels = PointsForm(posted(request)), player_labels(club.id, in_full=True)
    members = [(each.id, labels[each.id]) for each in club.players.all() if each.is_member]
    members.sort(key=lambda each: sort_key(each[1]))
    form.fields["player"].choices = [("", "Choose"), *members]  # type: ignore[attr-defined]
    if form.is_valid():
        player_id = form.cleaned_data.pop("player")
        with refusal_on(form):
            elsewhere.add_points(
                season=season, actor=actor, player_id=player_id, **form.cleaned_data
            )
            messages.success(request, f"The points are added for {labels[player_id]}.")
            return redirect("season-book", club.id, season.slug)
    table = table_of(season)
    context = {
        "club": club,
        "season": season,
        "table": table,
        "form": form,
        "labels": labels,
        "winnings": winnings_shown(table),
        "lifetime": everyones_lifetime_points(club),
        "visits": visits_in(season),
    }
    return render_form(request, "club/season_book.html", context)


@require_POST
@club_page
def remove(request: HttpRequest, club: Club, actor: Actor, season_slug: str) -> HttpResponse:
    season = get_object_or_404(club.seasons, slug=season_slug)
    elsewhere.remove_points(season=season, actor=actor, points_id=posted_id(request, "extra"))
    return redirect("season-book", club.id, season.slug)
