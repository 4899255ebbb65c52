"""Who is in an event."""

from collections.abc import Collection, Sequence
from itertools import chain
from random import SystemRandom

from django.db.models import prefetch_related_objects
from django.utils import timezone

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note, joined
from tournaments.clubs.models import Player
from tournaments.clubs.roster import find_or_add_player
from tournaments.events.changes import check_not_finished, directing, record
from tournaments.events.drawing import keep_draw_current
from tournaments.events.latecomers import bring_back, fit_in
from tournaments.events.models import Entrant, Entry, EntryPlayer, Event, Stage
from tournaments.events.names import entry_names

MOST_ENTRIES = 5_000


def enter(
    *,
    event: Event,
    actor: Actor,
    player_ids: Sequence[int],
    seed: int | None = None,
    keep_apart: str = "",
    make_up: bool = True,
) -> Entry:
    """After the draw this is a late arrival, or a return, fitted in as the format allows.

    Without ``make_up``, a latecomer to a rotation plays only the rounds that are left.
    """
    with directing(event, actor) as event:
        check_not_finished(event)
        players = club_players(event, player_ids)
        if returning := _withdrawn_entry(event, player_ids):
            record(event, actor, Note(["Brought back ", returning.player_ids]))
            bring_back(event.current_stage, returning, actor)
            return returning
        (entry,) = add_entries(event, [players], seed, keep_apart)
        record(event, actor, Note(["Entered ", entry.player_ids]))
        fit_in(event.first_stage, entry, actor, make_up=make_up)
    return entry


def enter_by_name(*, event: Event, actor: Actor, names: Sequence[str], make_up: bool) -> Entry:
    with directing(event, actor) as event:
        players = [find_or_add_player(club=event.club, actor=actor, name=name) for name in names]
        player_ids = [player.id for player in players]
        return enter(event=event, actor=actor, player_ids=player_ids, make_up=make_up)


def draw_partners(*, event: Event, actor: Actor, player_ids: Sequence[int]) -> list[Entry]:
    """Make pairs by lot from whoever has turned up."""
    with directing(event, actor) as event:
        check_not_finished(event)
        if len(player_ids) % 2 or not player_ids:
            raise Invalid(
                f"Pairs need an even number of players, not {len(player_ids)}.", field="players"
            )
        players = SystemRandom().sample(club_players(event, player_ids), len(player_ids))
        pairs = add_entries(event, list(zip(players[::2], players[1::2], strict=True)))
        _record_field_change(event, actor, "Drew partners: " if pairs[1:] else "Entered ", pairs)
        keep_draw_current(event.first_stage, actor)
    return pairs


def substitute(*, entry: Entry, actor: Actor, leaving: int, joining: int) -> None:
    """Someone else takes over an entry, with its card and its place in the draw."""
    with directing(entry.event, actor) as event:
        check_not_finished(event)
        (player,) = club_players(event, [joining])
        place = event.entry_players.filter(entry=entry, player=leaving).first()
        if place is None:
            raise Conflict("The player to be replaced is not in that entry.", code="not_entered")
        event.entries.filter(players=player, entrants=None).delete()
        if event.entry_players.filter(player=player).exists():
            raise Conflict(f"{player.name} is already entered.", code="already_entered")
        place.player = player
        place.save(update_fields=["player"])
        event.phones.filter(player=leaving).delete()
        record(event, actor, Note([[joining], " took over the card and seats of ", [leaving]]))


def keep_apart(*, event: Event, actor: Actor, labels: dict[int, str]) -> None:
    """``labels`` has a label for each entry that shares one with another."""
    with directing(event, actor) as event:
        entries = list(event.entries.all())
        if all(entry.keep_apart == labels.get(entry.id, "") for entry in entries):
            return
        for entry in entries:
            entry.keep_apart = labels.get(entry.id, "")
        Entry.objects.bulk_update(entries, ["keep_apart"])
        record(event, actor, Note(["Set who is kept apart"]))
        keep_draw_current(event.first_stage, actor)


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
        entered = event.entries.filter(withdrawn_at=None)
        leaving = list(entered.filter(players__in=set(absent) - here))
        arriving = club_players(
            event, sorted(here - set(entered.values_list("players", flat=True)))
        )
        for entry in leaving:
            take_out(entry)
        arrived = add_entries(event, [[player] for player in arriving])
        _record_field_change(event, actor, "Took out ", leaving)
        _record_field_change(event, actor, "Checked in ", arrived)
        if leaving or arrived:
            keep_draw_current(event.first_stage, actor)


