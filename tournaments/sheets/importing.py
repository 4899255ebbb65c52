"""Turning a sheet into finished events: look it over first, then store all of it or none."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import chain

from scoring.rules import Rules
from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club
from tournaments.events.entries.entering import MOST_ENTRIES
from tournaments.events.models import Event
from tournaments.ranking.totals import imbalance_warning, why_impossible
from tournaments.sheets.faults import refuse_if_any
from tournaments.sheets.layout import Choices, Layout, Source
from tournaments.sheets.matching import Matches, match_people
from tournaments.sheets.new_players import annexe_with_new_players, revealing
from tournaments.sheets.nights import Nights, date_rows
from tournaments.sheets.people import Person
from tournaments.sheets.progress import (
    MOST_ROWS_IN_A_SHORT_IMPORT,
    ROWS_AN_EVENT_IS_LIKE,
    Progress,
    ShowProgress,
)
from tournaments.sheets.reading import GameRow, Sheet, read_sheet
from tournaments.sheets.seals import seal_of
from tournaments.sheets.storing import PASSES_OVER_A_ROW, recorded, reveal_events, store_event

MOST_EVENTS = 500


@dataclass(frozen=True)
class Request:
    source: Source
    rules: Rules
    name: str
    played_on: date | None = None
    """Given, it overrules the sheet's own dates."""
    by_date: bool = False
    """Make an event for each date in the sheet."""
    force: bool = False
    choices: Choices = field(default_factory=Choices)


@dataclass
class Preview:
    request: Request
    sheet: Sheet
    matches: Matches
    nights: Nights
    events: dict[date, Sheet] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    impossible: list[str] = field(default_factory=list)
    """Faults too, unless the director insists."""
    warnings: list[str] = field(default_factory=list)

    @property
    def layout(self) -> Layout:
        return self.sheet.layout

    @property
    def is_long(self) -> bool:
        rows = len(self.sheet.rows) + ROWS_AN_EVENT_IS_LIKE * len(self.events)
        return rows > MOST_ROWS_IN_A_SHORT_IMPORT

    @property
    def seal(self) -> str:
        request = self.request
        asked = [request.name, request.rules.to_data(), list(self.events)]
        return seal_of(chain(asked, self.sheet.rows, self.matches.facts(), self.warnings))

    def check(self) -> None:
        refuse_if_any(self.faults, "ambiguous_date" if self.nights.question else "bad_sheet")
        refuse_if_any([] if self.request.force else self.impossible, "impossible_card")


def preview_results(*, club: Club, actor: Actor, request: Request) -> Preview:
    actor.must_direct(club.id)
    sheet = read_sheet(request.source, request.rules, request.choices)
    matches = match_people(club, sheet.people, request.choices.who)
    nights = Nights() if request.played_on else date_rows(sheet, request.choices.day_first)
    preview = Preview(request, sheet, matches, nights)
    preview.faults = [*sheet.faults, *nights.faults, *matches.faults]
    preview.warnings = [*sheet.skipped, *nights.warnings, *matches.warnings]
    _mark_guests(preview)
    preview.impossible = list(_impossible_cards(sheet, request.rules))
    if nights.question:
        preview.faults.append(nights.question)
    else:
        preview.events = _split(preview, request, club.today())
    for part in preview.events.values():
        _check_event(preview, part)
    for event in club.events.filter(date__in=preview.events):
        preview.warnings.append(f"The club already has “{event.name}” on {event.date:%d %B %Y}.")
    return preview


def import_results(*, club: Club, actor: Actor, request: Request) -> tuple[list[Event], Preview]:
    preview = preview_results(club=club, actor=actor, request=request)
    return store_results(club=club, actor=actor, preview=preview), preview


def store_results(
    *, club: Club, actor: Actor, preview: Preview, show_progress: ShowProgress | None = None
) -> list[Event]:
    """Call it in no transaction: it holds the database only for moments."""
    actor.must_direct(club.id)
    preview.check()
    request, matches = preview.request, preview.matches
    work = len(matches.new_players) + PASSES_OVER_A_ROW * len(preview.sheet.rows)
    progress, events = Progress(show_progress, work), []
    with annexe_with_new_players(club, matches, progress) as annexe:
        for day, part in preview.events.items():
            plan = recorded(request.name, day, request.rules)
            events.append(store_event(annexe, plan, part, matches.players, progress))
        with revealing(annexe, club, actor, matches) as club:
            annexe.club.history.update(club=club, user=actor.user_id)
            if added := len(matches.new_players):
                record_in_club(club, actor, Note([f"Added {added} players from a sheet"]))
            reveal_events(events, club, actor, preview.events.values())
    return events


