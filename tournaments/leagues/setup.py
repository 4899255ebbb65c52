"""Starting a league, changing its rules, and deleting it."""

from collections.abc import Iterable
from datetime import date, time
from itertools import count
from typing import Any, TypedDict, Unpack

from django.utils.text import slugify

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import directing_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club
from tournaments.clubs.names import checked_name
from tournaments.leagues.changes import directing, record
from tournaments.leagues.models import League, StoredCard, Team
from tournaments.leagues.wording import counted, terms_in_words
from tournaments.ranking.league_rules import HOME, LeagueRules, Points, TableRule

MOST_TABLES, MOST_LEGS, MOST_MEETINGS, MOST_POINTS = 20, 25, 4, 100
FIRST_YEAR, LAST_YEAR = 1900, 2199


class Terms(TypedDict, total=False):
    name: str
    starts_on: date
    starts_at: time | None
    weeks_apart: int
    blank_weeks: list[str]
    meetings: int
    card: list[dict[str, Any]]
    points: dict[str, float]
    won_on: str
    tie_breaks: list[str]
    walkover_legs: list[int] | None
    walkover_tables: list[int] | None
    may_play_twice: bool
    minimum_appearances: int
    needs_half_the_matches: bool
    promoted: int


def create_league(*, club: Club, actor: Actor, **terms: Unpack[Terms]) -> League:
    with directing_club(club.id, actor) as club:
        league = League(club=club, **terms)
        _tidy_and_check(league)
        league.slug = _free_slug(league.name)
        league.save()
        record(
            league, actor, Note(["Set up the league"], after=[". ".join(terms_in_words(league))])
        )
    return league


def change_league(*, league: League, actor: Actor, **terms: Unpack[Terms]) -> League:
    """The table follows at once. Dates apply to the next fixture list that is made."""
    with directing(league, actor) as before:
        league = before.club.leagues.get(pk=before.pk)
        for name, value in terms.items():
            setattr(league, name, value)
        _tidy_and_check(league)
        _check_cards_still_read(before.rules, league)
        league.save()
        was, now = terms_in_words(before), terms_in_words(league)
        if was != now:
            note = Note(["Changed the league's rules"], _only_in(was, now), _only_in(now, was))
            record(league, actor, note, tell=_teams_to_tell(before, league))
    return league


def delete_league(*, league: League, actor: Actor) -> None:
    with directing(league, actor) as league:
        cards = StoredCard.objects.filter(fixture__league=league).values("fixture").distinct()
        lost = f"{counted(league.teams.count(), 'team')} and {counted(cards.count(), 'result')}"
        record(league, actor, Note([f"Deleted {league.name} for good, with its {lost}"]))
        League.objects.filter(pk=league.pk).delete()


def check_day(day: date | None, field: str) -> None:
    if day and not FIRST_YEAR <= day.year <= LAST_YEAR:
        raise Invalid(f"The year {day.year} cannot be right. Write all four figures.", field=field)


def check_halves(points: float, field: str) -> None:
    if not 0 <= points <= MOST_POINTS or points % 0.5:
        raise Invalid(f"Points go in halves, from 0 to {MOST_POINTS}.", field=field)


def _only_in(terms: list[str], others: list[str]) -> list[str]:
    return [". ".join(term for term in terms if term not in others)]


def _teams_to_tell(before: League, league: League) -> Iterable[Team]:
    affects_them = (before.rules, before.starts_at) != (league.rules, league.starts_at)
    return league.teams.all() if affects_them and league.fixtures.exists() else []


def _tidy_and_check(league: League) -> None:
    league.name = checked_name(league.name)
    league.card = [TableRule(**table)._asdict() for table in league.card]
    league.points = {name: float(league.points.get(name, 0)) for name in Points._fields}
    league.tie_breaks = list(dict.fromkeys(league.tie_breaks))
    league.blank_weeks = sorted(set(league.blank_weeks))
    check_day(league.starts_on, "starts_on")
    for points in league.points.values():
        check_halves(points, "points")
    if not any(league.points.values()):
        raise Invalid("Nothing earns a point. Give some for a win, at least.", field="points")
    _check_card(league.rules)
    _check_walkover(league.rules)


def _check_card(rules: LeagueRules) -> None:
    if not 1 <= len(rules.card) <= MOST_TABLES:
        raise Invalid(f"A card has from 1 to {MOST_TABLES} tables.", field="card")
    if any(table.best_of and table.legs % 2 == 0 for table in rules.card):
        raise Invalid("“Best of” needs an odd number of legs.", field="card")


def _check_walkover(rules: LeagueRules) -> None:
    walkover = rules.walkover_to(HOME)
    limits = {"legs": sum(table.legs for table in rules.card), "tables": len(rules.card)}
    for (what, most), (won, lost) in zip(limits.items(), walkover[:2], strict=True):
        if won < lost or won + lost > most:
            raise Invalid(
                f"A walkover gives the winner's {what} first, out of {most} at most.",
                field=f"walkover_{what}",
            )


def _check_cards_still_read(before: LeagueRules, league: League) -> None:
    played = StoredCard.objects.filter(fixture__league=league, walkover=None)
    if league.rules.card != before.card and played.exists():
        raise Conflict(
            "Cards have been sent, so the tables on a card can be changed only for next season.",
            code="cards_sent",
            field="card",
        )
    bare = played.filter(legs__isnull=False).first() if league.rules.tables_count else None
    if bare:
        raise Conflict(
            f"Tables would count, but the card of {bare.fixture.title} has only its total. "
            "Add its tables first.",
            code="cards_sent",
        )
    if league.rules.won_on != before.won_on and played.exclude(fixture__cup=None).exists():
        raise Conflict(
            "Cup ties have been played, so what wins a match can be changed only for next season.",
            code="cards_sent",
            field="won_on",
        )


def _free_slug(name: str) -> str:
    stem = slugify(name.replace("–", "-").replace("/", "-"))[:60].strip("-") or "league"
    taken = set(League.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    slugs = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(slug for slug in slugs if slug not in taken)
