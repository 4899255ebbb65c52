"""The site's own settings and routes, and one view that does nothing, to measure polls against."""

from django.http import HttpResponse
from django.urls import include, path

from deploy.settings import *  # noqa: F403

ROOT_URLCONF = __name__


def __getattr__(name):
    """The routes cannot be loaded until the settings have been."""
    if name != "urlpatterns":
        raise AttributeError(name)
    return [path("empty/", lambda request: HttpResponse()), *include("deploy.urls")[0].urlpatterns]
