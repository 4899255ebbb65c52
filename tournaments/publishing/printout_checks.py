"""What each printout needs. The list of printouts offers only those that have it."""

from django.db.models import Count

from games.refusals import Conflict
from tournaments.events.models import Stage
from tournaments.prizes.changes import purse_of


def has_cards(stage: Stage) -> None:
    _has_drawn_opponents(stage)
    _is_not_a_knockout(stage, "cards of seats and opponents")


def has_tables(stage: Stage) -> None:
    if not table_count(stage):
        raise Conflict("Check the players in first, so that the number of tables is known.")


def has_seats(stage: Stage) -> None:
    _has_drawn_opponents(stage)
    in_rounds = stage.played_as.plays_in_rounds
    seated = stage.fixtures.without_byes() if in_rounds else stage.fixtures.ready()
    if not seated.exists():
        raise Conflict("Nobody is seated just now.")


def has_players(stage: Stage) -> None:
    if not stage.entrants.exists():
        raise Conflict("Nobody has checked in yet.")


def has_game_scores(stage: Stage) -> None:
    _is_not_a_knockout(stage, "crosstable")
    if not stage.lines.exists():
        raise Conflict("A crosstable needs the games' scores, and none has been entered.")


def has_a_bracket(stage: Stage) -> None:
    current = stage.event.current_stage
    if not current.is_bracket:
        raise Conflict("No knockout has been drawn in this event, so there is no bracket.")
    _is_drawn(current)


def has_money(stage: Stage) -> None:
    if purse_of(stage.event) is None:
        raise Conflict("This event has no money in it. Set its entry fee under Prizes.")


def has_something_to_report(stage: Stage) -> None:
    first = stage.event.first_stage
    if not (first.totals.exists() or first.lines.filter(counts=True).exists()):
        raise Conflict("There are no results to report yet.")


def table_count(stage: Stage) -> int:
    in_use = stage.fixtures.aggregate(count=Count("table", distinct=True))["count"]
    field_size = stage.entrants.count()
    needed = min(stage.played_as.tables_for(field_size), field_size // stage.rules.variant.sides)
    return stage.event.boards or in_use or needed


def _has_drawn_opponents(stage: Stage) -> None:
    if not stage.played_as.draws_opponents:
        raise Conflict("Players find their own opponents here. Print blank scorecards instead.")
    _is_drawn(stage)


def _is_drawn(stage: Stage) -> None:
    if not stage.is_drawn:
        raise Conflict("The seats have not been drawn.")


def _is_not_a_knockout(stage: Stage, what: str) -> None:
    if not stage.played_as.ranks_by_cards:
        raise Conflict(f"A knockout has no {what}. Print the bracket instead.")