def set_fixed_seats(*, event: Event, actor: Actor, seats: dict[int, int | None]) -> None:
    """``seats`` has every entry that keeps a seat, with the seat or None for any."""
    with directing(event, actor) as event:
        check_not_finished(event)
        entries = {entry.id: entry for entry in event.entries.filter(withdrawn_at=None)}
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


def add_entries(
    event: Event, teams: Sequence[Sequence[Player]], seed: int | None = None, keep_apart: str = ""
) -> list[Entry]:
    """For services that hold the event's lock. A team is one player, or a pair."""
    stage = event.first_stage
    _check_can_enter(stage, teams)
    earlier = _earlier_entries(event, teams)
    entries = [earlier.get(frozenset(team)) or Entry(event=event) for team in teams]
    for entry, team in zip(entries, teams, strict=True):
        entry.keeps_seat = any(player.keeps_seat for player in team)
        entry.keep_apart, entry.seat, entry.withdrawn_at = keep_apart, None, None
    new = [(entry, team) for entry, team in zip(entries, teams, strict=True) if entry.pk is None]
    Entry.objects.bulk_update(
        earlier.values(), ["keeps_seat", "keep_apart", "seat", "withdrawn_at"]
    )
    Entry.objects.bulk_create(entry for entry, _ in new)
    EntryPlayer.objects.bulk_create(
        EntryPlayer(event=event, entry=entry, player=player)
        for entry, team in new
        for player in team
    )
    Entrant.objects.bulk_create(Entrant(stage=stage, entry=entry, seed=seed) for entry in entries)
    return entries


def take_out(entry: Entry) -> None:
    """For services that hold the event's lock: remove an entry that has not played."""
    if entry.totals.exists():
        names = " & ".join(player.name for player in entry.players.all())
        raise Conflict(f"A card has been typed in for {names}. Clear it first.", code="has_results")
    entry.entrants.all().delete()
    entry.withdrawn_at = timezone.now()
    entry.save(update_fields=["withdrawn_at"])
    entry.event.phones.filter(player__in=entry.player_ids).delete()


def _earlier_entries(
    event: Event, teams: Sequence[Sequence[Player]]
) -> dict[frozenset[Player], Entry]:
    """Those that were taken out before play, which may have paid. Any with other partners go."""
    wanted, found = set(map(frozenset, teams)), {}
    for entry in event.entries.filter(entrants=None).prefetch_related("players"):
        team = frozenset(entry.players.all())
        if team in wanted:
            found[team] = entry
        elif any(team & each for each in wanted):
            entry.delete()
    return found


def _withdrawn_entry(event: Event, player_ids: Sequence[int]) -> Entry | None:
    """One that left after play began, and so still has its card."""
    gone = event.entries.filter(players__in=player_ids, entrants__stage__number=1)
    entry = gone.exclude(withdrawn_at=None).first()
    return entry if entry and set(entry.player_ids) == set(player_ids) else None


def _check_can_enter(stage: Stage, teams: Sequence[Sequence[Player]]) -> None:
    needed = stage.rules.variant.players_per_side
    if any(len(team) != needed for team in teams):
        wanted = "one player" if needed == 1 else "two different players"
        raise Invalid(f"An entry in this event is {wanted}.", field="players")
    if teams and stage.event.current_stage.number > 1:
        raise Conflict("The next stage has been drawn, so nobody else can enter.", code="too_late")
    entered = set(stage.entrants.values_list("entry__entryplayer__player", flat=True))
    if len(entered) // needed + len(teams) > MOST_ENTRIES:
        raise Conflict(f"An event holds at most {MOST_ENTRIES:,} entries.", code="event_full")
    for player in chain(*teams):
        if player.id in entered:
            raise Conflict(f"{player.name} is already entered.", code="already_entered")
        entered.add(player.id)


def _check_seats_exist(event: Event, seats: dict[int, int | None], field_size: int) -> None:
    for entry_id, seat in seats.items():
        if seat and seat > field_size:
            name = entry_names(event)[entry_id]
            raise Invalid(f"{name} cannot have seat {seat}: only {field_size} are checked in.")


def club_players(event: Event, player_ids: Sequence[int]) -> list[Player]:
    found = event.club.players.in_bulk(player_ids)
    if unknown := [player_id for player_id in player_ids if player_id not in found]:
        raise Invalid(f"This club has no player with id {unknown[0]}.", field="players")
    if len(found) < len(player_ids):
        raise Invalid("The same player is named twice.", field="players")
    return [found[player_id] for player_id in player_ids]


def _record_field_change(event: Event, actor: Actor, verb: str, entries: Sequence[Entry]) -> None:
    if entries:
        prefetch_related_objects(entries, "players")
        names = joined(([entry.player_ids] for entry in entries), ", ")
        record(event, actor, Note([verb, *names]))
