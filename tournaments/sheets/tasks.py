"""A long import from the page, done in the background so that its progress can be shown."""

from contextlib import suppress
from dataclasses import asdict
from datetime import date
from functools import partial
from typing import Any

from games.models import new_key
from games.refusals import Refusal
from scoring.rules import Rules
from tournaments.background.jobs import job_task, jobs_of, show_progress, start_with, tell_outcome
from tournaments.background.models import Job
from tournaments.clubs.actors import Actor, signed_in
from tournaments.clubs.models import Club
from tournaments.clubs.receipts import AlreadyStored, KeyedWrite, answering, storing
from tournaments.sheets.importing import store_results
from tournaments.sheets.layout import Choices, Source
from tournaments.sheets.packing import packed, unpacked
from tournaments.sheets.previews import Preview
from tournaments.sheets.requests import Request
from tournaments.sheets.results import ResultsPreview, preview_results
from tournaments.sheets.rosters import preview_roster, store_roster
from tournaments.sheets.seals import check_seal

Outcome = dict[str, Any]


def start_import(
    *, club: Club, actor: Actor, source: bytes, choices: Choices, preview: Preview
) -> None:
    """The job reads the sheet again, and imports it only if it reads as the preview did."""
    actor.must_direct(club.id)
    preview.check()
    attachment = {
        "source": packed(source),
        "choices": asdict(choices),
        "seal": preview.seal,
        "results": _to_data(preview.request) if isinstance(preview, ResultsPreview) else None,
    }
    with storing():
        start_with(attachment, import_sheet, club_id=club.id, user_id=actor.user_id, key=new_key())


def latest_import(club: Club, actor: Actor) -> Job | None:
    jobs = jobs_of(import_sheet, club_id=club.id, user_id=actor.user_id)
    return jobs.defer("attachment").first()


@job_task
def import_sheet(job: Job, club_id: int, user_id: int, key: str) -> None:
    """Its key makes it count once, and has its outcome committed together with the import."""
    club = Club.objects.filter(pk=club_id).first()
    if club is None or job.outcome:
        return
    try:
        with suppress(AlreadyStored), answering(KeyedWrite(key, "import")):
            tell_outcome(job, _import(club, signed_in(user_id), job))
    except Refusal as refusal:
        tell_outcome(job, {"refusal": refusal.detail})


def _import(club: Club, actor: Actor, job: Job) -> Outcome:
    asked = job.attachment or {}
    source, choices = unpacked(asked["source"]), Choices(**asked["choices"])
    show = partial(show_progress, job)
    if asked["results"] is None:
        roster = preview_roster(club=club, actor=actor, source=source, choices=choices)
        check_seal(asked["seal"], roster.seal)
        store_roster(club=club, actor=actor, preview=roster, show_progress=show)
        return {"counts": roster.counts}
    request = _from_data(asked["results"], source, choices)
    preview = preview_results(club=club, actor=actor, request=request)
    check_seal(asked["seal"], preview.seal)
    events = store_results(club=club, actor=actor, preview=preview, show_progress=show)
    return {"slugs": [event.slug for event in events], "words": preview.outcome}


def _to_data(request: Request) -> dict[str, Any]:
    return {
        "rules": request.rules.to_data(),
        "name": request.name,
        "played_on": request.played_on and request.played_on.isoformat(),
        "by_date": request.by_date,
        "force": request.force,
        "replace": request.replace,
        "series": request.series,
    }


def _from_data(data: dict[str, Any], source: Source, choices: Choices) -> Request:
    return Request(
        source=source,
        rules=Rules.from_data(data["rules"]),
        name=data["name"],
        played_on=data["played_on"] and date.fromisoformat(data["played_on"]),
        by_date=data["by_date"],
        force=data["force"],
        replace=data["replace"],
        series=data["series"],
        choices=choices,
    )
