"""Forms that take cards."""

from typing import Any

from django import forms

from games.actions import PEGBOARD_KINDS, Action, Kind
from games.refusals import by_the_rules
from scoring.showing import Part, Showing
from tournaments.clubs.history import LONGEST_REASON
from tournaments.web.forms import WrittenNumber

PARTS = [(Part.HAND.value, "A hand"), (Part.CRIB.value, "A crib"), (Part.PLAY.value, "The play")]


def number_box(label: str, *, required: bool = False, help_text: str = "") -> WrittenNumber:
    widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "off"})
    return WrittenNumber(label=label, required=required, widget=widget, help_text=help_text)


class CardsForm(forms.Form):
    part = forms.ChoiceField(choices=PARTS, required=False)
    cards = forms.CharField(max_length=300, required=False)
    go = forms.BooleanField(required=False)

    def showing(self) -> Showing:
        answers = self.cleaned_data
        with by_the_rules():
            return Showing.read(
                answers.get("part") or Part.HAND, answers["cards"], go=answers["go"]
            )


class MoveForm(CardsForm):
    seq = forms.IntegerField(min_value=0)
    version = forms.CharField()
    kind = forms.ChoiceField(choices=[(kind, kind) for kind in PEGBOARD_KINDS])
    side = forms.IntegerField(required=False)
    points = WrittenNumber(required=False)
    reason = forms.CharField(required=False, max_length=LONGEST_REASON)

    def move(self) -> dict[str, Any]:
        """The arguments that a move takes in an event and in a friendly alike."""
        answers = self.cleaned_data
        showing = self.showing() if answers["kind"] == Kind.COUNT else None
        kind = Kind.PLAY if showing and showing.part == Part.PLAY else Kind(answers["kind"])
        action = Action(
            answers["seq"], kind, answers["side"], answers["points"], showing, answers["reason"]
        )
        return {"action": action, "version": answers["version"], "from_a_page": True}
