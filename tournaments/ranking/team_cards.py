"""A team match's card: its score, whether it can be right, and whether two of them agree."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from tournaments.ranking.league_rules import (
    AWAY,
    HOME,
    ON_TABLES,
    SIDES,
    LeagueRules,
    Pair,
    Score,
    side_ahead,
    turned,
    written,
)

BIG_HANDS = (28, 29)
MOST_BIG_HANDS = 4
"""On one card."""

Who = int | str
"""A player's id, or the name of someone who is being signed on this card."""
Seat = tuple[int, Who]
"""A table's position, and someone who played at it."""


@dataclass(frozen=True)
class Lineup:
    """What a card says of one side's players."""

    seats: frozenset[Seat] = frozenset()
    missing: frozenset[int] = frozenset()
    """The tables that it could not fill."""
    hands: tuple[tuple[Who, int], ...] = ()
    """Each 28 and 29, and who held it."""

    def __bool__(self) -> bool:
        return bool(self.seats or self.missing or self.hands)

    @property
    def players(self) -> set[Who]:
        return {who for _, who in self.seats} | {who for who, _ in self.hands}

    def at(self, table: int) -> list[Who]:
        return sorted((who for position, who in self.seats if position == table), key=str)

    @property
    def tables(self) -> set[int]:
        """Those that it says anything of."""
        return {position for position, _ in self.seats} | self.missing

    def only_at(self, tables: set[int]) -> "Lineup":
        seats = frozenset(seat for seat in self.seats if seat[0] in tables)
        return Lineup(seats, self.missing & tables)

    def joined_with(self, other: "Lineup") -> "Lineup":
        hands = Counter(self.hands) | Counter(other.hands)
        seats, missing = self.seats | other.seats, self.missing | other.missing
        return Lineup(seats, missing, tuple(sorted(hands.elements())))

    def contradicts(self, other: "Lineup") -> bool:
        at_each_table = ((self.only_at({at}), other.only_at({at})) for at in self.tables)
        return not all(own.includes(its) or its.includes(own) for own, its in at_each_table)

    def includes(self, other: "Lineup") -> bool:
        has_its_hands = Counter(other.hands) <= Counter(self.hands)
        return other.seats <= self.seats and other.missing <= self.missing and has_its_hands


@dataclass(frozen=True)
class TeamCard:
    tables: tuple[Pair, ...] = ()
    legs: Pair | None = None
    """The total, where no tables are given."""
    lineups: tuple[Lineup, Lineup] = (Lineup(), Lineup())
    decider: int | None = None
    """The side that won it, in a cup tie that was level."""
    walkover: int | None = None
    """The side that it was given to."""

    @property
    def has_a_score(self) -> bool:
        return bool(self.tables or self.legs) or self.walkover is not None

    @property
    def total(self) -> Pair:
        if not self.tables:
            return self.legs or (0, 0)
        return sum(home for home, _ in self.tables), sum(away for _, away in self.tables)

    def score(self, rules: LeagueRules) -> Score:
        if self.walkover is not None:
            return rules.walkover_to(self.walkover)
        winners = [side_ahead(table) for table in self.tables]
        tables = (winners.count(HOME), winners.count(AWAY))
        winner = side_ahead(tables if rules.won_on == ON_TABLES else self.total)
        return Score(self.total, tables, self.decider if winner is None else winner, rules.won_on)

    def tidied(self) -> Self:
        """Once its total has been checked against its tables, it has no need of both."""
        return replace(self, legs=None) if self.tables else self

    def with_lineup(self, side: int, lineup: Lineup) -> Self:
        home, away = self.lineups
        return replace(self, lineups=(lineup, away) if side == HOME else (home, lineup))

    def turned_round(self) -> "TeamCard":
        return TeamCard(
            tables=tuple(map(turned, self.tables)),
            legs=self.legs and turned(self.legs),
            lineups=(self.lineups[AWAY], self.lineups[HOME]),
            decider=None if self.decider is None else 1 - self.decider,
            walkover=None if self.walkover is None else 1 - self.walkover,
        )

    def has_the_score_of(self, other: Self) -> bool:
        tables_differ = self.tables and other.tables and self.tables != other.tables
        own, its = ((card.total, card.decider, card.walkover) for card in (self, other))
        return own == its and not tables_differ


