"""Starting a season, and changing or deleting one."""

import re
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from tournaments.clubs.actors import Actor
from tournaments.clubs.models import NAME_LENGTH, Club
from tournaments.seasons import setup
from tournaments.seasons.models import METHODS, WEEKDAYS, Season
from tournaments.web.access import club_page
from tournaments.web.errors import refusal_on
from tournaments.web.forms import DateInput, TimeInput, posted, render_form, switch
from tournaments.web.settings_form import SettingsForm


class SeasonForm(SettingsForm):
    name = forms.CharField(max_length=NAME_LENGTH)
    starts_on = forms.DateField(label="First day", widget=DateInput)
    ends_on = forms.DateField(label="Last day", widget=DateInput)
    method = forms.ChoiceField(label="Season points", choices=METHODS, widget=forms.RadioSelect)
    threshold = forms.IntegerField(label="A good card has at least", min_value=0, max_value=1_000)
    place_points = forms.CharField(label="The points, from first place down", max_length=600)
    best_of = forms.IntegerField(
        label="Count only each player's best nights",
        required=False,
        min_value=1,
        max_value=1_000,
        widget=forms.NumberInput({"placeholder": "all count"}),
    )
    meets_on = forms.TypedChoiceField(
        label="Usual night",
        choices=[("", "None"), *WEEKDAYS.items()],
        coerce=int,
        empty_value=None,
        required=False,
    )
    meets_at = forms.TimeField(label="Starting at", required=False, widget=TimeInput)
    nights_in_a_quarter = forms.IntegerField(
        label="Nights in a quarter",
        required=False,
        min_value=1,
        max_value=1_000,
        widget=forms.NumberInput({"placeholder": "three months"}),
    )
    games_on_a_card = forms.IntegerField(
        label="Games on an imported card", required=False, min_value=1, max_value=1_000
    )
    series = forms.CharField(
        label="Its series",
        required=False,
        max_length=NAME_LENGTH,
        help_text="Such as Thursdays. Each event then says which series it counts toward.",
    )
    takes_its_nights = switch("Move the events already on its usual night into this series")

    def __init__(self, data: Any, *, season: Season) -> None:
        initial = {name: getattr(season, name) for name in setup.Terms.__annotations__}
        initial["place_points"] = " ".join(map(str, season.place_points))
        super().__init__(data, initial=initial)

    def clean_place_points(self) -> list[int]:
        words = self.cleaned_data["place_points"].replace(",", " ").split()
        if not all(re.fullmatch("[0-9]+", word) for word in words):
            raise forms.ValidationError("Type whole numbers with spaces between, such as 10 8 6.")
        return [int(word) for word in words]


@club_page
def new_season(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    form = SeasonForm(posted(request), season=setup.suggested_season(club))
    if form.is_valid():
        with refusal_on(form):
            season = setup.add_season(club=club, actor=actor, **form.cleaned_data)
            return redirect("season", season.slug)
    return render_form(request, "club/season.html", {"club": club, "form": form})


@club_page
def season_settings(
    request: HttpRequest, club: Club, actor: Actor, season_slug: str
) -> HttpResponse:
    season = get_object_or_404(club.seasons, slug=season_slug)
    form = SeasonForm(posted(request), season=season)
    if form.is_valid():
        with refusal_on(form):
            setup.change_season(season=season, actor=actor, **form.cleaned_data)
            return redirect("season", season.slug)
    return render_form(request, "club/season.html", {"club": club, "season": season, "form": form})


@require_POST
@club_page
def delete_season(request: HttpRequest, club: Club, actor: Actor, season_slug: str) -> HttpResponse:
    setup.delete_season(season=get_object_or_404(club.seasons, slug=season_slug), actor=actor)
    messages.success(request, "The season is deleted. Its events and their results are not.")
    return redirect("club-office", club.id)
