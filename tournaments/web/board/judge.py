"""The judge's screen: the facts, then the cards for both to confirm, then the verdict."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.judgements import Dispute, Finding, finding, weigh
from games.models import Game
from games.progress import game_reached
from games.refusals import Invalid
from tournaments.clubs.actors import Actor
from tournaments.events.models import Event, Fixture
from tournaments.events.play import schedule
from tournaments.results.moves import judge_count, take_back_verdict, verdicts_in
from tournaments.results.parties import playable_fixture
from tournaments.web.access import desk_page
from tournaments.web.board.forms import CardsForm, number_box
from tournaments.web.board.picture import BoardPicture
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
            label="Who called first?",
            choices=[("", "Nobody"), *choices],
            coerce=int,
            required=False,
            empty_value=None,
        )
        for side, name in choices:
            self.fields[f"peg_{side}"] = number_box(name, required=True)

    @property
    def pegs(self) -> list[forms.BoundField]:
        return [self[f"peg_{side}"] for side in range(self.side_count)]

    def dispute(self) -> Dispute:
        facts = {name: self.cleaned_data[name] for name in ("side", "claimed", "call", "caller")}
        self._check_the_call(facts["call"], facts["caller"])
        pegs_before = [self.cleaned_data[peg.name] for peg in self.pegs]
        return Dispute(showing=self.showing(), pegs_before=pegs_before, **facts)

    def _check_the_call(self, call: int | None, caller: int | None) -> None:
        if call is None and caller is not None:
            raise Invalid("Say how many points were called.", field="call")
        if call is not None and caller is None and self.side_count > 2:
            raise Invalid("Say who called first.", field="caller")


@desk_page
def judge(
    request: HttpRequest, event: Event, actor: Actor, match_id: int, number: int
) -> HttpResponse:
    fixture = playable_fixture(event, match_id, actor)
    game = game_reached(fixture.match, number, version=None)
    form = DisputeForm(posted(request), names=_names_at(fixture))
    context = _game_context(event, fixture, game) | {"form": form}
    if "change" not in request.POST and form.is_valid():
        with refusal_on(form):
            dispute, version = form.dispute(), form.cleaned_data["version"]
            if "confirmed" not in request.POST:
                weigh(dispute, fixture.match.rules)
                game_reached(fixture.match, number, version)
                return render(request, "board/judge_confirm.html", context | {"dispute": dispute})
            found = judge_count(
                fixture=fixture, number=number, actor=actor, dispute=dispute, version=version
            )
            _explain_a_void_call(request, dispute, found)
            return redirect("verdict", event.slug, found.id)
    return render(request, "board/judge.html", context, status=400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@desk_page
def verdict(request: HttpRequest, event: Event, actor: Actor, judgement_id: int) -> HttpResponse:
    """A POST takes it back."""
    judgement = verdicts_in(event).filter(pk=judgement_id).first()
    if judgement is None:
        messages.info(request, "That verdict no longer stands. The history says what became of it.")
        return redirect("desk", event.slug)
    game, found = judgement.game, finding(judgement)
    if request.method == "POST":
        take_back_verdict(event=event, actor=actor, judgement_id=judgement_id)
        messages.success(request, "The verdict is taken back.")
        return redirect("game", event.slug, game.match_id, game.number)
    context = _game_context(event, game.match.fixture, game)
    shown = {"finding": found, "picture": BoardPicture(found.board)}
    return render(request, "board/verdict.html", context | shown)


def _game_context(event: Event, fixture: Fixture, game: Game) -> dict[str, Any]:
    return {"event": event, "fixture": fixture, "game": game, "names": _names_at(fixture)}


def _names_at(fixture: Fixture) -> list[str]:
    return [side.name for side in schedule.table(fixture).sides]


def _explain_a_void_call(request: HttpRequest, dispute: Dispute, found: Finding) -> None:
    """The confirmation could not say so without giving the verdict away."""
    if dispute.call and not found.counted.call:
        why = "there is no call on a count that is too high, or that ends the game"
        messages.info(request, f"The muggins call for {dispute.call} pegs nothing: {why}.")
