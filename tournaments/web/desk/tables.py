"""The desk itself: the tables in play, and the next step."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from tournaments.clubs.actors import Actor
from tournaments.events.entries.names import entry_names, names_to_show
from tournaments.events.entries.phone_requests import requests_by_name
from tournaments.events.models import Entry, Event, Fixture, Stage
from tournaments.events.play import drawing, finishing, schedule
from tournaments.events.play.outlines import Outline, outlines
from tournaments.events.play.rounds import first_round_to_score, round_progress
from tournaments.events.play.stage_draws import can_undo_draw
from tournaments.events.setup.consolation import (
    back_in_the_running,
    can_open_consolation,
)
from tournaments.events.standings.table import standings
from tournaments.publishing.kept_rows import filled_in, kept_tables
from tournaments.results.open_play import takes_new_games
from tournaments.results.totals import spread_warning
from tournaments.transfer.status import status_of
from tournaments.web.access import scoring_page
from tournaments.web.choosing import chosen_round, chosen_stage
from tournaments.web.hall.room import room_context
from tournaments.web.live import live
from tournaments.web.tags import form_keys
from tournaments.web.transfer.publishing import results_and_publishing

PLAYED_MATCHES_SHOWN = 40


@require_safe
@scoring_page
@live(results_and_publishing)
def desk(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    current, stage = event.current_stage, chosen_stage(request, event)
    directs = actor.directs(event.club_id)
    if directs and not current.has_begun:
        return redirect("check-in", event.slug)
    names = names_to_show(event)
    contested = Fixture.objects.contested().filter(stage__event=event).in_full()
    context = {
        "event": event,
        "stage": stage,
        "directs": directs,
        "phone_requests": requests_by_name(event) if directs else [],
        "contested": schedule.tables(contested, names),
        **(
            _round_shown(request, stage, names)
            if stage.played_as.plays_in_rounds
            else _matches_shown(request, stage, names)
        ),
        **_next_step(event, current),
        **room_context(event),
        "publishing": status_of(event),
    }
    return render(request, "desk/desk.html", context)


def _round_shown(request: HttpRequest, stage: Stage, names: dict[int, str]) -> dict[str, object]:
    rounds = round_progress(stage)
    shown = chosen_round(request, rounds, first_round_to_score(rounds))
    if shown is None:
        return {}
    tables = schedule.tables_in_play(stage, shown, names)
    playing = [table for table in tables if not table.is_bye]
    return {
        "rounds": rounds,
        "round": shown,
        "next_round": next((later for later in rounds if later.number > shown.number), None),
        "tables": _rows(request, stage, playing, names, round_number=shown.number),
        "sitting_out": schedule.sitting_out(stage, playing),
    }


def _matches_shown(request: HttpRequest, stage: Stage, names: dict[int, str]) -> dict[str, object]:
    done = stage.fixtures.done().without_byes().order_by("-round", "-match_id")
    is_every_one = "all" in request.GET
    latest = done if is_every_one else done.filter(pk__in=done.values("pk")[:PLAYED_MATCHES_SHOWN])
    played = outlines(latest, names)
    return {
        "tables": _rows(request, stage, schedule.tables_in_play(stage, None, names), names),
        "played": _rows(request, stage, played, names, id_prefix="played-"),
        "has_earlier_games": not is_every_one and len(played) == PLAYED_MATCHES_SHOWN,
    }


def _rows(
    request: HttpRequest,
    stage: Stage,
    tables: Sequence[Outline],
    names: dict[int, str],
    round_number: int = 0,
    id_prefix: str = "",
) -> list[str]:
    """Every desk is given the same kept rows, so this one's keys go in afterwards.

    One key does for all the forms, since a repeat is known by its address too.
    """
    shared = {"slug": stage.event.slug, "round_number": round_number, "id_prefix": id_prefix}
    rows = kept_tables(stage, "desk/table.html", tables, names, _row_context, **shared)
    keys = render_to_string("parts/form_keys.html", form_keys(), request)
    return [filled_in(row, keys) for row in rows]


def _row_context(table: schedule.Table) -> dict[str, object]:
    return {"table": table, "match": table.match, "game": table.game}


def _next_step(event: Event, stage: Stage) -> dict[str, object]:
    shared = {
        "current": stage,
        "takes_new_games": takes_new_games(stage),
        "just_drawn": can_undo_draw(stage),
        # Called by the template, and only where it offers a draw.
        "shown": lambda: drawing.what_a_draw_rests_on(stage),
        "in_both": named_in_full(back_in_the_running(event)),
        "offers_consolation": can_open_consolation(event),
    }
    if stage.is_drawn and stage.fixtures.outstanding().ready().exists():
        # It is slow to name them in a big event, and the desk lists them anyway.
        return shared | {"obstacle": "Some games have no score yet."}
    if obstacle := finishing.why_not_finished(stage):
        return shared | {"obstacle": obstacle}
    if obstacle := finishing.results_still_out(event):
        return shared | {"obstacle": obstacle, "is_behind": True}
    table = standings(stage)
    return shared | {
        "following": finishing.next_stage(stage),
        "rounds_left": finishing.rounds_left(stage),
        "standings": table,
        "spread_warning": spread_warning(table),
    }


def named_in_full(entries: list[Entry]) -> list[tuple[Entry, str]]:
    names = entry_names(entries[0].event, in_full=True) if entries else {}
    return [(entry, names[entry.id]) for entry in entries]
