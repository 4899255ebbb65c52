"""The ready-made events that a director starts from."""

from dataclasses import dataclass, field
from typing import Any

from scoring.rules import Rules
from scoring.schemes import SCHEMES
from scoring.variants import PARTNERSHIP, STANDARD, Variant
from tournaments.clubs.models import Club
from tournaments.events.formats import format_named
from tournaments.events.models import Stage
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.ranking.cut import QUARTER
from tournaments.ranking.tie_breaks import BY_WIN_RATE


@dataclass(frozen=True)
class Preset:
    label: str
    summary: str
    typical_field: int
    stages: list[dict[str, Any]] = field(default_factory=list)
    variant: Variant = STANDARD
    in_season: bool = False

    def plan(self, club: Club) -> EventPlan:
        today = club.today()
        stages = tuple(self._stage(club, **settings) for settings in self.stages)
        is_for_one_day = stages[0].games_in_a_row(self.typical_field) > 0
        name = f"{today:%A} {self.label.lower()}" if is_for_one_day else "Cribbage contest"
        return EventPlan(name, today, stages, in_season=self.in_season)

    def _stage(self, club: Club, scheme: str = "", **settings: Any) -> StagePlan:
        usual = format_named(settings["format"]).usual_scheme(SCHEMES[club.scheme])
        credit = SCHEMES.get(scheme) or usual
        return StagePlan(rules=Rules.of(self.variant, scheme=credit), **settings)


PRESETS = {
    "club-night": Preset(
        "Club night",
        "Nine games, each against someone new",
        20,
        [{"format": Stage.Format.ROTATION, "games": 9}],
        in_season=True,
    ),
    "weekend-open": Preset(
        "Weekend open",
        "Fourteen games, then best-of-five playoffs for the top quarter",
        60,
        [
            {"format": Stage.Format.ROTATION, "games": 14, "cut": QUARTER},
            {"format": Stage.Format.KNOCKOUT, "first_to": 3},
        ],
    ),
    "pub-knockout": Preset(
        "Pub knockout",
        "Best of three, with a plate for early losers",
        16,
        [{"format": Stage.Format.KNOCKOUT, "first_to": 2, "plate": True, "scheme": "wins"}],
    ),
    "doubles": Preset(
        "Doubles",
        "Five games in pairs, chosen or drawn",
        8,
        [{"format": Stage.Format.ROTATION, "games": 5}],
        PARTNERSHIP,
    ),
    "social": Preset(
        "Social",
        "Come alone, and have a new partner for each of seven games. The most pegged wins",
        24,
        [{"format": Stage.Format.CHANGING_PARTNERS, "games": 7, "tie_breaks": ("pegged",)}],
    ),
    "no-draw": Preset(
        "Night without a draw",
        "Nine games each. Cut for seats or move the winners up, and say whom you played",
        20,
        [{"format": Stage.Format.OPEN_PLAY, "games": 9}],
        in_season=True,
    ),
    "contest": Preset(
        "Office or family contest",
        "Play anyone, on any day, for months. The best win rate leads, after five games",
        10,
        [{"format": Stage.Format.OPEN_PLAY, "minimum_games": 5, "tie_breaks": BY_WIN_RATE}],
    ),
    "round-robin": Preset(
        "Round robin",
        "Everyone plays everyone",
        8,
        [{"format": Stage.Format.ROUND_ROBIN}],
        in_season=True,
    ),
    "long-match": Preset(
        "Long match",
        "Two players, first to seven, with skunks as extra games",
        2,
        [{"format": Stage.Format.KNOCKOUT, "first_to": 7, "scheme": "traditional"}],
    ),
}
