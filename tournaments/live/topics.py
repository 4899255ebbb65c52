"""What a live page follows, and the version that says whether it has changed."""

import json
from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass, field
from typing import NamedTuple, Self

from django.http import HttpRequest, HttpResponse

from games.models import Match
from tournaments.events.models import Entry, Event

EVENT_STREAM = "text/event-stream"
TOPIC_HEADER = "live-topic"
SECONDS_BETWEEN_RESULTS = 0.4
"""A page that shows every result is told of those in this time all at once."""


@dataclass(frozen=True)
class Topic:
    """The rows whose versions a page depends on."""

    event: int | None = None
    every_result: bool = False
    """Without it, only what may concern every player in the event counts as a change."""
    entries: tuple[int, ...] = ()
    match: int | None = None
    """Its pegboard."""
    is_public: bool = False
    """Anyone may follow it, so its readers need not be checked again before each message."""
    seconds_between: float = 0
    detail: str = field(default="", compare=False)
    """Anything else that the page shows. It is in the ETag, but no stream announces it."""

    @classmethod
    def of_results(cls, event: Event, *, is_public: bool = False) -> Self:
        return cls(
            event.id,
            every_result=True,
            is_public=is_public and not event.is_private,
            seconds_between=SECONDS_BETWEEN_RESULTS,
        )

    @classmethod
    def from_header(cls, header: bytes) -> Self:
        fields = json.loads(header)
        return cls(**fields | {"entries": tuple(fields["entries"])})


class EventVersions(NamedTuple):
    results: str
    wide: str
    club: str
    is_private: bool


@dataclass(frozen=True)
class Versions:
    """Rows' versions by id, as they were when read."""

    events: dict[int, EventVersions] = field(default_factory=dict)
    entries: dict[int, str] = field(default_factory=dict)
    matches: dict[int, str] = field(default_factory=dict)

    def of(self, topic: Topic) -> str | None:
        """None if it has been deleted, or is public no longer."""
        parts = [f"{entry}.{self.entries.get(entry)}" for entry in topic.entries]
        if topic.event:
            event = self.events.get(topic.event)
            if event is None or (topic.is_public and event.is_private):
                return None
            parts += [event.results if topic.every_result else event.wide, event.club]
        if topic.match:
            if topic.match not in self.matches:
                return None
            parts.append(f"board.{self.matches[topic.match]}")
        return "-".join(parts)


def read_versions(topics: Collection[Topic], known: Versions | None = None) -> Versions:
    """An entry's version changes only with its event's, so most that are ``known`` still hold."""
    known = known or Versions()
    events = _event_versions({topic.event for topic in topics if topic.event})
    entries, to_read = {}, set[int]()
    for topic in topics:
        is_unchanged = events.get(topic.event or 0) == known.events.get(topic.event or 0)
        for entry in topic.entries:
            if is_unchanged and entry in known.entries:
                entries[entry] = known.entries[entry]
            else:
                to_read.add(entry)
    entries.update(_entry_versions(to_read))
    matches = _match_versions({topic.match for topic in topics if topic.match})
    return Versions(events, entries, dict(matches))


def asks_for_a_stream(request: HttpRequest) -> bool:
    return request.method == "GET" and request.headers.get("Accept") == EVENT_STREAM


def stream_of(topic: Topic) -> HttpResponse:
    """A view's leave to follow a topic. ``live.streams`` then holds the connection open."""
    headers = {TOPIC_HEADER: json.dumps(asdict(topic)), "Cache-Control": "no-store"}
    return HttpResponse(content_type=EVENT_STREAM, headers=headers)


def _event_versions(ids: Collection[int]) -> dict[int, EventVersions]:
    if not ids:
        return {}
    columns = ("version", "wide_version", "club__version", "is_private")
    rows = Event.objects.filter(pk__in=ids).order_by().values_list("pk", *columns)
    return {event: EventVersions(*versions) for event, *versions in rows}


def _entry_versions(ids: Collection[int]) -> Iterable[tuple[int, str]]:
    return Entry.objects.filter(pk__in=ids).order_by().values_list("pk", "version") if ids else ()


def _match_versions(ids: Collection[int]) -> Iterable[tuple[int, str]]:
    return Match.objects.filter(pk__in=ids).values_list("pk", "board_version") if ids else ()
