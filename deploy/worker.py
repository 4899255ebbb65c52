"""What ``celery --app deploy.worker worker`` and ``... beat`` start from."""

import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from deploy.celery import app

__all__ = ["app"]

# Celery would show a fault in the settings as a traceback, and take no broker to mean RabbitMQ.
try:
    if not settings.REDIS_URL:
        sys.exit("Celery needs REDIS_URL. Without it, the web server does this work itself.")
except ImproperlyConfigured as error:
    sys.exit(str(error))
