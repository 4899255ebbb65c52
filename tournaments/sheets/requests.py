"""A sheet of results, and how the director wants it read."""

from dataclasses import dataclass, field
from datetime import date

from scoring.rules import Rules
from tournaments.sheets.layout import Choices, Source


@dataclass(frozen=True)
class Request:
    source: Source
    rules: Rules
    name: str
    played_on: date | None = None
    """Given, it overrules the sheet's own dates."""
    by_date: bool = False
    """Make an event for each date in the sheet."""
    force: bool = False
    replace: bool = False
    """A night that the club has, and that differs, is replaced unless an answer keeps it."""
    series: str | None = None
    """None leaves it to each night's day of the week."""
    choices: Choices = field(default_factory=Choices)
