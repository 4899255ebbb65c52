"""Changes to single fixtures: their dates, and who is at home."""

from datetime import date

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.leagues.changes import directing, directing_fixture, record
from tournaments.leagues.models import League, LeagueFixture, Status
from tournaments.leagues.setup import check_day
from tournaments.leagues.storing_cards import turn_cards_round
from tournaments.leagues.wording import day_in_words, fixture_in_words


def move_fixture(
    *, fixture: LeagueFixture, actor: Actor, day: date | None, reason: str = ""
) -> LeagueFixture:
    """With no day, it is postponed until one is agreed."""
    with directing_fixture(fixture, actor) as fixture:
        check_day(day, "date")
        if day is None and fixture.cards:
            raise Conflict(
                "It has a card, so it needs the date on which it was played.", field="date"
            )
        if day != fixture.date:
            words = f"{fixture_in_words(fixture)} is moved to {day_in_words(day)}"
            fixture.date = day
            fixture.save(update_fields=["date"])
            record(fixture.league, actor, Note([words], why=reason), tell=fixture.teams)
    return fixture


def move_night(
    *, league: League, actor: Actor, night: date, day: date | None, reason: str = ""
) -> None:
    """Every match of that night that has no card, as after snow."""
    with directing(league, actor) as league:
        unplayed = [
            each for each in league.fixtures.filter(date=night) if each.status == Status.OPEN
        ]
        if not unplayed:
            raise Conflict(f"Nothing is left to play on {day_in_words(night)}.", field="night")
        for fixture in unplayed:
            move_fixture(fixture=fixture, actor=actor, day=day, reason=reason)


def swap_home_and_away(
    *, fixture: LeagueFixture, actor: Actor, with_return: bool = False, reason: str = ""
) -> LeagueFixture:
    """Any card is turned round with it, so each team keeps its own legs."""
    with directing_fixture(fixture, actor) as fixture:
        back = return_match(fixture) if with_return else None
        for each in filter(None, (fixture, back)):
            _swap(each, actor, reason)
    return fixture


def return_match(fixture: LeagueFixture) -> LeagueFixture | None:
    """The next that has these teams the other way round, and is still to be played."""
    reverse = fixture.league.fixtures.filter(cup=None, home=fixture.away_id, away=fixture.home_id)
    return None if fixture.cup_id else reverse.filter(stored_cards=None).first()


def add_fixture(
    *, league: League, actor: Actor, home_id: int, away_id: int, day: date
) -> LeagueFixture:
    with directing(league, actor) as league:
        check_day(day, "date")
        teams = league.teams.in_bulk([home_id, away_id])
        if len(teams) < 2:
            raise Invalid("Choose two different teams of this league.", field="away")
        home, away = teams[home_id], teams[away_id]
        if home.division_id != away.division_id:
            raise Invalid(f"{home.name} and {away.name} are in different divisions.", field="away")
        fixture = league.fixtures.create(home=home, away=away, drawn_for=day, date=day)
        note = Note([f"Added {fixture.title}, on {day_in_words(day)}"])
        record(league, actor, note, tell=fixture.teams)
    return fixture


def remove_fixture(*, fixture: LeagueFixture, actor: Actor) -> None:
    with directing_fixture(fixture, actor) as fixture:
        if fixture.cup_id:
            raise Conflict("A cup tie needs a winner. Give a walkover instead.")
        if fixture.cards:
            raise Conflict("It has a card. Clear its result first, or declare it void.")
        note = Note([f"Removed {fixture_in_words(fixture)} from the fixture list"])
        record(fixture.league, actor, note, tell=fixture.teams)
        fixture.delete()


def _swap(fixture: LeagueFixture, actor: Actor, reason: str) -> None:
    before = fixture_in_words(fixture)
    fixture.home, fixture.away = fixture.away, fixture.home
    fixture.is_swapped = not fixture.is_swapped
    fixture.save(update_fields=["home", "away", "is_swapped"])
    turn_cards_round(fixture)
    venue = f", at {fixture.home.venue}" if fixture.home and fixture.home.venue else ""
    note = Note([f"{before} is now {fixture.title}{venue}"], why=reason)
    record(fixture.league, actor, note, tell=fixture.teams)
