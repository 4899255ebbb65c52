"""An event's settings as plain values."""

from dataclasses import dataclass, fields
from datetime import date, time
from math import ceil
from typing import Any, Self

from django.utils.dateformat import time_format

from games.models import Reporting
from games.refusals import Invalid
from scoring.match import LONGEST_MATCH, MatchLength
from scoring.rules import Rules
from tournaments.clubs.names import checked_name, tidy, tidy_lines
from tournaments.events.formats import format_named
from tournaments.events.formats.base import OPTIONAL_SETTINGS, Format
from tournaments.events.models import Event, Stage
from tournaments.ranking.cut import Cut, places_above_line
from tournaments.ranking.tie_breaks import TIE_BREAKS, USUAL_ORDER

MOST_STAGES = 4
MINUTES_A_GAME = 15
QUARTERS = ("", "¼", "½", "¾")


def formats_on_offer() -> list[Stage.Format]:
    return [choice for choice in Stage.Format if not format_named(choice).is_imported]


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
    cut_by_section: bool = False
    minimum_games: int | None = None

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
    def played_as(self) -> Format:
        return format_named(self.format)

    def stage_fields(self) -> dict[str, Any]:
        stored = {each.name: getattr(self, each.name) for each in fields(self)}
        rules_data = stored.pop("rules").to_data()
        return stored | {"rules_data": rules_data, "tie_breaks": list(self.tie_breaks)}

    def qualifiers_from(self, field_size: int) -> int:
        lines = self.sections if self.cut_by_section else 1
        return lines * places_above_line(self.cut, field_size // lines)

    def games_in_a_row(self, field_size: int) -> float:
        """How many games long it is likely to be. A match averages three quarters of its most."""
        rounds = self.played_as.likely_rounds(self, field_size)
        wins_needed = ceil((self.first_to or 0) / self.rules.scheme.win)
        return rounds * max(self.games_per_match, 1.5 * wins_needed - 0.5)

    def settings_in_words(self) -> list[str]:
        rules, scheme = self.rules, self.rules.scheme
        measures = ", ".join(TIE_BREAKS[name].label for name in self.tie_breaks)
        chosen = {
            f"{self.games} games each": self.games,
            f"ranked after {self.minimum_games} games": self.minimum_games,
            f"{self.rounds} rounds": self.rounds,
            f"{self.sections} sections": self.sections > 1,
            f"a final of {self.final_length}": self.final_length,
            "a third-place match": self.third_place,
            "a plate": self.plate,
            "sit-outs get a bye": self.award_byes,
            f"top {self.cut} qualify": self.cut,
            "each section has its own line": self.cut_by_section,
            f"ranked by {measures}": self.played_as.ranks_by_cards,
        }
        return [
            Stage.Format(self.format).label,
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
        for name, refusal in OPTIONAL_SETTINGS.items():
            if name not in self.played_as.settings and getattr(self, name) != usual[name]:
                raise Invalid(refusal, field=name)
        self.played_as.check_settings(self)

    def _check_matches(self) -> None:
        lengths = (self.first_to, self.games_per_match, self.final_length)
        if not all(length is None or 1 <= length <= LONGEST_MATCH for length in lengths):
            raise Invalid(f"A match's length is from 1 to {LONGEST_MATCH}.")
        if self.first_to and self.games_per_match > 1:
            raise Invalid("A match is first to a score or a fixed number of games, not both.")
        is_more = self.first_to or self.games_per_match > 1 or self.award_byes
        if self.played_as.has_only_single_games and is_more:
            raise Invalid("In this format each match is one game, and nobody has a bye.")
        self.played_as.check_matches(self)
        if self.rules.variant.sides == 3 and not self.played_as.allows_three_handed(self):
            raise Invalid("Three-handed cribbage is offered only as one rotation of single games.")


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
    series: str = ""
    doors_at: time | None = None
    venue: str = ""
    contact: str = ""
    about: str = ""
    round_minutes: int | None = None

    def __post_init__(self) -> None:
        if not 1 <= len(self.stages) <= MOST_STAGES:
            raise Invalid(f"An event has 1 to {MOST_STAGES} stages.", field="stages")
        for stage in self.stages[:-1]:
            if refusal := stage.played_as.why_no_stage_can_follow:
                raise Invalid(refusal)
            is_one_from_each = stage.cut_by_section and stage.sections > 1
            if stage.cut is None or (stage.cut == 1 and not is_one_from_each):
                raise Invalid("At least two must qualify for the next stage.", field="cut")

    @classmethod
    def of(cls, event: Event) -> Self:
        stages = tuple(StagePlan.of(stage) for stage in event.stages.all())
        return cls(stages=stages, **{name: getattr(event, name) for name in EVENT_FIELDS})

    def event_fields(self) -> dict[str, Any]:
        stored = {name: getattr(self, name) for name in EVENT_FIELDS}
        lines = {"venue": tidy(self.venue), "contact": tidy(self.contact)}
        return stored | lines | {"name": checked_name(self.name), "about": tidy_lines(self.about)}

    def length_in_words(self, field_size: int) -> str:
        """To the nearest quarter of an hour, with a board for every match, if it has an end."""
        games = 0.0
        for stage in self.stages:
            games += stage.games_in_a_row(field_size)
            field_size = stage.qualifiers_from(field_size)
        if not games:
            return ""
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
            f"at {time_format(self.starts_at, 'g:i a')}" if self.starts_at else "",
            f"doors at {time_format(self.doors_at, 'g:i a')}" if self.doors_at else "",
            f"held at {self.venue}" if self.venue else "",
            "with a contact" if self.contact else "",
            "with a description" if self.about else "",
            f"rounds of {self.round_minutes} minutes" if self.round_minutes else "",
            "private" if self.is_private else "public",
            "counts for the season" if self.in_season else "outside the season",
            f"in the series {self.series}" if self.series else "",
            Reporting(self.reporting).label,
            f"{self.boards} boards" if self.boards else "",
            f"from table {self.first_table}" if self.first_table > 1 else "",
        ]
        return [*filter(None, own), *first, *then]


EVENT_FIELDS = tuple(each.name for each in fields(EventPlan) if each.name != "stages")
