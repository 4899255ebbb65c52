"""Whom a phone speaks for. Every request from one asks, so it is one query, written in SQL."""

from typing import NamedTuple

from django.db import connection

from tournaments.clubs.actors import Actor
from tournaments.clubs.keys import digest

_PLAYING = """
    SELECT event.id, entered.player_id, entered.entry_id, event.finished_at IS NULL AND EXISTS (
        SELECT 1 FROM events_slot slot
        JOIN games_match played ON played.id = slot.fixture_id
        WHERE slot.entry_id = entered.entry_id AND played.outcome = ''
            AND NOT EXISTS (
                SELECT 1 FROM events_slot WHERE fixture_id = played.id AND entry_id IS NULL
            )
    )
    FROM events_event event
    JOIN events_entryplayer entered ON entered.event_id = event.id AND entered.player_id = COALESCE(
        (
            SELECT player_id FROM events_phone
            WHERE event_id IN (event.id, event.consolation_of_id) AND digest = %s
            ORDER BY event_id DESC LIMIT 1
        ),
        (SELECT player_id FROM clubs_personalkey WHERE key = %s)
    )
    WHERE event.slug = %s
        AND EXISTS (SELECT 1 FROM events_entrant WHERE entry_id = entered.entry_id)
"""


class Playing(NamedTuple):
    event_id: int
    player_id: int
    entry_id: int
    has_a_match_ready: bool

    @property
    def actor(self) -> Actor:
        return Actor(player_id=self.player_id)


def who_is_playing(slug: str, *, phone_key: str, personal_key: str) -> Playing | None:
    """A name tapped on a phone comes before a personal link that was opened on it.

    One that was tapped in a main event holds in its consolation too.
    """
    with connection.cursor() as cursor:
        keys = [digest(phone_key), personal_key if personal_key.isalnum() else ""]
        cursor.execute(_PLAYING, [*keys, slug])
        row = cursor.fetchone()
    return Playing(*row) if row else None
