"""An event's settings as plain values, and the ready-made ones that a director starts from."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Self

from games.models import Reporting
from games.refusals import Invalid
from scoring.rules import Rules
from scoring.schemes import SCHEMES
from scoring.variants import FIVE_CARD, LOWBALL, STANDARD
from tournaments.clubs.models import Club
from tournaments.events.models import Event, Stage
from tournaments.ranking.cut import QUARTER, Cut
from tournaments.ranking.tie_breaks import TIE_BREAKS, USUAL_ORDER

USUAL_GAMES = 9
MOST_GAMES = 60
FORMATS = (Stage.Format.ROTATION, Stage.Format.ROUND_ROBIN)
VARIANTS = (STANDARD, FIVE_CARD, LOWBALL)


@dataclass(frozen=True)
class StagePlan:
    format: str
    rules: Rules
    games: int | None = None
    award_byes: bool = False
    tie_breaks: tuple[str, ...] = USUAL_ORDER
    cut: Cut = None

    def __post_init__(self) -> None:
        if self.format == Stage.Format.ROTATION and not 1 <= (self.games or 0) <= MOST_GAMES:
            raise Invalid(f"A rotation has 1 to {MOST_GAMES} games each.", field="games")
        if self.format != Stage.Format.ROTATION and self.games is not None:
            raise Invalid("Only a rotation has a set number of games.", field="games")
        if not self.tie_breaks or len(set(self.tie_breaks)) < len(self.tie_breaks):
            raise Invalid("Rank by at least one measure, and by none twice.", field="tie_breaks")

    @classmethod
    def of(cls, stage: Stage) -> Self:
        return cls(
            format=stage.format,
            rules=stage.rules,
            games=stage.games,
            award_byes=stage.award_byes,
            tie_breaks=tuple(stage.tie_breaks),
            cut=stage.cut,
        )

    def stage_fields(self) -> dict[str, Any]:
        return {
            "format": self.format,
            "rules_data": self.rules.to_data(),
            "games": self.games,
            "award_byes": self.award_byes,
            "tie_breaks": list(self.tie_breaks),
            "cut": self.cut,
        }

    def settings_in_words(self) -> list[str]:
        rules, scheme = self.rules, self.rules.scheme
        measures = ", ".join(TIE_BREAKS[name].label for name in self.tie_breaks)
        return [
            f"{self.games} games each" if self.games else Stage.Format(self.format).label,
            f"{rules.variant.label} cribbage to {rules.target}",
            f"game points {scheme.win}, {scheme.skunk} and {scheme.double_skunk}",
            f"skunk lines at {rules.lines.skunk} and {rules.lines.double_skunk}",
            f"a forfeit wins by {rules.forfeit_spread}",
            *_counting_in_words(rules),
            "sit-outs get a bye" if self.award_byes else "sit-outs make the game up",
            f"ranked by {measures}",
            f"top {self.cut} qualify" if self.cut else "no qualifying line",
        ]


def _counting_in_words(rules: Rules) -> list[str]:
    heels = f"stops at {rules.no_heels_from}" if rules.no_heels_from else "always counts"
    return [
        "muggins on" if rules.muggins else "muggins off",
        "undercounts stand" if rules.undercount_stands else "undercounts are corrected",
        "overcounts are penalised" if rules.overcount_penalty else "overcounts are corrected",
        "wrong calls are penalised" if rules.wrong_call_penalty else "wrong calls are free",
        "a false claim of game costs " + ("15" if rules.false_claim_penalty else "no more"),
        f"his heels {heels}",
        "the loser deals next" if rules.loser_deals else "the first deal alternates",
    ]


@dataclass(frozen=True)
class EventPlan:
    name: str
    date: date
    stages: tuple[StagePlan, ...]
    reporting: str = Reporting.TRUST

    @classmethod
    def of(cls, event: Event) -> Self:
        stages = tuple(StagePlan.of(stage) for stage in event.stages.all())
        return cls(event.name, event.date, stages, event.reporting)

    def settings_in_words(self) -> list[str]:
        of_stages = [words for stage in self.stages for words in stage.settings_in_words()]
        reporting = Reporting(self.reporting).label
        return [self.name, self.date.isoformat(), reporting, *of_stages]


@dataclass(frozen=True)
class Template:
    label: str
    summary: str
    format: Stage.Format
    games: int | None = None
    cut: Cut = None

    def plan(self, club: Club) -> EventPlan:
        today = club.today()
        rules = Rules(scheme=SCHEMES[club.scheme])
        stage = StagePlan(self.format, rules, games=self.games, cut=self.cut)
        return EventPlan(f"{today:%A} {self.label.lower()}", today, (stage,))


TEMPLATES = {
    "club-night": Template(
        "Club night", "Nine games, a new opponent each", Stage.Format.ROTATION, 9, QUARTER
    ),
    "short-night": Template("Short night", "Five games each", Stage.Format.ROTATION, 5),
    "round-robin": Template("Round robin", "Everyone plays everyone", Stage.Format.ROUND_ROBIN),
}
