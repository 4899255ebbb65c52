"""An event, from what an address calls it."""

from django.db.models import QuerySet
from django.http import Http404

from games.prepared import prepared
from tournaments.events.models import Event


def find_event(slug: str) -> Event:
    for event in _events_called(slug):
        return event
    raise Http404


@prepared
def _events_called(slug: str) -> QuerySet[Event]:
    return Event.objects.select_related("club").filter(slug=slug).order_by()
