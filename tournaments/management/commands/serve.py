import asyncio
import socket
import webbrowser
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.urls import reverse
from django.utils.module_loading import import_string
from filelock import FileLock, Timeout

from tournaments.background.thread import start_unless_celery_does_it
from tournaments.backups.upgrading import prepare_database
from tournaments.clubs.founding import setup_key
from tournaments.management.base import SiteCommand
from tournaments.management.laptop_server import serve
from tournaments.transfer.publisher import start_publishing

EVERY_NETWORK = "0.0.0.0"
USUAL_PORTS = range(8000, 8010)
LAUNCHED_AT = "launched-at.txt"


class Command(SiteCommand):
    help = "Run the site."
    prepares_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default=EVERY_NETWORK, help="default: every network")
        parser.add_argument("--port", type=int, help="default: 8000, or the next that is free")
        parser.add_argument("--open", action="store_true", help="open the site in a browser")

    def handle(self, *, host: str, port: int | None, **options: Any) -> None:
        if settings.IS_BEHIND_PROXY:
            raise CommandError(
                "With an https SKUNKLINE_URL, run: gunicorn --config python:deploy.gunicorn"
            )
        if port is not None or not options["open"]:
            self._serve(host, port, opens=options["open"])
            return
        # A launcher started it. A second double-click must not upgrade the first one's data.
        try:
            with FileLock(settings.DATA_FOLDER / "launched.lock", blocking=False):
                noted = settings.DATA_FOLDER / LAUNCHED_AT
                noted.write_text("", encoding="utf-8")
                self._serve(host, port, opens=True, noted_in=noted)
        except Timeout:
            self._open_the_one_that_is_running()

    def _serve(
        self, host: str, port: int | None, *, opens: bool, noted_in: Path | None = None
    ) -> None:
        prepare_database()
        address, port = _free_address(host, port)
        application = import_string(settings.ASGI_APPLICATION)
        site, key = settings.SITE_URL or _address(host, port), setup_key()
        connection.close()

        def once_listening() -> None:
            if noted_in:
                noted_in.write_text(site, encoding="utf-8")
            self._say_where(site, key)
            if opens:
                # On a thread, because some browsers do not give control back until they are closed.
                Thread(target=webbrowser.open, args=[_first_page(site, key)], daemon=True).start()

        start_unless_celery_does_it()
        start_publishing()
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(application, address, port, once_listening))

    def _open_the_one_that_is_running(self) -> None:
        noted = settings.DATA_FOLDER / LAUNCHED_AT
        if noted.exists() and (site := noted.read_text(encoding="utf-8")):
            webbrowser.open(_first_page(site, setup_key()))
        raise CommandError(
            "Skunkline is already running in another window, so this one is not needed. "
            "To start a newer version, close that window first."
        )

    def _say_where(self, site: str, key: str | None) -> None:
        self.say(f"Skunkline is running at {site}/")
        self.say(f"Its data is kept in {settings.DATA_FOLDER}")
        self.say("Leave this window open while you play. Close it, or press Ctrl+C, to stop.")
        if key:
            self.say(
                f"\nTo set up your club, open this link. It works once.\n{_first_page(site, key)}"
            )


def _first_page(site: str, key: str | None) -> str:
    return site + (reverse("first-run", args=[key]) if key else reverse("club"))


def _free_address(host: str, port: int | None) -> tuple[str, int]:
    """Granian would share a port that is in use, and each server would take half the scores."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            with socket.create_server((host, candidate), family=family) as trial:
                return trial.getsockname()[:2]  # type: ignore[no-any-return]
        except (OSError, OverflowError) as error:
            cause = error
    raise CommandError(
        f"Skunkline cannot listen on {host}, port {candidate}: {cause}. "
        "It may be running already. If not, try another --port."
    )


def _address(host: str, port: int) -> str:
    name = "localhost" if host == EVERY_NETWORK else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}"
