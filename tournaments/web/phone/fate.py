"""Where a player stands once they have no game to play."""

from dataclasses import dataclass

from tournaments.draws.brackets import Bracket
from tournaments.events.models import Entrant, Event
from tournaments.events.standings.cards import FullCard


@dataclass(frozen=True)
class Fate:
    heading: str
    has_more_to_come: bool = False
    consolation: Event | None = None
    """One in which they have a place."""


def fate_of(entrant: Entrant, card: FullCard, player_id: int) -> Fate:
    event = entrant.stage.event
    waiting = Event.objects.unfinished().filter(consolation_of=event)
    consolation = waiting.filter(entries__players=player_id, entries__withdrawn_at=None).first()
    if heading := _how_it_ended(entrant, card):
        return Fate(heading, consolation=consolation)
    return Fate("Your games so far are in", has_more_to_come=True, consolation=consolation)


def _how_it_ended(entrant: Entrant, card: FullCard) -> str:
    stage = entrant.stage
    if entrant.entry.withdrawn:
        return "You have no more games"
    has_played_all = card.rows and all(row.table.match.is_done for row in card.rows)
    if stage.played_as.knocks_out and has_played_all:
        return _in_a_knockout(card)
    if stage.event.is_finished:
        return "Final result"
    following = stage.following
    return "You did not qualify for the next stage" if following and following.is_drawn else ""


def _in_a_knockout(card: FullCard) -> str:
    last = card.rows[-1]
    fixture = last.table.fixture
    if last.table.winner != last.side:
        return "You are out"
    if fixture.bracket in (Bracket.MAIN, Bracket.FINAL):
        return "You are the champion"
    return f"You won the {fixture.label}"
