"""Telling players what has changed for them, until they have seen it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from games.models import Match
from games.prepared import prepared
from tournaments.clubs.actors import Actor
from tournaments.events.changes import locked, mark_entries_changed
from tournaments.events.models import Entry, EntryPlayer, Event, Fixture, Notice, Slot, Stage
from tournaments.events.previews.pairings import Listing, read_pairings, touched_between

FORFEITED = "This match is forfeited, after a withdrawal."
FORFEIT_LIFTED = "The forfeit is lifted, so this match is to be played."
SUBSTITUTE = "A substitute has taken the place of someone you are to play. Go by your card below."
TO_COME = ("", Match.Outcome.BYE)
"""The outcomes of a match that is still on a card as a seat."""

Places = dict[int, tuple[int | None, int, tuple[int, ...]]]
"""By round, where one entry is to play: the table, their side of it, and who is there."""


def tell(event: Event, words: Mapping[int, str], **about: Any) -> None:
    """``words`` is by entry. The caller makes their pages refresh, as a wide record does."""
    Notice.objects.bulk_create(
        Notice(entry_id=entry, player_id=player, words=words[entry], **about)
        for entry, player in _players(event, words)
    )


def tell_the_table(event: Event, match_ids: Collection[int], words: str) -> None:
    """Tell whoever is in these matches now."""
    for match_id in match_ids:
        seated = Slot.objects.filter(fixture=match_id).exclude(entry=None)
        entries = seated.values_list("entry", flat=True)
        tell(event, dict.fromkeys(entries, words), match_id=match_id)


def tell_of_a_substitute(event: Event, entry: Entry) -> None:
    """To those who are still to play this entry."""
    to_come = Slot.objects.filter(entry=entry, fixture__match__outcome="").values("fixture")
    opposite = Slot.objects.filter(fixture__in=to_come).exclude(entry=entry).exclude(entry=None)
    matches_of = defaultdict(list)
    for opponent, match in opposite.values_list("entry", "fixture"):
        matches_of[opponent].append(match)
    Notice.objects.bulk_create(
        Notice(entry_id=other, player_id=player, words=SUBSTITUTE, moved_matches=matches_of[other])
        for other, player in _players(event, matches_of)
    )


@contextmanager
def telling_of_new_seats(stage: Stage) -> Iterator[None]:
    """Whoever's games to come are changed in the block is told, if the room had seen them."""
    if not (stage.is_drawn and (stage.seen_at or stage.room_round or stage.has_results)):
        yield
        return
    before, had_a_card = read_pairings(stage.event), _with_games_to_come(stage)
    yield
    stage.refresh_from_db(fields=["drawn_at"])
    were, are = touched_between(before, read_pairings(stage.event))
    to_play = {match: each for match, each in were.items() if _is_to_be_told_of(each, stage)}
    _tell_those_who_moved(stage, to_play, are, had_a_card)


@prepared
def unseen(entry_id: int, player_id: int) -> QuerySet[Notice]:
    return Notice.objects.filter(entry=entry_id, player=player_id)


def mark_seen(*, event: Event, actor: Actor, notice_ids: Collection[int]) -> None:
    """Only those that were on the player's screen, since another may have come meanwhile."""
    with locked(event.id):
        own = Notice.objects.filter(entry__event=event, player=actor.player_id or 0)
        seen = own.filter(pk__in=notice_ids)
        mark_entries_changed(seen.values("entry"))
        seen.delete()


def _players(event: Event, entries: Collection[int]) -> list[tuple[int, int]]:
    entered = EntryPlayer.objects.filter(event=event).values_list("entry_id", "player_id")
    return [(entry, player) for entry, player in entered if entry in entries] if entries else []


def _with_games_to_come(stage: Stage) -> set[int]:
    to_come = Fixture.objects.filter(
        pk=OuterRef("fixture"), stage=stage, is_needed=True, match__outcome__in=TO_COME
    )
    if stage.played_as.knocks_out:
        to_come = to_come.filter(~Exists(Slot.objects.filter(fixture=OuterRef("pk"), entry=None)))
    seats = Slot.objects.filter(Exists(to_come), entry=OuterRef("pk"))
    return set(stage.event.entries.filter(Exists(seats)).values_list("pk", flat=True))


def _is_to_be_told_of(listing: Listing, stage: Stage) -> bool:
    """A knockout's later rounds fill as it is played, which is no change of seat."""
    is_drawn_seat = not stage.played_as.knocks_out or all(seat.entry for seat in listing.seats)
    return listing.stage == stage.number and listing.outcome in TO_COME and is_drawn_seat


def _tell_those_who_moved(
    stage: Stage, before: Mapping[int, Listing], after: Mapping[int, Listing], had_a_card: set[int]
) -> None:
    old = _by_entry(each for match, each in before.items() if _has_moved(each, after.get(match)))
    new_matches = {
        match: each
        for match, each in after.items()
        if _is_to_be_told_of(each, stage) and _has_moved(each, before.get(match))
    }
    new = _by_entry(new_matches.values())
    matches_of = defaultdict(list)
    for match, listing in new_matches.items():
        for entry in listing.entries:
            matches_of[entry].append(match)
    present = set(stage.event.entries.filter(withdrawn_at=None).values_list("id", flat=True))
    Notice.objects.bulk_create(
        Notice(entry_id=entry, player_id=player, words=words, moved_matches=matches_of[entry])
        for entry, player in _players(stage.event, present & had_a_card)
        if (words := _what_moved(stage, old[entry], new[entry]))
    )


def _has_moved(listing: Listing, other: Listing | None) -> bool:
    return other is None or (listing.table, listing.seats) != (other.table, other.seats)


def _by_entry(listings: Iterable[Listing]) -> defaultdict[int, Places]:
    places: defaultdict[int, Places] = defaultdict(dict)
    for listing in listings:
        for side, entry in enumerate(listing.entries):
            places[entry][listing.round] = (listing.table, side, tuple(listing.entries))
    return places


def _what_moved(stage: Stage, old: Places, new: Places) -> str:
    if old == new:
        return ""
    if not stage.is_drawn:
        return "The director has taken back the draw, so your seat no longer holds."
    if not new:
        return "A game that you were to play has been taken off. Go by your card below."
    if stage.played_as.knocks_out:
        return "The draw has changed, and so has your match."
    return "Your table or opponent has changed for a game to come. Go by your card below."
