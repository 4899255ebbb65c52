"""The form that takes a sheet, and the director's answers about it."""

from collections.abc import Mapping
from itertools import islice, zip_longest
from typing import Any

from django import forms

from games.refusals import Invalid
from tournaments.clubs.models import NAME_LENGTH, Club
from tournaments.sheets import grid
from tournaments.sheets.columns import Found
from tournaments.sheets.dates import DAY_FIRST
from tournaments.sheets.layout import Choices, Layout
from tournaments.sheets.packing import packed, unpacked
from tournaments.web.forms import DateInput, scheme_choices, variant_choices
from tournaments.web.series_field import add_series_field

EXAMPLES_SHOWN = 3
NAME_FIELDS = {
    "name": "Name",
    "first_name": "First name",
    "last_name": "Last name",
    "suffix": "Jr. or Sr.",
    "member_number": "Member number",
}


class SheetForm(forms.Form):
    field_labels: Mapping[str, str] = {
        **NAME_FIELDS,
        "email": "Email",
        "phone": "Phone",
        "keeps_seat": "Keeps one seat",
        "retired": "Retired",
        "guest": "Guest",
        "by_initials": "Shown by initials",
        "visiting_from": "Visiting from",
        "opening_points": "Opening lifetime points",
    }

    file = forms.FileField(
        label="The spreadsheet: Excel or CSV", required=False, allow_empty_file=True
    )
    pasted = forms.CharField(
        label="Or copy its cells, and paste them here",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 2}),
    )
    kept_file = forms.CharField(required=False)
    """A browser forgets a chosen file when the page changes, so the preview carries it along."""

    @property
    def is_a_new_sheet(self) -> bool:
        return "file" in self.files or bool(self.data.get("pasted", "").strip())

    def source(self) -> bytes:
        if upload := self.files.get("file"):
            return bytes(upload.read(grid.MOST_BYTES + 1))
        if self.is_a_new_sheet:
            return str(self.data["pasted"]).encode()
        kept = unpacked(self.data.get("kept_file", ""))
        if not kept:
            raise Invalid("Choose a file, or paste its cells.", field="file")
        return kept

    def carried(self, source: bytes) -> str:
        return packed(source) if len(source) <= grid.MOST_BYTES else ""

    def choices(self) -> Choices:
        """Answers about one sheet are not applied to another."""
        answers = {} if self.is_a_new_sheet else self.data
        worksheet = answers.get("worksheet", "")
        is_same_sheet = "columns_of" in answers and answers["columns_of"] == worksheet
        return Choices(
            worksheet=worksheet,
            columns=self._columns() if is_same_sheet else None,
            has_headings="no_headings" not in answers,
            day_first=DAY_FIRST.get(answers.get("dates", "")),
            answers={
                name.removeprefix("answer:"): answers[name]
                for name in answers
                if name.startswith("answer:")
            },
        )

    def columns_shown(self, layout: Layout) -> list[dict[str, Any]]:
        examples = [row.cells for row in islice(layout.body(), EXAMPLES_SHOWN)]
        field_at = {at: name for name, places in layout.found.items() for at in places}
        columns = zip_longest(layout.headings.cells, *examples, fillvalue="")
        return [
            {"index": at, "heading": heading, "examples": cells, "field": field_at.get(at, "")}
            for at, (heading, *cells) in enumerate(columns)
            if heading or any(cells)
        ]

    def _columns(self) -> Found:
        found: Found = {}
        for at in range(grid.MOST_COLUMNS):
            if (name := self.data.get(f"column-{at}", "")) in self.field_labels:
                found.setdefault(name, []).append(at)
        return found


class ResultsForm(SheetForm):
    field_labels = {
        **NAME_FIELDS,
        "points": "Game points",
        "wins": "Wins",
        "spread": "Spread",
        "plus": "Plus points",
        "minus": "Minus points",
        "played": "Games played",
        "pegged": "Total pegged",
        "card": "Card, like 13/6",
        "guest": "Guest",
        "date": "Date",
        "round": "Round",
        "winner": "Winner",
        "winner_partner": "Winner's partner",
        "loser_partner": "Loser's partner",
        "winner_score": "Winner's score",
        "loser": "Loser",
        "loser_score": "Loser's score",
        "one": "Player 1",
        "one_score": "Player 1's score",
        "other": "Player 2",
        "other_score": "Player 2's score",
        "third": "Third player",
        "third_score": "Third player's score",
        "winner_number": "Winner's member number",
        "loser_number": "Loser's member number",
        "winner_partner_number": "Winner's partner's member number",
        "loser_partner_number": "Loser's partner's member number",
        "third_number": "Third player's member number",
        "outcome": "Forfeit or bye",
        "extra": "Extra game for",
        "winner_spread": "Winner's ruled spread",
        "loser_spread": "Loser's ruled spread",
    }

    name = forms.CharField(label="The event's name", max_length=NAME_LENGTH, initial="Club night")
    date = forms.DateField(
        label="Played on",
        required=False,
        widget=DateInput,
        help_text="Leave it blank if the sheet has dates.",
    )
    scheme = forms.ChoiceField(label="Scoring", choices=scheme_choices())
    variant = forms.ChoiceField(
        label="Kind of cribbage",
        required=False,
        choices=variant_choices(),
    )
    one_event = forms.BooleanField(label="Make just one event of them all", required=False)
    force = forms.BooleanField(label="Import the impossible cards as they are", required=False)

    def __init__(self, data: Any, files: Any, *, club: Club) -> None:
        super().__init__(data, files, initial={"scheme": club.scheme})
        add_series_field(self, club, may_go_by_weekday=True)
