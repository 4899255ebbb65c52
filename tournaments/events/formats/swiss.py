"""A Swiss: each round is paired from the standings, once the one before it is in."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from games.models import Match
from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.draws.owed_games import Sitting
from tournaments.draws.seating import fill_free_tables
from tournaments.draws.swiss import Contender, pair_round
from tournaments.events.changes import record
from tournaments.events.formats.base import MOST_GAMES
from tournaments.events.formats.on_cards import OnCards
from tournaments.events.models import Entry, Fixture, FixtureQuerySet, Slot, Stage
from tournaments.events.play.finishing import last_round
from tournaments.events.play.fixtures import Pairing, games_in, homes_in, seated, store_pairings
from tournaments.events.play.stage_draws import (
    in_seed_order,
)
from tournaments.events.play.tables import assign_tables
from tournaments.events.setup.plans import StagePlan
from tournaments.events.standings.table import standings


class Swiss(OnCards):
    in_plain_words = "Everyone plays {rounds} rounds, each against someone with a like record."
    settings = frozenset({"rounds"})
    draws_round_by_round = True

    def check_settings(self, plan: StagePlan) -> None:
        if not 1 <= (plan.rounds or 0) <= MOST_GAMES:
            raise Invalid(f"A Swiss has 1 to {MOST_GAMES} rounds.", field="rounds")

    def likely_rounds(self, plan: StagePlan, field_size: int) -> float:
        return plan.rounds or 0

    def matches_each(self, stage: Stage, field_size: int) -> int | None:
        return stage.rounds

    def check_new_length(self, stage: Stage, plan: StagePlan, room_round: int) -> None:
        drawn = last_round(stage)
        if (plan.rounds or 0) < drawn:
            raise Conflict(
                f"Round {drawn} is drawn. Keep that many rounds, or undo its draw first.",
                code="has_results",
                field="rounds",
            )

    def draw(self, stage: Stage, entries: Sequence[Entry], random: Random) -> None:
        number = last_round(stage) + 1
        line_up = _by_standings if number > 1 else _by_seed
        field = line_up(stage, entries, random)
        games = games_in(pair_round(field, rounds_after=(stage.rounds or 0) - number))
        pairings = seated([games], homes_in(stage), stage.event.first_table, number)
        store_pairings(stage, list(pairings))

    def rounds_to_draw(self, stage: Stage) -> int:
        return (stage.rounds or 0) - last_round(stage)

    def latest_draw(self, stage: Stage) -> FixtureQuerySet:
        return stage.fixtures.filter(round=last_round(stage))

    def awards_byes(self, stage: Stage) -> bool:
        return True

    def seat(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, make_up: bool
    ) -> None:
        """They play whoever has this round's bye, if it is still on, or else start next round."""
        this_round = self.latest_draw(stage)
        if this_round.filter(slots__entry=entry).exists():
            assign_tables(stage)
            return
        byes = this_round.filter(match__outcome=Match.Outcome.BYE, slots__entry__withdrawn_at=None)
        bye = byes.first()
        if bye is None or bye.round < room_round or not this_round.outstanding().exists():
            stage.entrants.filter(entry=entry).update(first_round=last_round(stage) + 1)
            record(stage.event, actor, Note([entry.player_ids, " will play from the next round"]))
        else:
            _play_in_place_of(bye, stage, entry, this_round)

    def has_play_resting_on(self, fixture: Fixture) -> bool:
        return fixture.match.is_done and self.matches_after(fixture).begun().exists()

    def name_of_latest_draw(self, stage: Stage) -> str:
        return f"round {last_round(stage)}"


def _by_seed(stage: Stage, entries: Sequence[Entry], random: Random) -> list[Contender]:
    """Neighbours are paired, so the top half is dealt in among the bottom half."""
    order = in_seed_order(stage, entries, random)
    half = len(order) // 2
    dealt = [entry for pair in zip(order[:half], order[half:], strict=False) for entry in pair]
    return [Contender(entry, 0, Counter()) for entry in dealt + order[2 * half :]]


def _by_standings(stage: Stage, entries: Sequence[Entry], random: Random) -> list[Contender]:
    sides = defaultdict(list)
    slots = Slot.objects.filter(fixture__stage=stage).exclude(
        fixture__match__outcome=Match.Outcome.VOID
    )
    for fixture, entry in slots.values_list("fixture_id", "entry_id"):
        sides[fixture].append(entry)
    met: defaultdict[int, Counter[int]] = defaultdict(Counter)
    byes = Counter(pair[0] for pair in sides.values() if len(pair) == 1)
    for one, other in (pair for pair in sides.values() if len(pair) == 2):
        met[one][other] += 1
        met[other][one] += 1
    present = {entry.id for entry in entries}
    rows = sorted(standings(stage).rows, key=lambda row: (row.rank, random.random()))
    cards = [row.card for row in rows if row.card.entry in present]
    return [Contender(card.entry, card.points, met[card.entry], byes[card.entry]) for card in cards]


def _play_in_place_of(
    bye: Fixture, stage: Stage, entry: Entry, this_round: FixtureQuerySet
) -> None:
    sittings = (Sitting(bye.slots.get().entry_id or 0), Sitting(entry.id))
    taken = {fixture.table for fixture in this_round}
    (table,) = fill_free_tables([[]], taken, stage.event.first_table)
    bye.match.delete()
    stage.entrants.filter(entry=entry).update(first_round=bye.round)
    store_pairings(stage, [Pairing(bye.round, table, sittings)])
    assign_tables(stage)


FORMAT = Swiss()
