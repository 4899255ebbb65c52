"""Storing a sheet that has been checked as one finished event, in an annexe, and moving it out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from datetime import date

from django.db import IntegrityError, transaction
from django.utils import timezone

from games.models import Match, Reporting, new_key, new_version
from games.rulings import end_unplayed, set_new_games
from scoring.rules import Rules
from tournaments.clubs import history
from tournaments.clubs.actors import Actor, operator
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club, History, Player
from tournaments.clubs.names import sort_key
from tournaments.draws.owed_games import Sitting
from tournaments.events.entries.entering import add_entries
from tournaments.events.models import CardTotal, Event, Finish, Fixture, Stage
from tournaments.events.play.fixtures import Pairing, store_pairings
from tournaments.events.setup.editing import create_event, free_slugs, slugs_taken_by
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.events.standings.field import Field
from tournaments.events.standings.final_places import final_places_from
from tournaments.events.standings.lines import rewrite_lines
from tournaments.events.standings.sums import typed_cards
from tournaments.events.standings.table import standings
from tournaments.ranking.tie_breaks import NEED_PEGS, USUAL_ORDER
from tournaments.results.paper_cards import store_ruling
from tournaments.sheets.annexes import Annexe, in_steps
from tournaments.sheets.people import Person
from tournaments.sheets.progress import Progress
from tournaments.sheets.reading import CardRow, GameRow, Sheet, Side

PASSES_OVER_A_ROW = 2
"""A game and then its card lines, or an entry and then its card."""


def recorded(name: str, played_on: date, rules: Rules, sheet: Sheet, series: str) -> EventPlan:
    unknown = NEED_PEGS if sheet.has_only_winners else frozenset()
    tie_breaks = tuple(each for each in USUAL_ORDER if each not in unknown)
    if sheet.ranks_by_pegged:
        tie_breaks = ("pegged",)
    stage = StagePlan(Stage.Format.RECORDED, rules, tie_breaks=tie_breaks)
    return EventPlan(name, played_on, (stage,), Reporting.DIRECTOR, series=series)


def store_event(
    annexe: Annexe,
    plan: EventPlan,
    sheet: Sheet,
    players: Mapping[Person, Player],
    progress: Progress,
) -> Event:
    event = _unseen_event(annexe, plan)
    stage, entries = event.first_stage, _enter_everyone(annexe, event, sheet, players)
    progress.add(len(sheet.cards))
    _store_cards(annexe, stage, sheet.cards, entries, progress)
    if sheet.games:
        _store_games(annexe, stage, sheet.games, entries, progress)
    names = {
        entry: " & ".join(players[person].name for person in side)
        for side, entry in entries.items()
    }
    _store_final_places(annexe, stage, names)
    return event


def reveal_events(
    events: Sequence[Event], club: Club, actor: Actor, parts: Iterable[Sheet]
) -> None:
    if not events:
        return
    _give_slugs(events)
    ids = [event.pk for event in events]
    History.objects.filter(event_id__in=ids).update(club=club, user=actor.user_id)
    version = new_version()
    changes = {
        "club": club,
        "is_private": False,
        "finished_at": timezone.now(),
        "version": version,
        "wide_version": version,
    }
    Event.objects.filter(pk__in=ids).update(**changes)
    for event, sheet in zip(events, parts, strict=True):
        for name, value in changes.items():
            setattr(event, name, value)
        imported = f"{len(sheet.games)} games" if sheet.games else f"{len(sheet.cards)} cards"
        note = Note([f"Imported {imported} from a sheet"])
        history.write(note, actor=actor, club_id=club.id, event_id=event.id)


def _give_slugs(events: Sequence[Event]) -> None:
    """They share a name. It tries again if another club takes one of the slugs at that moment."""
    while True:
        taken = slugs_taken_by(events[0].name)
        for event in events:
            event.slug = next(free_slugs(event, taken))
            taken.add(event.slug)
        with suppress(IntegrityError), transaction.atomic():
            Event.objects.bulk_update(events, ["slug"], batch_size=100)
            return


def _unseen_event(annexe: Annexe, plan: EventPlan) -> Event:
    """It takes no slug that a real event could want, in case it is never revealed."""
    with annexe.step():
        event = create_event(club=annexe.club, actor=operator(annexe.club), plan=plan)
        event.slug, event.is_private, event.finished_at = new_key(), True, timezone.now()
        event.save(update_fields=["slug", "is_private", "finished_at"])
    return event


def _enter_everyone(
    annexe: Annexe, event: Event, sheet: Sheet, players: Mapping[Person, Player]
) -> dict[Side, int]:
    sides = dict.fromkeys(side for row in sheet.rows for side in row.sides)
    teams = {side: frozenset(players[person] for person in side) for side in sides}
    entry_ids: dict[frozenset[Player], int] = {}
    for some in in_steps(list(dict.fromkeys(teams.values()))):
        with annexe.step():
            entries = add_entries(event, [list(team) for team in some])
        entry_ids |= {team: entry.id for team, entry in zip(some, entries, strict=True)}
    return {side: entry_ids[team] for side, team in teams.items()}


def _store_cards(
    annexe: Annexe,
    stage: Stage,
    cards: Sequence[CardRow],
    entries: Mapping[Side, int],
    progress: Progress,
) -> None:
    for some in in_steps(cards):
        totals = [
            CardTotal(stage=stage, entry_id=entries[card.side], **asdict(card.totals))
            for card in some
        ]
        with annexe.step():
            CardTotal.objects.bulk_create(totals)
        progress.add(len(some))


def _store_games(
    annexe: Annexe,
    stage: Stage,
    games: Sequence[GameRow],
    entries: Mapping[Side, int],
    progress: Progress,
) -> None:
    pairings, match_ids = _pairings(games, entries), []
    for some in in_steps(games):
        their_pairings = [next(pairings) for _ in some]
        with annexe.step():
            match_ids += _store_matches(stage, their_pairings, some)
        progress.add(len(some))
    # Only now, since a bye's line depends on the rest of its round.
    for ids in in_steps(match_ids):
        with annexe.step():
            rewrite_lines(Fixture.objects.filter(pk__in=ids))
        progress.add(len(ids))
    stage.drawn_at = timezone.now()
    with annexe.step():
        stage.save(update_fields=["drawn_at"])


def _store_matches(
    stage: Stage, pairings: Sequence[Pairing], games: Sequence[GameRow]
) -> list[int]:
    matches = list(store_pairings(stage, pairings))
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
    return [match.id for match in matches]


def _store_final_places(annexe: Annexe, stage: Stage, names: Mapping[int, str]) -> None:
    """The field is given, and not read, since its players are not yet on one roster."""
    by_name = sorted(names, key=lambda entry: sort_key(names[entry]))
    field = Field(
        names={entry: names[entry] for entry in by_name},
        withdrawn=set(),
        passed_over=set(),
        typed=typed_cards(stage.id),
        decisions=[],
    )
    for finishes in in_steps(final_places_from(standings(stage, field))):
        with annexe.step():
            Finish.objects.bulk_create(finishes)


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
            Sitting(entry, side not in game.extra_for) for side, entry in enumerate(seated)
        )
        yield Pairing(round_number, tables_used[round_number] if seated[1:] else None, sittings)
