"""What the server knows of a request before Django has seen it, from the name of its route."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from django.urls import Resolver404, resolve

SCORES = {
    *("report", "report-match", "take-back", "call-back", "seen", "enter-score"),
    *("call-director", "clock", "api:clock", "captains-card", "captains-answer", "api:card"),
    *("board", "friendly-board", "api:game", "api:match-score", "api:moves", "api:turns"),
}
"""A write to one of these is short, and someone at a table is waiting for it."""
LONG_READS = {
    *("printout", "bracket-to-print", "event-file", "roster-file", "download-backup"),
    *("event-site", "season-site", "season-file", "sign-ups-file", "schema"),
    *("download-event", "take-to-the-hall", "waiting-file"),
    *("league-site", "league-file", "league-paper"),
}
SHARED = {
    *("event", "about", "seating", "bracket", "tv", "boards", "event-embed", "api:standings"),
    *("league", "league-fixtures", "league-grid", "league-averages", "league-cups", "league-embed"),
}
"""A refresh of one of these reads the same for everyone who is not signed in."""
PROGRAMS_STREAM = "api:changes"


class Route(NamedTuple):
    name: str
    arguments: Mapping[str, Any]


@lru_cache(maxsize=5_000)
def route_of(path: str) -> Route:
    try:
        found = resolve(path)
    except Resolver404:
        return Route("", {})
    return Route(found.view_name, found.kwargs)
