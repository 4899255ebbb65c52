"""Teams as a secretary types or pastes them: one on each line."""

import csv
from itertools import groupby
from typing import Any, NamedTuple

from django import forms

from games.refusals import Invalid, Refusal
from tournaments.clubs.actors import Actor
from tournaments.clubs.names import tidy
from tournaments.leagues.models import League
from tournaments.leagues.teams import MOST_DIVISIONS, MOST_TEAMS, add_team

EXAMPLE = "Crown A, The Crown, Ann Lee, Bob Hart\nCrown B, The Crown\nRed Lion"


class TypedTeam(NamedTuple):
    name: str
    venue: str
    players: list[str]
    """The captain is first, and may be blank."""


class TeamList(forms.CharField):
    """Gives a list for each division."""

    widget = forms.Textarea({"rows": 8, "placeholder": EXAMPLE})

    def __init__(self, **options: Any) -> None:
        super().__init__(
            strip=False,
            max_length=100_000,
            help_text="One on each line: its name and then, if you like, its venue, its captain "
            "and its other players, with commas between. Or paste those columns from a "
            "spreadsheet. An empty line starts the next division.",
            **options,
        )

    def clean(self, value: Any) -> list[list[TypedTeam]]:
        lines = map(_typed_team, super().clean(value).splitlines())
        runs = groupby(lines, key=lambda team: any([team.name, team.venue, *team.players]))
        divisions = [list(teams) for is_filled, teams in runs if is_filled]
        if sum(map(len, divisions)) > MOST_DIVISIONS * MOST_TEAMS:
            raise forms.ValidationError(f"A league can have {MOST_DIVISIONS * MOST_TEAMS} teams.")
        return divisions


def add_typed_teams(
    league: League, actor: Actor, divisions: list[list[TypedTeam]], first: str = ""
) -> None:
    """The first list goes into the division called ``first``, and each other into a new one."""
    for position, teams in enumerate(divisions):
        division = first if first and not position else f"Division {league.divisions.count() + 1}"
        for name, venue, (captain, *others) in teams:
            try:
                add_team(
                    league=league,
                    actor=actor,
                    name=name,
                    venue=venue,
                    division=division,
                    captain=captain,
                    squad=list(filter(None, others)),
                )
            except Refusal as refusal:
                raise Invalid(f"{name or venue}: {refusal.detail}", field="teams") from refusal


def _typed_team(line: str) -> TypedTeam:
    (typed,) = csv.reader([line], delimiter="\t" if "\t" in line else ",", skipinitialspace=True)
    cells = list(map(tidy, typed))
    name, venue, *players = cells + [""] * (3 - len(cells))
    return TypedTeam(name, venue, players)
