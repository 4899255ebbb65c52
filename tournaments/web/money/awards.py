"""The page for a prize in words, or a special award."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from tournaments.clubs.actors import Actor
from tournaments.clubs.names import sort_key
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event
from tournaments.prizes import keeping
from tournaments.prizes.models import Award
from tournaments.web.access import desk_page
from tournaments.web.errors import refusal_on
from tournaments.web.forms import posted, render_form
from tournaments.web.money.forms import AwardForm


@desk_page
def award(
    request: HttpRequest, event: Event, actor: Actor, award_id: int | None = None
) -> HttpResponse:
    shown = (
        Award() if award_id is None else get_object_or_404(Award, purse__event=event, pk=award_id)
    )
    form = AwardForm(posted(request), initial=vars(shown))
    form.fields["winner_id"].choices = [("", "Whoever the results say"), *_field(event)]  # type: ignore[attr-defined]
    if form.is_valid():
        with refusal_on(form):
            keeping.save_award(event=event, actor=actor, award_id=award_id, **form.cleaned_data)
            return redirect("prizes", event.slug)
    return render_form(request, "money/award.html", {"event": event, "award": shown, "form": form})


@require_POST
@desk_page
def remove(request: HttpRequest, event: Event, actor: Actor, award_id: int) -> HttpResponse:
    keeping.remove_award(event=event, actor=actor, award_id=award_id)
    return redirect("prizes", event.slug)


def _field(event: Event) -> list[tuple[int, str]]:
    names = entry_names(event, in_full=True)
    entered = event.first_stage.entrants.values_list("entry", flat=True)
    return sorted(((entry, names[entry]) for entry in entered), key=lambda each: sort_key(each[1]))
