"""Whether a page is out of date, in one query.

A hall asks this hundreds of times a second. Building a queryset takes ten times as long as
running it, so these two are the only reads in the site that are written in SQL.
"""

from django.db import connection

from tournaments.clubs.keys import digest
from tournaments.events.models import Entry, Event

_EVENT = """
    SELECT event.version || '-' || club.version
    FROM events_event event
    JOIN clubs_club club ON club.id = event.club_id
    WHERE event.slug = %s
"""
_PLAYER = """
    SELECT event.version || '-' || club.version || '-' || entry.version,
           event.wide_version || '-' || club.version || '-' || entry.version
    FROM events_event event
    JOIN clubs_club club ON club.id = event.club_id
    JOIN events_entryplayer seat ON seat.event_id = event.id AND seat.player_id = COALESCE(
        (SELECT player_id FROM events_phone WHERE event_id = event.id AND digest = %s),
        (SELECT player_id FROM clubs_personalkey WHERE key = %s)
    )
    JOIN events_entry entry ON entry.id = seat.entry_id
    WHERE event.slug = %s
"""


def event_states(slug: str) -> tuple[str, ...]:
    """``Event.state``, or nothing if there is no such event."""
    return _first_row(_EVENT, [slug])


def player_state(event: Event, entry: Entry, *, shows_rank: bool) -> str:
    """A rank can change with anyone's result."""
    return f"{event.state if shows_rank else event.wide_state}-{entry.version}"


def player_states(slug: str, *, phone_key: str, personal_key: str) -> tuple[str, ...]:
    """Both that ``player_state`` could now give, for whoever holds these keys."""
    plain_key = personal_key if personal_key.isalnum() else ""
    return _first_row(_PLAYER, [digest(phone_key), plain_key, slug])


def _first_row(query: str, parameters: list[str]) -> tuple[str, ...]:
    with connection.cursor() as cursor:
        cursor.execute(query, parameters)
        return cursor.fetchone() or ()
