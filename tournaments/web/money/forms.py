"""Forms that take money, which is typed in dollars or pounds and kept in cents."""

import re
from typing import Any

from django import forms

from tournaments.clubs.models import NAME_LENGTH
from tournaments.events.entries.entering import MOST_ENTRIES
from tournaments.prizes.keeping import Fees
from tournaments.prizes.models import Award, Pool, in_units
from tournaments.ranking.rating import Schedule
from tournaments.web.forms import switch
from tournaments.web.settings_form import SettingsForm

AMOUNT = re.compile(r"[$£€]? ?([0-9]{1,6}|[0-9]{1,3},[0-9]{3})?(?:[.,]([0-9]{1,2}))? ?€?")
SHARE = re.compile(r"[0-9]{1,6}(\.[0-9]{1,3})?")
DECIMAL_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9])")
BASE = re.compile(r"([0-9]{1,3}):([0-9]{1,3})")


def as_typed(cents: int) -> str:
    return str(in_units(cents)).removesuffix(".00")


class Money(forms.Field):
    widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})

    def __init__(self, *, blank: int | None = 0, **options: Any) -> None:
        super().__init__(**{"required": False, **options})
        self.blank = blank

    def prepare_value(self, value: Any) -> Any:
        return as_typed(value) if isinstance(value, int) else value

    def to_python(self, value: Any) -> int | None:
        if not (text := str(value or "").strip()):
            return None if self.required else self.blank
        found = AMOUNT.fullmatch(text)
        if not found or found.groups() == (None, None):
            raise forms.ValidationError("Type an amount such as 5 or 2.50.")
        return int((found[1] or "0").replace(",", "")) * 100 + int((found[2] or "").ljust(2, "0"))


class FeesForm(SettingsForm):
    entry_fee = Money(label="Entry fee")
    unit = Money(label="Round prizes to", blank=1)
    playoff_percent = forms.IntegerField(
        label="The playoffs' share of the prize money, in percent", min_value=0, max_value=100
    )
    cause = forms.CharField(label="Raise money for", max_length=NAME_LENGTH, required=False)
    cause_percent = forms.IntegerField(
        label="Its share, in percent",
        required=False,
        min_value=0,
        max_value=100,
    )
    currency = forms.CharField(label="Currency sign", max_length=4, required=False)
    is_rated = switch("Work out rating points")
    step = forms.IntegerField(
        label="Points for each step in qualifying", min_value=0, max_value=999
    )
    bases = forms.CharField(
        label="The game points that earn one step",
        max_length=500,
        help_text="By the number of games: 14:17 means 17 game points over 14 games.",
    )
    playoff_step = forms.IntegerField(label="The playoffs' multiplier", min_value=0, max_value=999)

    def clean_cause_percent(self) -> int:
        return int(self.cleaned_data["cause_percent"] or 0)

    def clean_bases(self) -> dict[str, int]:
        pairs = [BASE.fullmatch(word) for word in _words(self.cleaned_data["bases"])]
        if not all(pairs):
            raise forms.ValidationError("Write each as games:points, such as 12:14 14:17.")
        return {str(int(pair[1])): int(pair[2]) for pair in pairs if pair}

    def fees(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in Fees.__annotations__}

    def schedule(self) -> Schedule | None:
        answers = self.cleaned_data
        if not answers["is_rated"]:
            return None
        return Schedule(
            step=answers["step"], bases=answers["bases"], playoff_step=answers["playoff_step"]
        )


class ExpenseForm(forms.Form):
    name = forms.CharField(label="What for", max_length=NAME_LENGTH)
    cents = Money(label="Amount", required=True)


class PoolForm(SettingsForm):
    name = forms.CharField(max_length=NAME_LENGTH)
    fee = Money(label="Each player in it pays")
    split = forms.ChoiceField(label="Share it", choices=Pool.Split, widget=forms.RadioSelect)
    one_in = forms.IntegerField(label="Pay one player in", min_value=1, max_value=100)
    shares = forms.CharField(
        label="The shares, from first place down",
        required=False,
        max_length=2_000,
        help_text="Such as 50 30 20. They need not add up to 100.",
    )
    added = Money(label="Money added by the club or a sponsor")

    def clean_shares(self) -> list[str]:
        text = self.cleaned_data["shares"].replace("%", " ").strip()
        # Where spaces part the shares, a comma inside one is its decimal point.
        words = _words(DECIMAL_COMMA.sub(".", text) if " " in text else text)
        if not all(map(SHARE.fullmatch, words)):
            raise forms.ValidationError("Type numbers with spaces between, such as 50 30 20.")
        return words


class AwardForm(SettingsForm):
    basis = forms.ChoiceField(label="It is for", choices=Award.Basis, widget=forms.RadioSelect)
    place = forms.IntegerField(label="Which place", min_value=1, max_value=MOST_ENTRIES)
    name = forms.CharField(label="What it is called", max_length=NAME_LENGTH, required=False)
    words = forms.CharField(
        label="The prize, in words",
        max_length=NAME_LENGTH,
        required=False,
        help_text="Such as a board, or a voucher.",
    )
    cents = Money(label="Money with it", help_text="It comes out of the entry fees.")
    winner_id = forms.TypedChoiceField(label="Won by", coerce=int, required=False, empty_value=None)


class PotForm(SettingsForm):
    name = forms.CharField(max_length=NAME_LENGTH, help_text="Such as Skunk bank, or 29 pot.")
    from_each_entry = Money(label="From each player")
    for_each_skunk = Money(label="For being skunked")
    opening_balance = Money(label="In it before its first event here")


class MovementForm(forms.Form):
    player = forms.TypedChoiceField(coerce=int, required=False, empty_value=None)
    amount = Money(required=True)
    why = forms.CharField(label="What for", max_length=NAME_LENGTH, required=False)
    after = forms.IntegerField(required=False, widget=forms.HiddenInput)


def _words(text: str) -> list[str]:
    return [word for word in re.split(r"[\s,;/]+", text) if word]
