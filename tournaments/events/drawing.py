"""Drawing the seats."""

from collections.abc import Iterator, Sequence
from random import Random, SystemRandom

from django.utils import timezone

from games.models import Match
from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.draws.rotation import Round, rotate
from tournaments.draws.seating import SeatingError, home_seats, seat_rounds, starting_order
from tournaments.events.changes import check_not_finished, directing, record
from tournaments.events.fixtures import Pairing, store_pairings
from tournaments.events.models import Entry, Event, Stage

MOST_MATCHES = 60_000


def draw(*, event: Event, actor: Actor, redo: bool = False, random: Random | None = None) -> Stage:
    with directing(event, actor) as event:
        check_not_finished(event)
        stage = event.current_stage
        if stage.format == Stage.Format.RECORDED:
            raise Conflict("Imported results have no draw.", code="nothing_to_draw")
        if stage.is_drawn and not redo:
            raise Conflict(_why_nothing_to_draw(stage), code="nothing_to_draw")
        if stage.has_results:
            raise Conflict("Results are in, so the seats cannot be drawn now.", code="has_results")
        _draw_stage(stage, actor, random or SystemRandom())
    return stage


def keep_draw_current(stage: Stage, actor: Actor) -> None:
    """After the field or the format changed: a draw always seats exactly those who are entered."""
    if not stage.is_drawn:
        return
    if stage.has_results:
        raise Conflict(
            "Results are in, so the players and their seats can no longer change.",
            code="has_results",
        )
    if stage.entrants.count() < 2:
        _replace_draw(stage, [])
    else:
        _draw_stage(stage, actor, SystemRandom())


def _draw_stage(stage: Stage, actor: Actor, random: Random) -> None:
    entries = list(Entry.objects.filter(entrants__stage=stage))
    again = " again" if stage.is_drawn else ""
    _replace_draw(stage, _pairings(stage, entries, random))
    record(stage.event, actor, Note([f"Drew seats{again} for {len(entries)} players"]))


def _replace_draw(stage: Stage, pairings: Sequence[Pairing]) -> None:
    Match.objects.filter(fixture__stage=stage).delete()
    store_pairings(stage, pairings)
    stage.drawn_at = timezone.now() if pairings else None
    stage.save(update_fields=["drawn_at"])


def _pairings(stage: Stage, entries: Sequence[Entry], random: Random) -> list[Pairing]:
    games = stage.games_each(len(entries)) or 0
    _check_size(len(entries), games)
    homes = _home_seats(entries)
    order = starting_order([entry.id for entry in entries], homes, random)
    # In a round robin everyone sits out once, so there is nothing for a bye to even up.
    award_byes = stage.award_byes and stage.format == Stage.Format.ROTATION
    return list(_seated(rotate(order, games, award_byes=award_byes), homes))


def _seated(rounds: Sequence[Round], homes: dict[int, int]) -> Iterator[Pairing]:
    seated = zip(rounds, seat_rounds(rounds, homes), strict=True)
    for number, (round_, tables) in enumerate(seated, 1):
        for table, pair in tables.items():
            yield Pairing(number, table, pair, extra=round_.extra)
        if round_.bye is not None:
            yield Pairing(number, None, [round_.bye])


def _home_seats(entries: Sequence[Entry]) -> dict[int, int]:
    wishes = {entry.id: entry.seat for entry in entries if entry.keeps_seat}
    try:
        return home_seats(wishes, table_count=len(entries) // 2)
    except SeatingError as error:
        raise Conflict(str(error), code="seat_unavailable") from error


def _check_size(field_size: int, games: int) -> None:
    if field_size < 2:
        raise Conflict("A draw needs at least two players.", code="too_few_entries")
    if field_size * games // 2 > MOST_MATCHES:
        raise Conflict(
            f"{field_size} players with {games} games each is more than the "
            f"{MOST_MATCHES:,} games that one draw can hold.",
            code="too_many_games",
        )


def _why_nothing_to_draw(stage: Stage) -> str:
    if missing := stage.fixtures.outstanding().count():
        return f"The seats are already drawn, and {missing} results are still to come."
    return "Every game has been played, so there is nothing left to draw."
