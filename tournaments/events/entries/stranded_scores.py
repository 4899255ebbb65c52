"""A browser keeps unsent scores to itself, so they do not follow a player to another."""

from games.models import Reporting
from tournaments.clubs.names import listed
from tournaments.events.entries.names import names_to_show
from tournaments.events.models import Event, Notice
from tournaments.events.standings.cards import full_card

BACK_IN = "You are back in."


def tell_of_scores_to_enter_again(event: Event, player_id: int) -> None:
    entry = event.entries.get(players=player_id)
    entry.notices.filter(player=player_id, words__startswith=BACK_IN).delete()
    card = full_card(event.current_stage, entry.id, names_to_show(event))
    unscored = [row for row in card.rows if row.is_playable and row.game.is_open]
    missing = [str(row.number or "extra") for row in unscored]
    if missing and event.reporting != Reporting.DIRECTOR:
        if len(missing) > 3 and unscored == card.rows[-len(unscored) :]:
            games = f"game {missing[0]} or any later one"
        else:
            games = f"games {listed(missing)}" if missing[1:] else f"game {missing[0]}"
        words = (
            f"{BACK_IN} The site has no score yet for {games} on your card. "
            "Enter again any that you had entered."
        )
        Notice.objects.create(entry=entry, player_id=player_id, words=words)
