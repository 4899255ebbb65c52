"""Every question that a format answers. Whatever changes a stage is asked under its lock."""

# An empty method is a real answer: most formats have nothing to do there.
# ruff: noqa: B027

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from random import Random
from typing import TYPE_CHECKING

from tournaments.ranking.tie_breaks import USUAL_ORDER

if TYPE_CHECKING:
    from scoring.rules import Rules
    from scoring.schemes import Scheme
    from tournaments.clubs.actors import Actor
    from tournaments.events.models import Entry, Fixture, FixtureQuerySet, Stage
    from tournaments.events.setup.plans import StagePlan
    from tournaments.events.standings.field import Field
    from tournaments.ranking.cards import Card
    from tournaments.ranking.order import Placing

USUAL_GAMES = 9
MOST_GAMES = 60
MOST_SECTIONS = 100
OPTIONAL_SETTINGS = {
    "games": "Only a rotation, changing partners and open play have a set number of games.",
    "minimum_games": "Only open play has a least number of games.",
    "rounds": "Only a Swiss has a set number of rounds.",
    "sections": "Only a rotation has sections.",
    "cut_by_section": "Only a rotation has sections.",
    "third_place": "Only a single knockout has a third-place match.",
    "plate": "Only a single knockout has a plate.",
    "final_length": "Only a knockout has a final.",
}
"""Those that only some formats have, each with its refusal in the others."""


class Format(ABC):
    in_plain_words = ""
    """For a flyer. It may name the stage's {games} and {rounds}."""
    # Its settings

    settings: Set[str] = frozenset()
    """Which of ``OPTIONAL_SETTINGS`` it has."""
    usual_settings: Mapping[str, int] = {}
    has_long_matches = True
    """A match may be first to a score, or any set number of games."""
    has_only_single_games = False
    """Nor can a match be two games, or a sit-out be a bye."""
    is_imported = False
    """Its results come from a file, so nobody can choose it and nothing is drawn."""
    why_no_stage_can_follow: str | None = None

    def check_settings(self, plan: StagePlan) -> None:
        """Refuse any of its own ``settings`` that is out of range."""

    def check_matches(self, plan: StagePlan) -> None:
        """Refuse a length of match that does not suit it."""

    def allows_three_handed(self, plan: StagePlan) -> bool:
        return False

    def usual_scheme(self, event_scheme: Scheme) -> Scheme:
        return event_scheme

    def usual_tie_breaks(self, games: int | None) -> tuple[str, ...]:
        return USUAL_ORDER

    def rules_of_its_entries(self, rules: Rules) -> Rules:
        """Those to store, given those that were asked for. They say how many make an entry."""
        return rules

    # Its length

    @abstractmethod
    def likely_rounds(self, plan: StagePlan, field_size: int) -> float: ...

    def matches_each(self, stage: Stage, field_size: int) -> int | None:
        """None where no number is set."""
        return None

    def games_to_come(self, stage: Stage, played: Mapping[int, int]) -> Counter[int] | None:
        """By entry, where the draw does not show it."""
        return None

    def check_new_length(self, stage: Stage, plan: StagePlan, room_round: int) -> None:
        """Refuse fewer games or rounds than the room has reached."""

    def fit_new_length(self, stage: Stage, actor: Actor, room_round: int) -> None:
        """Bring what is drawn in line with the length that the stage now has."""

    # How it draws

    plays_in_rounds: bool
    """The whole room is in one round. Otherwise a match is called once its sides are known."""
    draws_opponents = True
    """Otherwise the players find their own, and there are no tables or seats."""
    numbers_its_seats = True
    draws_whole_cards = False
    """Everyone's games are all drawn at once, so a card can number them."""
    has_sit_outs = False
    draws_round_by_round = False
    everyone_meets = False

    @abstractmethod
    def draw(self, stage: Stage, entries: Sequence[Entry], random: Random) -> None:
        """Store the matches of its next draw."""

    def tables_for(self, field_size: int) -> int:
        return field_size // 2

    def rounds_to_draw(self, stage: Stage) -> int:
        """How many are left for later draws."""
        return 0

    def latest_draw(self, stage: Stage) -> FixtureQuerySet:
        return stage.fixtures.all()

    def awards_byes(self, stage: Stage) -> bool:
        return stage.award_byes

    # A latecomer

    makes_up_missed_games = False

    @abstractmethod
    def has_room_for_a_latecomer(self, stage: Stage) -> bool:
        """Whether one could be fitted in, if need be by a new draw."""

    @abstractmethod
    def fit_in(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, make_up: bool
    ) -> None: ...

    # A leaver

    keeps_a_leavers_place = False
    """Once it is drawn, a withdrawal never has it drawn again."""

    @abstractmethod
    def play_on_without(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, plays_this_round: bool
    ) -> None: ...

    @abstractmethod
    def bring_back(
        self,
        stage: Stage,
        entry: Entry,
        actor: Actor,
        *,
        room_round: int,
        make_up: bool,
        void_later: bool,
    ) -> None: ...

    # A result, and its correction

    knocks_out: bool
    """Every match needs a winner, since later matches take their sides from it."""

    def advance(
        self, stage: Stage, actor: Actor, *, void_later: bool = False, after: Fixture | None = None
    ) -> None:
        """Bring the draw in line with the results. ``after`` is the only match that changed."""

    @abstractmethod
    def matches_after(self, fixture: Fixture) -> FixtureQuerySet:
        """Those whose beginning shows that the room has moved on from this one."""

    def has_play_resting_on(self, fixture: Fixture) -> bool:
        """Whether a round that was paired by this result has begun."""
        return False

    # How it ranks

    ranks_by_cards: bool
    """By game points and tie-breaks, so that there are paper cards, ties and a qualifying line."""
    has_rated_playoffs = False
    """The schedule of rating points covers it."""

    @abstractmethod
    def rank(
        self, stage: Stage, cards: Sequence[Card], field: Field, out: dict[int, float]
    ) -> list[Placing]:
        """``out`` is what ``knocked_out`` gave."""

    def knocked_out(self, stage: Stage) -> dict[int, float]:
        """How far each entry got, of those that can no longer win."""
        return {}

    # What things are called

    is_bracket: bool
    """For pages, which lay it out as a bracket and not as rounds and cards."""

    @abstractmethod
    def title_as_a_later_stage(self, stage: Stage) -> str: ...

    @abstractmethod
    def title_of_round(self, fixture: Fixture) -> str: ...

    @abstractmethod
    def name_of_latest_draw(self, stage: Stage) -> str: ...

    def words_for_latest_draw(self, stage: Stage) -> str:
        return f"Drew {self.name_of_latest_draw(stage)}"
