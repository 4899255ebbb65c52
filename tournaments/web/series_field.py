"""The question of which season an event counts toward, asked only where a club has several."""

from django import forms

from tournaments.clubs.models import Club
from tournaments.seasons.series import MAIN, series_names

BY_WEEKDAY = "*"


def add_series_field(form: forms.Form, club: Club, *, may_go_by_weekday: bool) -> None:
    """It cleans to a series' name, or to None for the one that meets on the event's weekday."""
    names = dict.fromkeys(filter(None, [*series_names(club), form.initial.get("series")]))
    choices = [(MAIN, "The main season"), *((name, name) for name in names)]
    if names and may_go_by_weekday:
        choices.insert(0, (BY_WEEKDAY, "The series that meets on its day of the week"))
        form.initial = {**form.initial, "series": BY_WEEKDAY}
    form.fields["series"] = forms.TypedChoiceField(
        label="It counts toward",
        choices=choices,
        required=False,
        coerce=lambda name: None if name == BY_WEEKDAY else name,
    )
