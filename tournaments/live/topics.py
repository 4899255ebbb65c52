"""What a live page follows."""

import json
from dataclasses import asdict, dataclass, field
from typing import Self

from django.http import HttpRequest, HttpResponse

from tournaments.events.models import Event
from tournaments.leagues.models import League

EVENT_STREAM = "text/event-stream"
TOPIC_HEADER = "live-topic"
SECONDS_BETWEEN_RESULTS = 0.7
"""A page that shows every result is told of those in this time all at once."""


@dataclass(frozen=True)
class Topic:
    """The rows whose versions a page depends on."""

    event: int | None = None
    every_result: bool = False
    """Without it, only what may concern every player in the event counts as a change."""
    entries: tuple[int, ...] = ()
    """Of that event."""
    match: int | None = None
    """Its pegboard."""
    league: int | None = None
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
    def of_league(cls, league: League, *, is_public: bool = False) -> Self:
        """What is overdue, or next, depends on the day as well."""
        return cls(league=league.id, is_public=is_public, detail=f"+{league.club.today()}")

    @classmethod
    def from_header(cls, header: bytes) -> Self:
        fields = json.loads(header)
        return cls(**fields | {"entries": tuple(fields["entries"])})


def asks_for_a_stream(request: HttpRequest) -> bool:
    return request.method == "GET" and request.headers.get("Accept") == EVENT_STREAM


def stream_of(topic: Topic) -> HttpResponse:
    """A view's leave to follow a topic. ``live.streams`` then holds the connection open."""
    headers = {TOPIC_HEADER: json.dumps(asdict(topic)), "Cache-Control": "no-store"}
    return HttpResponse(content_type=EVENT_STREAM, headers=headers)
