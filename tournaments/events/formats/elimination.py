"""What is common to a single and a double knockout."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import groupby
from random import Random

from django.db import transaction
from django.utils.text import capfirst

from games.refusals import Conflict
from scoring.schemes import SCHEMES, Scheme
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.draws import brackets
from tournaments.draws.brackets import Node, Takes
from tournaments.events.changes import record
from tournaments.events.entries.latecomers import no_bye_left
from tournaments.events.formats.base import Format
from tournaments.events.models import Entry, Fixture, FixtureQuerySet, Slot, Stage
from tournaments.events.play.advancing import advance, store_bracket
from tournaments.events.play.room import NOT_BEGUN, can_draw_again
from tournaments.events.play.stage_draws import draw_afresh, in_seed_order, needs_a_new_draw
from tournaments.events.play.tables import assign_tables
from tournaments.events.standings.field import Field
from tournaments.ranking.cards import Card
from tournaments.ranking.order import Placing
from tournaments.ranking.places import Finished, by_place, how_far


class Elimination(Format):
    why_no_stage_can_follow = "A knockout ends with a champion, so no stage can follow it."
    plays_in_rounds = False
    keeps_a_leavers_place = True
    knocks_out = True
    ranks_by_cards = False
    is_bracket = True
    has_two_lives: bool

    def usual_scheme(self, event_scheme: Scheme) -> Scheme:
        """ACC playoffs count only wins."""
        return SCHEMES["wins"] if event_scheme == SCHEMES["acc"] else event_scheme

    @abstractmethod
    def nodes(self, stage: Stage, field_size: int) -> Sequence[Node]:
        """Its matches, and what feeds each."""

    def draw(self, stage: Stage, entries: Sequence[Entry], random: Random) -> None:
        store_bracket(stage, self.nodes(stage, len(entries)), in_seed_order(stage, entries, random))

    def has_room_for_a_latecomer(self, stage: Stage) -> bool:
        if can_draw_again(stage):
            return True
        byes = Slot.objects.filter(fixture__stage=stage, takes=Takes.SEED, is_vacant=True)
        played_on = Slot.objects.filter(fixture__in=stage.fixtures.begun().values("pk"))
        return byes.exclude(fixture__in=played_on.exclude(source=None).values("source")).exists()

    def fit_in(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, make_up: bool
    ) -> None:
        if _take_a_bye(stage, entry, actor):
            assign_tables(stage)
        elif room_round == NOT_BEGUN:
            draw_afresh(stage, actor)
        elif can_draw_again(stage):
            raise needs_a_new_draw("The bracket has no bye left for a latecomer")
        else:
            raise no_bye_left()

    def play_on_without(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, plays_this_round: bool
    ) -> None:
        advance(stage, actor)

    def bring_back(
        self,
        stage: Stage,
        entry: Entry,
        actor: Actor,
        *,
        room_round: int,
        make_up: bool,
        void_later: bool,
    ) -> None:
        advance(stage, actor, void_later=void_later)
        assign_tables(stage)

    def advance(
        self, stage: Stage, actor: Actor, *, void_later: bool = False, after: Fixture | None = None
    ) -> None:
        advance(stage, actor, void_later=void_later, after=after)

    def matches_after(self, fixture: Fixture) -> FixtureQuerySet:
        return fixture.stage.fixtures.filter(slots__source=fixture)

    def rank(
        self, stage: Stage, cards: Sequence[Card], field: Field, out: dict[int, float]
    ) -> list[Placing]:
        return by_place(cards, out)

    def knocked_out(self, stage: Stage) -> dict[int, float]:
        return how_far(_finished_matches(stage), two_lives=self.has_two_lives)

    def title_as_a_later_stage(self, stage: Stage) -> str:
        return "Playoffs"

    def title_of_round(self, fixture: Fixture) -> str:
        return capfirst(fixture.label)

    def name_of_latest_draw(self, stage: Stage) -> str:
        return "the bracket"


def rounds_to_a_champion(field_size: int) -> int:
    return brackets.bracket_size(field_size).bit_length() - 1


def _take_a_bye(stage: Stage, entry: Entry, actor: Actor) -> bool:
    """The lowest seed's bye, of those whose holders have no table yet, or else have not played."""
    vacancies = Slot.objects.filter(fixture__stage=stage, takes=Takes.SEED, is_vacant=True)
    seeds = dict(stage.entrants.values_list("entry_id", "seed"))
    holders = Slot.objects.filter(fixture__in=vacancies.values("fixture"), is_vacant=False)
    at_tables = Slot.objects.filter(fixture__stage=stage).exclude(fixture__table=None)
    seated = set(at_tables.values_list("entry", flat=True))

    def claim_to_keep_it(slot: Slot) -> tuple[bool, int]:
        return slot.entry_id in seated, -(seeds.get(slot.entry_id or 0) or 10**6)

    for holder in sorted(holders, key=claim_to_keep_it):
        try:
            with transaction.atomic():
                vacancies.filter(fixture=holder.fixture_id).update(entry=entry, is_vacant=False)
                advance(stage, actor)
        except Conflict:
            continue
        record(
            stage.event,
            actor,
            Note([entry.player_ids, f" takes the bye in {holder.fixture.place}"]),
        )
        return True
    return False


def _finished_matches(stage: Stage) -> list[Finished]:
    slots = Slot.objects.filter(fixture__in=stage.fixtures.done().without_byes())
    rows = slots.order_by("fixture_id", "side").values_list(
        "fixture_id",
        "fixture__bracket",
        "fixture__round",
        "fixture__match__winning_side",
        "entry_id",
    )
    matches = []
    for (_, bracket, number, winning_side), its_rows in groupby(rows, key=lambda row: row[:4]):
        entries = [row[4] or 0 for row in its_rows]
        winner = None if winning_side is None else entries[winning_side]
        matches.append(Finished(bracket, number, entries, winner))
    return matches
