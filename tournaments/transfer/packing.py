"""Reading an event out, as it stood at one moment."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models.functions import Coalesce

from tournaments.clubs.actors import Actor
from tournaments.events.models import Event
from tournaments.moments import one_moment
from tournaments.transfer import columns, people, pots
from tournaments.transfer.models import Copy
from tournaments.transfer.naming import copy_of, ids_in_the_room, names_for
from tournaments.transfer.parcels import Parcel, Row
from tournaments.transfer.tables import PLAYERS, POTS, TABLES, Table

Stored = dict[str, list[tuple[Any, ...]]]
"""By table, each row's id and then its columns."""


def pack(*, event: Event, actor: Actor, with_the_roster: bool = False) -> Parcel:
    """It reads without the lock. It stores only the identities of those who first travel."""
    actor.must_direct(event.club_id)
    copy = copy_of(event)
    with one_moment():
        copy.refresh_from_db()
        event_ids = ids_in_the_room(event)
        stored = {table.name: _read(table, event_ids) for table in TABLES}
        pot_rows = pots.as_they_stand(event_ids)
    wanted = _players_named_in(stored)
    if with_the_roster:
        wanted |= set(event.club.players.values_list("id", flat=True))
    players = people.to_send(event.club, wanted)
    named_pots = pots.to_send(pot_rows)
    names = {
        PLAYERS: {player_id: row["ids"][0] for player_id, row in players.items()},
        POTS: {pot_id: row["ids"][0] for pot_id, row in named_pots.items()},
        **{table: _names_in(copy, table, rows) for table, rows in stored.items()},
    }
    rows = {table.name: _written(table, stored[table.name], names) for table in TABLES}
    return Parcel(copy.identity, event.slug, [*players.values()], [*named_pots.values()], rows)


def _read(table: Table, event_ids: list[int]) -> list[tuple[Any, ...]]:
    wanted: list[Any] = ["pk", *table.columns]
    if "username" in wanted:
        wanted[wanted.index("username")] = Coalesce("user__username", "username")
    return list(table.rows_of(event_ids).values_list(*wanted))


def _names_in(copy: Copy, table: str, rows: Iterable[Sequence[Any]]) -> dict[int, str]:
    """A fixture shares its match's id, and so its name."""
    return names_for(copy, "matches" if table == "fixtures" else table, (row[0] for row in rows))


def _players_named_in(stored: Stored) -> set[int]:
    named = set()

    def note(table: str, row_id: int) -> None:
        if table == PLAYERS:
            named.add(row_id)

    for table in (each for each in TABLES if "player" in each.columns):
        _converted(table, stored[table.name], note)
    return named


def _written(
    table: Table, rows: list[tuple[Any, ...]], names: dict[str, dict[int, str]]
) -> dict[str, Row]:
    written = _converted(table, rows, lambda other, row_id: names[other].get(row_id))
    return {names[table.name][row[0]]: each for row, each in zip(rows, written, strict=True)}


def _converted(table: Table, rows: list[tuple[Any, ...]], name_of: columns.Rename) -> list[Row]:
    converted = [dict(zip(table.columns, row[1:], strict=True)) for row in rows]
    for column in table.columns:
        if convert := columns.to_file(table, column, name_of):
            for row in converted:
                row[column] = convert(row[column])
    return converted
