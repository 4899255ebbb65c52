"""Card lines, derived from matches. Saving a result and rebuilding a stage both come here."""

from collections.abc import Iterator

from django.db.models import QuerySet

from games.models import Game, Match
from tournaments.events.models import CardLine, Fixture, Slot


def rewrite_lines(fixtures: QuerySet[Fixture]) -> None:
    CardLine.objects.filter(fixture__in=fixtures.values("pk")).delete()
    loaded = fixtures.select_related("match").prefetch_related("slots", "match__games")
    CardLine.objects.bulk_create(
        line for fixture in loaded.iterator(chunk_size=500) for line in _lines(fixture)
    )


def rewrite_lines_around(fixture: Fixture) -> None:
    """A fixture's own lines, and those of its round's bye, which waits for the round to begin."""
    same_round = Fixture.objects.filter(stage_id=fixture.stage_id, round=fixture.round)
    affected = Fixture.objects.filter(pk=fixture.pk)
    if fixture.stage.award_byes:
        affected |= same_round.filter(match__outcome=Match.Outcome.BYE)
    rewrite_lines(affected)


def _lines(fixture: Fixture) -> Iterator[CardLine]:
    for slot in fixture.slots.all():
        if _is_awarded(fixture):
            yield _awarded_line(fixture, slot)
        for game in fixture.match.confirmed_games:
            yield _played_line(fixture, slot, game)


def _is_awarded(fixture: Fixture) -> bool:
    if fixture.match.outcome != Match.Outcome.BYE:
        return fixture.match.outcome == Match.Outcome.FORFEIT
    same_round = Fixture.objects.filter(stage_id=fixture.stage_id, round=fixture.round)
    return same_round.exclude(match__outcome__in=["", Match.Outcome.BYE]).exists()


def _played_line(fixture: Fixture, slot: Slot, game: Game) -> CardLine:
    result = game.result
    line = _line(fixture, slot, game.number, won=result.winner == slot.side)
    line.points, line.spread = result.credits[slot.side], result.spreads[slot.side]
    line.skunk, line.pegged = result.skunk, result.scores[slot.side]
    return line


def _awarded_line(fixture: Fixture, slot: Slot) -> CardLine:
    """A forfeit or a bye is a plain win by a set spread, and never a skunk."""
    rules = fixture.match.rules
    line = _line(fixture, slot, 1, won=fixture.match.winning_side == slot.side)
    line.points = rules.scheme.win if line.won else 0
    line.spread = rules.forfeit_spread if line.won else -rules.forfeit_spread
    return line


def _line(fixture: Fixture, slot: Slot, game_number: int, *, won: bool) -> CardLine:
    return CardLine(
        stage_id=fixture.stage_id,
        fixture=fixture,
        game_number=game_number,
        entry_id=slot.entry_id,
        counts=slot.counts,
        won=won,
    )
