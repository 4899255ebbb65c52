"""Who keeps a seat. Pairings never change for it: tables are exchanged around them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby

from django.db.models import Prefetch, Q

from games.models import Match, new_version
from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note, joined
from tournaments.draws.seating import table_of
from tournaments.events.changes import check_not_finished, directing, record
from tournaments.events.entries.names import entry_names
from tournaments.events.entries.notices import telling_of_new_seats
from tournaments.events.models import Entry, Event, Fixture, Slot, Stage
from tournaments.events.play.fixtures import homes_in
from tournaments.events.play.room import NOT_BEGUN, round_of_the_room
from tournaments.events.play.stage_draws import draw_afresh
from tournaments.events.rows import AT_A_TIME


def set_fixed_seats(
    *, event: Event, actor: Actor, seats: Mapping[int, int | None], room_round: int | None = None
) -> None:
    """``seats`` has every entry that keeps a seat, with the seat or None for any."""
    with directing(event, actor) as event:
        check_not_finished(event)
        entries = {entry.id: entry for entry in event.entries.filter(withdrawn_at=None)}
        if not seats.keys() <= entries.keys():
            raise Invalid("Only those who are entered in this event can keep a seat.")
        changed = [entry for entry in entries.values() if _wish(entry, seats)]
        if not changed:
            return
        _check_seats_exist(event, {each.id: each.seat for each in changed}, len(entries))
        Entry.objects.bulk_update(changed, ["keeps_seat", "seat"])
        keepers = joined(([entries[entry_id].player_ids] for entry_id in seats), ", ")
        record(event, actor, Note(["Set who keeps their seat: ", *(keepers or ["nobody"])]))
        _seat_again(event.current_stage, actor, changed, room_round)
        for warning in seat_warnings(event):
            record(event, actor, Note([warning]))


def seat_warnings(event: Event) -> list[str]:
    """Two who ask for one table cannot both stay at it, and nobody can at one that is not there."""
    asked_for = event.entries.filter(keeps_seat=True, withdrawn_at=None).exclude(seat=None)
    keepers = Counter(table_of(entry.seat or 0) for entry in asked_for)
    warnings = []
    for table, count in keepers.items():
        seats = f"Seats {2 * table - 1} and {2 * table}"
        if event.boards and table > event.boards:
            warnings.append(f"{seats} are past the last of the boards, so they cannot be kept")
        elif count > 1:
            warnings.append(
                f"{seats} are at one table, so only one of those two can stay put in a round"
            )
    return warnings


def keep_apart(*, event: Event, actor: Actor, labels: Mapping[int, str]) -> None:
    """``labels`` has a label for each entry that shares one with another."""
    with directing(event, actor) as event:
        entries = list(event.entries.filter(withdrawn_at=None))
        if all(entry.keep_apart == labels.get(entry.id, "") for entry in entries):
            return
        if event.first_stage.is_drawn:
            raise Conflict(
                "Only a draw keeps couples apart, and the seats are drawn. "
                "Undo the draw first, or swap two players at Check-in.",
                code="already_drawn",
            )
        for entry in entries:
            entry.keep_apart = labels.get(entry.id, "")
        Entry.objects.bulk_update(entries, ["keep_apart"])
        record(event, actor, Note(["Set who is kept apart"]))


def bring_keepers_home(stage: Stage, after_round: int) -> None:
    """In the later rounds, a game goes to its keeper's table, whose game goes the other way."""
    homes = homes_in(stage) if stage.played_as.plays_in_rounds else {}
    if not homes:
        return
    seating = _Seating(homes, stage.event.first_table)
    with_a_keeper = Slot.objects.filter(entry__in=homes).values("fixture")
    may_move = Q(pk__in=with_a_keeper) | Q(table__in=seating.tables)
    later = stage.fixtures.filter(may_move, round__gt=after_round).exclude(table=None)
    fixed = set(later.begun().values_list("pk", flat=True))
    fixtures = later.prefetch_related(Prefetch("slots", to_attr="slot_rows"))  # type: ignore[no-redef]
    for _, in_round in groupby(
        fixtures.iterator(chunk_size=AT_A_TIME), key=lambda each: each.round
    ):
        seating.arrange(list(in_round), fixed)


