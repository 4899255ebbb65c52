"""Making the rows here those of a parcel, under the event's lock. Only what differs is written."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connection, models

from tournaments.events.models import Event
from tournaments.events.rows import delete_rows, in_batches, insert_rows, insert_rows_for_ids
from tournaments.events.setup.editing import free_slugs, slugs_taken_by
from tournaments.transfer import columns
from tournaments.transfer.models import Copy, new_tag
from tournaments.transfer.naming import ids_in_the_room, names_for
from tournaments.transfer.parcels import Parcel, Row
from tournaments.transfer.tables import BY_NAME, TABLES, Table

PLAIN = (int, str, bool, type(None))
"""Every database takes these as they are."""


class Unpacking:
    """A name leads only to a row of this event, so a parcel can touch nothing else."""

    def __init__(self, copy: Copy, parcel: Parcel, of_the_club: dict[str, dict[str, int]]) -> None:
        self.copy, self.parcel = copy, parcel
        self.ids = of_the_club | _ids_by_name(copy)
        self.touched: defaultdict[str, list[Row]] = defaultdict(list)
        """By table, the rows that were written or deleted."""

    def store(self) -> Event:
        """Gives the main event."""
        gone = {table.name: self._forget_those_gone(table) for table in TABLES}
        for table in reversed(TABLES[1:]):
            self._delete(table, gone[table.name])
        Event.objects.filter(pk__in=gone["events"]).delete()
        main = self._store_events()
        for table in TABLES[1:]:
            self._store(table)
        self.copy.event, self.copy.tag = main, new_tag()
        self.copy.row_names = {name: self.ids[name] for name in BY_NAME if name != "fixtures"}
        self.copy.save(update_fields=["event", "tag", "row_names"])
        return main

    def _forget_those_gone(self, table: Table) -> list[int]:
        here, parcel = self.ids[table.name], self.parcel
        if parcel.gone is None:
            names = [name for name in here if name not in parcel.rows[table.name]]
        else:
            names = [name for name in parcel.gone[table.name] if name in here]
        return [here.pop(name) for name in names]

    def _delete(self, table: Table, ids: Sequence[int]) -> None:
        """With whatever stays here and points at them. The parcel has said what else goes."""
        self.touched[table.name] += _read(table, ids).values()
        for relation in table.model._meta.related_objects:
            if relation.related_model not in columns.TABLE_OF and not relation.many_to_many:
                delete_rows(relation.field.model, relation.field.name, ids)
        delete_rows(table.model, table.model._meta.pk.name, ids)

    def _store_events(self) -> Event:
        rows, here = self.parcel.rows["events"], self.ids["events"]
        for name in sorted(rows, key=lambda name: bool(rows[name].get("consolation_of"))):
            (values,) = self._values(BY_NAME["events"], [rows[name]])
            slug = values.pop("slug")
            if name in here:
                Event.objects.filter(pk=here[name]).update(**values)
                continue
            event = Event(club=self.copy.club, slug=slug, **values)
            if not slug or Event.objects.filter(slug=slug).exists():
                event.slug = next(free_slugs(event, slugs_taken_by(event.name)))
            event.save()
            here[name] = event.id
        main = Event.objects.get(pk__in=here.values(), consolation_of=None)
        if sorted(here.values()) != ids_in_the_room(main) or self.copy.event_id not in (
            None,
            main.id,
        ):
            raise ValueError("These are not one event and its consolation")
        return main

    def _store(self, table: Table) -> None:
        rows, here = self.parcel.rows[table.name], self.ids[table.name]
        self._rewrite(table, [name for name in rows if name in here])
        new = [name for name in rows if name not in here]
        values = self._values(table, [rows[name] for name in new])
        here |= zip(new, self._insert(table, values), strict=True)
        self.touched[table.name] += values
        if any(columns.refers_to(table, column) == table.name for column in table.columns):
            self._rewrite(table, list(rows))

    def _rewrite(self, table: Table, names: Sequence[str]) -> None:
        """They all go and come back under their ids, so no rule of uniqueness is broken between."""
        rows, here = self.parcel.rows[table.name], self.ids[table.name]
        stored = _read(table, [here[name] for name in names])
        changed = {}
        for name, values in zip(
            names, self._values(table, [rows[name] for name in names]), strict=True
        ):
            before = stored[here[name]]
            if before | values != before:
                changed[here[name]] = before | values
                self.touched[table.name] += [before, before | values]
        delete_rows(table.model, table.model._meta.pk.name, list(changed))
        fields = list(table.fields.values())
        insert_rows(table.model(), list(table.fields), _for_the_database(fields, changed.values()))

    def _insert(self, table: Table, rows: list[Row]) -> list[int]:
        fields = [field for field in table.fields.values() if not field.auto_created]
        for field in fields:
            for row in (row for row in rows if field.attname not in row):
                row[field.attname] = (
                    self.copy.club_id if field.name == "club" else field.get_default()
                )
        names, cells = [field.name for field in fields], _for_the_database(fields, rows)
        if len(fields) < len(table.fields):
            return insert_rows_for_ids(table.model(), names, cells)
        insert_rows(table.model(), names, cells)
        return [row[table.model._meta.pk.attname] for row in rows]

    def _values(self, table: Table, rows: Sequence[Row]) -> list[Row]:
        """As they are to be stored, by attribute."""
        readers = {
            column: (table.fields[column].attname, columns.from_file(table, column, self._id_of))
            for column in (rows[0] if rows else ())
        }
        return [
            {name: read(row[column]) for column, (name, read) in readers.items()} for row in rows
        ]

    def _id_of(self, table: str, name: str) -> int | None:
        return self.ids[table].get(name)


def _ids_by_name(copy: Copy) -> dict[str, dict[str, int]]:
    event_ids = ids_in_the_room(copy.event) if copy.event else []
    found = {}
    for table in (each for each in TABLES if each.name != "fixtures"):
        ids = table.rows_of(event_ids).values_list("pk", flat=True)
        found[table.name] = {
            name: row_id for row_id, name in names_for(copy, table.name, ids).items()
        }
    return found | {"fixtures": dict(found["matches"])}


def _read(table: Table, ids: Sequence[int]) -> dict[int, Row]:
    key = table.model._meta.pk.attname
    rows = table.model._base_manager.order_by()
    return {row[key]: row for some in in_batches(ids) for row in rows.filter(pk__in=some).values()}


def _for_the_database(
    fields: Sequence["models.Field[Any, Any]"], rows: Iterable[Row]
) -> list[list[Any]]:
    def cell(field: "models.Field[Any, Any]", value: Any) -> Any:
        is_plain = isinstance(value, PLAIN) and not isinstance(field, models.JSONField)
        return value if is_plain else field.get_db_prep_save(value, connection)

    return [[cell(field, row[field.attname]) for field in fields] for row in rows]
