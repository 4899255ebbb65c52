"""Changing partners: people enter alone, have a new partner each game, and are ranked alone."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from django.db.models import Max

from games.refusals import Conflict, Invalid
from scoring.rules import Rules
from scoring.variants import PARTNERSHIP, STANDARD
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.draws.partners import table_sizes
from tournaments.events.changes import record
from tournaments.events.entries.leaving import forfeit_for_leavers
from tournaments.events.formats.base import MOST_GAMES
from tournaments.events.formats.on_cards import OnCards
from tournaments.events.models import Entry, FixtureQuerySet, Stage
from tournaments.events.play import partner_tables
from tournaments.events.play.fixtures import Pairing
from tournaments.events.play.stage_draws import check_size
from tournaments.events.setup.plans import StagePlan

USUAL_GAMES = 7


class ChangingPartners(OnCards):
    in_plain_words = "Come alone. Everyone plays {games} games, with a new partner each time."
    settings = frozenset({"games"})
    usual_settings = {"games": USUAL_GAMES}
    has_long_matches = False
    has_only_single_games = True
    draws_whole_cards = True
    numbers_its_seats = False

    def check_settings(self, plan: StagePlan) -> None:
        if not 1 <= (plan.games or 0) <= MOST_GAMES:
            raise Invalid(f"Changing partners has 1 to {MOST_GAMES} games each.", field="games")
        if plan.rules.variant != STANDARD:
            raise Invalid(
                "Changing partners is six-card cribbage, which people enter alone.", field="variant"
            )

    def rules_of_its_entries(self, rules: Rules) -> Rules:
        """Each match is given the variant that suits its table."""
        return replace(rules, variant=STANDARD) if rules.variant == PARTNERSHIP else rules

    def likely_rounds(self, plan: StagePlan, field_size: int) -> float:
        return plan.games or 0

    def matches_each(self, stage: Stage, field_size: int) -> int | None:
        return stage.games

    def check_new_length(self, stage: Stage, plan: StagePlan, room_round: int) -> None:
        begun = stage.fixtures.begun().aggregate(last=Max("round"))["last"] or 0
        reached = max(begun, min(room_round, stage.games or 0))
        if (plan.games or 0) < reached:
            raise Conflict(
                f"The room has reached game {reached}, so keep at least that many games.",
                code="has_results",
                field="games",
            )

    def fit_new_length(self, stage: Stage, actor: Actor, room_round: int) -> None:
        partner_tables.mend(stage, actor, room_round)

    def draw(self, stage: Stage, entries: Sequence[Entry], random: Random) -> None:
        check_size(len(entries), stage.games or 0)
        partner_tables.draw(stage, [entry.id for entry in entries], random)

    def tables_for(self, field_size: int) -> int:
        return len(table_sizes(field_size))

    def seat(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, make_up: bool
    ) -> None:
        """Nobody sits out, so there is nobody with whom to make up a game."""
        given_up = stage.entrants.get(entry=entry).games_given_up or []
        partner_tables.put_back(stage, list(map(Pairing.from_data, given_up)), room_round)
        partner_tables.mend(stage, actor, room_round)
        to_play = stage.fixtures.filter(slots__entry=entry, match__outcome="").count()
        games = "1 game" if to_play == 1 else f"{to_play or 'no'} games"
        record(stage.event, actor, Note([entry.player_ids, f" has {games} to play"]))

    def give_up(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, missed: FixtureQuerySet
    ) -> None:
        """The rest of their table plays on without them, unless only one is left."""
        given_up = partner_tables.close_up(stage, entry, missed.filter(round=room_round))
        given_up += partner_tables.mend(stage, actor, room_round)
        stage.entrants.filter(entry=entry).update(
            games_given_up=[pairing.to_data() for pairing in given_up]
        )
        forfeit_for_leavers(stage, missed)

    def name_of_latest_draw(self, stage: Stage) -> str:
        return "the partners"


FORMAT = ChangingPartners()
