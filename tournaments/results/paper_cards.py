"""Paper cards, typed in line by line and checked against each other.

A line is that side's report of the game, just as if it had come from their phone. So two cards
that differ are a dispute, and paper and phone players can share a table.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q

from games import rulings
from games.models import Game, Reporting
from games.progress import check_current
from games.refusals import Conflict, Invalid, by_the_rules
from games.reports import is_out_of_players_hands, report_game, take_back_own_report
from scoring.results import scores_from_spread
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note, joined
from tournaments.events.changes import check_not_finished, directing, locked
from tournaments.events.models import Fixture, Ruling, Slot, Stage
from tournaments.events.standings.cards import CardRow
from tournaments.ranking.cards import signed
from tournaments.ranking.totals import why_not_a_ruling
from tournaments.results.aftermath import after_game_change, note_ruled_on, update_cards_and_draw
from tournaments.results.outcomes import clear_result
from tournaments.results.parties import (
    check_may_set_results,
    is_closed,
    may_change,
    playable_fixture,
)
from tournaments.results.telling import tell_of_a_match


class PaperLine(NamedTuple):
    match_id: int
    number: int
    spread: int | None
    """None for a line that has been blanked."""
    version: str | None = None


@dataclass(frozen=True)
class CrossCheck:
    """One line of a card, beside what the opponent's says."""

    row: CardRow

    @property
    def own(self) -> int | None:
        said = claims(self.row.game).get(self.row.side.number)
        return self.settled if said is None else said

    @property
    def theirs(self) -> int | None:
        return claims(self.row.game).get(1 - self.row.side.number)

    @property
    def settled(self) -> int | None:
        return self.row.line.spread if self.row.line and self.row.game.is_set_by_judge else None

    @property
    def expected(self) -> int | None:
        if self.settled is not None:
            return self.settled
        return None if self.theirs is None else -self.theirs

    @property
    def differs(self) -> bool:
        return None not in (self.own, self.expected) and self.own != self.expected


def claims(game: Game) -> dict[int, int]:
    """The spread that each side has given itself."""
    return {
        report.side: report.result.spreads[report.side]
        for report in [*game.standing_reports, *game.objections]
        if report.side is not None and report.scores
    }


def usual_ruling(game: Game) -> list[int]:
    """Each card gets the worse of the two stories: +17 and −16 become +16 and −17."""
    said = claims(game)
    return [min(said[side], -said[1 - side]) for side in (0, 1)] if len(said) == 2 else []


def has_lines_to_type(stage: Stage) -> bool:
    """Where each game was drawn, and is on just two cards."""
    played_as = stage.played_as
    is_drawn = stage.is_drawn and played_as.draws_opponents
    if not (is_drawn and played_as.ranks_by_cards and stage.rules.variant.sides == 2):
        return False
    third_places = Slot.objects.filter(Q(side=2) | Q(is_partner=True), fixture__stage=stage)
    return played_as.numbers_its_seats and not (played_as.is_imported and third_places.exists())


def enter_card(*, stage: Stage, entry_id: int, actor: Actor, lines: Sequence[PaperLine]) -> None:
    """All of the lines, or none."""
    with locked(stage.event_id) as event:
        check_may_set_results(event, actor)
        for line in lines:
            fixture = playable_fixture(event, line.match_id, actor)
            slot = fixture.slots.filter(entry=entry_id).first()
            if slot is None or not has_lines_to_type(fixture.stage):
                raise Conflict("That game is no longer on this card.", code="stale")
            if line.spread is None:
                _blank(fixture, slot.side, line, actor)
            else:
                _type_in(fixture, slot.side, line, line.spread, actor)


def _type_in(fixture: Fixture, side: int, line: PaperLine, spread: int, actor: Actor) -> None:
    event, match = fixture.stage.event, fixture.match
    game, closed = match.game(line.number), is_closed(event, fixture)
    scores = _pegs_behind(game, side, spread)
    is_settled = closed or is_out_of_players_hands(game)
    if is_settled and _corrects(game, side, spread) and may_change(fixture, line.number, actor):
        reason = "The paper cards were typed in again"
        change = rulings.set_game(
            match=match, number=line.number, scores=scores, reason=reason, version=line.version
        )
    else:
        reason = "From a paper card"
        change = report_game(
            match=match,
            number=line.number,
            side=side,
            scores=scores,
            reporting=Reporting.TRUST,
            version=line.version,
            closed=closed,
        )
    after_game_change(event, fixture, actor, change, reason)


