"""A league's rules, as a form."""

import re
from collections.abc import Iterator
from typing import Any, cast

from django import forms
from django.forms import BoundField
from django.http import QueryDict

from tournaments.clubs.models import NAME_LENGTH
from tournaments.leagues.models import League
from tournaments.leagues.presets import tables
from tournaments.leagues.setup import MOST_LEGS, MOST_MEETINGS, MOST_POINTS, MOST_TABLES, Terms
from tournaments.ranking.league_rules import ON_LEGS, ON_TABLES, PAIRS, SINGLES, Points, written
from tournaments.ranking.league_table import TIE_BREAKS
from tournaments.web.forms import DateInput, TimeInput, switch
from tournaments.web.settings_form import SettingsForm

FEWEST_SECTIONS, FEWEST_TIE_BREAKS = 3, 3
PLAYED_AS = [("", "All played"), ("best_of", "Best of")]
AS_THEY_ARE = (
    *("name", "starts_on", "starts_at", "weeks_apart", "meetings", "won_on", "may_play_twice"),
    *("minimum_appearances", "needs_half_the_matches", "promoted"),
)


class PointsField(forms.FloatField):
    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label=label, min_value=0, max_value=MOST_POINTS, step_size=0.5, **options)


class ScoreField(forms.CharField):
    def __init__(self, label: str, help_text: str) -> None:
        super().__init__(label=label, help_text=help_text, required=False)

    def clean(self, value: Any) -> list[int] | None:
        text = super().clean(value)
        found = re.fullmatch(r"([0-9]{1,3})[^0-9]+([0-9]{1,3})", text)
        if text and not found:
            raise forms.ValidationError("Write it like 15-10, with the winner first.")
        return [int(found[1]), int(found[2])] if found else None


class TermsForm(SettingsForm):
    name = forms.CharField(
        label="The league's name", max_length=NAME_LENGTH, help_text="With its season."
    )
    starts_on = forms.DateField(label="The first match night", widget=DateInput)
    starts_at = forms.TimeField(
        label="Matches start at", required=False, widget=TimeInput(format="%H:%M")
    )
    weeks_apart = forms.TypedChoiceField(
        label="Match nights",
        coerce=int,
        choices=[(1, "Weekly"), *((weeks, f"Every {weeks} weeks") for weeks in (2, 3, 4))],
    )
    meetings = forms.IntegerField(
        label="Times that teams meet", min_value=1, max_value=MOST_MEETINGS
    )
    won_on = forms.ChoiceField(
        label="A match is won on", choices=[(ON_LEGS, "Legs"), (ON_TABLES, "Tables")]
    )
    may_play_twice = switch("A short team may play someone at two tables of one kind")
    win = PointsField("For a win")
    draw = PointsField("For a draw")
    table = PointsField("For each table")
    leg = PointsField("For each leg")
    walkover_legs = ScoreField("A walkover, in legs", "Like 15-10. Empty is every leg.")
    walkover_tables = ScoreField("A walkover, in tables", "Like 3-2. Empty is every table.")
    minimum_appearances = forms.IntegerField(
        label="Matches needed for an average", min_value=1, max_value=100
    )
    needs_half_the_matches = switch("An average also needs half of the team's matches")
    promoted = forms.IntegerField(label="Teams that go up, and down", min_value=0, max_value=10)

    def __init__(self, data: QueryDict | None, league: League) -> None:
        """The league need not have been saved."""
        super().__init__(data, initial=_as_shown(league))
        self.section_count = max(FEWEST_SECTIONS, len(league.rules.sections) + 1)
        self.tie_break_count = max(FEWEST_TIE_BREAKS, len(league.tie_breaks))
        self._add_fields()

    @property
    def sections(self) -> Iterator[list[BoundField]]:
        for number in range(self.section_count):
            yield [self[f"{name}_{number}"] for name in ("count", "kind", "legs", "played")]

    @property
    def tie_breaks(self) -> list[BoundField]:
        return [self[f"tie_break_{number}"] for number in range(self.tie_break_count)]

    def clean(self) -> dict[str, Any]:
        for count, _, legs, _ in self.sections:
            if self.cleaned_data.get(count.name) and self.cleaned_data.get(legs.name, 1) is None:
                self.add_error(legs.name, "How many legs?")
        return self.cleaned_data

    def terms(self) -> Terms:
        answers, card = self.cleaned_data, []
        for section in self.sections:
            count, kind, legs, played = (answers[field.name] for field in section)
            card += tables(count or 0, kind or PAIRS, legs, best_of=bool(played))
        plain = {name: answers[name] for name in (*AS_THEY_ARE, "walkover_legs", "walkover_tables")}
        return cast(Terms, plain) | Terms(
            card=card,
            points={name: answers[name] for name in Points._fields},
            tie_breaks=[answers[field.name] for field in self.tie_breaks if answers[field.name]],
        )

    def _add_fields(self) -> None:
        kinds = [(PAIRS, "Pairs"), (SINGLES, "Singles")]
        for number in range(self.section_count):
            self.fields |= {
                f"count_{number}": forms.IntegerField(
                    label="Tables", required=False, min_value=0, max_value=MOST_TABLES
                ),
                f"kind_{number}": forms.ChoiceField(
                    label="Of", required=False, choices=kinds, initial=PAIRS
                ),
                f"legs_{number}": forms.IntegerField(
                    label="Legs", required=False, min_value=1, max_value=MOST_LEGS
                ),
                f"played_{number}": forms.ChoiceField(
                    label="Played", required=False, choices=PLAYED_AS
                ),
            }
        measures = [
            ("", "Nothing more"),
            *((name, each.label.capitalize()) for name, each in TIE_BREAKS.items()),
        ]
        for number in range(self.tie_break_count):
            label = "Then by" if number else "Level on points, by"
            self.fields[f"tie_break_{number}"] = forms.ChoiceField(
                label=label, required=False, choices=measures
            )


def _as_shown(league: League) -> dict[str, Any]:
    rules, shown = league.rules, {name: getattr(league, name) for name in AS_THEY_ARE}
    for name, points in zip(Points._fields, rules.points, strict=True):
        shown[name] = f"{float(points):g}"
    shown["walkover_legs"] = rules.walkover_legs and written(rules.walkover_legs)
    shown["walkover_tables"] = rules.walkover_tables and written(rules.walkover_tables)
    for number, section in enumerate(rules.sections):
        table = rules.card[section[0]]
        shown[f"count_{number}"], shown[f"kind_{number}"] = len(section), table.kind
        shown[f"legs_{number}"] = table.legs
        shown[f"played_{number}"] = "best_of" if table.best_of else ""
    return shown | {f"tie_break_{number}": name for number, name in enumerate(rules.tie_breaks)}
