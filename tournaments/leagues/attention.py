"""What is waiting on someone: for the secretary's page, the captains' and their reminders."""

from datetime import date, timedelta
from typing import NamedTuple

from tournaments.leagues.book import LeagueBook
from tournaments.leagues.models import LeagueFixture, Status, Team

LATE_AFTER = timedelta(days=2)


class Attention(NamedTuple):
    disputed: list[LeagueFixture]
    overdue: list[LeagueFixture]
    unconfirmed: list[LeagueFixture]
    postponed: list[LeagueFixture]
    """Those that are overdue on their new date are not here too."""
    need_a_walkover: list[LeagueFixture]


def attention(book: LeagueBook, today: date) -> Attention:
    found = Attention([], [], [], [], [])
    for fixture in book.fixtures:
        if fixture.status == Status.DISPUTED:
            found.disputed.append(fixture)
        elif fixture.status == Status.REPORTED:
            found.unconfirmed.append(fixture)
        elif fixture.status == Status.OPEN and any(team.has_withdrawn for team in fixture.teams):
            found.need_a_walkover.append(fixture)
        elif is_overdue(fixture, today):
            found.overdue.append(fixture)
        elif fixture.is_postponed:
            found.postponed.append(fixture)
    return found


def is_overdue(fixture: LeagueFixture, today: date) -> bool:
    is_past = fixture.date is not None and fixture.date < today
    return is_past and fixture.has_both_teams and fixture.status == Status.OPEN


def late_teams(fixture: LeagueFixture, today: date) -> list[Team]:
    """Those who owe a card, or an answer to one."""
    is_late = fixture.date is not None and today - fixture.date >= LATE_AFTER
    is_waiting = fixture.has_both_teams and fixture.status in (Status.OPEN, Status.REPORTED)
    if not (is_late and is_waiting) or any(team.has_withdrawn for team in fixture.teams):
        return []
    return [team for team in fixture.teams if team.id not in fixture.cards]


def at_hand(fixtures: list[LeagueFixture], today: date) -> list[LeagueFixture]:
    """A team's matches that its captain may want now. Tonight's is first, then the latest.

    They are the last that was played, any that is unsettled, and the next.
    """
    live = [each for each in fixtures if each.has_both_teams and not each.is_void]
    begun = [each for each in live if each.cards or (each.date and each.date <= today)]
    unsettled = [each for each in begun if each.status != Status.CONFIRMED]
    unsettled.sort(key=lambda each: (each.date == today, each.order), reverse=True)
    latest = [each for each in begun[-1:] if each not in unsettled]
    following = [each for each in live if each.date and each not in begun][:1]
    was_just_played = latest and today - latest[0].order[0] < LATE_AFTER
    return unsettled + (latest + following if was_just_played else following + latest)
