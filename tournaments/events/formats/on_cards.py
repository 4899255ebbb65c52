"""What is common to the formats that are played in rounds and ranked by cards."""

from abc import abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from games import rulings
from games.models import Match
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import record
from tournaments.events.entries.leaving import forfeit_for_leavers
from tournaments.events.entries.notices import FORFEIT_LIFTED, tell_the_table
from tournaments.events.formats.base import Format
from tournaments.events.models import Entry, Fixture, FixtureQuerySet, Stage
from tournaments.events.play.room import NOT_BEGUN
from tournaments.events.play.stage_draws import (
    draw_afresh,
)
from tournaments.events.standings.field import Field
from tournaments.events.standings.lines import rewrite_lines
from tournaments.events.standings.opponents import with_opponents_points
from tournaments.ranking.cards import Card
from tournaments.ranking.order import Placing, rank, reach_head_to_head
from tournaments.ranking.tie_breaks import Record


class OnCards(Format):
    plays_in_rounds = True
    knocks_out = False
    ranks_by_cards = True
    is_bracket = False

    def has_room_for_a_latecomer(self, stage: Stage) -> bool:
        return True

    def fit_in(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, make_up: bool
    ) -> None:
        if room_round == NOT_BEGUN:
            draw_afresh(stage, actor)
            return
        _join_smallest_section(stage, entry)
        stage.entrants.filter(entry=entry).update(first_round=room_round)
        self.seat(stage, entry, actor, room_round=room_round, make_up=make_up)

    @abstractmethod
    def seat(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, make_up: bool
    ) -> None:
        """Find games for someone who has come late, or come back."""

    def play_on_without(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, plays_this_round: bool
    ) -> None:
        theirs = stage.fixtures.filter(slots__entry=entry)
        missed = theirs.filter(round__gte=room_round + plays_this_round)
        self.give_up(stage, entry, actor, room_round=room_round, missed=missed)
        _say_what_is_still_to_score(entry, stage, actor, theirs)

    def give_up(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, missed: FixtureQuerySet
    ) -> None:
        """Settle the matches that a leaver will miss."""
        forfeit_for_leavers(stage, missed)

    def bring_back(
        self,
        stage: Stage,
        entry: Entry,
        actor: Actor,
        *,
        room_round: int,
        make_up: bool,
        void_later: bool,
    ) -> None:
        entrant = stage.entrants.filter(entry=entry)
        if not (stage.is_drawn and entrant.exists()):
            return
        _lift_forfeits(stage, entry, from_round=1 if make_up else room_round)
        first_round = max(1, room_round)
        entrant.update(first_round=first_round)
        self.seat(stage, entry, actor, room_round=first_round, make_up=make_up)

    def matches_after(self, fixture: Fixture) -> FixtureQuerySet:
        return fixture.stage.fixtures.filter(round__gt=fixture.round)

    def rank(
        self, stage: Stage, cards: Sequence[Card], field: Field, out: dict[int, float]
    ) -> list[Placing]:
        if "opponents_points" in stage.tie_breaks:
            cards = with_opponents_points(stage, cards, field)
        return self.in_order(stage, cards, field)

    def in_order(self, stage: Stage, cards: Sequence[Card], field: Field) -> list[Placing]:
        beaten = _beaten(stage, cards, ignoring=set(field.typed))
        return rank(cards, stage.tie_breaks, Record(beaten, field.decisions))

    def title_as_a_later_stage(self, stage: Stage) -> str:
        return f"Stage {stage.number}"

    def title_of_round(self, fixture: Fixture) -> str:
        return f"Round {fixture.round}"


def _join_smallest_section(stage: Stage, entry: Entry) -> None:
    """An odd one if there is one, since that also ends its sit-outs."""
    others = stage.entrants.filter(entry__withdrawn_at=None).exclude(entry=entry)
    sizes = Counter(others.values_list("section", flat=True))
    section = min(sizes, key=lambda number: (sizes[number] % 2 == 0, sizes[number]), default=1)
    stage.entrants.filter(entry=entry).update(section=section)


def _lift_forfeits(stage: Stage, entry: Entry, from_round: int) -> None:
    theirs = stage.fixtures.filter(slots__entry=entry, round__gte=from_round)
    ids = list(theirs.filter(is_automatic=True).values_list("pk", flat=True))
    for match in Match.objects.filter(pk__in=ids):
        rulings.lift_forfeit(match=match)
    lifted = stage.fixtures.filter(pk__in=ids)
    lifted.update(is_automatic=False)
    tell_the_table(stage.event, ids, FORFEIT_LIFTED)
    rewrite_lines(lifted)
    forfeit_for_leavers(stage, lifted)


def _say_what_is_still_to_score(
    entry: Entry, stage: Stage, actor: Actor, theirs: FixtureQuerySet
) -> None:
    if places := [fixture.place for fixture in theirs.outstanding()]:
        still_out = f": {'; '.join(places)}. Enter each score, or record a no-show"
        record(stage.event, actor, Note(["Still to be scored for ", entry.player_ids, still_out]))


def _beaten(stage: Stage, cards: Sequence[Card], ignoring: set[int]) -> dict[int, list[int]]:
    """Who beat whom in games really played, among those whom head-to-head could separate."""
    level = set(reach_head_to_head(cards, stage.tie_breaks)) - ignoring
    winners, losers = defaultdict(list), []
    for *game, entry, won in _games_of(stage, level) if level else []:
        if won:
            winners[tuple(game)].append(entry)
        else:
            losers.append((tuple(game), entry))

    beaten = defaultdict(list)
    for key, loser in losers:
        for winner in winners[key]:
            beaten[winner].append(loser)
    return beaten


def _games_of(stage: Stage, entries: set[int]) -> Iterable[tuple[int, int, int, bool]]:
    played = stage.lines.filter(is_awarded=False, entry__in=entries)
    return played.values_list("fixture", "game_number", "entry", "won")