class _Seating:
    def __init__(self, homes: Mapping[int, int], first_table: int) -> None:
        self.homes, self.first_table = homes, first_table
        self.tables = {first_table - 1 + table_of(seat) for seat in homes.values()}
        self.times_moved = Counter[int]()

    def arrange(self, fixtures: Sequence[Fixture], fixed: set[int]) -> None:
        """One round. A game that is at the table of either of its keepers stays there."""
        at = {fixture.table: fixture for fixture in fixtures}
        settled = {fixture.table for fixture in fixtures if fixture.pk in fixed}
        movable = [fixture for fixture in fixtures if fixture.pk not in fixed]
        for fixture in sorted(movable, key=self._is_away):
            if host := self._host(fixture, settled):
                home = self._home_of(host)
                _exchange_tables(fixture, home, at)
                settled.add(home)
                self._take_own_seat(fixture, host)

    def _keepers(self, fixture: Fixture) -> list[Slot]:
        return [slot for slot in fixture.slot_rows if slot.entry_id in self.homes]

    def _home_of(self, keeper: Slot) -> int:
        return self.first_table - 1 + table_of(self.homes[keeper.entry_id or 0])

    def _is_away(self, fixture: Fixture) -> bool:
        return all(self._home_of(slot) != fixture.table for slot in self._keepers(fixture))

    def _host(self, fixture: Fixture, settled: set[int | None]) -> Slot | None:
        def claim(slot: Slot) -> tuple[bool, int]:
            return self._home_of(slot) == fixture.table, self.times_moved[slot.entry_id or 0]

        keepers = self._keepers(fixture)
        hosts = [slot for slot in keepers if self._home_of(slot) not in settled]
        host = max(hosts, key=claim, default=None)
        self.times_moved.update(slot.entry_id or 0 for slot in keepers if slot is not host)
        return host

    def _take_own_seat(self, fixture: Fixture, host: Slot) -> None:
        own_side = (self.homes[host.entry_id or 0] + 1) % 2
        if len(fixture.slot_rows) == 2 and host.side != own_side:
            exchange_places(*fixture.slot_rows)


def exchange_places(one: Slot, other: Slot) -> None:
    one.entry_id, other.entry_id = other.entry_id, one.entry_id
    one.counts, other.counts = other.counts, one.counts
    Slot.objects.bulk_update([one, other], ["entry", "counts"])
    Match.objects.filter(pk__in=[one.fixture_id, other.fixture_id]).update(seating=new_version())


def _exchange_tables(fixture: Fixture, table: int, at: dict[int | None, Fixture]) -> None:
    if fixture.table == table:
        return
    displaced = at.pop(table, None)
    del at[fixture.table]
    for moved, to in [(displaced, fixture.table), (fixture, table)]:
        if moved:
            moved.table, at[to] = to, moved
            moved.save(update_fields=["table"])


def _wish(entry: Entry, seats: Mapping[int, int | None]) -> bool:
    """Put their wish on the entry, and say whether it is a new one."""
    before = entry.keeps_seat, entry.seat
    entry.keeps_seat, entry.seat = entry.id in seats, seats.get(entry.id)
    return (entry.keeps_seat, entry.seat) != before


def _seat_again(stage: Stage, actor: Actor, changed: Sequence[Entry], said: int | None) -> None:
    room_round = round_of_the_room(stage, said)
    asked_for = [entry.seat for entry in changed if entry.seat]
    stage.entrants.filter(entry__in=changed).update(home_seat=None)
    stage.entrants.filter(home_seat__in=asked_for).update(home_seat=None)
    with telling_of_new_seats(stage):
        if room_round == NOT_BEGUN:
            draw_afresh(stage, actor)
        else:
            homes_in(stage)
            bring_keepers_home(stage, after_round=room_round)


def _check_seats_exist(event: Event, seats: Mapping[int, int | None], field_size: int) -> None:
    for entry_id, seat in seats.items():
        if seat and seat > field_size:
            name = entry_names(event)[entry_id]
            raise Invalid(f"{name} cannot have seat {seat}: only {field_size} are checked in.")
