"""Whom a phone speaks for, and whether a page is out of date, each in one query.

A hall asks these hundreds of times a second. They need no model instances and no converters, so
they are the only reads in the site that are written in SQL.
"""

from typing import Any, NamedTuple

from django.db import connection

from tournaments.clubs.actors import Actor
from tournaments.clubs.keys import digest

_EVENT = """
    SELECT event.version || '-' || club.version
    FROM events_event event
    JOIN clubs_club club ON club.id = event.club_id
    WHERE event.slug = %s AND NOT event.is_private
"""
_PLAYING = """
    SELECT entered.player_id,
           entry.id,
           event.wide_version || '-' || club.version || '-' || entry.version || '-' || entry.id,
           event.version || '-' || club.version || '-ranked-' || entry.id
    FROM events_event event
    JOIN clubs_club club ON club.id = event.club_id
    JOIN events_entryplayer entered ON entered.event_id = event.id AND entered.player_id = COALESCE(
        (SELECT player_id FROM events_phone WHERE event_id = event.id AND digest = %s),
        (SELECT player_id FROM clubs_personalkey WHERE key = %s)
    )
    JOIN events_entry entry ON entry.id = entered.entry_id
    WHERE event.slug = %s AND EXISTS (SELECT 1 FROM events_entrant WHERE entry_id = entry.id)
"""


class Playing(NamedTuple):
    player_id: int
    entry_id: int
    state: str
    """Changes with anything on their own page, except their rank."""
    state_with_rank: str

    @property
    def actor(self) -> Actor:
        return Actor(player_id=self.player_id)


def event_states(slug: str) -> tuple[str, ...]:
    """``Event.state``, or nothing if there is no such public event."""
    return _first_row(_EVENT, [slug])


def playing_in(slug: str, *, phone_key: str, personal_key: str) -> Playing | None:
    """A name tapped on this phone comes before a personal link that was opened on it."""
    plain_key = personal_key if personal_key.isalnum() else ""
    row = _first_row(_PLAYING, [digest(phone_key), plain_key, slug])
    return Playing(*row) if row else None


def _first_row(query: str, parameters: list[str]) -> tuple[Any, ...]:
    with connection.cursor() as cursor:
        cursor.execute(query, parameters)
        return cursor.fetchone() or ()
