"""Typing in the totals of paper cards."""

from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.refusals import Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.names import listed, sort_key
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event, Stage
from tournaments.events.play import schedule
from tournaments.events.play.finishing import why_not_finished
from tournaments.events.standings.table import Standing, standings
from tournaments.ranking.figures import figures_to_type
from tournaments.ranking.totals import Totals
from tournaments.results.paper_cards import claims, has_lines_to_type
from tournaments.results.parties import may_set_results
from tournaments.results.totals import set_totals, spread_warning
from tournaments.web.access import scoring_page
from tournaments.web.choosing import chosen_stage
from tournaments.web.forms import WrittenNumber, posted, render_form


class CardForm(forms.Form):
    # Each box carries what it first held, so that only cards that were touched are saved.
    points = WrittenNumber(label="Game points", required=False, show_hidden_initial=True)
    wins = WrittenNumber(label="Wins", required=False, show_hidden_initial=True)
    spread = WrittenNumber(label="Spread", required=False, show_hidden_initial=True)
    plus = WrittenNumber(label="Plus points", required=False, show_hidden_initial=True)
    played = WrittenNumber(label="Games played", required=False, show_hidden_initial=True)
    skunks = WrittenNumber(label="Skunks", required=False, show_hidden_initial=True)
    pegged = WrittenNumber(label="Total pegged", required=False, show_hidden_initial=True)

    def __init__(self, data: Any, *, row: Standing, stored: Totals | None, stage: Stage) -> None:
        super().__init__(
            data, prefix=str(row.card.entry), initial=asdict(stored) if stored else None
        )
        self.row, self.entry, self.stored = row, row.card.entry, stored
        self.needed = figures_to_type(stage.tie_breaks)
        optional = [] if stage.ranks_by_pegged_alone else ["plus"]
        self.fields = {name: self.fields[name] for name in [*self.needed, *optional]}
        for field in self.fields.values():
            field.widget.attrs |= {
                "aria-label": f"{field.label} for {row.name}",
                "autocomplete": "off",
            }

    def clean(self) -> None:
        is_begun = any(figure is not None for figure in self.cleaned_data.values())
        if (
            is_begun
            and not self.errors
            and None in (self.cleaned_data[name] for name in self.needed)
        ):
            labels = [str(self.fields[name].label).lower() for name in self.needed]
            raise forms.ValidationError(f"A card needs its {listed(labels, most=len(labels))}.")

    def totals(self) -> Totals | None:
        """A figure that has no box stays as it was."""
        if self.cleaned_data[self.needed[0]] is None:
            return None
        return replace(self.stored or Totals(points=0, wins=0, spread=0), **self.cleaned_data)


@scoring_page
def totals(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    stage = chosen_stage(request, event)
    stage = stage if stage.played_as.ranks_by_cards else event.first_stage
    cards = _card_forms(request, stage)
    context: dict[str, Any] = {"event": event, "stage": stage, "cards": cards}
    context["names"] = entry_names(event, in_full=actor.directs(event.club_id))
    context |= _cross_checks(stage, actor) | {"may_save": may_set_results(event, actor)}
    if request.method == "POST" and all(card.is_valid() for card in cards):
        touched = {card.entry: card.totals() for card in cards if card.has_changed()}
        try:
            set_totals(stage=stage, actor=actor, cards=touched, insist="insist" in request.POST)
        except Invalid as refusal:
            context["refusal"] = refusal
        else:
            messages.success(request, "The cards are saved.")
            return redirect("totals" if why_not_finished(stage) else "desk", event.slug)
    return render_form(request, "desk/totals.html", context)


def _cross_checks(stage: Stage, actor: Actor) -> dict[str, Any]:
    contested = schedule.tables(stage.fixtures.contested().in_full(), entry_names(stage.event))
    mismatches = [
        (table, game, [(table.sides[side].name, spread) for side, spread in claims(game).items()])
        for table in contested
        for game in table.match.stored_games
        if game.objections or game.status == game.Status.DISPUTED
    ]
    return {
        "has_lines": has_lines_to_type(stage),
        "mismatches": mismatches,
        "spread_warning": spread_warning(standings(stage)),
        "directs": actor.directs(stage.event.club_id),
    }


def _card_forms(request: HttpRequest, stage: Stage) -> list[CardForm]:
    stored = {total.entry_id: total.figures for total in stage.totals.all()}
    rows = sorted(standings(stage).rows, key=lambda row: sort_key(row.name))
    return [
        CardForm(posted(request), row=row, stored=stored.get(row.card.entry), stage=stage)
        for row in rows
    ]
