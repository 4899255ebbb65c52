"""Whom a phone speaks for, and whether a page is out of date, each in one query.

A hall asks these hundreds of times a second. They need no model instances and no converters, so
they are the only reads in the site that are written in SQL.
"""

import json
from collections.abc import Sequence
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
           event.version || '-' || club.version || '-' || entry.version || '-ranked-' || entry.id
    FROM events_event event
    JOIN clubs_club club ON club.id = event.club_id
    JOIN events_entryplayer entered ON entered.event_id = event.id AND entered.player_id = COALESCE(
        (
            SELECT player_id FROM events_phone
            WHERE event_id IN (event.id, event.consolation_of_id) AND digest = %s
            ORDER BY event_id DESC LIMIT 1
        ),
        (SELECT player_id FROM clubs_personalkey WHERE key = %s)
    )
    JOIN events_entry entry ON entry.id = entered.entry_id
    WHERE event.slug = %s AND EXISTS (SELECT 1 FROM events_entrant WHERE entry_id = entry.id)
"""
_FOR_EACH = """
    SELECT found.*
    FROM json_array_elements(%s::json) WITH ORDINALITY AS asked (parameters, number)
    LEFT JOIN LATERAL ({query} LIMIT 1) AS found ON true
    ORDER BY asked.number
"""
"""As JSON, because given arrays PostgreSQL would plan the query afresh for each length."""


class Caller(NamedTuple):
    """A phone, at an event."""

    slug: str
    phone_key: str
    personal_key: str


class Playing(NamedTuple):
    player_id: int
    entry_id: int
    state: str
    """Changes with anything on their own page, except their rank."""
    state_with_rank: str

    @property
    def actor(self) -> Actor:
        return Actor(player_id=self.player_id)


def event_states(slugs: Sequence[str]) -> list[tuple[str, ...]]:
    """For each, ``Event.state``, or nothing if there is no such public event."""
    return _first_rows(_EVENT, [[slug] for slug in slugs])


def who_is_playing(callers: Sequence[Caller]) -> list[Playing | None]:
    """A name tapped on a phone comes before a personal link that was opened on it.

    One that was tapped in a main event holds in its consolation too.
    """
    asked = [
        [digest(phone_key), personal_key if personal_key.isalnum() else "", slug]
        for slug, phone_key, personal_key in callers
    ]
    return [Playing(*row) if row else None for row in _first_rows(_PLAYING, asked)]


def _first_rows(query: str, asked: list[list[str]]) -> list[tuple[Any, ...]]:
    """For each list of parameters. PostgreSQL is asked for them all in one trip."""
    with connection.cursor() as cursor:
        if len(asked) > 1 and connection.vendor == "postgresql":
            places = tuple(f"(asked.parameters ->> {place})" for place in range(len(asked[0])))
            cursor.execute(_FOR_EACH.format(query=query % places), [json.dumps(asked)])
            return [row if any(row) else () for row in cursor.fetchall()]
        rows = []
        for parameters in asked:
            cursor.execute(query, parameters)
            rows.append(cursor.fetchone() or ())
        return rows
