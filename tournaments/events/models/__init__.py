from tournaments.events.models.entry import (
    Entrant,
    Entry,
    EntryPlayer,
    FormerPhone,
    Notice,
    Phone,
    PhoneRequest,
)
from tournaments.events.models.event import Event, EventQuerySet, Stage
from tournaments.events.models.fixture import CardLine, Fixture, FixtureQuerySet, Ruling, Slot
from tournaments.events.models.standing import CardTotal, Finish, TieDecision

__all__ = [
    "CardLine",
    "CardTotal",
    "Entrant",
    "Entry",
    "EntryPlayer",
    "Event",
    "EventQuerySet",
    "Finish",
    "Fixture",
    "FixtureQuerySet",
    "FormerPhone",
    "Notice",
    "Phone",
    "PhoneRequest",
    "Ruling",
    "Slot",
    "Stage",
    "TieDecision",
]
