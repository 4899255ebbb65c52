"""Who is in an event."""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import Any

from django.db.models import prefetch_related_objects

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note, joined
from tournaments.clubs.models import Player
from tournaments.clubs.roster import find_or_add_player
from tournaments.events.changes import check_not_finished, directing, record
from tournaments.events.entries.latecomers import bring_back, fit_in
from tournaments.events.entries.leaving import take_out
from tournaments.events.entries.notices import tell_of_a_substitute
from tournaments.events.entries.usual_seats import give_usual_seats
from tournaments.events.models import Entrant, Entry, EntryPlayer, Event, Stage
from tournaments.events.play.lots import lots
from tournaments.events.play.room import NOT_BEGUN, round_of_the_room
from tournaments.events.play.stage_draws import draw_afresh

MOST_ENTRIES = 5_000


def enter(
    *,
    event: Event,
    actor: Actor,
    player_ids: Sequence[int],
    seed: int | None = None,
    keep_apart: str = "",
    make_up: bool = True,
    room_round: int | None = None,
    void_later: bool = False,
) -> Entry:
    """After the draw this is a late arrival, or a return, fitted in as the format allows.

    Without ``make_up``, a latecomer to a rotation plays only the rounds that are left. A return to
    a knockout needs ``void_later`` if play has gone past their walkover.
    """
    with directing(event, actor) as event:
        check_not_finished(event)
        players = club_players(event, player_ids)
        if returning := _withdrawn_entry(event, player_ids):
            record(event, actor, Note(["Brought back ", returning.player_ids]))
            bring_back(
                event.current_stage,
                returning,
                actor,
                make_up=make_up,
                room_round=room_round,
                void_later=void_later,
            )
            return returning
        (entry,) = add_entries(event, [players], seed, keep_apart)
        record(event, actor, Note(["Entered ", entry.player_ids]))
        fit_in(event.first_stage, entry, actor, make_up=make_up, room_round=room_round)
    return entry


def enter_by_name(*, event: Event, actor: Actor, names: Sequence[str], **how: Any) -> Entry:
    with directing(event, actor) as event:
        players = [find_or_add_player(club=event.club, actor=actor, name=name) for name in names]
        return enter(event=event, actor=actor, player_ids=[each.id for each in players], **how)


def draw_partners(*, event: Event, actor: Actor, player_ids: Sequence[int]) -> list[Entry]:
    """Make pairs by lot from whoever has turned up. After the draw, each is a late arrival."""
    with directing(event, actor) as event:
        check_not_finished(event)
        if len(player_ids) % 2 or not player_ids:
            raise Invalid(
                f"Pairs need an even number of players, not {len(player_ids)}.", field="players"
            )
        players = lots().sample(club_players(event, player_ids), len(player_ids))
        teams = list(zip(players[::2], players[1::2], strict=True))
        if round_of_the_room(event.first_stage, None) != NOT_BEGUN:
            return [enter(event=event, actor=actor, player_ids=[a.id, b.id]) for a, b in teams]
        pairs = add_entries(event, teams)
        _record_field_change(event, actor, "Drew partners: " if pairs[1:] else "Entered ", pairs)
        draw_afresh(event.first_stage, actor)
    return pairs


def check_in_pairs(
    *, event: Event, actor: Actor, here: Collection[int], walk_ins: Sequence[str]
) -> list[Entry]:
    """Before the draw: make pairs of those who are here, by lot unless there are just two."""
    with directing(event, actor) as event:
        check_not_drawn(event)
        added = [find_or_add_player(club=event.club, actor=actor, name=name) for name in walk_ins]
        player_ids = sorted({*here, *(player.id for player in added)})
        return draw_partners(event=event, actor=actor, player_ids=player_ids)


def substitute_by_name(*, entry: Entry, actor: Actor, leaving: int, name: str) -> None:
    with directing(entry.event, actor) as event:
        player = find_or_add_player(club=event.club, actor=actor, name=name)
        substitute(entry=entry, actor=actor, leaving=leaving, joining=player.id)


def substitute(*, entry: Entry, actor: Actor, leaving: int, joining: int) -> None:
    """Someone else takes over an entry, with its card and its place in the draw."""
    with directing(entry.event, actor) as event:
        check_not_finished(event)
        (player,) = club_players(event, [joining])
        place = event.entry_players.filter(entry=entry, player=leaving).first()
        if place is None:
            raise Conflict("The player to be replaced is not in that entry.", code="not_entered")
        event.entries.filter(players=player, entrants=None).exclude(pk=entry.pk).delete()
        if event.entry_players.filter(player=player).exists():
            raise Conflict(
                f"{player.name} already has a card here. Name someone else, or bring back one "
                "who withdrew.",
                code="already_entered",
            )
        place.player = player
        place.save(update_fields=["player"])
        entry.notices.filter(player=leaving).delete()
        tell_of_a_substitute(event, entry)
        record(event, actor, Note([[joining], " took over the card and seats of ", [leaving]]))


