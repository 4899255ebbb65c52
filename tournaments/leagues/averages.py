"""Players' and pairs' averages: legs won for each table played.

Cup ties, void matches and tables won or lost through a missing player are left out.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import NamedTuple

from tournaments.clubs.names import sort_key
from tournaments.leagues.book import LeagueBook
from tournaments.leagues.models import Appearance, BigHand, LeagueFixture, StoredCard, Team


@dataclass
class Average:
    players: tuple[int, ...]
    name: str
    team: Team
    """The last that they played for."""
    matches: set[int] = field(default_factory=set)
    tables: int = 0
    legs_won: int = 0
    legs_lost: int = 0
    rank: int | None = None
    """In their team's division. None if they have not played enough."""

    @property
    def appearances(self) -> int:
        return len(self.matches)

    @property
    def exact(self) -> Fraction:
        return Fraction(self.legs_won, self.tables)

    @property
    def average(self) -> Decimal:
        return (Decimal(self.legs_won) / self.tables).quantize(Decimal("0.01"), ROUND_HALF_UP)


class Averages(NamedTuple):
    players: list[Average]
    pairs: list[Average]


class HandHeld(NamedTuple):
    date: date
    points: int
    player: int
    name: str
    team: Team


class _TablePlayed(NamedTuple):
    fixture: LeagueFixture
    team: Team
    players: tuple[int, ...]
    legs: tuple[int, int]
    """Won and lost."""


def averages(book: LeagueBook, labels: Mapping[int, str]) -> Averages:
    found: dict[tuple[int, ...], Average] = {}
    for fixture, team, players, (won, lost) in _tables_played(book):
        for who in {players, *((player,) for player in players)}:
            if who not in found:
                found[who] = Average(who, " & ".join(sorted(labels[each] for each in who)), team)
            line = found[who]
            line.team = team
            line.matches.add(fixture.id)
            line.tables += 1
            line.legs_won += won
            line.legs_lost += lost
    alone = [line for line in found.values() if len(line.players) == 1]
    together = [line for line in found.values() if len(line.players) > 1]
    return Averages(_ranked(alone, book), _ranked(together, book))


def big_hands(book: LeagueBook, labels: Mapping[int, str]) -> list[HandHeld]:
    """In the league or a cup, newest first. A hand that was held stands if its match is voided."""
    fixtures = {card.id: each for each in book.fixtures if (card := each.result or each.settled)}
    hands = [
        HandHeld(
            each.order[0],
            hand.points,
            hand.player_id,
            labels[hand.player_id],
            each.teams[hand.side],
        )
        for hand in BigHand.objects.filter(card__fixture__league=book.league).order_by("id")
        if (each := fixtures.get(hand.card_id))
    ]
    return sorted(hands, key=lambda hand: hand.date, reverse=True)


def _tables_played(book: LeagueBook) -> Iterator[_TablePlayed]:
    seated: dict[int, dict[tuple[int, int], set[int]]] = defaultdict(lambda: defaultdict(set))
    rows = Appearance.objects.filter(card__fixture__league=book.league)
    for card_id, table, side, player in rows.values_list("card", "table", "side", "player"):
        seated[card_id][table, side].add(player)
    for fixture in book.league_fixtures:
        if card := fixture.result:
            yield from _tables_on(fixture, card, seated[card.id])


def _tables_on(
    fixture: LeagueFixture, card: StoredCard, seated: Mapping[tuple[int, int], set[int]]
) -> Iterator[_TablePlayed]:
    teams, by_default = fixture.teams, {table for _, table in card.missing}
    for (table, side), players in seated.items():
        if table not in by_default:
            legs = card.tables[table][side], card.tables[table][1 - side]
            yield _TablePlayed(fixture, teams[side], tuple(sorted(players)), legs)


def _ranked(lines: list[Average], book: LeagueBook) -> list[Average]:
    """Those who qualify come first. A walkover is no match that anyone could have played in."""
    league = book.league
    played = [each for each in book.league_fixtures if each.result and each.result.walkover is None]
    matches_of = Counter(team.id for fixture in played for team in fixture.teams)
    above: dict[int, list[Average]] = defaultdict(list)
    lines.sort(key=lambda line: (-line.legs_won / line.tables, -line.tables, sort_key(line.name)))
    for line in lines:
        lacks_half = 2 * line.appearances < matches_of[line.team.id]
        if line.appearances < league.minimum_appearances:
            continue
        if league.needs_half_the_matches and lacks_half:
            continue
        others = above[line.team.division_id]
        is_level = others and others[-1].exact == line.exact
        line.rank = others[-1].rank if is_level else len(others) + 1
        others.append(line)
    return sorted(lines, key=lambda line: line.rank is None)
