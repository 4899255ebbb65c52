"""Every printout: a page that fits both Letter and A4, or else a plain refusal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.draws.seating import seat_number
from tournaments.events import schedule
from tournaments.events.cards import every_card
from tournaments.events.models import Event, Stage
from tournaments.events.names import entry_names
from tournaments.events.rounds import round_in_play, round_progress
from tournaments.events.standings import standings
from tournaments.prizes.book import prize_book
from tournaments.prizes.pots import pot_sheets
from tournaments.prizes.report import final_report
from tournaments.publishing.bracket_picture import bracket_sheets
from tournaments.web.access import desk_page, event_page
from tournaments.web.addresses import phone_urls
from tournaments.web.choosing import chosen_round, chosen_stage
from tournaments.web.paper.crosstable import crosstable

USUAL_GAMES, FEWEST_BLANK_CARDS, MOST_LINES = 9, 4, 60
Context = dict[str, Any]


@dataclass(frozen=True)
class Printout:
    title: str
    about: str
    template: str
    context: Callable[[HttpRequest, Stage], Context]
    is_wide: bool = False


@require_safe
@desk_page
def print_list(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    context = {
        "event": event,
        "stage": chosen_stage(request, event),
        "printouts": PRINTOUTS,
        "files": {
            "standings": "Standings",
            "games": "Games",
            "prizes": "Prizes",
            "report": "Final report",
        },
    }
    return render(request, "paper/list.html", context)


@require_safe
@desk_page
def printout(request: HttpRequest, event: Event, actor: Actor, kind: str) -> HttpResponse:
    if kind not in PRINTOUTS:
        raise Http404
    return _render(request, event, PRINTOUTS[kind])


@require_safe
@event_page
def public_bracket(request: HttpRequest, event: Event) -> HttpResponse:
    return _render(request, event, PRINTOUTS["bracket"])


def _render(request: HttpRequest, event: Event, chosen: Printout) -> HttpResponse:
    stage = chosen_stage(request, event)
    context = {"event": event, "stage": stage, "printout": chosen, **chosen.context(request, stage)}
    return render(request, f"paper/{chosen.template}.html", context)


def _blank_cards(request: HttpRequest, stage: Stage) -> Context:
    entrants = stage.entrants.count()
    games = min(MOST_LINES, max(0, stage.games_each(entrants) or 0) or USUAL_GAMES)
    rows = [(None, number) for number in range(1, games + 1)]
    return {"cards": [(None, rows)] * max(FEWEST_BLANK_CARDS, entrants), "lines": games}


def _filled_cards(request: HttpRequest, stage: Stage) -> Context:
    _check_drawn(stage)
    _check_not_a_knockout(stage, "cards of seats and opponents")
    cards = every_card(stage, entry_names(stage.event))
    games = stage.games_each(len(cards)) or 0
    filled = []
    for card in cards:
        to_be_drawn = range(card.games + 1, games + 1) if stage.rounds else []
        rows = [*((row, row.number) for row in card.rows), *((None, game) for game in to_be_drawn)]
        filled.append((card, rows))
    return {
        "cards": filled,
        "lines": max((len(rows) for _, rows in filled), default=0),
        "sections": dict(stage.entrants.values_list("entry", "section")),
    }


def _table_signs(request: HttpRequest, stage: Stage) -> Context:
    event = stage.event
    urls = phone_urls(request, reverse("room-link", args=[event.room_key]))
    in_use = stage.fixtures.aggregate(count=Count("table", distinct=True))["count"]
    tables = event.boards or in_use or stage.entrants.count() // stage.rules.variant.sides
    if not tables:
        raise Conflict("Check the players in first, so that the number of tables is known.")
    numbers = range(event.first_table, event.first_table + tables)
    seats = [(table, seat_number(table, 0), seat_number(table, 1)) for table in numbers]
    return {"tables": seats, "url": urls[0] if urls else ""}


def _pairings(request: HttpRequest, stage: Stage) -> Context:
    _check_drawn(stage)
    names, rounds = entry_names(stage.event), round_progress(stage)
    shown = chosen_round(request, rounds, round_in_play(rounds))
    tables = schedule.tables_in_play(stage, shown, names)
    if not tables:
        raise Conflict("Nobody is seated just now.")
    return {
        "has_sections": stage.sections > 1,
        "rounds": rounds,
        "round": shown,
        "places": schedule.whereabouts(stage, tables, names),
    }


def _standings(request: HttpRequest, stage: Stage) -> Context:
    table = standings(stage)
    if not table.rows:
        raise Conflict("Nobody has checked in yet.")
    return {"standings": table}


def _crosstable(request: HttpRequest, stage: Stage) -> Context:
    _check_not_a_knockout(stage, "crosstable")
    if not stage.lines.exists():
        raise Conflict("A crosstable needs the games' scores, and none has been entered.")
    return {"bands": crosstable(standings(stage))}


def _bracket(request: HttpRequest, stage: Stage) -> Context:
    current = stage.event.current_stage
    if not current.is_bracket:
        raise Conflict("No knockout has been drawn in this event, so there is no bracket.")
    _check_drawn(current)
    return {"sheets": bracket_sheets(current, entry_names(stage.event))}


def _prizes(request: HttpRequest, stage: Stage) -> Context:
    book = prize_book(stage.event)
    if not book.purse.pk:
        raise Conflict("This event has no money in it. Set its entry fee under Prizes.")
    return {"book": book, "pots": pot_sheets(stage.event)}


def _report(request: HttpRequest, stage: Stage) -> Context:
    report = final_report(stage.event)
    if not report.book.cards.started:
        raise Conflict("There are no results to report yet.")
    return {"report": report, "book": report.book}


def _check_drawn(stage: Stage) -> None:
    if not stage.is_drawn:
        raise Conflict("The seats have not been drawn.")


def _check_not_a_knockout(stage: Stage, what: str) -> None:
    if stage.is_bracket:
        raise Conflict(f"A knockout has no {what}. Print the bracket instead.")


PRINTOUTS = {
    "cards": Printout("Scorecards", "With seats and opponents", "cards", _filled_cards),
    "blank-cards": Printout("Blank scorecards", "One for each player", "cards", _blank_cards),
    "signs": Printout("Table signs", "With the room's code", "signs", _table_signs),
    "pairings": Printout("Who plays where", "One round, by name", "pairings", _pairings),
    "standings": Printout("Standings", "As they are now", "standings", _standings),
    "crosstable": Printout("Crosstable", "Every game's spread", "crosstable", _crosstable, True),
    "bracket": Printout("Bracket", "The knockout", "bracket", _bracket, True),
    "prizes": Printout("Prize sheet", "With room to sign", "prizes", _prizes),
    "report": Printout(
        "Final report", "Numbers, cards, rating points and prizes", "report", _report
    ),
}
