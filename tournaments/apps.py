from django.apps import AppConfig
from django.urls import register_converter
from django.urls.converters import IntConverter


class IdConverter(IntConverter):
    """``<id:name>`` in a route: a number that is small enough for any database to look up."""

    regex = "[0-9]{1,18}"


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        register_converter(IdConverter, "id")
