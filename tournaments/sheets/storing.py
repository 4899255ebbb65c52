"""Storing a sheet that has been checked, as one finished event."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from datetime import date

from django.utils import timezone

from games.models import Match, Reporting
from games.rulings import end_unplayed, set_new_games
from scoring.rules import Rules
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club, Player
from tournaments.draws.owed_games import Sitting
from tournaments.events.changes import record
from tournaments.events.entries.entering import add_entries
from tournaments.events.models import CardTotal, Event, Stage
from tournaments.events.play.fixtures import Pairing, store_pairings
from tournaments.events.setup.editing import create_event
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.events.standings.final_places import store_final_places
from tournaments.events.standings.lines import rewrite_lines
from tournaments.results.paper_cards import store_ruling
from tournaments.sheets.people import Person
from tournaments.sheets.reading import GameRow, Sheet, Side


def recorded(name: str, played_on: date, rules: Rules) -> EventPlan:
    return EventPlan(
        name, played_on, (StagePlan(Stage.Format.RECORDED, rules),), Reporting.DIRECTOR
    )


def store_event(
    club: Club, actor: Actor, plan: EventPlan, sheet: Sheet, players: Mapping[Person, Player]
) -> Event:
    event = create_event(club=club, actor=actor, plan=plan)
    stage, entries = event.first_stage, _enter_everyone(event, sheet, players)
    CardTotal.objects.bulk_create(
        CardTotal(stage=stage, entry_id=entries[card.side], **asdict(card.totals))
        for card in sheet.cards
    )
    if sheet.games:
        _store_games(stage, sheet.games, entries)
    event.finished_at = timezone.now()
    event.save(update_fields=["finished_at"])
    store_final_places(event)
    imported = f"{len(sheet.games)} games" if sheet.games else f"{len(sheet.cards)} cards"
    record(event, actor, Note([f"Imported {imported} from a sheet"]))
    return event


def _enter_everyone(
    event: Event, sheet: Sheet, players: Mapping[Person, Player]
) -> dict[Side, int]:
    sides = (side for row in sheet.rows for side in row.sides)
    teams = {side: frozenset(players[person] for person in side) for side in sides}
    distinct = list(dict.fromkeys(teams.values()))
    entries = add_entries(event, [list(team) for team in distinct])
    entry_ids = {team: entry.id for team, entry in zip(distinct, entries, strict=True)}
    return {side: entry_ids[team] for side, team in teams.items()}


def _store_games(stage: Stage, games: Sequence[GameRow], entries: Mapping[Side, int]) -> None:
    matches = store_pairings(stage, list(_pairings(games, entries)))
    played, results = [], []
    for match, game in zip(matches, games, strict=True):
        if isinstance(game.result, Match.Outcome):
            winning_side = None if game.result == Match.Outcome.DOUBLE_FORFEIT else 0
            end_unplayed(match=match, outcome=game.result, winning_side=winning_side)
        else:
            played.append(match)
            results.append(game.result)
    set_new_games(matches=played, scores=results)
    for match, game in zip(matches, games, strict=True):
        if game.ruled and match.outcome == Match.Outcome.PLAYED:
            store_ruling(match.game(1), game.ruled)
    rewrite_lines(stage.fixtures.all())
    stage.drawn_at = timezone.now()
    stage.save(update_fields=["drawn_at"])


def _pairings(games: Sequence[GameRow], entries: Mapping[Side, int]) -> Iterator[Pairing]:
    """A game without a round goes in the first one after all of its players' earlier games."""
    last_round: Counter[int] = Counter()
    tables_used: Counter[int] = Counter()
    for game in games:
        seated = [entries[side] for side in game.sides]
        round_number = game.round or 1 + max(last_round[entry] for entry in seated)
        for entry in seated:
            last_round[entry] = round_number
        tables_used[round_number] += len(seated) > 1
        sittings = tuple(
            Sitting(entry, side != game.extra_for) for side, entry in enumerate(seated)
        )
        yield Pairing(round_number, tables_used[round_number] if seated[1:] else None, sittings)
