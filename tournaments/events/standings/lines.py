"""Card lines, derived from matches. Saving a result and rebuilding a stage both come here."""

from collections.abc import Iterator
from math import ceil

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet

from games.models import Game, Match
from scoring.schemes import Skunk
from tournaments.events.changes import mark_entries_changed
from tournaments.events.models import CardLine, Fixture, Slot
from tournaments.events.rows import AT_A_TIME


def rewrite_lines(fixtures: QuerySet[Fixture]) -> None:
    CardLine.objects.filter(fixture__in=fixtures.values("pk")).delete()
    related = (
        Prefetch("slots", to_attr="slot_rows"),
        Prefetch("match__games", to_attr="game_rows"),
        "match__game_rows__card_rulings",
    )
    has_a_game = Exists(Game.objects.filter(match=OuterRef("pk")))
    with_lines = fixtures.filter(has_a_game | ~Q(match__outcome=""))
    loaded = with_lines.select_related("match", "stage").prefetch_related(*related)  # type: ignore[no-redef]
    CardLine.objects.bulk_create(
        line for fixture in loaded.iterator(chunk_size=AT_A_TIME) for line in _lines(fixture)
    )


def rewrite_lines_around(fixture: Fixture) -> None:
    """A fixture's own lines, and those of its round's bye, which waits for the round to begin."""
    stage, affected = fixture.stage, [fixture]
    if stage.played_as.awards_byes(stage):
        unseated = stage.fixtures.filter(round=fixture.round, table=None).select_related("match")
        affected += unseated.filter(match__outcome=Match.Outcome.BYE).exclude(pk=fixture.pk)
    CardLine.objects.filter(fixture__in=affected).delete()
    CardLine.objects.bulk_create(line for each in affected for line in _lines(each))
    mark_entries_changed([slot.entry_id for each in affected for slot in each.slot_rows])


def games_in_a_bye(fixture: Fixture) -> int:
    """A bye is worth what winning the match plainly would be."""
    match = fixture.match
    if match.first_to and not fixture.stage.is_first_edition:
        return ceil(match.first_to / max(1, match.rules.scheme.win))
    return match.fixed_games


def _lines(fixture: Fixture) -> Iterator[CardLine]:
    played, awarded = fixture.match.confirmed_games, _awarded_games(fixture)
    ruled = {game.number: _ruled_spreads(game) for game in played}
    for slot in fixture.slot_rows:
        for game in played:
            line = _played_line(fixture, slot, game)
            spreads = ruled[game.number]
            yield _as_ruled(line, game, spreads[slot.side]) if spreads else line
        yield from (_awarded_line(fixture, slot, number) for number in awarded)


def _ruled_spreads(game: Game) -> dict[int, int]:
    rulings = game.card_rulings.all() if game.rulings else []
    return {each.side: each.spread for each in rulings if each.game_rulings == game.rulings}


def _as_ruled(line: CardLine, game: Game, spread: int) -> CardLine:
    rules = line.fixture.match.rules
    by_the_spread = rules.lines.missed_by(rules.target - abs(spread))
    skunk = Skunk.NONE if game.result.was_stopped else by_the_spread
    line.is_ruled, line.won, line.spread, line.skunk = True, spread > 0, spread, skunk
    line.points = rules.scheme.credit(skunk) if line.won else 0
    return line


def _awarded_games(fixture: Fixture) -> range:
    """The games that a forfeit or a bye stands for. A knockout's bye is no game at all."""
    match = fixture.match
    is_forfeit = match.outcome in (Match.Outcome.FORFEIT, Match.Outcome.DOUBLE_FORFEIT)
    is_bye = match.outcome == Match.Outcome.BYE and fixture.stage.played_as.ranks_by_cards
    if not (is_forfeit or (is_bye and _round_has_begun(fixture))):
        return range(0)
    last = games_in_a_bye(fixture) if is_bye else match.fixed_games
    return range(match.next_number, max(match.next_number, last) + 1)


def _round_has_begun(fixture: Fixture) -> bool:
    """Or has nothing but byes in it, and so nothing to wait for."""
    others = fixture.stage.fixtures.filter(round=fixture.round).without_byes()
    return others.done().exists() or not others.exists()


def _played_line(fixture: Fixture, slot: Slot, game: Game) -> CardLine:
    result = game.result
    line = _line(fixture, slot, game.number, won=result.winner == slot.side)
    line.points, line.spread = result.credits[slot.side], result.spreads[slot.side]
    line.skunk, line.pegged = result.skunk, result.scores[slot.side] if result.scores else None
    return line


def _awarded_line(fixture: Fixture, slot: Slot, game_number: int) -> CardLine:
    """A forfeit or a bye is a plain win by a set spread, and never a skunk. It pegs out."""
    rules = fixture.match.rules
    line = _line(fixture, slot, game_number, won=fixture.match.winning_side == slot.side)
    line.is_awarded = True
    line.points = rules.scheme.win if line.won else 0
    line.spread = rules.forfeit_spread if line.won else -rules.forfeit_spread
    if line.won and fixture.stage.ranks_by_pegged and not fixture.stage.is_first_edition:
        line.pegged = rules.target
    return line


def _line(fixture: Fixture, slot: Slot, game_number: int, *, won: bool) -> CardLine:
    return CardLine(
        stage_id=fixture.stage_id,
        fixture=fixture,
        game_number=game_number,
        entry_id=slot.entry_id or 0,
        counts=slot.counts,
        won=won,
    )
