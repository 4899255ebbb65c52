"""The forms for a sign-up's details, and for the list's terms."""

from datetime import datetime
from typing import Any

from django import forms

from tournaments.clubs.models import NAME_LENGTH, PHONE_LENGTH
from tournaments.events.entries.entering import MOST_ENTRIES
from tournaments.events.models import Event
from tournaments.signups.managing import CLOSING_YEARS, LONGEST_MESSAGE
from tournaments.signups.models import SignUp
from tournaments.signups.places import list_of
from tournaments.signups.signing_up import Details
from tournaments.web.forms import DateTimeInput, TextBox, switch
from tournaments.web.settings_form import SettingsForm


class DetailsForm(SettingsForm):
    name = forms.CharField(max_length=NAME_LENGTH)
    partner = forms.CharField(
        required=False, max_length=NAME_LENGTH, help_text="Leave it empty to be found a partner."
    )
    email = forms.EmailField(required=False, max_length=254)
    phone = forms.CharField(
        label="Telephone", required=False, max_length=PHONE_LENGTH, widget=forms.TelInput
    )

    has_a_namesake = False
    """It was refused because that name is on the list."""

    def __init__(self, data: Any, *, event: Event, signup: SignUp | None = None) -> None:
        initial = {name: getattr(signup, name, "") for name in self.base_fields}
        super().__init__(data, initial=initial)
        if not (event.first_stage.rules.variant.is_in_pairs or (data and data.get("partner"))):
            del self.fields["partner"]

    def details(self) -> Details:
        return Details(**self.cleaned_data)


class OwnDetailsForm(DetailsForm):
    def __init__(self, data: Any, *, event: Event) -> None:
        super().__init__(data, event=event)
        labels = {
            "name": "Your name",
            "partner": "Your partner's name",
            "email": "Your email, if you have one",
            "phone": "Your telephone, if you like",
        }
        for name, field in self.fields.items():
            field.label = labels[name]
            field.widget.attrs["autocomplete"] = {"partner": "off", "phone": "tel"}.get(name, name)


class TermsForm(SettingsForm):
    """Clean it in the club's time zone."""

    is_open = switch("Anyone can sign up on this site")
    cap = forms.IntegerField(
        label="Places",
        required=False,
        min_value=1,
        max_value=MOST_ENTRIES,
        widget=forms.NumberInput({"placeholder": "no limit"}),
    )
    closes_at = forms.DateTimeField(label="Sign-ups close", required=False, widget=DateTimeInput)

    def __init__(self, data: Any, *, event: Event) -> None:
        the_list = list_of(event)
        initial = {name: getattr(the_list, name, None) for name in self.base_fields}
        if the_list and the_list.closes_at:
            initial["closes_at"] = the_list.closes_at.astimezone(event.club.zone).replace(
                tzinfo=None
            )
        super().__init__(data, initial=initial | ({} if the_list else {"is_open": True}))
        self.fields[
            "closes_at"
        ].help_text = (
            f"In the club's time zone, {event.club.time_zone}. Otherwise they close at the draw."
        )
        if event.first_stage.rules.variant.is_in_pairs:
            self.fields["cap"].label = "Places, for pairs"

    def clean_closes_at(self) -> datetime | None:
        moment: datetime | None = self.cleaned_data["closes_at"]
        if moment and moment.year not in CLOSING_YEARS:
            raise forms.ValidationError("That year is too far off.")
        return moment


class MessageForm(forms.Form):
    text = TextBox(label="Your message", max_length=LONGEST_MESSAGE)
