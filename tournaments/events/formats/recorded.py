"""Imported results: games that were played elsewhere, or only their totals."""

from tournaments.clubs.actors import Actor
from tournaments.events.entries.latecomers import no_bye_left
from tournaments.events.formats.drawn_ahead import DrawnAhead
from tournaments.events.models import Entry, Stage
from tournaments.events.play.room import NOT_BEGUN
from tournaments.events.play.stage_draws import draw_afresh
from tournaments.events.setup.plans import StagePlan


class Recorded(DrawnAhead):
    in_plain_words = "The results were kept elsewhere, and brought in."
    is_imported = True
    why_no_stage_can_follow = "No stage can follow imported results."

    def allows_three_handed(self, plan: StagePlan) -> bool:
        return True

    def has_room_for_a_latecomer(self, stage: Stage) -> bool:
        return False

    def fit_in(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, make_up: bool
    ) -> None:
        if room_round != NOT_BEGUN:
            raise no_bye_left()
        draw_afresh(stage, actor)


FORMAT = Recorded()
