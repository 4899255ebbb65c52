"""What an event's entries are called."""

from collections import defaultdict

from tournaments.clubs.names import player_labels
from tournaments.events.models import Event


def entry_names(event: Event) -> dict[int, str]:
    labels = player_labels(event.club_id)
    players = defaultdict(list)
    for entry_id, player_id in event.entry_players.order_by("player_id").values_list(
        "entry_id", "player_id"
    ):
        players[entry_id].append(labels[player_id])
    return {entry_id: " & ".join(names) for entry_id, names in players.items()}
