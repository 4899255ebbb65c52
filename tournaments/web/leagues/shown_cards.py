"""A stored card, as a page shows it."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from tournaments.clubs.names import with_initials
from tournaments.leagues.models import LeagueFixture, StoredCard
from tournaments.ranking.league_rules import AWAY, HOME, SIDES, Pair, Score
from tournaments.ranking.team_cards import Lineup


class ShownTable(NamedTuple):
    home: list[str]
    legs: Pair
    away: list[str]


class ShownCard(NamedTuple):
    stored: StoredCard
    whose: str
    """The team's name, or nothing once it is settled."""
    score: Score | None
    points: list[Decimal]
    tables: list[ShownTable]
    remarks: list[str]
    note: str


def shown_card(
    fixture: LeagueFixture, stored: StoredCard | None, labels: Mapping[int, str]
) -> ShownCard | None:
    if stored is None:
        return None
    card, rules = stored.whole, fixture.league.rules
    score = card.score(rules) if card.has_a_score else None
    home, away = card.lineups[HOME], card.lineups[AWAY]
    earns_points = not (fixture.cup_id or fixture.is_void)
    return ShownCard(
        stored=stored,
        whose=next((team.name for team in fixture.teams if team.id == stored.team_id), ""),
        score=score,
        points=[rules.points_for(score, side) for side in SIDES if score and earns_points],
        tables=[
            ShownTable(_names(home, position, labels), legs, _names(away, position, labels))
            for position, legs in enumerate(card.tables)
        ],
        remarks=_remarks(fixture, stored, labels),
        note=with_initials(stored.note, fixture.league.club_id) if stored.note else "",
    )


def _names(lineup: Lineup, table: int, labels: Mapping[int, str]) -> list[str]:
    names = sorted(labels[int(who)] for who in lineup.at(table))
    return [*names, "A player short"] if table in lineup.missing else names


def _remarks(fixture: LeagueFixture, stored: StoredCard, labels: Mapping[int, str]) -> list[str]:
    card, remarks = stored.whole, []
    if card.walkover is not None:
        remarks.append(f"A walkover to {fixture.teams[card.walkover].name}.")
    if card.decider is not None:
        remarks.append(f"{fixture.teams[card.decider].name} won the decider.")
    for lineup in card.lineups:
        remarks += [f"{labels[int(who)]} had a {points} hand." for who, points in lineup.hands]
    return remarks
