"""A page that says how publishing stands. No stream announces that, so it polls as well."""

from dataclasses import replace
from zlib import crc32

from django.http import HttpRequest

from tournaments.events.models import Event
from tournaments.live.topics import Topic
from tournaments.transfer.status import status_of


def results_and_publishing(request: HttpRequest, event: Event, actor: object) -> Topic:
    topic, status = Topic.of_results(event), status_of(event)
    return replace(topic, detail=f"+{crc32(repr(status).encode()):08x}") if status else topic
