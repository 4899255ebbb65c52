"""The hosted web server: ``gunicorn --config python:deploy.gunicorn``."""

import logging
import os
import socket
import sys
from typing import Any

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connection
from uvicorn_worker import UvicornWorker

from deploy.environment import text, whole_number
from games.refusals import Refusal

try:
    django.setup()
    workers = whole_number("WEB_CONCURRENCY", min(4, os.cpu_count() or 1))
except ImproperlyConfigured as error:
    sys.exit(str(error))


class Worker(UvicornWorker):  # type: ignore[misc]
    # Django reads the proxy's headers itself, and an access log would hold keys.
    CONFIG_KWARGS = {
        "proxy_headers": False,
        "access_log": False,
        "lifespan": "off",
        "ws": "none",
        # Streams never end of themselves.
        "timeout_graceful_shutdown": 3,
    }


wsgi_app = "deploy.asgi:application"
bind = text("SKUNKLINE_BIND", "127.0.0.1:8000")
worker_class = Worker
preload_app = True
# Linux then deals connections out evenly. Otherwise one process takes most, and its scores queue.
reuse_port = sys.platform == "linux" and not bind.startswith(("unix:", "fd:"))
# Longer than the proxy keeps an idle connection, so that it never sends on one that is closing.
keepalive = 130
control_socket_disable = True
logconfig_dict = settings.LOGGING


def on_starting(server: Any) -> None:
    from tournaments.backups.upgrading import prepare_database

    if reuse_port:
        _check_is_free(*server.cfg.address[0])
    try:
        prepare_database()
    except Refusal as refusal:
        sys.exit(refusal.detail)
    except DatabaseError as error:
        sys.exit(f"The database could not be used: {error}")
    connection.close()


def _check_is_free(host: str, port: int) -> None:
    """With ``reuse_port``, a second site would start without complaint and take half the scores."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        sys.exit(f"Skunkline cannot listen on {bind}: {error.strerror}. Check SKUNKLINE_BIND.")


def post_worker_init(worker: object) -> None:
    from tournaments.background.thread import start_unless_celery_does_it

    # uvicorn would otherwise write its own log, in which keys are not hidden.
    logging.getLogger("uvicorn.error").propagate = True
    start_unless_celery_does_it()
