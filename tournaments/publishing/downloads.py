"""A static site as a zip file, made in the background and kept while it is up to date."""

from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings

from tournaments.background.jobs import job_task, jobs_of, show_progress, start
from tournaments.background.models import Job
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club
from tournaments.events.models import Event
from tournaments.publishing.static_sites import site_files
from tournaments.publishing.subjects import (
    KINDS,
    Subject,
    check_may_publish,
    is_private,
    kind_of,
    state_of,
)


def ask_for_download(*, subject: Subject, actor: Actor) -> None:
    actor.must_direct(subject.club_id)
    check_may_publish(subject)
    start(make_download, kind=kind_of(subject), subject_id=subject.id)


def latest_job(subject: Subject) -> Job | None:
    return jobs_of(make_download, kind=kind_of(subject), subject_id=subject.id).first()


def ready_download(subject: Subject) -> Path | None:
    """While an event is being played, the latest will do: another result is always on its way."""
    made = _file_for(subject)
    if made.exists():
        return made
    is_live = isinstance(subject, Event) and not subject.is_finished
    return next(iter(_files_of(subject, subject.club.version)), None) if is_live else None


def discard_downloads(club: Club) -> None:
    for file in settings.PUBLISHED_FOLDER.glob(f"{club.id}-*.zip"):
        file.unlink(missing_ok=True)


@job_task
def make_download(job: Job, kind: str, subject_id: int) -> None:
    subject = KINDS[kind].objects.filter(pk=subject_id).first()
    if subject is None or is_private(subject):
        return
    wanted = _file_for(subject)
    wanted.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=wanted.parent) as scratch:
        draft = Path(scratch) / wanted.name
        with ZipFile(draft, "w", ZIP_DEFLATED) as archive:
            for name, contents, share_done in site_files(subject):
                archive.writestr(name, contents)
                show_progress(job, share_done)
        for older in _files_of(subject):
            older.unlink(missing_ok=True)
        draft.replace(wanted)


def _file_for(subject: Subject) -> Path:
    name = f"{_prefix(subject)}-{subject.club.version}-{state_of(subject)}.zip"
    return Path(settings.PUBLISHED_FOLDER, name)


def _files_of(subject: Subject, roster_version: str = "*") -> list[Path]:
    return list(settings.PUBLISHED_FOLDER.glob(f"{_prefix(subject)}-{roster_version}-*.zip"))


def _prefix(subject: Subject) -> str:
    return f"{subject.club_id}-{kind_of(subject)}-{subject.id}"
