"""What a player's phone shows, worked out from their card."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from games.models import Game, Match, Report
from scoring.rules import Rules
from tournaments.events.models import Notice
from tournaments.events.play.schedule import Side
from tournaments.events.standings.cards import CardRow, FullCard
from tournaments.web.phone.said import MatchClaim, Said
from tournaments.web.phone.turns import Turn, has_a_score, next_after


@dataclass(frozen=True)
class Panel:
    """A game that has a score or some news, and what each side said that it was."""

    turn: Turn
    """To change its score."""
    mine: Report | None
    theirs: Report | None
    can_report: bool

    @property
    def row(self) -> CardRow:
        return self.turn.row

    @property
    def news(self) -> Sequence[Notice]:
        return self.turn.news

    @property
    def changes(self) -> list[str]:
        return _in_words(notice for notice in self.news if not notice.is_first_score)

    @property
    def i_said(self) -> Said | None:
        return Said(self.mine.result, self.row) if self.mine else None

    @property
    def they_said(self) -> Said | None:
        return Said(self.theirs.result, self.row) if self.theirs else None

    @property
    def as_it_stands(self) -> Said:
        return Said(self.row.game.result, self.row)

    @property
    def is_asked_to_change(self) -> bool:
        """One side wants a different score from one that had stood."""
        had_stood = any(report and report.is_tacit for report in (self.mine, self.theirs))
        return self.row.game.status == Game.Status.DISPUTED and had_stood

    @property
    def their_name(self) -> str:
        """At a table of three, only one of the others may have said it."""
        side = self.theirs.side if self.theirs else None
        return "The director" if side is None else self.row.table.sides[side].name

    @property
    def still_to_answer(self) -> list[Side]:
        spoken = {report.side for report in self.row.game.standing_reports}
        return [side for side in self.row.opponents if side.number not in spoken]

    @property
    def is_scored(self) -> bool:
        return has_a_score(self.row) and self.row.is_playable

    @property
    def is_first_score(self) -> bool:
        return any(notice.is_first_score for notice in self.news)

    @property
    def needs_answer(self) -> bool:
        """An opponent entered it, and this player has yet to say whether it is right."""
        game = self.row.game
        is_theirs_alone = self.theirs and not (
            self.mine or self.has_objected or game.is_set_by_judge
        )
        is_asked = game.status == Game.Status.REPORTED or (game.is_confirmed and self.news)
        return bool(self.can_answer and is_theirs_alone and is_asked)

    @property
    def needs_only_ok(self) -> bool:
        return bool(self.news) and not self.needs_answer

    @property
    def can_give_way(self) -> bool:
        """In a dispute, to what the other side says."""
        is_in_it = self.row.game.is_disputed and self.mine and self.theirs
        return bool(self.can_answer and is_in_it and not self.is_asked_to_play_on)

    @property
    def is_asked_to_play_on(self) -> bool:
        game = self.row.game
        return game.is_disputed and bool(set(game.sides_asking_to_play_on) - {self.row.side.number})

    @property
    def can_change(self) -> bool:
        is_up_to_others = self.is_disputed_by_others or self.is_asked_to_play_on
        return self.can_report and self.is_scored and not is_up_to_others

    @property
    def can_answer(self) -> bool:
        return self.can_report and not self.row.table.fixture.stage.event.is_finished

    @property
    def is_disputed_by_others(self) -> bool:
        """At a table of three, where this player has entered nothing."""
        return self.row.game.status == Game.Status.DISPUTED and self.mine is None

    @property
    def has_objected(self) -> bool:
        return any(report.side == self.row.side.number for report in self.row.game.objections)

    @property
    def match_claims(self) -> dict[int | None, list[int]]:
        """By side, the score that it says the whole match ended with."""
        return {
            each.side: each.match_score for each in self.row.game.objections if each.match_score
        }

    @property
    def claims_in_words(self) -> list[MatchClaim]:
        mine = self.row.side.number
        return [
            MatchClaim("You" if side == mine else self.their_name, score[mine], score[1 - mine])
            for side, score in self.match_claims.items()
        ]

    @property
    def their_match_score(self) -> list[int] | None:
        return self.match_claims.get(self.theirs.side) if self.theirs else None

    @property
    def other_objectors(self) -> list[Side]:
        sides = {report.side for report in self.row.game.objections}
        return [side for side in self.row.opponents if side.number in sides]


@dataclass(frozen=True)
class Screen:
    """While there is news, the next game's form is held back.

    Otherwise a score that the player was about to enter could land on the wrong game.
    """

    turns: Sequence[Turn]
    """The first is shown. The others are there for when the phone cannot reach the site."""
    panels: Sequence[Panel]
    news: Sequence[Notice]
    """Whatever is about no one game."""
    changed: Sequence[CardRow]
    """The lines on the card that there is news of."""
    awaited: CardRow | None
    """A knockout match whose other side is not yet known."""

    @property
    def needs_an_answer(self) -> bool:
        return bool(self.news) or any(panel.news or panel.needs_answer for panel in self.panels)

    @property
    def news_in_words(self) -> list[str]:
        return _in_words(self.news)

    @property
    def news_to_ok_at_once(self) -> list[Notice]:
        """A phone that was in a pocket for several games need not be tapped for each."""
        groups = [panel.news for panel in self.panels if panel.needs_only_ok]
        groups += [self.news] if self.news else []
        return [notice for group in groups for notice in group] if len(groups) > 1 else []


def phone_screen(
    cards: Sequence[FullCard], unseen: Sequence[Notice], *, can_report: bool, asked_for: str = ""
) -> Screen:
    """``cards`` are the latest stage's and any earlier one's that there is news of.

    ``asked_for`` names a game that the player tapped, to score it out of turn, as "12.1".
    """
    card = cards[0]
    rows = [row for row in card.rows if row.is_playable]
    every_row = [row for each in reversed(cards) for row in each.rows]
    chosen = [row for row in every_row if row.is_playable and _address(row) == asked_for]
    queue = chosen + [row for row in _still_to_score(rows) if row not in chosen]
    latest = sorted(filter(has_a_score, rows), key=_order_of_entry)[-1:]

    games_in = {each.rows[0].table.fixture.stage_id: each.games for each in cards if each.rows}

    def turn(row: CardRow) -> Turn:
        news = [notice for notice in unseen if _is_about(notice, row)]
        return Turn(row, next_after(row, rows), games_in[row.table.fixture.stage_id], news)

    every_turn = map(turn, every_row)
    told = [
        each for each in every_turn if each.news or each.row in latest or _is_unsettled(each.row)
    ]
    moved = {match for notice in unseen for match in notice.moved_matches}
    changed = [row for row in card.rows if row.table.match.id in moved]
    changed += [each.row for each in told if each.news and not each.news[-1].is_first_score]
    return Screen(
        turns=[turn(row) for row in queue],
        panels=[] if chosen else [_panel(each, can_report) for each in told],
        news=[] if chosen else [notice for notice in unseen if notice.match_id is None],
        changed=changed,
        awaited=next((row for row in card.rows if row.table.is_waiting), None),
    )


def credit_bands(rules: Rules) -> str:
    """What each trailing score earns, as JSON, so that the phone needs no rules of its own."""
    bands = groupby(range(rules.target), key=rules.lines.missed_by)
    return json.dumps(
        [
            {"highest": max(scores), "skunk": skunk.label, "points": rules.scheme.credit(skunk)}
            for skunk, scores in bands
        ]
    )


def _in_words(news: Iterable[Notice]) -> list[str]:
    """Each thing once."""
    return list(dict.fromkeys(notice.words for notice in news))


def _address(row: CardRow) -> str:
    return f"{row.table.match.id}.{row.game.number}"


def _order_of_entry(row: CardRow) -> int:
    """A card of open play is in order of date, and the game just entered may be an old one."""
    fixture = row.table.fixture
    return fixture.round if fixture.played_on else 0


def _is_unsettled(row: CardRow) -> bool:
    return has_a_score(row) and row.is_playable and not row.game.is_confirmed


def _still_to_score(rows: Sequence[CardRow]) -> list[CardRow]:
    """A game that was skipped, perhaps for a paper card, must not catch the next game's score."""
    latest = max((at for at, row in enumerate(rows) if has_a_score(row)), default=0)
    in_turn = [*rows[latest:], *rows[:latest]]
    return [row for row in in_turn if not (has_a_score(row) or row.table.match.is_done)]


def _is_about(notice: Notice, row: CardRow) -> bool:
    """News of a whole match, or of a game that it no longer has, goes with its latest game."""
    match = row.table.match
    if notice.match_id != match.id:
        return False
    latest = match.next_number - (match.outcome == Match.Outcome.PLAYED)
    return min(notice.game_number or latest, latest) == row.game.number


def _panel(turn: Turn, can_report: bool) -> Panel:
    row = turn.row
    reports = row.game.standing_reports
    mine = next((report for report in reports if report.side == row.side.number), None)
    others = [report for report in reports if report is not mine]
    differing = [report for report in others if mine and not mine.result.agrees_with(report.result)]
    return Panel(turn, mine, theirs=next(iter(differing or others), None), can_report=can_report)
