"""A rotation: a set number of games each, against someone new each time."""

from collections import Counter
from collections.abc import Sequence

from django.db.models import Q

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.events.entries.leaving import forfeit_for_leavers
from tournaments.events.formats.base import MOST_GAMES, MOST_SECTIONS, USUAL_GAMES
from tournaments.events.formats.drawn_ahead import DrawnAhead
from tournaments.events.models import Entry, FixtureQuerySet, Slot, Stage
from tournaments.events.play.mending import mend
from tournaments.events.setup.plans import StagePlan


class Rotation(DrawnAhead):
    in_plain_words = "Everyone plays {games} games, moving on to a new opponent each round."
    settings = frozenset({"games", "sections", "cut_by_section"})
    usual_settings = {"games": USUAL_GAMES}
    has_long_matches = False
    makes_up_missed_games = True

    def check_settings(self, plan: StagePlan) -> None:
        if not 1 <= (plan.games or 0) <= MOST_GAMES:
            raise Invalid(f"A rotation has 1 to {MOST_GAMES} games each.", field="games")
        if not 1 <= plan.sections <= MOST_SECTIONS:
            raise Invalid(f"A rotation has 1 to {MOST_SECTIONS} sections.", field="sections")

    def check_matches(self, plan: StagePlan) -> None:
        if plan.first_to or (plan.games or 0) % plan.games_per_match:
            raise Invalid("In a rotation, the games must divide evenly among the opponents.")

    def allows_three_handed(self, plan: StagePlan) -> bool:
        return plan.games_per_match == plan.sections == 1

    def likely_rounds(self, plan: StagePlan, field_size: int) -> float:
        return (plan.games or 0) / plan.games_per_match + field_size % 2

    def matches_each(self, stage: Stage, field_size: int) -> int | None:
        return (stage.games or 0) // stage.games_per_match

    def check_new_length(self, stage: Stage, plan: StagePlan, room_round: int) -> None:
        played = _most_games_begun(stage, room_round)
        if (plan.games or 0) < played:
            raise Conflict(
                f"The room has reached game {played}, so keep at least that many games.",
                code="has_results",
                field="games",
            )

    def fit_new_length(self, stage: Stage, actor: Actor, room_round: int) -> None:
        mend(stage, actor, room_round)

    def kept_apart(self, entries: Sequence[Entry]) -> dict[int, str]:
        return {entry.id: entry.keep_apart.casefold() for entry in entries if entry.keep_apart}

    def evens_up_with_byes(self, stage: Stage) -> bool:
        return stage.award_byes

    def give_up(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, missed: FixtureQuerySet
    ) -> None:
        """Their opponents get other games, and only what cannot be made up is forfeited."""
        if match_ids := set(missed.values_list("pk", flat=True)):
            given_up = mend(stage, actor, room_round, missed=match_ids)
            stage.entrants.filter(entry=entry).update(
                games_given_up=[pairing.to_data() for pairing in given_up]
            )
        forfeit_for_leavers(stage, missed)


def _most_games_begun(stage: Stage, room_round: int) -> int:
    has_begun = Q(fixture__round__lte=room_round) | Q(
        fixture__in=stage.fixtures.begun().values("pk")
    )
    slots = Slot.objects.filter(has_begun, fixture__stage=stage, counts=True)
    matches = Counter(slots.values_list("entry", flat=True))
    return max(matches.values(), default=0) * stage.games_per_match


FORMAT = Rotation()
