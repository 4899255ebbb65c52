import asyncio
import socket
import webbrowser
from argparse import ArgumentParser
from contextlib import suppress
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.urls import reverse
from django.utils.module_loading import import_string

from tournaments.background.thread import start_unless_celery_does_it
from tournaments.clubs.founding import setup_key
from tournaments.management.base import SiteCommand
from tournaments.management.laptop_server import serve

EVERY_NETWORK = "0.0.0.0"
USUAL_PORTS = range(8000, 8010)


class Command(SiteCommand):
    help = "Run the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default=EVERY_NETWORK, help="default: every network")
        parser.add_argument("--port", type=int, help="default: 8000, or the next that is free")
        parser.add_argument("--open", action="store_true", help="open the site in a browser")

    def handle(self, *, host: str, port: int | None, **options: Any) -> None:
        if settings.IS_BEHIND_PROXY:
            raise CommandError(
                "With an https SKUNKLINE_URL, run: gunicorn --config python:deploy.gunicorn"
            )
        address, port = _free_address(host, port)
        application = import_string(settings.ASGI_APPLICATION)
        site, key = settings.SITE_URL or _address(host, port), setup_key()
        connection.close()

        def once_listening() -> None:
            first_page = self._say_where(site, key)
            if options["open"]:
                # On a thread, because some browsers do not give control back until they are closed.
                Thread(target=webbrowser.open, args=[first_page], daemon=True).start()

        start_unless_celery_does_it()
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(application, address, port, once_listening))

    def _say_where(self, address: str, key: str | None) -> str:
        self.say(f"Skunkline is running at {address}/")
        self.say(f"Its data is kept in {settings.DATA_FOLDER}")
        self.say("Leave this window open while you play. Close it, or press Ctrl+C, to stop.")
        if key is None:
            return address + reverse("club")
        link = address + reverse("first-run", args=[key])
        self.say(f"\nTo set up your club, open this link. It works once.\n{link}")
        return link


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
