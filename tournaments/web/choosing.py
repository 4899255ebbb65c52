"""Choosing which stage, round or division a page shows."""

from collections.abc import Iterable, Sequence

from django.http import HttpRequest

from tournaments.events.models import Event, Stage
from tournaments.events.play.rounds import RoundProgress
from tournaments.leagues.models import Division
from tournaments.seasons.models import Quarter, Season


def chosen_stage(request: HttpRequest, event: Event) -> Stage:
    """The stage in the address if it has been reached, or else the current one."""
    return chosen_among(request, event.reached_stages)


def chosen_among(request: HttpRequest, reached: Sequence[Stage]) -> Stage:
    by_number = {str(stage.number): stage for stage in reached}
    return by_number.get(request.GET.get("stage", ""), reached[-1])


def chosen_round(
    request: HttpRequest, rounds: Sequence[RoundProgress], usual: RoundProgress | None
) -> RoundProgress | None:
    """The round in the address, or else the usual one, or else the last."""
    by_number = {str(round_.number): round_ for round_ in rounds}
    last = rounds[-1] if rounds else None
    return by_number.get(request.GET.get("round", "")) or usual or last


def chosen_quarter(request: HttpRequest, season: Season) -> Quarter | None:
    """None is the whole season."""
    asked_for = request.GET.get("quarter")
    quarters = season.quarters if asked_for else []
    return next((each for each in quarters if str(each.number) == asked_for), None)


def chosen_division(request: HttpRequest, divisions: Iterable[Division]) -> Division | None:
    asked_for = request.GET.get("division")
    return next((each for each in divisions if str(each.id) == asked_for), None)
