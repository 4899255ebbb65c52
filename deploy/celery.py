"""The Celery app, which the web server sends jobs through and the worker takes them from."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "deploy.settings")

app = Celery("skunkline")
app.config_from_object("django.conf:settings", namespace="CELERY")
# Otherwise it would be the app of this thread alone, and not of those that serve requests.
app.set_default()
