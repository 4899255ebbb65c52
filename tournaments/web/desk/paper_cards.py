"""Typing in a whole paper card, and ruling on two that differ."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import LONGEST_REASON
from tournaments.clubs.names import listed
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event, Stage
from tournaments.events.play import schedule
from tournaments.events.standings.cards import CardRow, FullCard, full_card
from tournaments.ranking.cards import signed
from tournaments.results import paper_cards
from tournaments.results.paper_cards import CrossCheck, PaperLine
from tournaments.results.parties import find_fixture, may_set_results
from tournaments.web.access import desk_page, scoring_page
from tournaments.web.choosing import chosen_stage
from tournaments.web.errors import refusal_on
from tournaments.web.forms import WrittenNumber, posted, render_form
from tournaments.web.phone.screen import credit_bands


class LineForm(forms.Form):
    # It carries what it first held, so that only lines that were touched are saved.
    spread = WrittenNumber(required=False, show_hidden_initial=True)
    version = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: Any, check: CrossCheck) -> None:
        self.check, game = check, check.row.game
        initial = {
            "spread": "" if check.own is None else signed(check.own),
            "version": game.version,
        }
        super().__init__(data, prefix=f"{game.match.id}-{game.number}", initial=initial)
        label = f"Spread against {check.row.opponents[0].name}"
        self.fields["spread"].widget.attrs |= {"aria-label": label, "autocomplete": "off"}

    def clean_spread(self) -> int | None:
        spread: int | None = self.cleaned_data["spread"]
        target = self.check.row.table.match.rules.target
        if "spread" in self.changed_data and spread is not None and not 0 < abs(spread) <= target:
            raise forms.ValidationError(f"A game is won or lost by 1 to {target}.")
        return spread

    def line(self) -> PaperLine | None:
        spread, game = self.cleaned_data["spread"], self.check.row.game
        if "spread" not in self.changed_data:
            return None
        return PaperLine(game.match.id, game.number, spread, self.cleaned_data["version"])


class RulingForm(forms.Form):
    spread_0 = WrittenNumber()
    spread_1 = WrittenNumber()
    reason = forms.CharField(required=False, max_length=LONGEST_REASON)
    version = forms.CharField(widget=forms.HiddenInput)


@scoring_page
def whole_card(request: HttpRequest, event: Event, actor: Actor, entry_id: int) -> HttpResponse:
    stage, names = chosen_stage(request, event), entry_names(event)
    get_object_or_404(stage.entrants, entry=entry_id)
    if not paper_cards.has_lines_to_type(stage):
        raise Conflict("Cards can be typed line by line only where the site drew two to a table.")
    card = full_card(stage, entry_id, names)
    rows = [
        (row, None if row.table.match.is_unplayed else LineForm(posted(request), CrossCheck(row)))
        for row in card.rows
    ]
    lines, whole = [line for _, line in rows if line], forms.Form(posted(request))
    if whole.is_valid() and all(line.is_valid() for line in lines):
        with refusal_on(whole):
            typed = [each for each in map(LineForm.line, lines) if each]
            paper_cards.enter_card(stage=stage, entry_id=entry_id, actor=actor, lines=typed)
            return _after_saving(request, stage, full_card(stage, entry_id, names), typed)
    context = {"event": event, "card": card, "rows": rows, "form": whole}
    context |= {"stage": stage, "bands": credit_bands(stage.rules)}
    context["may_save"] = may_set_results(event, actor)
    return render_form(request, "desk/whole_card.html", context)


@desk_page
def ruling(
    request: HttpRequest, event: Event, actor: Actor, match_id: int, number: int
) -> HttpResponse:
    fixture = find_fixture(event, match_id)
    if not (fixture.match.has_game(number) and paper_cards.has_lines_to_type(fixture.stage)):
        raise Http404
    game, sides = fixture.match.game(number), schedule.table(fixture).sides
    usual = {
        f"spread_{side}": signed(each) for side, each in enumerate(paper_cards.usual_ruling(game))
    }
    form = RulingForm(posted(request), initial={"version": game.version, **usual})
    for side in sides:
        form.fields[f"spread_{side.number}"].label = f"Spread for {side.name}"
    if form.is_valid():
        answers = form.cleaned_data
        with refusal_on(form):
            spreads = [answers.pop("spread_0"), answers.pop("spread_1")]
            paper_cards.rule_on_cards(
                fixture=fixture, number=number, actor=actor, spreads=spreads, **answers
            )
            messages.success(request, "The ruling is on both cards.")
            return redirect(_cards_page(fixture.stage))
    claims = [(sides[side].name, spread) for side, spread in paper_cards.claims(game).items()]
    context = {"event": event, "fixture": fixture, "form": form, "claims": claims}
    return render_form(request, "desk/ruling.html", context)


def _after_saving(
    request: HttpRequest, stage: Stage, card: FullCard, typed: list[PaperLine]
) -> HttpResponse:
    """``card`` is as it now stands."""
    spreads = {(line.match_id, line.number): line.spread for line in typed}
    touched = [(row, spreads[_game_of(row)]) for row in card.rows if _game_of(row) in spreads]
    cleared = [row.opponents[0].name for row, spread in touched if spread is None and not row.line]
    warning = _what_does_not_count(card, touched)
    if cleared:
        messages.warning(request, f"{card.name} against {listed(cleared)}: cleared, on both cards.")
    if warning:
        messages.warning(request, warning)
    else:
        messages.success(request, f"{card.name}'s card is saved: {card.total}.")
    # To go on to the next name would scroll a warning out of sight.
    return redirect(_cards_page(stage) + ("" if cleared or warning else "#find"))


def _what_does_not_count(card: FullCard, touched: list[tuple[CardRow, int | None]]) -> str:
    overruled = [why for row, spread in touched if (why := _why_not_as_typed(row, spread))]
    if overruled:
        return f"{card.name}'s card is not yet as you typed it. {' '.join(overruled)}"
    if card.typed:
        return (
            f"{card.name}'s games are saved, but the typed totals, {card.total}, still count. "
            "Blank those below to have the games count."
        )
    playable = [row for row in card.rows if not row.table.match.is_unplayed]
    others = [row.opponents[0].name for row in playable if CrossCheck(row).differs]
    return f"{card.name}'s card is saved. It differs from: {', '.join(others)}." if others else ""


def _game_of(row: CardRow) -> tuple[int, int]:
    return row.table.match.id, row.game.number


def _why_not_as_typed(row: CardRow, spread: int | None) -> str:
    if row.line is None or row.line.spread == spread:
        return ""
    if spread is None:
        step = "Blank it on their card too."
    elif CrossCheck(row).theirs == -spread:
        step = "Both cards agree, but only the director can change it now."
    else:
        step = "Type their card to match, or have the director rule on it."
    counted = signed(row.line.spread)
    return f"The game against {row.opponents[0].name} still counts as {counted}. {step}"


def _cards_page(stage: Stage) -> str:
    return reverse("totals", args=[stage.event.slug], query={"stage": stage.number})