def _mark_guests(preview: Preview) -> None:
    """Someone new is a guest if all their cards say so. For anyone else, the roster stands."""
    said: defaultdict[Person, list[bool]] = defaultdict(list)
    for card in preview.sheet.cards:
        for person in card.side:
            said[person].append(card.is_guest)
    for person, as_guest in said.items():
        player = preview.matches.players[person]
        if player.id is None:
            player.guest = all(as_guest)
        if any(as_guest) and not player.guest:
            preview.warnings.append(
                f"{player.name} is marked as a guest, but will count in the season as a member. "
                "That can be changed on the roster."
            )


def _split(preview: Preview, request: Request, today: date) -> dict[date, Sheet]:
    sheet, nights = preview.sheet, preview.nights
    if not (request.by_date and nights.dates):
        played_on = request.played_on or max(nights.dates, default=today)
        if nights.dates[1:]:
            preview.warnings.append(
                f"The sheet has {len(nights.dates)} dates. They make one event, dated the last."
            )
        return {played_on: sheet}
    if len(nights.dates) > MOST_EVENTS:
        preview.faults.append(f"A sheet can make at most {MOST_EVENTS} events.")
    undated = (row.row for row in sheet.rows if row.row not in nights.by_row)
    preview.faults += [f"Row {row}: it has no whole date." for row in undated]
    parts: defaultdict[date | None, Sheet] = defaultdict(lambda: Sheet(sheet.layout))
    for card in sheet.cards:
        parts[nights.by_row.get(card.row)].cards.append(card)
    for game in sheet.games:
        parts[nights.by_row.get(game.row)].games.append(game)
    return {day: parts[day] for day in nights.dates}


def _check_event(preview: Preview, part: Sheet) -> None:
    players = preview.matches.players
    preview.faults += [
        *_repeated_cards(part, preview.matches),
        *_against_self(part, preview.matches),
    ]
    if len({id(players[person]) for person in part.people}) > MOST_ENTRIES:
        preview.faults.append(f"An event holds at most {MOST_ENTRIES:,} players.")
    preview.warnings += _repeated_games(part.games)
    imbalance = imbalance_warning(card.totals.spread for card in part.cards)
    if imbalance and not preview.faults:
        where = f"From row {part.cards[0].row}: " if len(preview.events) > 1 else ""
        preview.warnings.append(where + imbalance)


def _repeated_cards(sheet: Sheet, matches: Matches) -> Iterator[str]:
    first_rows: dict[int, int] = {}
    for card in sheet.cards:
        person = card.side[0]
        first_row = first_rows.setdefault(id(matches.players[person]), card.row)
        if first_row != card.row:
            advice = "If they are two people, give each a member number."
            if card.date_text:
                advice = "If they are different nights, make an event for each date."
            yield f"Rows {first_row} and {card.row} are both {person.name}. {advice}"


def _against_self(sheet: Sheet, matches: Matches) -> Iterator[str]:
    for game in sheet.games:
        players = [id(matches.players[person]) for side in game.sides for person in side]
        if len(set(players)) < len(players):
            yield f"Row {game.row}: one player is on both sides."


def _repeated_games(games: Sequence[GameRow]) -> Iterator[str]:
    first_rows: dict[GameRow, int] = {}
    for game in games:
        first_row = first_rows.get(game.mirrored) or first_rows.setdefault(
            replace(game, row=0), game.row
        )
        if first_row != game.row:
            yield f"Rows {first_row} and {game.row} are the same game and score. Both will count."


def _impossible_cards(sheet: Sheet, rules: Rules) -> Iterator[str]:
    for card in sheet.cards:
        if fault := why_impossible(card.totals, rules):
            yield (
                f"Row {card.row}: {card.side[0].name}'s card, {card.totals}, is impossible "
                f"under {rules.scheme.name} scoring: {fault}."
            )
