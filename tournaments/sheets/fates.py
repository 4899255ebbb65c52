"""What becomes of each night in a sheet: it is added, it replaces one, or the club's is kept."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from django.db.models import QuerySet
from django.template.defaultfilters import pluralize
from django.utils.formats import date_format

from tournaments.clubs.models import Club, Player
from tournaments.clubs.names import match_key
from tournaments.events.models import Event
from tournaments.prizes.models import Payment
from tournaments.sheets.earlier import Comparison, compare
from tournaments.sheets.people import Person
from tournaments.sheets.questions import Option, Question, ask
from tournaments.sheets.reading import Sheet
from tournaments.sheets.requests import Request
from tournaments.sheets.stacking import RowOfATab

ADD = Option("add", "Add it as another event")
KEEP = Option("keep", "Keep the one on the site")
REPLACE = Option("replace", "Replace it with the sheet's")
MOST_COMPARED = 20


@dataclass
class Night:
    day: date
    sheet: Sheet
    fate: str = ADD.value
    earlier: Comparison | None = None
    question: Question | None = None

    @property
    def is_stored(self) -> bool:
        return self.fate != KEEP.value

    @property
    def kept_or_replaced(self) -> Event | None:
        return self.earlier.event if self.earlier and self.fate != ADD.value else None

    def __str__(self) -> str:
        count, what = len(self.sheet.rows), "card" if self.sheet.cards else "game"
        event, first_row = self.kept_or_replaced, self.sheet.rows[0].row
        day = date_format(event.date if event else self.day, "j F Y")
        source = f" from “{first_row.tab}”" if isinstance(first_row, RowOfATab) else ""
        return f"{day}, {count:,} {what}{pluralize(count)}{source}"


def events_to_compare(
    club: Club, request: Request, days: Iterable[date], *, is_dated: bool
) -> QuerySet[Event]:
    """An undated sheet may have been imported on any day."""
    if is_dated:
        return club.events.filter(date__in=list(days))
    return club.events.filter(name__iexact=request.name)[:MOST_COMPARED]


def decide_fate(
    night: Night,
    request: Request,
    players: Mapping[Person, Player],
    events: Iterable[Event],
    *,
    is_dated: bool,
) -> None:
    comparisons = [compare(night.sheet, players, request.rules, event) for event in events]
    if not is_dated:
        comparisons = [
            each for each in comparisons if not each.difference or each.event.date == night.day
        ]
    if not comparisons:
        return
    earlier = night.earlier = max(comparisons, key=lambda each: _closeness(each, request))
    is_the_same_night = _is_the_same_night(earlier, request, is_dated=is_dated)
    if is_the_same_night and not earlier.difference:
        night.fate = KEEP.value
        return
    why_not = _why_not_replaceable(earlier.event)
    options = [KEEP, ADD] if why_not else [KEEP, REPLACE, ADD]
    for_the_same_night = REPLACE if request.replace and not why_not else KEEP
    likely = for_the_same_night if is_the_same_night else ADD
    doubt = _doubt(earlier, is_the_same_night=is_the_same_night) + why_not * is_the_same_night
    answers = request.choices.answers
    night.question = ask(night.day.isoformat(), doubt, options, answers, likely=likely.value)
    night.fate = night.question.answer or KEEP.value


def _closeness(earlier: Comparison, request: Request) -> tuple[bool, bool, float, float]:
    is_same = not earlier.difference
    is_named_alike = _has_its_name(earlier, request) and earlier.players_shared >= 0.5
    return is_same, is_named_alike, earlier.results_shared, earlier.players_shared


def _has_its_name(earlier: Comparison, request: Request) -> bool:
    return match_key(earlier.event.name) == match_key(request.name)


def _is_the_same_night(earlier: Comparison, request: Request, *, is_dated: bool) -> bool:
    """A main event and its consolation share a day and their players, but no name and no card."""
    if not is_dated:
        return not earlier.difference
    if _has_its_name(earlier, request) and earlier.players_shared >= 0.5:
        return True
    return request.by_date and earlier.results_shared >= 0.5


def _why_not_replaceable(event: Event) -> str:
    if not (event.first_stage.played_as.is_imported and event.is_finished):
        return " It is not a finished import, so only its own pages can correct it."
    if Payment.objects.filter(purse__event=event).exists():
        return " It has payments, so only its own pages can correct it."
    return ""


def _doubt(earlier: Comparison, *, is_the_same_night: bool) -> str:
    event = earlier.event
    has = f"The club already has “{event.name}” on {event.date:%d %B %Y}"
    if not earlier.difference:
        return f"{has}, with the same results."
    return f"{has}, and it differs: {earlier.difference}." if is_the_same_night else f"{has}."
