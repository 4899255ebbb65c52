"""Who is in an event."""

from collections.abc import Collection, Sequence

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note, joined
from tournaments.clubs.models import Player
from tournaments.clubs.roster import find_or_add_player
from tournaments.events.changes import check_not_finished, directing, record
from tournaments.events.drawing import keep_draw_current
from tournaments.events.models import Entry, Event
from tournaments.events.names import entry_names

MOST_ENTRIES = 5_000


def enter(
    *, event: Event, actor: Actor, player_ids: Sequence[int], seed: int | None = None
) -> Entry:
    with directing(event, actor) as event:
        check_not_finished(event)
        entry = add_entry(event, _players(event, player_ids), seed)
        record(event, actor, Note(["Entered ", entry.player_ids]))
        keep_draw_current(event.first_stage, actor)
    return entry


def check_in(
    *,
    event: Event,
    actor: Actor,
    here: Collection[int] = (),
    absent: Collection[int] = (),
    walk_ins: Sequence[str] = (),
) -> None:
    """Enter the players who are here and take out those who are not, in one step."""
    with directing(event, actor) as event:
        check_not_finished(event)
        added = [find_or_add_player(club=event.club, actor=actor, name=name) for name in walk_ins]
        here = {*here, *(player.id for player in added)}
        entered = event.entries.filter(withdrawn=False)
        leaving = list(entered.filter(players__in=set(absent) - here))
        arriving = _players(event, sorted(here - set(entered.values_list("players", flat=True))))
        for entry in leaving:
            take_out(entry)
        arrived = [add_entry(event, [player]) for player in arriving]
        _record_field_change(event, actor, "Took out ", leaving)
        _record_field_change(event, actor, "Checked in ", arrived)
        if leaving or arrived:
            keep_draw_current(event.first_stage, actor)


def set_fixed_seats(*, event: Event, actor: Actor, seats: dict[int, int | None]) -> None:
    """``seats`` has every entry that keeps a seat, with the seat or None for any."""
    with directing(event, actor) as event:
        check_not_finished(event)
        entries = {entry.id: entry for entry in event.entries.filter(withdrawn=False)}
        if not seats.keys() <= entries.keys():
            raise Invalid("Only those who are entered in this event can keep a seat.")
        if seats == {entry.id: entry.seat for entry in entries.values() if entry.keeps_seat}:
            return
        _check_seats_exist(event, seats, len(entries))
        for entry in entries.values():
            entry.keeps_seat, entry.seat = entry.id in seats, seats.get(entry.id)
        Entry.objects.bulk_update(entries.values(), ["keeps_seat", "seat"])
        keepers = joined(([entries[entry_id].player_ids] for entry_id in seats), ", ")
        record(event, actor, Note(["Set who keeps their seat: ", *(keepers or ["nobody"])]))
        keep_draw_current(event.first_stage, actor)


def add_entry(event: Event, players: Sequence[Player], seed: int | None = None) -> Entry:
    """For services that hold the event's lock."""
    stage = event.first_stage
    _check_can_enter(event, players)
    event.entries.filter(players__in=players, entrants=None).delete()
    entry = event.entries.create(keeps_seat=any(player.keeps_seat for player in players))
    entry.players.add(*players, through_defaults={"event": event})
    stage.entrants.create(entry=entry, seed=seed)
    return entry


def take_out(entry: Entry) -> None:
    """For services that hold the event's lock: remove an entry that has not played."""
    if entry.totals.exists():
        names = " & ".join(player.name for player in entry.players.all())
        raise Conflict(f"A card has been typed in for {names}. Clear it first.", code="has_results")
    entry.entrants.all().delete()
    entry.withdrawn = True
    entry.save(update_fields=["withdrawn"])
    entry.event.phones.filter(player__in=entry.player_ids).delete()


def _check_can_enter(event: Event, players: Sequence[Player]) -> None:
    stage = event.first_stage
    needed = stage.rules.variant.players_per_side
    if len(players) != needed:
        wanted = "one player" if needed == 1 else "two different players"
        raise Invalid(f"An entry in this event is {wanted}.", field="players")
    entered = event.entry_players.filter(player__in=players, entry__entrants__stage=stage)
    if already := entered.first():
        raise Conflict(f"{already.player.name} is already entered.", code="already_entered")
    if stage.entrants.count() >= MOST_ENTRIES:
        raise Conflict(f"An event holds at most {MOST_ENTRIES:,} entries.", code="event_full")


def _check_seats_exist(event: Event, seats: dict[int, int | None], field_size: int) -> None:
    for entry_id, seat in seats.items():
        if seat and seat > field_size:
            name = entry_names(event)[entry_id]
            raise Invalid(f"{name} cannot have seat {seat}: only {field_size} are checked in.")


def _players(event: Event, player_ids: Sequence[int]) -> list[Player]:
    found = event.club.players.in_bulk(player_ids)
    if unknown := [player_id for player_id in player_ids if player_id not in found]:
        raise Invalid(f"This club has no player with id {unknown[0]}.", field="players")
    if len(found) < len(player_ids):
        raise Invalid("The same player is named twice.", field="players")
    return [found[player_id] for player_id in player_ids]


def _record_field_change(event: Event, actor: Actor, verb: str, entries: Sequence[Entry]) -> None:
    if entries:
        names = joined(([entry.player_ids] for entry in entries), ", ")
        record(event, actor, Note([verb, *names]))
