"""Someone leaves. Their games stand, and so do everyone else's as far as the room has got."""

from django.utils import timezone

from games import rulings
from games.models import Match
from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import check_not_finished, directing, record
from tournaments.events.entries.notices import FORFEITED, tell_the_table, telling_of_new_seats
from tournaments.events.models import Entry, FixtureQuerySet, Slot, Stage
from tournaments.events.play.advancing import UNCONFIRMED
from tournaments.events.play.room import NOT_BEGUN, round_of_the_room
from tournaments.events.play.stage_draws import draw_afresh
from tournaments.events.play.tables import assign_tables
from tournaments.events.standings.lines import rewrite_lines


def withdraw(
    *, entry: Entry, actor: Actor, room_round: int | None = None, plays_this_round: bool = False
) -> None:
    """A rotation makes up the games that they leave; elsewhere those are forfeited.

    Their games before the room's round were played, perhaps on paper, and so stay to be scored.
    """
    with directing(entry.event, actor) as event:
        entry.refresh_from_db()
        if entry.withdrawn:
            return
        check_not_finished(event)
        stage = event.current_stage
        room_round = round_of_the_room(stage, room_round)
        record(event, actor, Note(["Withdrew ", entry.player_ids]))
        with telling_of_new_seats(stage):
            if room_round == NOT_BEGUN and not _has_a_place_to_keep(entry, stage):
                take_out(entry)
                draw_afresh(stage, actor)
            else:
                _leave(entry)
                _play_on_without(entry, stage, actor, room_round, plays_this_round)


def take_out(entry: Entry) -> None:
    """For services that hold the event's lock: remove an entry that has not played."""
    if entry.totals.exists():
        names = " & ".join(player.name for player in entry.players.all())
        raise Conflict(f"A card has been typed in for {names}. Clear it first.", code="has_results")
    entry.entrants.all().delete()
    entry.notices.all().delete()
    _leave(entry)


def forfeit_for_leavers(stage: Stage, fixtures: FixtureQuerySet) -> None:
    """These forfeits follow from the withdrawal alone, and are lifted if it is taken back."""
    unplayed = fixtures.filter(match__outcome="").exclude(match__games__status__in=UNCONFIRMED)
    gone = Slot.objects.filter(fixture__in=unplayed.values("pk")).exclude(entry__withdrawn_at=None)
    slots = gone.select_related("fixture__match").order_by("-entry__withdrawn_at")
    # Of two who have both gone, the earlier comes last here, and so is the one who forfeits.
    by_match = {slot.fixture_id: slot for slot in slots}
    forfeited = [slot for slot in by_match.values() if slot.fixture.match.rules.variant.sides == 2]
    for slot in forfeited:
        match = slot.fixture.match
        rulings.end_unplayed(match=match, outcome=Match.Outcome.FORFEIT, winning_side=1 - slot.side)
    ids = [slot.fixture_id for slot in forfeited]
    stage.fixtures.filter(pk__in=ids).update(is_automatic=True)
    tell_the_table(stage.event, ids, FORFEITED)
    rewrite_lines(stage.fixtures.filter(pk__in=ids))
    rewrite_lines(stage.fixtures.byes().order_by())


def _has_a_place_to_keep(entry: Entry, stage: Stage) -> bool:
    is_kept_in_the_draw = stage.played_as.keeps_a_leavers_place or stage.number > 1
    return (stage.is_drawn and is_kept_in_the_draw) or entry.totals.exists()


def _leave(entry: Entry) -> None:
    entry.withdrawn_at = timezone.now()
    entry.save(update_fields=["withdrawn_at"])


def _play_on_without(
    entry: Entry, stage: Stage, actor: Actor, room_round: int, plays_this_round: bool
) -> None:
    stage.played_as.play_on_without(
        stage, entry, actor, room_round=room_round, plays_this_round=plays_this_round
    )
    assign_tables(stage)
    theirs = stage.fixtures.filter(slots__entry=entry)
    if stage.number == 1 and not (theirs.exists() or stage.has_results):
        take_out(entry)
