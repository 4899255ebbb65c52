"""A preview, and the contract that it makes.

To preview is to make the change, note what differs, and roll it back. To confirm is to make it
again with the same lots, and keep it only if exactly the same differs.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Generic, TypeVar

from django.db import transaction
from django.db.models import Q
from django.utils.crypto import salted_hmac
from django.utils.text import capfirst

from games.models import Match, new_version
from games.refusals import Conflict, Forbidden, Refusal
from tournaments.clubs import history
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import History
from tournaments.clubs.names import listed
from tournaments.events.changes import locked
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event
from tournaments.events.play.forethought import plan_and_store, planning_outside_the_lock
from tournaments.events.play.lots import lots_from
from tournaments.events.play.sources import Sources
from tournaments.events.previews.pairings import Listing, Seat, read_pairings, touched_between

MOST_LISTED = 40
Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Preview:
    consequences: list[str]
    plan: str
    """A token that stands for these consequences, and for the lots that led to them."""

    @property
    def voids_games(self) -> bool:
        return any(sentence.startswith("Voided ") for sentence in self.consequences)


@dataclass(frozen=True)
class _Trial(Generic[Outcome]):
    outcome: Outcome
    preview: Preview


def preview(event: Event, actor: Actor, change: Callable[[], object]) -> Preview:
    """From the very code that makes the change. A refusal is raised as it would be."""
    return planning_outside_the_lock(partial(_try_and_undo, event, actor, change, new_version()))


def confirm(event: Event, actor: Actor, change: Callable[[], Outcome], plan: str) -> Outcome:
    """Do what was previewed. Otherwise nothing changes, and the conflict says what would."""
    return plan_and_store(partial(_try_and_keep, event, actor, change, plan))


@transaction.atomic
def _try_and_undo(event: Event, actor: Actor, change: Callable[[], object], seed: str) -> Preview:
    trial = _try(event, actor, change, seed)
    transaction.set_rollback(True)
    return trial.preview


def _try_and_keep(event: Event, actor: Actor, change: Callable[[], Outcome], plan: str) -> Outcome:
    try:
        trial = _try(event, actor, change, seed=plan.partition("-")[0])
    except Forbidden:
        raise
    except Refusal as refusal:
        more = {"consequences": [refusal.detail], **refusal.more}
        raise Conflict(refusal.detail, code=refusal.code, field=refusal.field, **more) from refusal
    if trial.preview.plan != plan:
        raise Conflict(
            "Things have changed since that preview, so nothing was done.",
            code="plan_changed",
            consequences=trial.preview.consequences,
            plan=trial.preview.plan,
        )
    return trial.outcome


def _try(event: Event, actor: Actor, change: Callable[[], Outcome], seed: str) -> _Trial[Outcome]:
    in_full = actor.directs(event.club_id)
    with locked(event.id) as event, lots_from(salted_hmac("lots", seed).hexdigest()):
        latest = History.objects.values_list("id", flat=True).first() or 0
        its_own_or_the_rosters = Q(event_id=event.id) | Q(event_id=None, league_id=None)
        rows = event.club.history.filter(its_own_or_the_rosters).select_related("user")
        before, names = read_pairings(event), entry_names(event, in_full=in_full)
        outcome = change()
        items = history.read(rows.filter(id__gt=latest).reverse(), event.club_id, in_full=in_full)
        names |= entry_names(event, in_full=in_full)
        changed = list(_differences(*touched_between(before, read_pairings(event)), names))
    recorded = [item.sentence for item in items]
    seal = salted_hmac("plan", ascii([event.id, seed, recorded, changed]), algorithm="sha256")
    shown = [*recorded, *shortened(changed)]
    return _Trial(outcome, Preview(shown, f"{seed}-{seal.hexdigest()[:32]}"))


def shortened(sentences: Sequence[str]) -> list[str]:
    left_out = len(sentences) - MOST_LISTED
    return [*sentences[:MOST_LISTED], *([f"And {left_out} more."] if left_out > 0 else [])]


def _differences(
    before: Mapping[int, Listing], after: Mapping[int, Listing], names: Mapping[int, str]
) -> Iterator[str]:
    if dropped := [listing for match, listing in before.items() if match not in after]:
        fate = "replaced" if after.keys() - before.keys() else "taken off"
        places = listed(list(dict.fromkeys(listing.place for listing in dropped)))
        subject = "matches are" if dropped[1:] else "match is"
        yield f"{len(dropped)} unplayed {subject} {fate}, in {places}."
    by_place, sources = defaultdict(list), Sources(names)
    for match, listing in after.items():
        if match not in before or not _is_the_same(before[match], listing):
            by_place[listing.place].append(_words(listing, sources))
    for place, matches in by_place.items():
        yield f"{capfirst(place)}: {'; '.join(matches)}."


def _is_the_same(before: Listing, after: Listing) -> bool:
    """That matches have begun to queue is said once, and not of each."""
    return after == (before._replace(table=None) if after.table is None else before)


def _words(listing: Listing, sources: Sources) -> str:
    by_side = groupby(listing.seats, key=lambda seat: seat.side)
    sides = [" & ".join(_side(seat, sources) for seat in seats) for _, seats in by_side]
    between = " v ".join(sides)
    if listing.winning_side is not None:
        winner = sides[listing.winning_side]
        if listing.outcome == Match.Outcome.BYE:
            return f"{winner} has a bye"
        how = "" if listing.outcome == Match.Outcome.PLAYED else " by forfeit"
        return f"{between}, won by {winner}{how}"
    if listing.outcome:
        return f"{between}, {'level' if listing.outcome == Match.Outcome.PLAYED else 'not played'}"
    if listing.games:
        return f"{between}, who go on to game {listing.games + 1}"
    return f"{between} at table {listing.table}" if listing.table else between


def _side(seat: Seat, sources: Sources) -> str:
    if seat.entry is None:
        return sources.describe(seat.takes, seat.source)
    return sources.names[seat.entry] + ("" if seat.counts else " (an extra game)")
