"""The page for the room's TV."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import ceil
from typing import Generic, TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from tournaments.events.entries.names import names_to_show
from tournaments.events.models import Event
from tournaments.events.play import schedule
from tournaments.events.play.highlights import celebrations
from tournaments.events.play.rounds import round_progress, round_to_show
from tournaments.events.standings.field import field_to_show
from tournaments.events.standings.table import standings
from tournaments.hall.announcements import announcement_in
from tournaments.hall.calls import calls_waiting
from tournaments.hall.timetable import has_a_timetable, timetable_of
from tournaments.live.copies import rendered_once
from tournaments.live.topics import Topic
from tournaments.publishing.bracket_picture import ROUNDS_ON_TV, Sheet, bracket_sheets
from tournaments.web.access import event_page, signed_in_actor
from tournaments.web.addresses import is_on_this_computer, phone_url, with_the_address
from tournaments.web.choosing import chosen_round
from tournaments.web.hall.tags import clock_to_show
from tournaments.web.live import live, public_results
from tournaments.web.public.rows import tv_figures_in_words, tv_standings_rows
from tournaments.web.seen import shows_the_draw

ROWS_IN_A_COLUMN = 10
"""As many as can be read from across a room."""
SEATS_IN_A_COLUMN = 16
"""People come closer to find their seat, and would rather not wait for it."""
WITH_PARTNERS_ON_A_SLIDE = 12
COLUMNS_ON_A_SLIDE = 2
SHEETS_ALWAYS_SHOWN = 2
MOST_SLIDES_KEPT = 300

Row = TypeVar("Row")


@dataclass(frozen=True)
class Column(Generic[Row]):
    rows: Sequence[Row]
    height: int

    @property
    def blanks(self) -> range:
        """The last column is filled out, so that its rows line up with its neighbour's."""
        return range(self.height - len(self.rows))


def _results_and_address(request: HttpRequest, event: Event) -> Topic:
    return with_the_address(request, public_results(request, event))


@require_safe
@event_page
@live(_results_and_address)
def tv(request: HttpRequest, event: Event) -> HttpResponse:
    shows_room_code = signed_in_actor(request).directs(event.club_id) and not event.is_finished
    context = {
        "event": event,
        "slides": mark_safe(rendered_once(request, event, partial(_all_slides, request, event))),
        "shows_room_code": shows_room_code,
        "url": phone_url(request, _path_to_scan(event, shows_room_code)),
        "address_may_change": is_on_this_computer(request),
        "announcement": announcement_in(event),
        "clock": clock_to_show(event),
        "timetable": timetable_of(event) if has_a_timetable(event) else None,
        "tables_calling": sorted(
            {each.call.table for each in calls_waiting(event) if each.call.table}
        ),
    }
    return render(request, "public/tv.html", context)


def _all_slides(request: HttpRequest, event: Event) -> str:
    stage, names = event.current_stage, names_to_show(event)
    shows_the_draw(request, stage)
    table = standings(stage, field_to_show(stage))
    rounds = round_progress(stage)
    in_play = None if event.is_finished else round_to_show(stage, rounds)
    shown = chosen_round(request, rounds, in_play) if in_play else None
    tables = schedule.tables_in_play(stage, shown, names)
    sheets = bracket_sheets(stage, names, ROUNDS_ON_TV)
    places = schedule.whereabouts(stage, tables, names) if shown or tables else []
    shows_standings = (table.started or not shown) and not sheets
    context = {
        "event": event,
        "round": shown,
        "standings": table,
        "figures_in_words": tv_figures_in_words(table),
        "standings_slides": slides(tv_standings_rows(table)) if shows_standings else [],
        "seating_slides": _seating_slides(places),
        "seats_lead": 4 * shown.done < shown.tables if shown else not table.started,
        "stage": stage,
        "sheets": _worth_showing(sheets),
        "celebrations": celebrations(event),
    }
    return render_to_string("public/tv_slides.html", context)


def _seating_slides(places: Sequence[schedule.Whereabouts]) -> list[str]:
    has_partners = any(place.partner for place in places)
    every = (
        _one_column_each(tuple(places))
        if has_partners
        else slides(tuple(places), SEATS_IN_A_COLUMN)
    )
    return [seating_slide(tuple(each), number, len(every)) for number, each in enumerate(every, 1)]


def _one_column_each(rows: Sequence[Row]) -> Sequence[Sequence[Column[Row]]]:
    """A partner and two opponents need the whole width."""
    height = ceil(len(rows) / ceil(len(rows) / WITH_PARTNERS_ON_A_SLIDE))
    return [[Column(each, height)] for each in _in_groups(rows, height)]


@lru_cache(MOST_SLIDES_KEPT)
def seating_slide(
    columns: tuple[Column[schedule.Whereabouts], ...], number: int, count: int
) -> str:
    names = [place.name for column in columns for place in column.rows]
    context = {"columns": columns, "names": names, "number": number, "count": count}
    context["has_partners"] = any(place.partner for column in columns for place in column.rows)
    context["is_close_set"] = columns[0].height > ROWS_IN_A_COLUMN
    return render_to_string("public/tv_seating_slide.html", context)


def slides(rows: Sequence[Row], tallest: int = ROWS_IN_A_COLUMN) -> Sequence[Sequence[Column[Row]]]:
    """Rows in columns and columns in slides, evenly, so that no slide holds one lone name."""
    if len(rows) <= ROWS_IN_A_COLUMN:
        return [[Column(rows, len(rows))]] if rows else []
    column_count = COLUMNS_ON_A_SLIDE * ceil(len(rows) / (tallest * COLUMNS_ON_A_SLIDE))
    height = ceil(len(rows) / column_count)
    columns = [Column(each, height) for each in _in_groups(rows, height)]
    empty = [Column[Row]((), height)] * (-len(columns) % COLUMNS_ON_A_SLIDE)
    return _in_groups(columns + empty, COLUMNS_ON_A_SLIDE)


def _worth_showing(sheets: Sequence[Sheet]) -> Sequence[Sheet]:
    """Of a big bracket, the parts that are being played or, once it is over, its closing rounds."""
    if len(sheets) <= SHEETS_ALWAYS_SHOWN:
        return sheets
    closing = [sheet for sheet in sheets if not sheet.is_a_part]
    return [sheet for sheet in sheets if sheet.is_in_play] or closing


def _in_groups(items: Sequence[Row], size: int) -> list[Sequence[Row]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _path_to_scan(event: Event, shows_room_code: bool) -> str:
    if shows_room_code:
        return reverse("room-link", args=[event.room_key])
    return reverse("event", args=[event.slug])