def check_in(
    *,
    event: Event,
    actor: Actor,
    here: Collection[int] = (),
    absent: Collection[int] = (),
    walk_ins: Sequence[str] = (),
) -> None:
    """Before the draw: enter those who are here, and take out those who are not."""
    with directing(event, actor) as event:
        check_not_finished(event)
        added = [find_or_add_player(club=event.club, actor=actor, name=name) for name in walk_ins]
        here = {*here, *(player.id for player in added)}
        entered = event.entries.filter(withdrawn_at=None)
        leaving = list(entered.filter(players__in=set(absent) - here))
        arriving = club_players(
            event, sorted(here - set(entered.values_list("players", flat=True)))
        )
        if leaving or arriving:
            check_not_drawn(event)
        for entry in leaving:
            take_out(entry)
        arrived = add_entries(event, [[player] for player in arriving])
        _record_field_change(event, actor, "Took out ", leaving)
        _record_field_change(event, actor, "Checked in ", arrived)


def check_not_drawn(event: Event) -> None:
    if event.first_stage.is_drawn:
        raise Conflict(
            "The seats are drawn, so nothing was changed. "
            "At Check-in, say that someone has come late or is leaving.",
            code="already_drawn",
        )


def add_entries(
    event: Event, teams: Sequence[Sequence[Player]], seed: int | None = None, keep_apart: str = ""
) -> list[Entry]:
    """For services that hold the event's lock. A team is one player, or a pair."""
    stage = event.first_stage
    _check_can_enter(stage, teams)
    earlier = _earlier_entries(event, teams)
    entries = [earlier.get(frozenset(team)) or Entry(event=event) for team in teams]
    for entry, team in zip(entries, teams, strict=True):
        entry.keeps_seat = any(player.keeps_seat for player in team)
        entry.keep_apart, entry.seat, entry.withdrawn_at = keep_apart, None, None
    give_usual_seats(event, entries, teams)
    new = [(entry, team) for entry, team in zip(entries, teams, strict=True) if entry.pk is None]
    Entry.objects.bulk_update(
        earlier.values(), ["keeps_seat", "keep_apart", "seat", "withdrawn_at"]
    )
    Entry.objects.bulk_create(entry for entry, _ in new)
    EntryPlayer.objects.bulk_create(
        EntryPlayer(event=event, entry=entry, player=player)
        for entry, team in new
        for player in team
    )
    Entrant.objects.bulk_create(Entrant(stage=stage, entry=entry, seed=seed) for entry in entries)
    return entries


def _earlier_entries(
    event: Event, teams: Sequence[Sequence[Player]]
) -> dict[frozenset[Player], Entry]:
    """Those that were taken out before play, which may have paid. Any with other partners go."""
    wanted, found = set(map(frozenset, teams)), {}
    for entry in event.entries.filter(entrants=None).prefetch_related("players"):
        team = frozenset(entry.players.all())
        if team in wanted:
            found[team] = entry
        elif any(team & each for each in wanted):
            entry.delete()
    return found


def _withdrawn_entry(event: Event, player_ids: Sequence[int]) -> Entry | None:
    """One that left after play began, and so still has its card."""
    gone = event.entries.filter(players__in=player_ids, entrants__stage__number=1)
    entry = gone.exclude(withdrawn_at=None).first()
    return entry if entry and set(entry.player_ids) == set(player_ids) else None


def _check_can_enter(stage: Stage, teams: Sequence[Sequence[Player]]) -> None:
    needed = stage.rules.variant.players_per_side
    if any(len(team) != needed for team in teams):
        wanted = "one player" if needed == 1 else "two different players"
        raise Invalid(f"An entry in this event is {wanted}.", field="players")
    if teams and stage.event.current_stage.number > 1:
        raise Conflict("The next stage has been drawn, so nobody else can enter.", code="too_late")
    entered = set(stage.entrants.values_list("entry__entryplayer__player", flat=True))
    if len(entered) // needed + len(teams) > MOST_ENTRIES:
        raise Conflict(f"An event holds at most {MOST_ENTRIES:,} entries.", code="event_full")
    for player in chain(*teams):
        if player.id in entered:
            raise Conflict(f"{player.name} is already entered.", code="already_entered")
        entered.add(player.id)


def club_players(event: Event, player_ids: Sequence[int]) -> list[Player]:
    found = event.club.players.in_bulk(player_ids)
    if unknown := [player_id for player_id in player_ids if player_id not in found]:
        raise Invalid(f"This club has no player with id {unknown[0]}.", field="players")
    if len(found) < len(player_ids):
        raise Invalid("The same player is named twice.", field="players")
    return [found[player_id] for player_id in player_ids]


def _record_field_change(event: Event, actor: Actor, verb: str, entries: Sequence[Entry]) -> None:
    if entries:
        prefetch_related_objects(entries, "players")
        names = joined(([entry.player_ids] for entry in entries), ", ")
        record(event, actor, Note([verb, *names]))
