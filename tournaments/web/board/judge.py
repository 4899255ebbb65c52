"""The judge's screen: the facts, then the cards for both to confirm, then the verdict."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from games.judgements import Dispute, finding, weigh
from games.models import Judgement
from tournaments.clubs.actors import Actor
from tournaments.events import schedule
from tournaments.events.models import Event
from tournaments.results.moves import judge_count
from tournaments.results.parties import find_fixture
from tournaments.web.access import desk_page
from tournaments.web.board.drawing import Drawing
from tournaments.web.board.forms import CardsForm, number_box
from tournaments.web.errors import refusal_on
from tournaments.web.forms import posted


class DisputeForm(CardsForm):
    version = forms.CharField()
    claimed = number_box("What was announced and pegged", required=True)
    call = number_box("Muggins was called for", help_text="Leave it empty if nobody called.")

    def __init__(self, data: Any, *, names: Sequence[str]) -> None:
        super().__init__(data)
        self.side_count = len(names)
        choices = list(enumerate(names))
        self.fields["side"] = forms.TypedChoiceField(
            label="Who was counting?", choices=choices, coerce=int, widget=forms.RadioSelect
        )
        self.fields["caller"] = forms.TypedChoiceField(
            label="Who called first?", choices=choices, coerce=int, required=False, empty_value=None
        )
        for side, name in choices:
            self.fields[f"peg_{side}"] = number_box(name, required=True)

    @property
    def pegs(self) -> list[forms.BoundField]:
        return [self[f"peg_{side}"] for side in range(self.side_count)]

    def dispute(self) -> Dispute:
        facts = {name: self.cleaned_data[name] for name in ("side", "claimed", "call", "caller")}
        pegs_before = [self.cleaned_data[peg.name] for peg in self.pegs]
        return Dispute(showing=self.showing(), pegs_before=pegs_before, **facts)


@desk_page
def judge(
    request: HttpRequest, event: Event, actor: Actor, match_id: int, number: int
) -> HttpResponse:
    fixture = find_fixture(event, match_id)
    names = [side.name for side in schedule.table(fixture).sides]
    form = DisputeForm(posted(request), names=names)
    game = fixture.match.game(number)
    context = {"event": event, "fixture": fixture, "game": game, "names": names, "form": form}
    if form.is_valid() and "change" not in request.POST:
        with refusal_on(form):
            dispute = form.dispute()
            if "confirmed" not in request.POST:
                weigh(dispute, fixture.match.rules)
                return render(request, "board/judge_confirm.html", context | {"dispute": dispute})
            version = form.cleaned_data["version"]
            found = judge_count(
                fixture=fixture, number=number, actor=actor, dispute=dispute, version=version
            )
            return redirect("verdict", event.slug, found.id)
    return render(request, "board/judge.html", context, status=400 if form.errors else 200)


@require_safe
@desk_page
def verdict(request: HttpRequest, event: Event, actor: Actor, judgement_id: int) -> HttpResponse:
    in_event = Judgement.objects.filter(game__match__fixture__stage__event=event)
    judgement = get_object_or_404(in_event, pk=judgement_id)
    fixture, found = judgement.game.match.fixture, finding(judgement)
    context = {
        "event": event,
        "fixture": fixture,
        "game": judgement.game,
        "names": [side.name for side in schedule.table(fixture).sides],
        "finding": found,
        "drawing": Drawing(found.board),
    }
    return render(request, "board/verdict.html", context)
