"""Re-pairing what is left of a rotation or a round robin, once its field has changed.

Whatever has been played stands. So does the round that the room is playing now, since most games
are pegged on wood and the site cannot know which have started.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, count, zip_longest
from random import Random

from games.models import Match
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.draws.repairing import Game, Meetings, Sitting, choose_games, pack_rounds
from tournaments.draws.three_handed import three_handed_rounds
from tournaments.events.changes import record
from tournaments.events.finishing import last_round
from tournaments.events.fixtures import Pairing, homes_of, present_entries, seated, store_pairings
from tournaments.events.lines import rewrite_lines
from tournaments.events.models import Fixture, Stage
from tournaments.events.rounds import round_in_play, round_progress
from tournaments.events.tables import assign_tables


def repair(stage: Stage, actor: Actor) -> None:
    in_play = round_in_play(round_progress(stage))
    now = in_play.number if in_play else last_round(stage) + 1
    entries, ended_with = present_entries(stage), last_round(stage)
    kept = _keep_only_what_stands(stage, now, present={entry.id for entry in entries})
    # Seeded by the state of play, so that a preview shows the very pairings that will be made.
    random = Random(f"{len(entries)} {now}")
    by_section = [_rounds_for(stage, section, kept, now, random) for section in _sections(stage)]
    rounds = [
        [game for part in parts for game in part]
        for parts in zip_longest(*by_section, fillvalue=[])
    ]
    pairings = seated(stage, rounds, homes_of(entries, strictly=False), first_round=now)
    store_pairings(stage, list(_around(kept, list(pairings), stage.event.first_table)))
    rewrite_lines(stage.fixtures.filter(match__outcome=Match.Outcome.BYE))
    assign_tables(stage)
    outcome = (
        f"Play now takes {last_round(stage)} rounds, where it took {ended_with}. The games that "
        "were left are paired again, so any printed scorecards are out of date"
    )
    record(stage.event, actor, Note([outcome]))


def _keep_only_what_stands(stage: Stage, now: int, present: set[int]) -> list[Fixture]:
    begun = set(stage.fixtures.begun().values_list("pk", flat=True))

    def stands(fixture: Fixture) -> bool:
        is_past_bye = fixture.match.is_done and fixture.round < now
        all_present = all(slot.entry_id in present for slot in fixture.slots.all())
        return fixture.pk in begun or is_past_bye or (fixture.round <= now and all_present)

    fixtures = list(stage.fixtures.select_related("match").prefetch_related("slots"))
    Match.objects.filter(pk__in=[each.pk for each in fixtures if not stands(each)]).delete()
    return [fixture for fixture in fixtures if stands(fixture)]


def _sections(stage: Stage) -> list[list[int]]:
    """Someone left alone in a section joins the others."""
    sections = defaultdict(list)
    present = stage.entrants.filter(entry__withdrawn_at=None)
    for entry, section in present.values_list("entry_id", "section"):
        sections[section].append(entry)
    parts = [sections[number] for number in sorted(sections)]
    if any(len(part) < 2 for part in parts):
        parts = [[entry for part in parts for entry in part]]
    return [part for part in parts if len(part) > 1]


def _rounds_for(
    stage: Stage, entries: Sequence[int], kept: Sequence[Fixture], now: int, random: Random
) -> list[list[Game]]:
    had = Counter(dict(stage.entrants.values_list("entry_id", "matches_waived")))
    met, busy = Meetings(), defaultdict(set)
    for fixture in kept:
        sides = [slot.entry_id or 0 for slot in fixture.slots.all()]
        had.update(slot.entry_id or 0 for slot in fixture.slots.all() if slot.counts)
        met.update(map(frozenset, combinations(sides, 2)))
        busy[fixture.round].update(sides)
    busy_from_now = [busy[number] for number in range(now, max(busy, default=0) + 1)]
    if stage.format == Stage.Format.ROUND_ROBIN:
        unmet = [pair for pair in combinations(entries, 2) if not met[frozenset(pair)]]
        return pack_rounds([tuple(map(Sitting, pair)) for pair in unmet], busy_from_now, random)
    owed = {
        entry: max(0, (stage.matches_each(len(entries)) or 0) - had[entry]) for entry in entries
    }
    if stage.rules.variant.sides == 3:
        return three_handed_rounds(owed, met, busy_from_now, random)
    rounds = pack_rounds(
        choose_games(owed, met + _kept_apart(stage), random), busy_from_now, random
    )
    if stage.award_byes:
        return [[tuple(each for each in game if each.counts) for game in games] for games in rounds]
    return rounds


def _kept_apart(stage: Stage) -> Meetings:
    """As if they had met already."""
    groups = defaultdict(list)
    for entry, label in stage.event.entries.exclude(keep_apart="").values_list("id", "keep_apart"):
        groups[label.casefold()].append(entry)
    return Meetings(frozenset(pair) for group in groups.values() for pair in combinations(group, 2))


def _around(
    kept: Sequence[Fixture], pairings: Sequence[Pairing], first_table: int
) -> Iterator[Pairing]:
    """A new game whose table a kept one already has goes to the lowest that is free."""
    occupied = {(fixture.round, fixture.table) for fixture in kept}
    spoken_for = occupied | {(pairing.round, pairing.table) for pairing in pairings}
    for pairing in pairings:
        table = pairing.table
        if table and (pairing.round, table) in occupied:
            free = (each for each in count(first_table) if (pairing.round, each) not in spoken_for)
            table = next(free)
            spoken_for.add((pairing.round, table))
        yield replace(pairing, table=table)
