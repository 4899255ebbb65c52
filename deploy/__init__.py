"""How the site is assembled and run."""

from deploy.celery import app as celery_app

__all__ = ["celery_app"]
