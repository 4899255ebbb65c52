"""The hosted web server: ``gunicorn --config python:deploy.gunicorn``."""

import os
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connection
from gunicorn.glogging import Logger

from deploy.environment import text, whole_number
from games.refusals import Refusal

try:
    django.setup()
    workers = whole_number("WEB_CONCURRENCY", min(4, os.cpu_count() or 1))
except ImproperlyConfigured as error:
    sys.exit(str(error))

wsgi_app = "deploy.wsgi:application"
bind = text("SKUNKLINE_BIND", "127.0.0.1:8000")
worker_class = "deploy.lanes.Worker"
preload_app = True
# Longer than the proxy keeps an idle connection, so that it never sends on one that is closing.
keepalive = 130
# A process that holds this many, even idle, accepts no more.
worker_connections = 4_000
control_socket_disable = True
logconfig_dict = settings.LOGGING


class WithoutAccessLog(Logger):  # type: ignore[misc]
    """Given ``logconfig_dict``, gunicorn would compose a line for each request, to be dropped."""

    def access(self, *request: object) -> None:
        pass


logger_class = WithoutAccessLog


def on_starting(server: object) -> None:
    from tournaments.backups.upgrading import prepare_database

    try:
        prepare_database()
    except Refusal as refusal:
        sys.exit(refusal.detail)
    except DatabaseError as error:
        sys.exit(f"The database could not be used: {error}")
    connection.close()


def post_worker_init(worker: object) -> None:
    from tournaments.background.thread import start_unless_celery_does_it

    start_unless_celery_does_it()
