"""An event's settings, as a form: its first stage, and the playoffs that may follow."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Any

from django import forms

from games.models import Reporting
from games.refusals import Invalid
from scoring.match import LONGEST_MATCH
from scoring.rules import Rules
from scoring.schemes import SCHEMES
from tournaments.clubs.models import LINE_LENGTH, NAME_LENGTH, Club
from tournaments.events.entries.entering import MOST_ENTRIES
from tournaments.events.formats import format_named
from tournaments.events.formats.base import (
    MOST_GAMES,
    MOST_SECTIONS,
    OPTIONAL_SETTINGS,
    USUAL_GAMES,
    Format,
)
from tournaments.events.models import Stage
from tournaments.events.models.event import ABOUT_LENGTH, LONGEST_ROUND
from tournaments.events.setup.plans import EVENT_FIELDS, EventPlan, StagePlan, formats_on_offer
from tournaments.ranking.cut import QUARTER, Cut
from tournaments.ranking.tie_breaks import TIE_BREAKS
from tournaments.ranking.totals import MOST_GAMES as HIGHEST_MINIMUM
from tournaments.seasons.series import usual_series
from tournaments.web.desk.rules_form import RulesForm, rules_as_answers
from tournaments.web.forms import DateInput, TextBox, TimeInput, scheme_choices, switch
from tournaments.web.series_field import add_series_field

MEASURE_FIELDS = tuple(f"measure_{position}" for position in range(1, len(TIE_BREAKS) + 1))
EVERYDAY_FIELDS = (
    "name",
    "date",
    "starts_at",
    "format",
    "games",
    "minimum_games",
    "rounds",
    "match",
    "length",
    "series",
)
AS_THEY_ARE = ("format", "sections", "award_byes", "minimum_games", "cut_by_section")
PLAYOFF = "playoff_"
USUAL_ROUNDS = 7
FORMATS = [(choice.value, choice.label) for choice in formats_on_offer()]
PLAYOFF_FORMATS = [(name, label) for name, label in FORMATS if format_named(name).knocks_out]
MATCH_KINDS = [
    ("one", "One game"),
    ("first_to", "First to so many game points"),
    ("fixed", "A set number of games"),
]


def _number(label: str, most: int, placeholder: str = "") -> forms.IntegerField:
    widget = forms.NumberInput({"placeholder": placeholder})
    return forms.IntegerField(
        label=label, required=False, min_value=1, max_value=most, widget=widget
    )


def _choice(label: str, choices: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, required=False)


def _match_fields(prefix: str) -> dict[str, forms.Field]:
    """What the first stage and the playoffs each have their own of."""
    return {
        f"{prefix}match": _choice("Each match is", MATCH_KINDS),
        f"{prefix}length": _number("How many", LONGEST_MATCH),
        f"{prefix}final_length": _number("In the final, how many", LONGEST_MATCH, "the same"),
        f"{prefix}third_place": switch("A match for third place"),
        f"{prefix}plate": switch("A plate, for those who lose their first match"),
    }


class EventForm(RulesForm):
    name = forms.CharField(max_length=NAME_LENGTH)
    date = forms.DateField(widget=DateInput)
    starts_at = forms.TimeField(label="Starting time", required=False, widget=TimeInput)
    doors_at = forms.TimeField(label="Doors open at", required=False, widget=TimeInput)
    venue = forms.CharField(label="Where it is held", required=False, max_length=LINE_LENGTH)
    contact = forms.CharField(
        label="Whom to ask",
        required=False,
        max_length=LINE_LENGTH,
        help_text="A name, and a telephone number or email. Anyone can read it.",
    )
    about = TextBox(
        label="Anything else for the flyer",
        required=False,
        max_length=ABOUT_LENGTH,
        help_text="Such as lunch, parking or your own house rules.",
    )
    round_minutes = _number("Minutes on the round clock", LONGEST_ROUND, "no clock")
    in_season = switch("It counts toward the season")
    is_private = switch(
        "Private: only its players and the club's staff see it, and it is in no season"
    )
    format = forms.ChoiceField(choices=FORMATS)
    games = _number("Games each", MOST_GAMES)
    minimum_games = _number("Games needed to be ranked", HIGHEST_MINIMUM)
    rounds = _number("Rounds", MOST_GAMES)
    sections = _number("Sections, each rotating on its own", MOST_SECTIONS)
    twice = switch("Two games against each opponent")
    award_byes = switch("In an odd field, award a bye to whoever sits out, with no make-up round")
    acc_in_knockout = switch(
        "Count ACC points in the knockout, where a win is 2, and not just wins"
    )
    boards = _number("Boards, if matches must queue for them", MOST_ENTRIES, "enough")
    first_table = _number("The first table's number", MOST_ENTRIES, "1")
    reporting = forms.ChoiceField(
        label="Who enters scores", choices=Reporting.choices, widget=forms.RadioSelect
    )
    cut = _choice(
        "Who qualifies", [("", "No line"), (QUARTER, "The top quarter"), ("number", "The top…")]
    )
    cut_places = _number("How many", MOST_ENTRIES)
    cut_by_section = switch("That many from each section, kept apart in the playoffs' first round")
    playoff_format = _choice("Playoffs afterwards", [("", "None"), *PLAYOFF_FORMATS])
    playoff_scheme = _choice("Game points in the playoffs", [("", "The usual"), *scheme_choices()])

    def __init__(self, data: Any, *, club: Club, plan: EventPlan, is_new: bool = False) -> None:
        super().__init__(data, initial=_initial(plan))
        self.club = club
        add_series_field(self, club, may_go_by_weekday=is_new)
        self.stages_not_shown = () if _fits_the_form(plan) else plan.stages[1:]
        self.fields |= _match_fields("") | _match_fields(PLAYOFF)
        measures = [(name, measure.label.capitalize()) for name, measure in TIE_BREAKS.items()]
        for position, name in enumerate(MEASURE_FIELDS):
            self.fields[name] = _choice(
                "Then by" if position else "Rank by", [("", "Nothing more"), *measures]
            )
        first = plan.stages[0]
        self.usual_tie_breaks = first.played_as.usual_tie_breaks(first.games)
        if first.played_as.is_imported:
            only = [(first.format, Stage.Format(first.format).label)]
            self.fields["format"] = forms.ChoiceField(choices=only, disabled=True)

    @cached_property
    def formats_with(self) -> dict[str, str]:
        """For each setting, the formats that the page shows it for, as ``data-when`` lists them."""
        listed = defaultdict(list)
        for name in Stage.Format.values:
            for setting in _settings_of(format_named(name)):
                listed[setting].append(name)
        return {setting: ",".join(names) for setting, names in listed.items()}

    @property
    def measures(self) -> Iterator[tuple[forms.BoundField, str]]:
        """Each with its ``data-when``: of those that are not in use, only the next is shown."""
        in_use = ",".join(TIE_BREAKS)
        yield self[MEASURE_FIELDS[0]], ""
        for before, name in pairwise(MEASURE_FIELDS):
            yield self[name], f"{before}={in_use} {name}={in_use}"

    @property
    def has_fault_in_options(self) -> bool:
        return any(name not in EVERYDAY_FIELDS for name in self.errors)

    def clean_first_table(self) -> int:
        return int(self.cleaned_data["first_table"] or 1)

    def plan(self) -> EventPlan:
        answers = self.cleaned_data
        played_as = format_named(answers["format"])
        rules = played_as.rules_of_its_entries(self.rules())
        if not answers["acc_in_knockout"]:
            rules = replace(rules, scheme=played_as.usual_scheme(rules.scheme))
        first = self._first_stage(rules)
        later = self.stages_not_shown
        if answers["playoff_format"] and not (played_as.knocks_out or later):
            first, later = replace(first, cut=first.cut or QUARTER), (self._playoffs(rules),)
        own = {name: answers[name] for name in EVENT_FIELDS}
        if own["series"] is None:
            own["series"] = usual_series(self.club, own["date"])
        return EventPlan(stages=(first, *later), **own)

    def _first_stage(self, rules: Rules) -> StagePlan:
        answers = self.cleaned_data
        chosen = ("games", "minimum_games", "rounds", "sections", "cut_by_section", "award_byes")
        settings = {name: answers[name] for name in chosen if answers[name]}
        settings |= self._match_settings("")
        played_as = format_named(answers["format"])
        if not played_as.has_long_matches:
            settings |= {"first_to": None, "games_per_match": 2 if answers["twice"] else 1}
        if played_as.has_only_single_games:
            settings |= {"games_per_match": 1, "award_byes": False}
        return _stage(
            answers["format"],
            rules=rules,
            tie_breaks=self._tie_breaks(played_as),
            cut=self._cut() if played_as.ranks_by_cards else None,
            **settings,
        )

    def _tie_breaks(self, played_as: Format) -> tuple[str, ...]:
        """Left as the usual ones, they stay the usual ones if the format or its games change."""
        answers = self.cleaned_data
        chosen = tuple(answers[name] for name in MEASURE_FIELDS if answers[name])
        if chosen == self.usual_tie_breaks and set(MEASURE_FIELDS).isdisjoint(self.changed_data):
            return played_as.usual_tie_breaks(answers["games"])
        return chosen

    def _playoffs(self, rules: Rules) -> StagePlan:
        chosen = self.cleaned_data["playoff_format"]
        usual = format_named(chosen).usual_scheme(rules.scheme)
        scheme = SCHEMES.get(self.cleaned_data["playoff_scheme"]) or usual
        return _stage(chosen, rules=replace(rules, scheme=scheme), **self._match_settings(PLAYOFF))

    def _match_settings(self, prefix: str) -> dict[str, Any]:
        answers = {
            name.removeprefix(prefix): self.cleaned_data[name] for name in _match_fields(prefix)
        }
        kind, length = answers.pop("match"), answers.pop("length") or 1
        lengths = {"first_to": {"first_to": length}, "fixed": {"games_per_match": length}}
        return answers | lengths.get(kind, {})

    def _cut(self) -> Cut:
        if self.cleaned_data["cut"] != "number":
            return QUARTER if self.cleaned_data["cut"] else None
        if self.cleaned_data["cut_places"] is None:
            raise Invalid("Say how many qualify.", field="cut_places")
        return int(self.cleaned_data["cut_places"])


def _settings_of(played_as: Format) -> Iterator[str]:
    yield from played_as.settings
    if played_as.ranks_by_cards:
        yield "qualifying"
    if played_as.knocks_out:
        yield "acc_in_knockout"
    if not (played_as.is_imported or played_as.has_only_single_games):
        yield "match" if played_as.has_long_matches else "twice"


def _stage(chosen: str, **settings: Any) -> StagePlan:
    """The page hides what a format does not have, so what was left in those boxes is dropped."""
    hidden = OPTIONAL_SETTINGS.keys() - format_named(chosen).settings
    return StagePlan(
        chosen, **{name: value for name, value in settings.items() if name not in hidden}
    )


def _fits_the_form(plan: EventPlan) -> bool:
    """The API can make longer chains of stages, whose later ones this form leaves as they are."""
    return all(stage.played_as.knocks_out for stage in plan.stages[1:])


def _initial(plan: EventPlan) -> dict[str, Any]:
    stage = plan.stages[0]
    has_set_cut = isinstance(stage.cut, int)
    return {
        **{name: getattr(plan, name) for name in EVENT_FIELDS},
        **{name: getattr(stage, name) for name in AS_THEY_ARE},
        "games": stage.games if "games" in stage.played_as.settings else USUAL_GAMES,
        "rounds": stage.rounds or USUAL_ROUNDS,
        "acc_in_knockout": stage.played_as.usual_scheme(stage.rules.scheme) != stage.rules.scheme,
        "twice": stage.games_per_match > 1,
        "cut": "number" if has_set_cut else stage.cut,
        "cut_places": stage.cut if has_set_cut else None,
        **dict(zip(MEASURE_FIELDS, stage.tie_breaks, strict=False)),
        **rules_as_answers(stage.rules),
        **_match_answers(stage, ""),
        **_playoff_answers(plan),
    }


def _match_answers(stage: StagePlan, prefix: str) -> dict[str, Any]:
    kind = "first_to" if stage.first_to else "fixed" if stage.games_per_match > 1 else "one"
    answers = {"match": kind, "length": stage.first_to or max(2, stage.games_per_match)}
    answers |= {name: getattr(stage, name) for name in ("final_length", "third_place", "plate")}
    return {prefix + name: value for name, value in answers.items()}


def _playoff_answers(plan: EventPlan) -> dict[str, Any]:
    first, last = plan.stages[0], plan.stages[-1]
    if last is first:
        return {"playoff_match": "first_to", "playoff_length": 3}
    is_usual = last.rules.scheme == last.played_as.usual_scheme(first.rules.scheme)
    scheme = "" if is_usual else last.rules.scheme.name
    return {
        "playoff_format": last.format,
        "playoff_scheme": scheme,
        **_match_answers(last, PLAYOFF),
    }
