"""A league's rules, fixtures and cards, in words."""

from datetime import date

from django.template.defaultfilters import pluralize
from django.utils.formats import date_format, time_format

from tournaments.clubs.history import Phrase, joined
from tournaments.clubs.names import listed
from tournaments.leagues.models import League, LeagueFixture, Status, StoredCard
from tournaments.ranking.league_rules import (
    ON_TABLES,
    SIDES,
    LeagueRules,
    Score,
    in_halves,
    written,
)
from tournaments.ranking.league_table import TIE_BREAKS
from tournaments.ranking.team_cards import Lineup

NAMES_BEGIN = "for "
POINTS_ARE_FOR = ("a win", "a draw", "each table won", "each leg won")


def day_in_words(day: date | None) -> str:
    return date_format(day, "l j F Y") if day else "a date to be arranged"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{pluralize(count, 'es' if noun.endswith('ch') else 's')}"


def fixture_in_words(fixture: LeagueFixture) -> str:
    cup = f"{fixture.cup.name}, {fixture.round_name}, " if fixture.cup else ""
    return f"{fixture.title} ({cup}{date_format(fixture.order[0], 'j F')})"


def score_in_words(fixture: LeagueFixture, score: Score) -> str:
    (home, away), (won, lost) = fixture.teams, score.headline
    legs = f" ({written(score.legs)} in legs)" if score.won_on == ON_TABLES else ""
    return f"{home.name} {won}, {away.name} {lost}{legs}"


def card_in_words(fixture: LeagueFixture, stored: StoredCard | None) -> Phrase:
    """All that it says, so that history keeps whatever is replaced."""
    if stored is None:
        return []
    card, teams = stored.whole, [team.name for team in fixture.teams]
    if not card.has_a_score:
        return ["Disputed"]
    score = score_in_words(fixture, card.score(fixture.league.rules))
    if card.walkover is not None:
        score += f" (a walkover to {teams[card.walkover]})"
    if card.decider is not None:
        score += f" ({teams[card.decider]} won the decider)"
    parts: list[Phrase] = [[score]]
    if card.tables[1:]:
        parts.append([f"tables {', '.join(map(written, card.tables))}"])
    for side in (side for side in SIDES if card.lineups[side]):
        parts.append(
            [f"{NAMES_BEGIN}{teams[side]}: ", *_lineup(card.lineups[side], len(card.tables))]
        )
    return joined(parts, "; ")


def cards_in_words(fixture: LeagueFixture) -> Phrase:
    names: dict[int | None, str] = {team.id: team.name for team in fixture.teams}
    parts = [
        [f"{names[whose]}'s card: " if whose else "", *card_in_words(fixture, card)]
        for whose, card in fixture.cards.items()
    ]
    return joined(parts, "; ")


def _lineup(lineup: Lineup, tables: int) -> Phrase:
    parts: list[Phrase] = []
    for table in range(tables):
        players = [int(who) for who in lineup.at(table)]
        named: list[Phrase] = [[players]] if players else []
        named += [["a missing player"]] if table in lineup.missing else []
        if named:
            parts.append([*joined(named, " & "), f" ({table + 1})"])
    parts += [[f"a {points} to ", [int(who)]] for who, points in lineup.hands]
    return joined(parts, ", ")


def shape_of_card(rules: LeagueRules) -> str:
    sections = [(len(section), rules.card[section[0]]) for section in rules.sections]
    return ", then ".join(f"{count} {table.kind} × {table.length}" for count, table in sections)


def points_in_words(rules: LeagueRules) -> str:
    earned = zip(rules.points, POINTS_ARE_FOR, strict=True)
    return listed([f"{in_halves(points)} for {what}" for points, what in earned if points])


def ranking_in_words(rules: LeagueRules) -> str:
    return ", then ".join(["points", *(TIE_BREAKS[name].label for name in rules.tie_breaks)])


def minimum_in_words(league: League) -> str:
    needs = [counted(league.minimum_appearances, "match")]
    if league.needs_half_the_matches:
        needs = needs if league.minimum_appearances > 1 else []
        needs.append("half of the team's matches")
    return listed(needs)


def terms_in_words(league: League) -> list[str]:
    rules = league.rules
    walkover = rules.walkover_to(0)
    at = f" at {time_format(league.starts_at, 'g:i a')}" if league.starts_at else ""
    blank = [date_format(date.fromisoformat(day), "j F") for day in league.blank_weeks]
    return [
        f"Called {league.name}",
        f"Starts on {day_in_words(league.starts_on)}{at}",
        f"Teams meet {counted(league.meetings, 'time')}",
        f"Match nights are {counted(league.weeks_apart, 'week')} apart",
        f"Blank weeks: {', '.join(blank) or 'none'}",
        f"The card is {shape_of_card(rules)}",
        f"A match is won on {rules.won_on}",
        f"Points: {points_in_words(rules)}",
        f"Ranked by {ranking_in_words(rules)}",
        f"A walkover is {written(walkover.legs)} in legs and {written(walkover.tables)} in tables",
        f"A player may {'' if rules.may_play_twice else 'not '}play at two tables of one kind",
        f"An average needs {minimum_in_words(league)}",
        f"{league.promoted} up and {league.promoted} down",
    ]


def remark_on(fixture: LeagueFixture) -> str:
    """Whatever a list of fixtures should say beside this one's score."""
    status, result = fixture.status, fixture.result
    if status == Status.VOID:
        leavers = [team.name for team in fixture.teams if team.has_withdrawn]
        return f"Void: {listed(leavers)} withdrew" if leavers else "Void"
    if status != Status.CONFIRMED:
        return _why_it_is_unsettled(fixture)
    if result and result.walkover is not None:
        return "Walkover"
    if result and result.decider is not None:
        return f"{fixture.teams[result.decider].name} won the decider"
    score = fixture.score
    return f"Legs {written(score.legs)}" if score and fixture.league.won_on == ON_TABLES else ""


def _why_it_is_unsettled(fixture: LeagueFixture) -> str:
    if fixture.status == Status.REPORTED:
        return "Not yet confirmed"
    if fixture.status == Status.DISPUTED:
        return "A change is asked for" if fixture.settled else "Disputed"
    if fixture.date is None:
        return "Postponed"
    return f"Moved from {date_format(fixture.drawn_for, 'j F')}" if fixture.is_postponed else ""
