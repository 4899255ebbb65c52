"""An event's settings as plain values."""

from dataclasses import dataclass, fields
from datetime import date, time
from math import ceil
from typing import Any, Self

from games.models import Reporting
from games.refusals import Invalid
from scoring.match import LONGEST_MATCH, MatchLength
from scoring.rules import Rules
from scoring.schemes import SCHEMES, Scheme
from tournaments.clubs.names import checked_name
from tournaments.draws.brackets import bracket_size
from tournaments.events.models import BRACKET_FORMATS, Event, Stage
from tournaments.ranking.cut import Cut, places_above_line
from tournaments.ranking.tie_breaks import TIE_BREAKS, USUAL_ORDER

USUAL_GAMES = 9
MOST_GAMES = 60
MOST_SECTIONS = 100
MOST_STAGES = 4
MINUTES_A_GAME = 15
QUARTERS = ("", "¼", "½", "¾")
Format = Stage.Format
FORMATS = tuple(choice for choice in Format if choice != Format.RECORDED)
ONLY_IN = {
    "games": ((Format.ROTATION,), "Only a rotation has a set number of games."),
    "rounds": ((Format.SWISS,), "Only a Swiss has a set number of rounds."),
    "sections": ((Format.ROTATION,), "Only a rotation has sections."),
    "third_place": ((Format.KNOCKOUT,), "Only a single knockout has a third-place match."),
    "plate": ((Format.KNOCKOUT,), "Only a single knockout has a plate."),
    "final_length": (BRACKET_FORMATS, "Only a knockout has a final."),
}


@dataclass(frozen=True)
class StagePlan:
    """Whatever is not offered is refused here, when the event is set up."""

    format: str
    rules: Rules
    games: int | None = None
    rounds: int | None = None
    sections: int = 1
    first_to: int | None = None
    games_per_match: int = 1
    final_length: int | None = None
    third_place: bool = False
    plate: bool = False
    award_byes: bool = False
    tie_breaks: tuple[str, ...] = USUAL_ORDER
    cut: Cut = None

    def __post_init__(self) -> None:
        self._check_format()
        self._check_matches()
        if not self.tie_breaks or len(set(self.tie_breaks)) < len(self.tie_breaks):
            raise Invalid("Rank by at least one measure, and by none twice.", field="tie_breaks")

    @classmethod
    def of(cls, stage: Stage) -> Self:
        stored = {each.name: getattr(stage, each.name) for each in fields(cls)}
        stored["tie_breaks"] = tuple(stage.tie_breaks)
        return cls(**stored)

    @property
    def is_bracket(self) -> bool:
        return self.format in BRACKET_FORMATS

    def stage_fields(self) -> dict[str, Any]:
        stored = {each.name: getattr(self, each.name) for each in fields(self)}
        rules_data = stored.pop("rules").to_data()
        return stored | {"rules_data": rules_data, "tie_breaks": list(self.tie_breaks)}

    def games_in_a_row(self, field_size: int) -> float:
        """How many games long it is likely to be. A match averages three quarters of its most."""
        depth = bracket_size(field_size).bit_length() - 1
        rounds = {
            Format.ROTATION: (self.games or 0) / self.games_per_match + field_size % 2,
            Format.SWISS: self.rounds or 0,
            Format.KNOCKOUT: depth,
            Format.DOUBLE_KNOCKOUT: 2 * depth + 0.5,
        }.get(Format(self.format), field_size - 1 + field_size % 2)
        wins_needed = ceil((self.first_to or 0) / self.rules.scheme.win)
        return rounds * max(self.games_per_match, 1.5 * wins_needed - 0.5)

    def settings_in_words(self) -> list[str]:
        rules, scheme = self.rules, self.rules.scheme
        measures = ", ".join(TIE_BREAKS[name].label for name in self.tie_breaks)
        chosen = {
            f"{self.games} games each": self.games,
            f"{self.rounds} rounds": self.rounds,
            f"{self.sections} sections": self.sections > 1,
            f"a final of {self.final_length}": self.final_length,
            "a third-place match": self.third_place,
            "a plate": self.plate,
            "sit-outs get a bye": self.award_byes,
            f"top {self.cut} qualify": self.cut,
            f"ranked by {measures}": not self.is_bracket,
        }
        return [
            Format(self.format).label,
            f"matches of {MatchLength(self.first_to, self.games_per_match)}",
            *(words for words, applies in chosen.items() if applies),
            f"{rules.variant.label} cribbage to {rules.target}",
            f"game points {scheme.win}, {scheme.skunk} and {scheme.double_skunk}",
            f"skunk lines at {rules.lines.skunk} and {rules.lines.double_skunk}",
            f"a forfeit wins by {rules.forfeit_spread}",
            *_counting_in_words(rules),
        ]

    def _check_format(self) -> None:
        usual = {each.name: each.default for each in fields(self)}
        for name, (formats, refusal) in ONLY_IN.items():
            if self.format not in formats and getattr(self, name) != usual[name]:
                raise Invalid(refusal, field=name)
        if self.format == Format.ROTATION and not 1 <= (self.games or 0) <= MOST_GAMES:
            raise Invalid(f"A rotation has 1 to {MOST_GAMES} games each.", field="games")
        if self.format == Format.SWISS and not 1 <= (self.rounds or 0) <= MOST_GAMES:
            raise Invalid(f"A Swiss has 1 to {MOST_GAMES} rounds.", field="rounds")
        if not 1 <= self.sections <= MOST_SECTIONS:
            raise Invalid(f"A rotation has 1 to {MOST_SECTIONS} sections.", field="sections")

    def _check_matches(self) -> None:
        lengths = (self.first_to, self.games_per_match, self.final_length)
        if not all(length is None or 1 <= length <= LONGEST_MATCH for length in lengths):
            raise Invalid(f"A match's length is from 1 to {LONGEST_MATCH}.")
        if self.first_to and self.games_per_match > 1:
            raise Invalid("A match is first to a score or a fixed number of games, not both.")
        if self.format == Format.ROTATION and (
            self.first_to or (self.games or 0) % self.games_per_match
        ):
            raise Invalid("In a rotation, the games must divide evenly among the opponents.")
        is_plain_rotation = (
            self.format == Format.ROTATION and self.games_per_match == self.sections == 1
        )
        if self.rules.variant.sides == 3 and not (
            is_plain_rotation or self.format == Format.RECORDED
        ):
            raise Invalid("Three-handed cribbage is offered only as one rotation of single games.")


