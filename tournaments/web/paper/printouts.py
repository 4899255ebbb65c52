"""Every printout: a page that fits both Letter and A4, or else a plain refusal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.draws.seating import seat_number
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event, Stage
from tournaments.events.play import schedule
from tournaments.events.play.rounds import round_progress, round_to_show
from tournaments.events.standings.cards import CardRow, FullCard, every_card
from tournaments.events.standings.table import standings
from tournaments.prizes.report import final_report
from tournaments.publishing import printout_checks as checks
from tournaments.publishing.bracket_picture import bracket_sheets
from tournaments.ranking.figures import FIGURES, figures_to_type
from tournaments.web.access import desk_page, event_page
from tournaments.web.addresses import phone_url
from tournaments.web.choosing import chosen_round, chosen_stage
from tournaments.web.money.prizes import prize_sheet
from tournaments.web.paper.crosstable import crosstable
from tournaments.web.seen import shows_the_draw

USUAL_GAMES, FEWEST_BLANK_CARDS, MOST_LINES = 9, 4, 60
TOTALS = {name: figure.label for name, figure in FIGURES.items()}
TOTALS |= {"points": "Game points", "pegged": "Total pegged"}

Context = dict[str, Any]


@dataclass(frozen=True)
class Printout:
    title: str
    about: str
    template: str
    context: Callable[[HttpRequest, Stage], Context]
    check: Callable[[Stage], None] = lambda stage: None
    """Refuses, with the reason, unless there is something to print."""
    is_wide: bool = False
    shows_seats: bool = False

    def why_not(self, stage: Stage) -> str:
        try:
            self.check(stage)
        except Conflict as refusal:
            return refusal.detail
        return ""


@require_safe
@desk_page
def print_list(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    stage = chosen_stage(request, event)
    context = {
        "event": event,
        "stage": stage,
        "printouts": [(kind, each, each.why_not(stage)) for kind, each in PRINTOUTS.items()],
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
    chosen.check(stage)
    if chosen.shows_seats:
        shows_the_draw(request, event.current_stage)
    context = {"event": event, "stage": stage, "printout": chosen, **chosen.context(request, stage)}
    return render(request, f"paper/{chosen.template}.html", context)


def _blank_cards(request: HttpRequest, stage: Stage) -> Context:
    entrants = stage.entrants.count()
    games = min(MOST_LINES, max(0, stage.games_each(entrants) or 0) or USUAL_GAMES)
    rows = [(None, number) for number in range(1, games + 1)]
    return {
        "cards": [(None, rows)] * max(FEWEST_BLANK_CARDS, entrants),
        **_card_size(request, games),
        **_card_words(stage),
    }


def _filled_cards(request: HttpRequest, stage: Stage) -> Context:
    cards = every_card(stage, entry_names(stage.event))
    games = stage.games_each(len(cards)) or 0
    has_more_to_draw = stage.played_as.draws_round_by_round
    filled = []
    for card in cards:
        to_be_drawn = range(card.games + 1, games + 1) if has_more_to_draw else []
        rows = [*((row, row.number) for row in card.rows), *((None, game) for game in to_be_drawn)]
        filled.append((card, rows))
    return {
        "cards": filled,
        **_card_size(request, max(map(_height_in_lines, filled), default=0)),
        **_card_words(stage),
        "sections": dict(stage.entrants.values_list("entry", "section")),
    }


def _height_in_lines(card: tuple[FullCard, list[tuple[CardRow | None, int | None]]]) -> int:
    """A game with a partner has three names to fit."""
    return sum(2 if row and row.partner else 1 for row, _ in card[1])


def _card_words(stage: Stage) -> Context:
    totals = [TOTALS[name] for name in figures_to_type(stage.tie_breaks)]
    return {
        "totals": totals,
        "has_partners": stage.fixtures.filter(slots__is_partner=True).exists(),
    }


def _card_size(request: HttpRequest, lines: int) -> Context:
    """Four to a page, two, or one that runs on. Large print has a page to itself."""
    is_large = "large" in request.GET
    runs_on = lines > (12 if is_large else 24)
    sizes = {"large": is_large, "long": lines > 10, "longest": runs_on}
    classes = " ".join(size for size, applies in sizes.items() if applies)
    return {"is_large": is_large, "runs_on": runs_on, "size": classes}


def _table_signs(request: HttpRequest, stage: Stage) -> Context:
    event = stage.event
    url = phone_url(request, reverse("room-link", args=[event.room_key]))
    numbers = range(event.first_table, event.first_table + checks.table_count(stage))
    seats = [(table, seat_number(table, 0), seat_number(table, 1)) for table in numbers]
    return {"tables": seats, "url": url}


def _pairings(request: HttpRequest, stage: Stage) -> Context:
    names, rounds = entry_names(stage.event), round_progress(stage)
    shown = chosen_round(request, rounds, round_to_show(stage, rounds))
    tables = schedule.tables_in_play(stage, shown, names)
    return {
        "has_sections": stage.sections > 1,
        "rounds": rounds,
        "round": shown,
        "places": schedule.whereabouts(stage, tables, names),
    }


def _standings(request: HttpRequest, stage: Stage) -> Context:
    return {"standings": standings(stage)}


def _crosstable(request: HttpRequest, stage: Stage) -> Context:
    return {"bands": crosstable(standings(stage))}


def _bracket(request: HttpRequest, stage: Stage) -> Context:
    return {"sheets": bracket_sheets(stage.event.current_stage, entry_names(stage.event))}


def _prizes(request: HttpRequest, stage: Stage) -> Context:
    return prize_sheet(stage.event)


def _report(request: HttpRequest, stage: Stage) -> Context:
    report = final_report(stage.event)
    return {"report": report, "book": report.book}


PRINTOUTS = {
    "cards": Printout(
        "Scorecards",
        "With seats and opponents",
        "cards",
        _filled_cards,
        checks.has_cards,
        shows_seats=True,
    ),
    "blank-cards": Printout("Blank scorecards", "One for each player", "cards", _blank_cards),
    "signs": Printout(
        "Table signs", "With the room's code", "signs", _table_signs, checks.has_tables
    ),
    "pairings": Printout(
        "Who plays where",
        "One round, by name",
        "pairings",
        _pairings,
        checks.has_seats,
        shows_seats=True,
    ),
    "standings": Printout(
        "Standings", "As they are now", "standings", _standings, checks.has_players
    ),
    "crosstable": Printout(
        "Crosstable",
        "Every game's spread",
        "crosstable",
        _crosstable,
        checks.has_game_scores,
        is_wide=True,
    ),
    "bracket": Printout(
        "Bracket",
        "The knockout",
        "bracket",
        _bracket,
        checks.has_a_bracket,
        is_wide=True,
        shows_seats=True,
    ),
    "prizes": Printout("Prize sheet", "With room to sign", "prizes", _prizes, checks.has_money),
    "report": Printout(
        "Final report",
        "Numbers, cards, points earned and prizes",
        "report",
        _report,
        checks.has_something_to_report,
    ),
}
