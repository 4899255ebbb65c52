"""The card of a team match, as the captains and the secretary fill it in.

Every answer is named for a team, and not for home or away. So a card that was begun before the two
were swapped still means what it did.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from django import forms
from django.forms import BoundField
from django.http import QueryDict

from tournaments.clubs.models import LINE_LENGTH, NAME_LENGTH
from tournaments.clubs.names import sort_key, tidy
from tournaments.leagues.drafts import Answers, pairs_in
from tournaments.leagues.models import LeagueFixture, Team
from tournaments.ranking.league_rules import SIDES, Pair, TableRule, turned, written
from tournaments.ranking.team_cards import BIG_HANDS, MOST_BIG_HANDS, Lineup, TeamCard, Who

NEW, MISSING = "new:", "missing"
MOST_TICKS = 10
GONE = {"invalid_choice": "A player on this card has just been merged or removed. Check the names."}


class SideFields(NamedTuple):
    team: Team
    players: BoundField
    newcomer: BoundField


class TableFields(NamedTuple):
    rule: TableRule
    section: int
    sides: list[SideFields]
    legs: BoundField


class CardForm(forms.Form):
    reason = forms.CharField(required=False, max_length=LINE_LENGTH)
    decider = forms.TypedChoiceField(
        label="If it ended level, who won the decider?",
        required=False,
        coerce=int,
        empty_value=None,
        widget=forms.RadioSelect,
        error_messages=GONE,
    )

    def __init__(
        self,
        data: QueryDict | None,
        fixture: LeagueFixture,
        labels: Mapping[int, str],
        start_from: Answers,
    ) -> None:
        super().__init__(data)
        self.fixture, self.rules, self.teams = fixture, fixture.league.rules, fixture.teams
        self.given = dict(data.lists()) if data else start_from
        self.start_from = start_from
        self.players = {team.id: self._players_of(team, labels) for team in self.teams}
        self._add_fields()
        self.initial = {
            name: values if name.startswith("players-") else values[0]
            for name, values in start_from.items()
        }

    @property
    def between(self) -> str:
        """A cup tie's teams can change while its card is open."""
        return " ".join(sorted(str(team.id) for team in self.teams))

    @property
    def tables(self) -> Iterator[TableFields]:
        for section, positions in enumerate(self.rules.sections):
            for at in positions:
                sides = [
                    SideFields(team, self[f"players-{at}-{team.id}"], self[f"new-{at}-{team.id}"])
                    for team in self.teams
                ]
                yield TableFields(self.rules.card[at], section, sides, self[f"legs-{at}"])

    @property
    def totals(self) -> list[BoundField]:
        return [self[f"total-{team.id}"] for team in self.teams]

    @property
    def hands(self) -> list[BoundField]:
        return [self[f"hand-{number}"] for number in range(MOST_BIG_HANDS)]

    @property
    def answers(self) -> Answers:
        """As they were sent, right or wrong."""
        given = {name: self.given.get(name, [])[:MOST_TICKS] for name in self.fields}
        tidied = {name: [tidy(each)[:LINE_LENGTH] for each in given[name]] for name in given}
        return {name: sorted(values) for name, values in tidied.items() if any(values)}

    @property
    def as_shown(self) -> str:
        """What is stored, for the form to carry."""
        return json.dumps(self.start_from)

    @property
    def touched(self) -> set[str]:
        """The answers that were given on this phone. Its script adds any that it changed back."""
        shown = set()
        with suppress(ValueError, TypeError, AttributeError, RecursionError):
            shown = pairs_in(json.loads(self.data.get("as_shown", "")))
        changed = shown ^ pairs_in(self.answers)
        keys = {
            f"{name}={value}" if name.startswith("players-") else name for name, value in changed
        }
        return keys | set(self.data.get("touched", "").splitlines())

    def clean(self) -> dict[str, Any]:
        if self.data.get("between") != self.between:
            raise forms.ValidationError(
                "This tie's teams have changed. Check the card, and send it."
            )
        if not self.errors:
            home, away = map(self._lineup, self.teams)
            decider = self.cleaned_data["decider"]
            self.card = TeamCard(
                tables=self._tables([home, away]),
                legs=self._total(),
                lineups=(home, away),
                decider=self.fixture.side_of(decider) if decider else None,
            )
        return self.cleaned_data

    def _players_of(self, team: Team, labels: Mapping[int, str]) -> dict[str, str]:
        """Its squad, anyone who has left it but is on this card, and anyone who is being signed."""
        tables = range(len(self.rules.card))
        ticked = [each for at in tables for each in self.given.get(f"players-{at}-{team.id}", [])]
        held = [self.given.get(f"hand-{number}", [""])[0] for number in range(MOST_BIG_HANDS)]
        named = {*ticked, *(hand.rpartition(" ")[2] for hand in held)}
        known = {
            str(player): labels[player]
            for player, has_left in team.squad.values_list("player", "has_left")
            if not has_left or str(player) in named
        }
        new = {each: each.removeprefix(NEW) for each in ticked if each.startswith(NEW)}
        return dict(sorted(known.items(), key=lambda each: sort_key(each[1]))) | new

    def _add_fields(self) -> None:
        for at, rule in enumerate(self.rules.card):
            scores = [(legs_as_sent(self.fixture, legs), written(legs)) for legs in rule.scores]
            self.fields[f"legs-{at}"] = _choice(scores, widget=forms.RadioSelect)
            for team in self.teams:
                self._add_side(at, team)
        for team in self.teams:
            self.fields[f"total-{team.id}"] = forms.IntegerField(
                label=f"Legs won by {team.name}", required=False, min_value=0, max_value=999
            )
        for number in range(MOST_BIG_HANDS):
            label = "Another" if number else "Who held it, and which?"
            self.fields[f"hand-{number}"] = _choice(
                [("", "Nobody"), *self._hand_choices()], label=label
            )
        deciders = [("", "It was not level"), *((team.id, team.name) for team in self.teams)]
        self.fields["decider"].choices = deciders  # type: ignore[attr-defined]

    def _add_side(self, at: int, team: Team) -> None:
        self.fields[f"players-{at}-{team.id}"] = forms.MultipleChoiceField(
            required=False,
            choices=[*self.players[team.id].items(), (MISSING, "A player short")],
            widget=forms.CheckboxSelectMultiple,
            error_messages=GONE,
        )
        self.fields[f"new-{at}-{team.id}"] = forms.CharField(
            label="Their full name", required=False, max_length=NAME_LENGTH
        )

    def _hand_choices(self) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        for team in self.teams:
            options = [
                (f"{points} {team.id} {value}", f"{name}: {points}")
                for value, name in self.players[team.id].items()
                for points in BIG_HANDS
            ]
            yield team.name, options

    def _lineup(self, team: Team) -> Lineup:
        seats, missing = set(), set()
        for at in range(len(self.rules.card)):
            ticked = self.cleaned_data[f"players-{at}-{team.id}"]
            seats |= {(at, _who(value)) for value in ticked if value != MISSING}
            if typed := self.cleaned_data[f"new-{at}-{team.id}"]:
                seats.add((at, typed))
            if MISSING in ticked:
                missing.add(at)
        chosen = [self.cleaned_data[field.name] for field in self.hands]
        held = [value.split(" ", 2) for value in chosen if value]
        hands = [(_who(who), int(points)) for points, whose, who in held if int(whose) == team.id]
        return Lineup(frozenset(seats), frozenset(missing), tuple(hands))

    def _tables(self, lineups: list[Lineup]) -> tuple[Pair, ...]:
        found = [self._legs_at(at, lineups) for at in range(len(self.rules.card))]
        if any(found) and not all(found):
            raise forms.ValidationError(
                f"Table {found.index(None) + 1} has no legs yet. Tap its score."
            )
        return tuple(filter(None, found))

    def _legs_at(self, at: int, lineups: list[Lineup]) -> Pair | None:
        """A table that a side could not fill needs no tap."""
        rule, chosen = self.rules.card[at], self.cleaned_data[f"legs-{at}"]
        home_came, away_came = (at not in lineup.missing for lineup in lineups)
        if chosen and (home_came or away_came):
            return next(legs for legs in rule.scores if legs_as_sent(self.fixture, legs) == chosen)
        return None if home_came and away_came else rule.by_default(home_came, away_came)

    def _total(self) -> Pair | None:
        home, away = (self.cleaned_data[field.name] for field in self.totals)
        if (home is None) != (away is None):
            raise forms.ValidationError("Give the legs won by both teams, or by neither.")
        return None if home is None else (home, away)


