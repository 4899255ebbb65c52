"""What each card in an event needs: to qualify, and to earn season points."""

from collections import Counter
from dataclasses import dataclass, replace

from games.models import Match
from scoring.schemes import SCHEMES, Scheme, Skunk
from tournaments.clubs.models import PLAYER_IS_A_MEMBER
from tournaments.events.models import Event, Slot, Stage
from tournaments.events.play.finishing import rounds_left, why_not_finished
from tournaments.events.standings.table import Standing, Standings, standings
from tournaments.ranking.needs import Need, Prospect, Verdict, to_qualify, to_reach
from tournaments.ranking.season import Method
from tournaments.seasons.tables import season_of

FORESEEABLE = ("points", "wins")
"""The first measures that can be bounded by the games left."""


@dataclass(frozen=True)
class Needs:
    games_left: int
    rank: int
    places: int
    measure: str
    """What the qualifying line goes by: points or wins."""
    qualifying: Need | None
    season: Need | None
    section: int | None = None
    """Where it has its own line, which ``rank`` and ``places`` are then within."""


@dataclass(frozen=True)
class Outlook:
    """What is the same for every card in a stage."""

    table: Standings
    games_left: Counter[int]
    is_over: bool
    threshold: int | None

    def needs_of(self, entry: int) -> Needs | None:
        row = next((row for row in self.table.rows if row.card.entry == entry), None)
        if row is None or row.withdrawn:
            return None
        qualifying, season = self._to_qualify(row), self._for_the_season(row)
        if not (qualifying or season):
            return None
        above = [each for each in self.table.rows if each.rank < row.rank]
        rank = 1 + sum(each.section == row.section for each in above)
        places, left = self._places(row), self.games_left[entry]
        return Needs(left, rank, places, self._measure, qualifying, season, row.section)

    def _places(self, row: Standing) -> int:
        return self.table.places_by_section[row.section]

    @property
    def _measure(self) -> str:
        return str(self.table.stage.tie_breaks[0])

    @property
    def _scheme(self) -> Scheme:
        """With no credit for a line that these rules do not have."""
        rules = self.table.stage.rules
        worst = rules.lines.missed_by(0)
        return Scheme(*(rules.scheme.credit(min(skunk, worst)) for skunk in Skunk))

    def _prospect(self, row: Standing, measure: str) -> Prospect:
        scheme = self._scheme if measure == "points" else SCHEMES["wins"]
        return Prospect(getattr(row.card, measure), self.games_left[row.card.entry], scheme)

    def _to_qualify(self, row: Standing) -> Need | None:
        table, measure = self.table, self._measure
        if not table.places or measure not in FORESEEABLE:
            return None
        in_its_section = [each for each in table.rows if each.section == row.section]
        rivals = [each for each in in_its_section if each is not row and not each.withdrawn]
        prospects = [self._prospect(rival, measure) for rival in rivals]
        need = to_qualify(self._prospect(row, measure), prospects, self._places(row))
        return replace(need, verdict=self._final_verdict(row)) if self.is_over else need

    def _final_verdict(self, row: Standing) -> Verdict:
        if not row.qualifies:
            return Verdict.OUT
        return Verdict.OPEN if row in self.table.level_at_a_line else Verdict.IN

    def _for_the_season(self, row: Standing) -> Need | None:
        if self.threshold is None or self._has_no_member(row):
            return None
        return to_reach(self._prospect(row, "points"), self.threshold)

    def _has_no_member(self, row: Standing) -> bool:
        entered = self.table.stage.event.entry_players
        return not entered.filter(PLAYER_IS_A_MEMBER, entry=row.card.entry).exists()


def needs_in(event: Event, entry: int) -> Needs | None:
    found = outlook(event)
    return found.needs_of(entry) if found else None


def has_a_line_to_reach(stage: Stage) -> bool:
    """Quick enough for every phone to ask."""
    return _has_set_games(stage) and bool(stage.cut or _threshold(stage))


def _has_set_games(stage: Stage) -> bool:
    has_an_end = stage.played_as.draws_opponents or stage.games is not None
    return stage.played_as.ranks_by_cards and has_an_end and not stage.first_to


def outlook(event: Event) -> Outlook | None:
    """None unless a stage with a set number of games is being played."""
    stage = event.current_stage
    if event.is_finished or not (stage.is_drawn and _has_set_games(stage)):
        return None
    table = standings(stage)
    must_find_games = any(row.games_to_come and not row.withdrawn for row in table.rows)
    is_over = not (why_not_finished(stage) or rounds_left(stage) or must_find_games)
    return Outlook(table, _games_left(table), is_over, _threshold(stage))


def _games_left(table: Standings) -> Counter[int]:
    """A disputed game is still to come, and so is a bye that is not yet on the card."""
    stage = table.stage
    if not stage.played_as.draws_opponents:
        return Counter({row.card.entry: row.games_to_come for row in table.rows})
    slots = Slot.objects.filter(fixture__stage=stage, counts=True)
    to_count = slots.exclude(fixture__match__outcome=Match.Outcome.VOID)
    matches = Counter(to_count.values_list("entry_id", flat=True))
    undrawn = stage.played_as.rounds_to_draw(stage)
    return Counter(
        {
            row.card.entry: (matches[row.card.entry] + undrawn) * stage.games_per_match
            - (row.card.played or 0)
            for row in table.rows
            if not row.typed
        }
    )


def _threshold(stage: Stage) -> int | None:
    season = season_of(stage.event) if stage.number == 1 else None
    return season.threshold if season and season.method == Method.THRESHOLD else None
