"""What standings rest on besides the games. No one table's result changes any of it."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

from django.core.cache import caches
from django.db.models import QuerySet

from games.prepared import prepared
from tournaments.clubs.names import sort_key
from tournaments.events.entries.names import entry_names, names_to_show
from tournaments.events.models import Entrant, Event, Stage, TieDecision
from tournaments.events.standings.sums import typed_cards
from tournaments.ranking.cards import Card
from tournaments.ranking.tie_breaks import Decision

MOST_RANKED_FOR_EACH_PLAYER = 100


@dataclass(frozen=True)
class Field:
    names: Mapping[int, str]
    """The stage's entries, in order of name."""
    withdrawn: Set[int]
    passed_over: Set[int]
    """Those who cannot qualify, having left before the next stage was drawn."""
    typed: Mapping[int, Card]
    decisions: Sequence[Decision]
    sections: Mapping[int, int] = field(default_factory=dict)
    """By entry, where each section has its own qualifying line."""


def read_field(stage: Stage) -> Field:
    left_at, names = dict(_entrants(stage.id)), entry_names(stage.event)
    by_name = sorted(left_at, key=lambda entry: sort_key(names[entry]))
    leavers = {entry: moment for entry, moment in left_at.items() if moment}
    return Field(
        names={entry: names[entry] for entry in by_name},
        withdrawn=set(leavers),
        passed_over=_passed_over(stage, leavers),
        typed=typed_cards(stage.id),
        decisions=[Decision(made.method, made.entry_ids) for made in _decisions(stage.id)],
        sections=dict(stage.entrants.values_list("entry", "section"))
        if stage.cut_by_section
        else {},
    )


def field_to_show(stage: Stage) -> Field:
    """From the cache, so not for use in the middle of a change."""
    key = f"field-{stage.id}-{stage.event.wide_state}"
    return caches["local"].get_or_set(key, partial(read_field, stage)) or read_field(stage)


def is_ranked_for_each_player(event: Event) -> bool:
    """Whether a player's own pages can afford to follow everyone's results, to give their place."""
    return event.is_finished or len(names_to_show(event)) <= MOST_RANKED_FOR_EACH_PLAYER


def _passed_over(stage: Stage, leavers: Mapping[int, datetime]) -> set[int]:
    following = stage.following if leavers and not stage.is_first_edition else None
    if following is None or following.drawn_at is None:
        return set(leavers)
    return {entry for entry, moment in leavers.items() if moment < following.drawn_at}


@prepared
def _entrants(stage_id: int) -> QuerySet[Entrant, tuple[int, datetime | None]]:
    return Entrant.objects.filter(stage=stage_id).values_list("entry_id", "entry__withdrawn_at")


@prepared
def _decisions(stage_id: int) -> QuerySet[TieDecision]:
    return TieDecision.objects.filter(stage=stage_id)
