"""A preview of a change to a league, and the contract that it makes.

As with an event, the change is made and rolled back, and is kept only if it does the same again.
"""

from collections.abc import Callable, Iterator
from typing import TypeVar

from django.db import transaction
from django.utils.crypto import salted_hmac

from games.refusals import Conflict
from tournaments.clubs import history
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import History
from tournaments.events.previews.consequences import Preview, shortened
from tournaments.leagues.book import LeagueBook, read_book
from tournaments.leagues.changes import directing
from tournaments.leagues.clashes import clashes
from tournaments.leagues.models import League
from tournaments.ranking.league_rules import in_halves

Outcome = TypeVar("Outcome")


@transaction.atomic
def preview(league: League, actor: Actor, change: Callable[[], object]) -> Preview:
    _, shown = _try(league, actor, change)
    transaction.set_rollback(True)
    return shown


@transaction.atomic
def confirm(league: League, actor: Actor, change: Callable[[], Outcome], plan: str) -> Outcome:
    outcome, now = _try(league, actor, change)
    if now.plan != plan:
        raise Conflict(
            "Things have changed since that preview, so nothing was done.",
            code="plan_changed",
            consequences=now.consequences,
            plan=now.plan,
        )
    return outcome


def _try(league: League, actor: Actor, change: Callable[[], Outcome]) -> tuple[Outcome, Preview]:
    with directing(league, actor) as league:
        rows = History.objects.filter(league_id=league.id).select_related("user")
        latest, before = rows.values_list("id", flat=True).first() or 0, read_book(league)
        outcome = change()
        items = history.read(rows.filter(id__gt=latest).reverse(), league.club_id)
        still_there = League.objects.filter(pk=league.pk).first()
        after = read_book(still_there) if still_there else before
    recorded = [item.sentence + (f" Reason: {item.why}" if item.why else "") for item in items]
    known = set(clashes(before))
    warnings = [f"Take care: {each}" for each in clashes(after) if each not in known]
    parts = [warnings, recorded, list(_points_that_change(before, after))]
    seal = salted_hmac("league plan", ascii([league.id, parts]), algorithm="sha256")
    shown = [sentence for part in parts for sentence in shortened(part)]
    return outcome, Preview(shown, seal.hexdigest()[:32])


def _points_that_change(before: LeagueBook, after: LeagueBook) -> Iterator[str]:
    had = {row.team.id: row.tally.points for row in before.every_row()}
    for team, tally in after.every_row():
        if tally.points != (was := had.get(team.id, tally.points)):
            yield f"{team.name}: points go from {in_halves(was)} to {in_halves(tally.points)}."
