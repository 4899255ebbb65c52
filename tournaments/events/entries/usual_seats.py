"""Fixed seats and couples, carried over from the event that this one was started from."""

from collections.abc import Sequence
from itertools import chain

from django.db.models import Q

from tournaments.clubs.models import Player
from tournaments.events.models import Entry, EntryPlayer, Event


def give_usual_seats(
    event: Event, entries: Sequence[Entry], teams: Sequence[Sequence[Player]]
) -> None:
    """The entries are not saved here. Once the seats are drawn, no seat is given by number."""
    if event.started_from is None or not entries:
        return
    latest = _latest_entries(event, event.started_from, list(chain(*teams)))
    present = event.entries.filter(entrants__stage__number=1)
    taken, is_drawn = set(present.values_list("seat", flat=True)), event.first_stage.is_drawn
    for entry, team in zip(entries, teams, strict=True):
        for earlier in (latest[player.id] for player in team if player.id in latest):
            entry.keep_apart = entry.keep_apart or earlier.keep_apart
            entry.keeps_seat = entry.keeps_seat or earlier.keeps_seat
            if earlier.seat and not (is_drawn or earlier.seat in taken):
                entry.seat = earlier.seat
                taken.add(earlier.seat)


def _latest_entries(event: Event, earlier: Event, players: Sequence[Player]) -> dict[int, Entry]:
    """Nights of the same name count too, so that a week away does not lose anyone their seat."""
    same_night = Q(event=earlier) | Q(event__name=earlier.name, event__date__lt=earlier.date)
    entered = EntryPlayer.objects.filter(same_night, player__in=players).exclude(event=event)
    oldest_first = entered.select_related("entry").order_by("event__date", "event_id")
    return {each.player_id: each.entry for each in oldest_first}