def usual_scheme(stage_format: str, event_scheme: Scheme) -> Scheme:
    """ACC playoffs count only wins."""
    is_acc_playoff = stage_format in BRACKET_FORMATS and event_scheme == SCHEMES["acc"]
    return SCHEMES["wins"] if is_acc_playoff else event_scheme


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
    boards: int | None = None
    first_table: int = 1
    starts_at: time | None = None
    is_private: bool = False
    in_season: bool = True

    def __post_init__(self) -> None:
        if not 1 <= len(self.stages) <= MOST_STAGES:
            raise Invalid(f"An event has 1 to {MOST_STAGES} stages.", field="stages")
        for stage in self.stages[:-1]:
            if stage.is_bracket:
                raise Invalid("A knockout ends with a champion, so no stage can follow it.")
            if stage.format == Format.RECORDED:
                raise Invalid("No stage can follow imported results.")
            if stage.cut in (None, 1):
                raise Invalid("At least two must qualify for the next stage.", field="cut")

    @classmethod
    def of(cls, event: Event) -> Self:
        stages = tuple(StagePlan.of(stage) for stage in event.stages.all())
        return cls(stages=stages, **{name: getattr(event, name) for name in EVENT_FIELDS})

    def event_fields(self) -> dict[str, Any]:
        stored = {name: getattr(self, name) for name in EVENT_FIELDS}
        return stored | {"name": checked_name(self.name)}

    def length_in_words(self, field_size: int) -> str:
        """To the nearest quarter of an hour, with a board for every match."""
        games = 0.0
        for stage in self.stages:
            games += stage.games_in_a_row(field_size)
            field_size = places_above_line(stage.cut, field_size)
        hours, quarters = divmod(round(games * MINUTES_A_GAME / 15), 4)
        if hours == 0:
            return f"{15 * quarters} minutes"
        unit = "hour" if (hours, quarters) == (1, 0) else "hours"
        return f"{hours}{QUARTERS[quarters]} {unit}"

    def settings_in_words(self) -> list[str]:
        first, *later = (stage.settings_in_words() for stage in self.stages)
        then = [f"then {words}" for stage in later for words in stage if words not in first[2:]]
        own = [
            self.name,
            self.date.isoformat(),
            f"at {self.starts_at:%H:%M}" if self.starts_at else "",
            "private" if self.is_private else "public",
            "counts for the season" if self.in_season else "outside the season",
            Reporting(self.reporting).label,
            f"{self.boards} boards" if self.boards else "",
            f"from table {self.first_table}" if self.first_table > 1 else "",
        ]
        return [*filter(None, own), *first, *then]


EVENT_FIELDS = tuple(each.name for each in fields(EventPlan) if each.name != "stages")
