"""What the site's forms share."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from games.refusals import Invalid
from scoring.schemes import SCHEMES
from scoring.variants import VARIANTS
from tournaments.clubs.names import tidy, tidy_lines
from tournaments.sheets.cells import CellError, whole_number

SCHEME_LABELS = {
    "acc": "ACC",
    "traditional": "Traditional",
    "doubling": "Doubling",
    "wins": "Wins only",
}


class WrittenNumber(forms.CharField):
    """A whole number as it is written on a card: 18, +18, −7 or (7)."""

    def to_python(self, value: Any) -> Any:
        text = super().to_python(value)
        try:
            return whole_number(text) if text else None
        except CellError as error:
            raise forms.ValidationError(f"{error}.") from error

    def run_validators(self, value: Any) -> None:
        """The validators that CharField adds are for text."""


class NameList(forms.CharField):
    """One on each line."""

    def __init__(self) -> None:
        super().__init__(required=False)

    def clean(self, value: Any) -> list[str]:
        return [line for line in map(tidy, super().clean(value).splitlines()) if line]


class TextBox(forms.CharField):
    """A few lines. A browser sends each line's end as two characters, and counts it as one."""

    widget = forms.Textarea({"rows": 4})

    def to_python(self, value: Any) -> str:
        return tidy_lines(super().to_python(value) or "")


class DateTimeInput(forms.DateTimeInput):
    input_type = "datetime-local"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%dT%H:%M")


class DateInput(forms.DateInput):
    input_type = "date"


class TimeInput(forms.TimeInput):
    input_type = "time"


def switch(label: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)


def scheme_choices(*names: str) -> list[tuple[str, str]]:
    def label(name: str) -> str:
        scheme = SCHEMES[name]
        points = f"win {scheme.win}, skunk {scheme.skunk}, double skunk {scheme.double_skunk}"
        return f"{SCHEME_LABELS[name]}: {points}"

    return [(name, label(name)) for name in names or SCHEME_LABELS]


def variant_choices() -> list[tuple[str, str]]:
    return [(name, variant.label) for name, variant in VARIANTS.items()]


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def posted_id(request: HttpRequest, name: str) -> int:
    """The id that a button sent."""
    return int(cleaned(_IdForm({"id": request.POST.get(name)}))["id"])


def cleaned(form: forms.Form) -> dict[str, Any]:
    """For a form that is never shown again, so that its first fault is refused as a sentence."""
    for faults in form.errors.values():
        raise Invalid(str(faults[0]))
    return form.cleaned_data


def render_form(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """A form that is shown after a POST has been refused."""
    return render(request, template, context, status=400 if request.method == "POST" else 200)


class _IdForm(forms.Form):
    id = forms.IntegerField(
        min_value=0, max_value=2**63 - 1, error_messages={"required": "Choose a name first."}
    )
