"""The version that says whether a topic has changed: for one page, or for all that are followed."""

from collections.abc import Collection, Iterable, Set
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import Aggregate, QuerySet, TextField, Value
from django.db.models.functions import Concat

from games.models import Match
from games.prepared import prepared
from tournaments.events.models import Entry, Event
from tournaments.leagues.models import League
from tournaments.live.topics import Topic

EVENT_COLUMNS = ("pk", "version", "wide_version", "club__version", "is_private")
LEAGUE_COLUMNS = ("pk", "version", "club__version")


class EventVersions(NamedTuple):
    id: int
    results: str
    wide: str
    club: str
    is_private: bool


@dataclass(frozen=True)
class Versions:
    """Rows' versions by id, as they were when read."""

    events: dict[int, EventVersions] = field(default_factory=dict)
    entries: dict[int, dict[int, str]] = field(default_factory=dict)
    """By event, and then by entry."""
    matches: dict[int, str] = field(default_factory=dict)
    leagues: dict[int, str] = field(default_factory=dict)

    def of(self, topic: Topic) -> str | None:
        """None if it has been deleted, or is public no longer."""
        if topic.league:
            return self.leagues.get(topic.league)
        parts = []
        if topic.event:
            event = self.events.get(topic.event)
            if event is None or (topic.is_public and event.is_private):
                return None
            entries = self.entries.get(topic.event, {})
            parts += [f"{entry}.{entries.get(entry)}" for entry in topic.entries]
            parts += [event.results if topic.every_result else event.wide, event.club]
        if topic.match:
            if topic.match not in self.matches:
                return None
            parts.append(f"board.{self.matches[topic.match]}")
        return "-".join(parts)


def version_of(topic: Topic) -> str | None:
    versions = Versions()
    if topic.event:
        versions.events.update({row[0]: EventVersions(*row) for row in _event(topic.event)})
        versions.entries[topic.event] = dict(row for each in topic.entries for row in _entry(each))
    if topic.match:
        versions.matches.update(_match(topic.match))
    if topic.league:
        versions.leagues.update(_league_states(_leagues([topic.league])))
    return versions.of(topic)


@prepared
def _event(event_id: int) -> QuerySet[Event, Any]:
    return Event.objects.filter(pk=event_id).order_by().values_list(*EVENT_COLUMNS)


@prepared
def _entry(entry_id: int) -> QuerySet[Entry, tuple[int, str]]:
    return Entry.objects.filter(pk=entry_id).order_by().values_list("pk", "version")


@prepared
def _match(match_id: int) -> QuerySet[Match, tuple[int, str]]:
    return Match.objects.filter(pk=match_id).values_list("pk", "board_version")


def _leagues(league_ids: Collection[int]) -> QuerySet[League, Any]:
    return League.objects.filter(pk__in=league_ids).order_by().values_list(*LEAGUE_COLUMNS)


def _league_states(rows: Iterable[tuple[int, str, str]]) -> dict[int, str]:
    return {league: f"{own}-{clubs}" for league, own, clubs in rows}


class Followed:
    """The rows that some topics depend on."""

    def __init__(self, topics: Collection[Topic]) -> None:
        events = Event.objects.filter(pk__in={topic.event for topic in topics if topic.event})
        self.events = _Repeated(events.order_by().values_list(*EVENT_COLUMNS))
        self.events_with_entries = {topic.event or 0 for topic in topics if topic.entries}
        matches = Match.objects.filter(pk__in={topic.match for topic in topics if topic.match})
        self.matches = _Repeated(matches.values_list("pk", "board_version"))
        self.leagues = _Repeated(_leagues({topic.league for topic in topics if topic.league}))

    def read(self, known: Versions) -> Versions:
        """An entry's version changes only with its event's, so most ``known`` ones still hold."""
        events = {row[0]: EventVersions(*row) for row in self.events.rows()}
        still_hold = {
            event: entries
            for event, entries in known.entries.items()
            if event in events and events[event] == known.events.get(event)
        }
        entries = still_hold | _entries_in(self.events_with_entries - still_hold.keys())
        return Versions(
            events, entries, dict(self.matches.rows()), _league_states(self.leagues.rows())
        )


class _Repeated:
    """A query that is made ten times a second, and so is turned into SQL only once."""

    def __init__(self, queryset: QuerySet[Any, Any]) -> None:
        self.statement = None
        with suppress(EmptyResultSet):
            self.statement = queryset.query.sql_with_params()

    def rows(self) -> list[Any]:
        if self.statement is None:
            return []
        with connection.cursor() as cursor:
            cursor.execute(*self.statement)
            return list(cursor.fetchall())


class CommaSeparated(Aggregate):
    template = "%(function)s(%(expressions)s, ',')"
    function = "STRING_AGG"
    output_field = TextField()

    def as_sqlite(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        return self.as_sql(compiler, connection, function="GROUP_CONCAT", **extra)


def _entries_in(event_ids: Set[int]) -> dict[int, dict[int, str]]:
    """One row for each event, since on SQLite a busy process makes each row wait for its turn."""
    if not event_ids:
        return {}
    listed = CommaSeparated(Concat("pk", Value(":"), "version", output_field=TextField()))
    rows = Entry.objects.filter(event__in=event_ids).values_list("event").annotate(listed=listed)
    return {event: _by_id(text) for event, text in rows.order_by()}


def _by_id(listed: str) -> dict[int, str]:
    pairs = (pair.split(":") for pair in listed.split(","))
    return {int(entry): version for entry, version in pairs}