def answers_for(fixture: LeagueFixture, card: TeamCard) -> Answers:
    """The form as it would be filled in for that card."""
    answers: Answers = defaultdict(list)
    for at, legs in enumerate(card.tables):
        answers[f"legs-{at}"] = [legs_as_sent(fixture, legs)]
    hands = []
    for side, team, lineup in zip(SIDES, fixture.teams, card.lineups, strict=True):
        for at, who in [*lineup.seats, *((at, MISSING) for at in lineup.missing)]:
            answers[f"players-{at}-{team.id}"].append(str(who))
        hands += [f"{points} {team.id} {who}" for who, points in lineup.hands]
        if card.legs:
            answers[f"total-{team.id}"] = [str(card.legs[side])]
        if card.decider == side:
            answers["decider"] = [str(team.id)]
    in_order = {name: sorted(values) for name, values in answers.items()}
    return in_order | {f"hand-{number}": [hand] for number, hand in enumerate(hands)}


def legs_as_sent(fixture: LeagueFixture, legs: Pair) -> str:
    home, away = fixture.teams
    first, second = legs if home.id < away.id else turned(legs)
    return f"{first}-{second}"


def _who(value: str) -> Who:
    return value.removeprefix(NEW) if value.startswith(NEW) else int(value)


def _choice(choices: list[Any], **options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(required=False, choices=choices, error_messages=GONE, **options)