def _corrects(game: Game, side: int, spread: int) -> bool:
    """A settled game is changed once both cards say so, or the only one that it ever rested on."""
    if game.is_confirmed and game.result.spreads[side] == spread:
        return False
    theirs = claims(game).get(1 - side)
    return theirs == -spread or (theirs is None and not game.is_set_by_judge)


def _blank(fixture: Fixture, side: int, line: PaperLine, actor: Actor) -> None:
    """It takes back this card's word. If the score rests on more than that, the game is cleared."""
    event, match = fixture.stage.event, fixture.match
    check_not_finished(event)
    game = match.game(line.number)
    check_current(game, line.version)
    if is_closed(event, fixture):
        raise Conflict("The next stage rests on that game, so it needs a score. Type its spread.")
    has_other_word = any(report.side != side for report in game.standing_reports)
    if not (is_out_of_players_hands(game) or (has_other_word and game.is_confirmed)):
        change = take_back_own_report(
            match=match, number=line.number, side=side, reporting=Reporting.TRUST, closed=False
        )
        after_game_change(event, fixture, actor, change, "Blanked on a paper card")
    elif not actor.directs(event.club_id):
        raise Conflict(
            f"Only the director can clear {fixture.place}. Type its spread, or ask them."
        )
    elif match.length.is_one_game:
        clear_result(fixture=fixture, actor=actor, reason="Blanked on a paper card")
    else:
        raise Conflict(
            f"To blank a game of {fixture.place} would clear the whole match. "
            "Type its spread, or clear the match from the desk."
        )


def rule_on_cards(
    *,
    fixture: Fixture,
    number: int,
    actor: Actor,
    spreads: Sequence[int],
    reason: str = "",
    version: str | None = None,
) -> None:
    """Set each side's line. The game itself is stored as the better-placed side's line has it."""
    with directing(fixture.stage.event, actor) as event:
        fixture = playable_fixture(event, fixture.pk, actor)
        rules, reason = fixture.match.rules, reason.strip() or "The cards differed"
        if fixture.stage.played_as.knocks_out:
            raise Conflict("A knockout game needs a winner. Enter its score instead.")
        if fault := why_not_a_ruling(spreads, rules):
            raise Invalid(f"{fault.capitalize()}.")
        winner = 0 if spreads[0] >= spreads[1] else 1
        margin = spreads[winner] if spreads[winner] > 0 else max(1, -spreads[1 - winner])
        scores = _pegs_behind(fixture.match.game(number), winner, margin)
        change = rulings.set_game(
            match=fixture.match, number=number, scores=scores, reason=reason, version=version
        )
        rulings.dismiss_objections(match=fixture.match)
        store_ruling(change.game, spreads)
        note_ruled_on(fixture)
        tell_of_a_match(fixture, actor, "ruled on the cards")
        sides = zip(fixture.players_by_side, spreads, strict=True)
        lines = joined(([players, f" {signed(spread)}"] for players, spread in sides), ", ")
        note = Note([f"Ruled on the cards for {fixture.place}"], [], lines, reason)
        update_cards_and_draw(event, fixture, actor, note, void_later=False)


def store_ruling(game: Game, spreads: Sequence[int]) -> None:
    game.card_rulings.all().delete()
    if tuple(spreads) != game.result.spreads:
        Ruling.objects.bulk_create(
            Ruling(game=game, side=side, spread=spread, game_rulings=game.rulings)
            for side, spread in enumerate(spreads)
        )


def _pegs_behind(game: Game, side: int, spread: int) -> Sequence[int]:
    """A card gives only the spread, which fits a game that was stopped at time as well."""
    for report in game.standing_reports:
        result = report.result
        if result.scores and result.was_stopped and result.spreads[side] == spread:
            return result.scores
    with by_the_rules():
        winner = side if spread > 0 else 1 - side
        return scores_from_spread(winner=winner, spread=abs(spread), rules=game.match.rules)
