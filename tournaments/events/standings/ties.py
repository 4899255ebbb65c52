"""Settling a tie that no tie-break separates."""

from collections.abc import Sequence

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note, joined
from tournaments.events.changes import directing, record
from tournaments.events.models import Stage
from tournaments.events.play.lots import lots
from tournaments.events.standings.table import standings
from tournaments.ranking.tie_breaks import DECISIONS


def settle_tie(*, stage: Stage, actor: Actor, entry_ids: Sequence[int], method: str) -> None:
    """Record the order, best first, that a deciding game or a draw of lots gave."""
    with directing(stage.event, actor) as event:
        if stage.decisions.filter(entry_ids=list(entry_ids), method=method).exists():
            return
        ties = [sorted(row.card.entry for row in tie) for tie in standings(stage).ties]
        if sorted(entry_ids) not in ties:
            raise Conflict(
                "Those are not exactly the players who share a place. Name each of them once.",
                code="not_level",
            )
        stage.decisions.create(method=method, entry_ids=list(entry_ids))
        entries = event.entries.in_bulk(entry_ids)
        order = joined(([entries[entry_id].player_ids] for entry_id in entry_ids), ", then ")
        record(event, actor, Note([f"Settled a tie by {DECISIONS[method].label}"], after=order))


def draw_lots(*, stage: Stage, actor: Actor, entry_ids: Sequence[int]) -> None:
    order = lots().sample(entry_ids, len(entry_ids))
    settle_tie(stage=stage, actor=actor, entry_ids=order, method="lots")


def unsettle_ties(*, stage: Stage, actor: Actor) -> None:
    with directing(stage.event, actor) as event:
        removed, _ = stage.decisions.all().delete()
        if removed:
            record(event, actor, Note(["Took back the settling of ties"]))
