"""Who is playing in a friendly, and what."""

from typing import Any

from django import forms

from games.models import SIDE_NAME_LENGTH
from scoring.computer import Level
from scoring.match import LONGEST_MATCH
from scoring.rules import Rules
from scoring.schemes import SCHEMES
from scoring.variants import VARIANTS
from tournaments.clubs.names import tidy
from tournaments.web.forms import scheme_choices, switch, variant_choices

SITTERS = [
    ("", "A person, on their own phone"),
    *((level.value, f"The computer: {level}") for level in Level),
]


def _name(label: str, *, required: bool = False) -> forms.CharField:
    return forms.CharField(label=label, max_length=SIDE_NAME_LENGTH, required=required)


def _sitter(label: str) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=SITTERS, required=False)


class FriendlyForm(forms.Form):
    cards = forms.ChoiceField(
        choices=[("own", "We have our own, and need a board"), ("dealt", "The site deals them")],
        initial="own",
        required=False,
        widget=forms.RadioSelect,
    )
    variant = forms.ChoiceField(label="Kind of cribbage", choices=variant_choices())
    name_0 = _name("Your name", required=True)
    name_1 = _name("Your opponent's name")
    name_2 = _name("The third player's name")
    name_3 = _name("The fourth player's name")
    computer_1 = _sitter("Your opponent is")
    computer_2 = _sitter("The third player is")
    computer_3 = _sitter("The fourth player is")
    phones = forms.ChoiceField(
        choices=[("one", "We will share this phone"), ("each", "A phone each")],
        initial="one",
        widget=forms.RadioSelect,
    )
    muggins = switch("Play muggins")
    first_to = forms.IntegerField(
        label="First to how many game points?",
        required=False,
        min_value=1,
        max_value=LONGEST_MATCH,
        widget=forms.NumberInput({"placeholder": "just one game"}),
    )
    scheme = forms.ChoiceField(label="Game points", choices=scheme_choices(), initial="traditional")

    def match_arguments(self) -> dict[str, Any]:
        answers = self.cleaned_data
        variant, dealt = VARIANTS[answers["variant"]], answers["cards"] == "dealt"
        seats = range(variant.seats if dealt else variant.sides)
        computers = [answers.get(f"computer_{seat}", "") if dealt else "" for seat in seats]
        return {
            "names": [self._name_at(seat, computers) for seat in seats],
            "rules": Rules.of(
                variant, scheme=SCHEMES[answers["scheme"]], muggins=answers["muggins"]
            ),
            "first_to": answers["first_to"],
            "one_phone": answers["phones"] == "one",
            "dealt": dealt,
            "computers": computers,
        }

    def _name_at(self, seat: int, computers: list[str]) -> str:
        if not computers[seat]:
            return tidy(self.cleaned_data[f"name_{seat}"])
        return f"Computer {seat}" if sum(map(bool, computers)) > 1 else "Computer"
