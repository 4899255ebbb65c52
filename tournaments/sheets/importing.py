"""Turning a sheet into a finished event: look it over first, then store all of it or none."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date

from django.utils import timezone

from games.models import Reporting
from games.refusals import Invalid
from games.rulings import set_new_games
from scoring.rules import Rules
from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club, Player
from tournaments.draws.repairing import Sitting
from tournaments.events.changes import record
from tournaments.events.entries import MOST_ENTRIES, add_entry
from tournaments.events.fixtures import Pairing, store_pairings
from tournaments.events.lines import rewrite_lines
from tournaments.events.models import CardTotal, Event, Stage
from tournaments.events.plans import EventPlan, StagePlan
from tournaments.events.setup import create_event
from tournaments.ranking.totals import imbalance_warning, why_impossible
from tournaments.sheets.matching import Matches, match_people
from tournaments.sheets.reading import GameRow, Person, Sheet, read_sheet

MOST_FAULTS_SHOWN = 20


@dataclass(frozen=True)
class Preview:
    sheet: Sheet
    matches: Matches
    faults: Sequence[str]
    impossible: Sequence[str]
    """Faults too, unless the director insists."""
    warnings: Sequence[str]


def preview_results(*, club: Club, actor: Actor, text: str, rules: Rules) -> Preview:
    actor.must_direct(club.id)
    sheet = read_sheet(text, rules)
    matches = match_people(club, sheet.people)
    faults = [*sheet.faults, *matches.faults, *_repeated_cards(sheet, matches)]
    if len({id(player) for player in matches.players.values()}) > MOST_ENTRIES:
        faults.append(f"An event holds at most {MOST_ENTRIES:,} players.")
    warnings = [*sheet.skipped, *matches.warnings, *_repeated_games(sheet)]
    if not faults and (imbalance := imbalance_warning(card.totals.spread for card in sheet.cards)):
        warnings.append(imbalance)
    return Preview(sheet, matches, faults, list(_impossible_cards(sheet, rules)), warnings)


def import_results(
    *,
    club: Club,
    actor: Actor,
    text: str,
    rules: Rules,
    name: str,
    played_on: date | None = None,
    force: bool = False,
) -> tuple[Event, Preview]:
    with directing_club(club.id, actor) as club:
        preview = preview_results(club=club, actor=actor, text=text, rules=rules)
        _refuse(preview.faults, code="bad_sheet")
        _refuse([] if force else preview.impossible, code="impossible_card")
        stages = (StagePlan(Stage.Format.RECORDED, rules),)
        plan = EventPlan(name, played_on or club.today(), stages, Reporting.DIRECTOR)
        event = create_event(club=club, actor=actor, plan=plan)
        entries = _enter_everyone(event, actor, preview.matches)
        _store(event, actor, preview.sheet, entries)
    return event, preview


def _refuse(faults: Sequence[str], code: str) -> None:
    if faults:
        unlisted = len(faults) - MOST_FAULTS_SHOWN
        more = [f"There are {unlisted} more."] if unlisted > 0 else []
        lines = ["Nothing was imported.", *faults[:MOST_FAULTS_SHOWN], *more]
        raise Invalid("\n".join(lines), code=code)


def _repeated_cards(sheet: Sheet, matches: Matches) -> Iterator[str]:
    first_rows: dict[int, int] = {}
    for card in sheet.cards:
        first_row = first_rows.setdefault(id(matches.players[card.person]), card.row)
        if first_row != card.row:
            yield (
                f"Rows {first_row} and {card.row} are both {card.person.name}. If they are two "
                "people, give each a member number."
            )


def _repeated_games(sheet: Sheet) -> Iterator[str]:
    first_rows: dict[GameRow, int] = {}
    for game in sheet.games:
        first_row = first_rows.setdefault(replace(game, row=0), game.row)
        if first_row != game.row:
            yield f"Rows {first_row} and {game.row} are the same game and score. Both will count."


def _impossible_cards(sheet: Sheet, rules: Rules) -> Iterator[str]:
    for card in sheet.cards:
        if fault := why_impossible(card.totals, rules):
            yield (
                f"Row {card.row}: {card.person.name}'s card, {card.totals}, is impossible "
                f"under {rules.scheme.name} scoring: {fault}."
            )


def _enter_everyone(event: Event, actor: Actor, matches: Matches) -> dict[Person, int]:
    if added := Player.objects.bulk_create(matches.new_players):
        record_in_club(event.club, actor, Note([f"Added {len(added)} players from a sheet"]))
    players = dict.fromkeys(matches.players.values())
    entry_ids = {player: add_entry(event, [player]).id for player in players}
    return {person: entry_ids[player] for person, player in matches.players.items()}


def _store(event: Event, actor: Actor, sheet: Sheet, entries: Mapping[Person, int]) -> None:
    stage = event.first_stage
    CardTotal.objects.bulk_create(
        CardTotal(stage=stage, entry_id=entries[card.person], **asdict(card.totals))
        for card in sheet.cards
    )
    if sheet.games:
        matches = store_pairings(stage, list(_pairings(sheet.games, entries)))
        set_new_games(matches=matches, scores=[game.scores for game in sheet.games])
        rewrite_lines(stage.fixtures.all())
        stage.drawn_at = timezone.now()
        stage.save(update_fields=["drawn_at"])
    event.finished_at = timezone.now()
    event.save(update_fields=["finished_at"])
    imported = f"{len(sheet.games)} games" if sheet.games else f"{len(sheet.cards)} cards"
    record(event, actor, Note([f"Imported {imported} from a sheet"]))


def _pairings(games: Sequence[GameRow], entries: Mapping[Person, int]) -> Iterator[Pairing]:
    """A game without a round goes in the first one after both of its players' earlier games."""
    last_round: Counter[int] = Counter()
    tables_used: Counter[int] = Counter()
    for game in games:
        pair = [entries[person] for person in game.people]
        round_number = game.round or 1 + max(last_round[entry] for entry in pair)
        for entry in pair:
            last_round[entry] = round_number
        tables_used[round_number] += 1
        yield Pairing(round_number, tables_used[round_number], tuple(map(Sitting, pair)))
