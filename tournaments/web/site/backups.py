"""Making, downloading and restoring backups."""

from typing import IO

from django.conf import settings
from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.refusals import Invalid
from tournaments.background.jobs import start
from tournaments.backups import storage, tasks
from tournaments.backups.restoring import checked_copy, restore
from tournaments.clubs.models import Club
from tournaments.web.access import owner_page
from tournaments.web.errors import refusal_as_message


@require_safe
@owner_page
def backup_list(request: HttpRequest) -> HttpResponse:
    context = {
        "backups": storage.backups(),
        "job": tasks.latest_job(),
        "folder": settings.BACKUP_FOLDER,
        "minutes": settings.BACKUP_EVERY.total_seconds() // 60,
        "when_events_end": settings.BACKS_UP_WHEN_AN_EVENT_ENDS,
        "first_club": Club.objects.first(),
    }
    return render(request, "site/backups.html", context)


@require_POST
@owner_page
def back_up_now(request: HttpRequest) -> HttpResponse:
    start(tasks.back_up, reason=storage.Reason.ASKED_FOR)
    return redirect("backups")


@require_safe
@owner_page
def download(request: HttpRequest, name: str) -> HttpResponse:
    return FileResponse(_find(name).file.open("rb"), as_attachment=True)  # type: ignore[return-value]


@require_POST
@owner_page
def restore_backup(request: HttpRequest) -> HttpResponse:
    with refusal_as_message(request), _chosen_file(request) as file, checked_copy(file) as backup:
        restore(backup)
        messages.success(request, "Restored. What it replaced is the newest backup in the list.")
    return redirect("backups")


def _chosen_file(request: HttpRequest) -> IO[bytes]:
    if name := request.POST.get("name"):
        return _find(name).file.open("rb")
    if "file" not in request.FILES:
        raise Invalid("Choose the backup's file first.")
    return request.FILES["file"]  # type: ignore[return-value]


def _find(name: str) -> storage.Backup:
    for backup in storage.backups():
        if backup.name == name:
            return backup
    raise Http404