def combined(
    standing: TeamCard, sent: TeamCard, sender: int, *, is_an_edit: bool = False
) -> TeamCard | None:
    """The one card that both make, or None if they disagree.

    A captain has the last word on their own players, and may only add to the other side's. What
    they leave blank stays as it stands, unless they are editing that very card.
    """
    before, now = standing.lineups[1 - sender], sent.lineups[1 - sender]
    if not standing.has_the_score_of(sent) or before.contradicts(now):
        return None
    own, earlier = sent.lineups[sender], standing.lineups[sender]
    if not (own and is_an_edit):
        left_blank = earlier.only_at(earlier.tables - own.tables)
        own = own.joined_with(replace(left_blank, hands=() if own.hands else earlier.hands))
    fuller = sent if sent.tables else standing
    return fuller.with_lineup(sender, own).with_lineup(1 - sender, before.joined_with(now))


def faults_in(
    card: TeamCard, rules: LeagueRules, *, is_a_cup_tie: bool, name_of: Callable[[Who], str]
) -> Iterator[str]:
    """Why it cannot be right, as sentences. Only the first can be relied on to make sense."""
    yield from _faults_in_tables(card, rules) if card.tables else _faults_in_total(card, rules)
    yield from _faults_in_decider(card, rules, is_a_cup_tie)
    for who in card.lineups[HOME].players & card.lineups[AWAY].players:
        yield f"{name_of(who)} cannot have played for both teams."
    for lineup in card.lineups:
        yield from _faults_in_seats(lineup, rules, name_of)
        if not rules.may_play_twice:
            yield from _playing_twice(lineup, rules, name_of)


def _faults_in_total(card: TeamCard, rules: LeagueRules) -> Iterator[str]:
    if card.legs is None:
        yield "The card has no score yet. Give the legs that each side won."
    elif rules.tables_count:
        yield "Tables count in this league, so give the legs at each table. Names can come later."
    elif any(lineup.seats or lineup.missing for lineup in card.lineups):
        yield "Players' averages need the legs at each table. Give those, or leave the names out."
    elif card.legs not in rules.possible_totals:
        yield f"{written(card.legs)} cannot be right: {_legs_in_a_match(rules)}."


def _legs_in_a_match(rules: LeagueRules) -> str:
    if any(table.best_of for table in rules.card):
        return "no scores at this card's tables add up to that"
    return f"a match has {sum(table.legs for table in rules.card)} legs"


def _faults_in_tables(card: TeamCard, rules: LeagueRules) -> Iterator[str]:
    if len(card.tables) != len(rules.card):
        yield f"This league's card has {len(rules.card)} tables, not {len(card.tables)}."
    for position, (legs, rule) in enumerate(zip(card.tables, rules.card, strict=False)):
        table = f"Table {position + 1}"
        came = [position not in card.lineups[side].missing for side in SIDES]
        by_default = rule.by_default(*came)
        if not all(came) and legs != by_default:
            yield f"{table} had a player missing, so it is {written(by_default)}."
        elif all(came) and legs not in rule.scores:
            yield f"{table} is {rule.length}, so {written(legs)} cannot be right."
    if card.legs and card.legs != card.total:
        yield f"The tables add up to {written(card.total)}, not {written(card.legs)}."


def _faults_in_decider(card: TeamCard, rules: LeagueRules, is_a_cup_tie: bool) -> Iterator[str]:
    needs_one = is_a_cup_tie and replace(card, decider=None).score(rules).winner is None
    if needs_one and card.decider is None:
        yield "This cup tie is level. Play a decider, and say who won it under the last table."
    elif card.decider is not None and not needs_one:
        yield "Only a cup tie that ends level has a decider."


def _faults_in_seats(
    lineup: Lineup, rules: LeagueRules, name_of: Callable[[Who], str]
) -> Iterator[str]:
    for position, rule in enumerate(rules.card):
        players = lineup.at(position)
        if len(players) + (position in lineup.missing) > rule.seats:
            named = [*map(name_of, players), *["a missing player"] * (position in lineup.missing)]
            yield f"Table {position + 1} is {rule.kind}, but one side has {', '.join(named)}."


def _playing_twice(
    lineup: Lineup, rules: LeagueRules, name_of: Callable[[Who], str]
) -> Iterator[str]:
    for section in rules.sections:
        first_seen_at: dict[Who, int] = {}
        for position in section:
            for who in lineup.at(position):
                if (first := first_seen_at.setdefault(who, position)) != position:
                    yield f"{name_of(who)} is at both table {first + 1} and table {position + 1}."
