"""The ``skunkline`` command, which ``manage.py`` also runs."""

import io
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "deploy.settings")
    for stream in (sys.stdout, sys.stderr):
        # Windows would otherwise write a redirected name in a code page that may not hold it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    try:
        # Read now: Django would put off a fault in the settings, then show it as a traceback.
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line(["skunkline", *sys.argv[1:]])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
