"""Bringing a league's own fixture list and results in. The same sheet twice changes nothing."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from difflib import get_close_matches

from games.refusals import Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.names import spelling_key
from tournaments.leagues.book import read_book
from tournaments.leagues.changes import directing, record
from tournaments.leagues.models import League, LeagueFixture, Team
from tournaments.leagues.rearranging import move_fixture
from tournaments.leagues.rulings import enter_card
from tournaments.leagues.storing_cards import store
from tournaments.leagues.teams import add_team
from tournaments.leagues.wording import counted, day_in_words
from tournaments.ranking.team_cards import faults_in
from tournaments.sheets.leagues.reading import FixtureRow, FixtureSheet

REASON = "From an imported sheet"


@dataclass
class Imported:
    fixtures: int = 0
    results: int = 0
    slips: list[str] = field(default_factory=list)


def import_fixtures(
    *, league: League, actor: Actor, sheet: FixtureSheet, leave_out_slips: bool = False
) -> Imported:
    """Teams are added only while the league has no fixtures: later, a new name is a slip."""
    with directing(league, actor) as league:
        importer = _Importer(league, actor, Imported(slips=list(sheet.slips)))
        done = importer.bring_in(sheet.rows)
        if done.slips and not leave_out_slips:
            raise Invalid(" ".join(done.slips[:20]), code="slips", slips=done.slips)
        for slip in done.slips:
            record(league, actor, Note([f"Left out: {slip.removesuffix('.')}"]))
        importer.record_the_total()
    return done


class _Slip(Exception):
    """Its message finishes a sentence that begins with the row's number."""


class _Importer:
    def __init__(self, league: League, actor: Actor, done: Imported) -> None:
        self.league, self.actor, self.done = league, actor, done
        book = read_book(league)
        self.may_add_teams = not book.league_fixtures
        self.teams = {spelling_key(team.name): team for team in book.teams.values()}
        self.unmatched: dict[tuple[Team, ...], list[LeagueFixture]] = defaultdict(list)
        for fixture in book.league_fixtures:
            self.unmatched[tuple(fixture.teams)].append(fixture)
        self.meetings = Counter(frozenset(fixture.teams) for fixture in book.league_fixtures)
        self.with_new_fixtures: set[Team] = set()

    def bring_in(self, rows: list[FixtureRow]) -> Imported:
        """Rows that have a fixture's own date go first, so that no other row takes it."""
        known = {row: self._take_on_its_date(row) for row in rows}
        for row in rows:
            try:
                self._bring_in(row, known[row])
            except _Slip as slip:
                self.done.slips.append(f"Row {row.number}, {day_in_words(row.date)}: {slip}")
        return self.done

    def record_the_total(self) -> None:
        if self.done.fixtures or self.done.results:
            fixtures = counted(self.done.fixtures, "fixture")
            words = f"Imported {fixtures} and {counted(self.done.results, 'result')}"
            record(self.league, self.actor, Note([words]), tell=self.with_new_fixtures)

    def _bring_in(self, row: FixtureRow, fixture: LeagueFixture | None) -> None:
        self._check_card(row)
        home, away = self._team(row.home, row.division), self._team(row.away, row.division)
        if home.division_id != away.division_id:
            raise _Slip(f"{home.name} and {away.name} are in different divisions.")
        fixture = fixture or self._rearranged(row, home, away)
        if fixture:
            self._give_result(fixture, row, home)
            return
        fixture = self.league.fixtures.create(
            home=home, away=away, drawn_for=row.date, date=row.date
        )
        self.done.fixtures += 1
        self.with_new_fixtures |= {home, away}
        if row.card:
            fixture.cards = {}
            store(fixture, row.card.tidied(), by_secretary=True, is_imported=True)
            self.done.results += 1

    def _check_card(self, row: FixtureRow) -> None:
        if row.card and row.card.walkover is None:
            for fault in faults_in(row.card, self.league.rules, is_a_cup_tie=False, name_of=str):
                raise _Slip(fault)

    def _give_result(self, fixture: LeagueFixture, row: FixtureRow, home: Team) -> None:
        """A sheet can correct what a sheet said, but nothing that was decided on the site."""
        if fixture.home != home and not fixture.is_swapped:
            raise _Slip(
                f"that night's match is {fixture.title}. Swap it first, if that has changed."
            )
        card = row.card.turned_round() if row.card and fixture.home != home else row.card
        if card is None or any(
            each.without_names.has_the_score_of(card) for each in fixture.cards.values()
        ):
            return
        if fixture.is_void:
            raise _Slip(f"{fixture.title} is void, so it takes no result.")
        if not all(each.is_imported for each in fixture.cards.values()):
            raise _Slip(f"{fixture.title} has another result on the site. Correct it on its page.")
        enter_card(fixture=fixture, actor=self.actor, card=card, reason=REASON)
        fixture.stored_cards.update(is_imported=True)
        self.done.results += 1

    def _take_on_its_date(self, row: FixtureRow) -> LeagueFixture | None:
        """Whichever team is at home in it."""
        names = (row.home, row.away)
        teams = tuple(filter(None, (self.teams.get(spelling_key(name)) for name in names)))
        for theirs in (self.unmatched[teams], self.unmatched[teams[::-1]]):
            for fixture in theirs:
                if row.date in (fixture.date, fixture.drawn_for):
                    theirs.remove(fixture)
                    return fixture
        return None

    def _rearranged(self, row: FixtureRow, home: Team, away: Team) -> LeagueFixture | None:
        """The fixture that this row gives a new date. None if the row is a new fixture."""
        meet_enough = self.meetings[frozenset((home, away))] >= self.league.meetings
        unplayed = [fixture for fixture in self.unmatched[home, away] if not fixture.cards]
        if unplayed and (meet_enough or row.card):
            nearest = min(unplayed, key=lambda fixture: abs(fixture.order[0] - row.date))
            self.unmatched[home, away].remove(nearest)
            return move_fixture(fixture=nearest, actor=self.actor, day=row.date, reason=REASON)
        if meet_enough:
            raise _Slip(
                f"{home.name} and {away.name} already have all their fixtures, and none that is "
                f"still to be played is at {home.name}. Check the date, and who was at home."
            )
        return None

    def _team(self, name: str, division: str) -> Team:
        key = spelling_key(name)
        if key not in self.teams and self.may_add_teams:
            self.teams[key] = add_team(
                league=self.league, actor=self.actor, name=name, division=division
            )
        if key not in self.teams:
            alike = [self.teams[each].name for each in get_close_matches(key, self.teams, n=1)]
            way_on = f"The nearest is {alike[0]}." if alike else "Add the team first."
            raise _Slip(f"no team is called “{name}”. {way_on}")
        return self.teams[key]
