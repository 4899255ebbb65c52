"""Settling places that no tie-break separates."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.events.models import Event, Stage
from tournaments.events.standings import ties
from tournaments.events.standings.table import standings
from tournaments.ranking.tie_breaks import DECISIONS
from tournaments.web.access import desk_page
from tournaments.web.errors import refusal_as_message
from tournaments.web.forms import cleaned, posted_id


class MethodForm(forms.Form):
    method = forms.ChoiceField(choices=[(name, name) for name in DECISIONS])


@desk_page
def settle_ties(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    stage = event.current_stage
    if request.method != "POST":
        context = {"event": event, "standings": standings(stage), "methods": DECISIONS}
        return render(request, "desk/ties.html", context)
    with refusal_as_message(request):
        if "take-back" in request.POST:
            ties.unsettle_ties(stage=stage, actor=actor)
        else:
            _settle(request, stage, actor)
        messages.success(request, "Saved.")
        return redirect("draw" if stage.following else "event", event.slug)
    return redirect("ties", event.slug)


def _settle(request: HttpRequest, stage: Stage, actor: Actor) -> None:
    level = standings(stage).entries_sharing(posted_id(request, "place"))
    if not level:
        raise Conflict("Nobody shares that place any more.")
    if "draw-lots" in request.POST:
        ties.draw_lots(stage=stage, actor=actor, entry_ids=level)
        return
    order = [posted_id(request, f"entry_{position}") for position in range(len(level))]
    method = cleaned(MethodForm(request.POST))["method"]
    ties.settle_tie(stage=stage, actor=actor, entry_ids=order, method=method)
