"""What an event's entries are called."""

from collections import defaultdict
from functools import partial

from django.core.cache import caches
from django.db.models import QuerySet

from games.prepared import prepared
from tournaments.clubs.names import player_labels
from tournaments.events.models import EntryPlayer, Event


def entry_names(event: Event, *, in_full: bool = False) -> dict[int, str]:
    labels = player_labels(event.club_id, in_full=in_full)
    players = defaultdict(list)
    for entry_id, player_id in _entered(event.id):
        players[entry_id].append(labels[player_id])
    return {entry_id: " & ".join(names) for entry_id, names in players.items()}


@prepared
def _entered(event_id: int) -> QuerySet[EntryPlayer, tuple[int, int]]:
    entered = EntryPlayer.objects.filter(event=event_id).order_by("player_id")
    return entered.values_list("entry_id", "player_id")


def names_to_show(event: Event) -> dict[int, str]:
    """From the cache, so not for use in the middle of a change."""
    key = f"names-{event.id}-{event.wide_state}"
    return caches["local"].get_or_set(key, partial(entry_names, event)) or {}


def entry_numbers(event: Event) -> dict[int, str]:
    """Member numbers, a pair's in the order of their names."""
    numbers = defaultdict(list)
    entered = event.entry_players.order_by("player_id")
    for entry_id, number in entered.values_list("entry_id", "player__member_number"):
        numbers[entry_id].append(number)
    return {entry: " & ".join(its).strip() if any(its) else "" for entry, its in numbers.items()}
