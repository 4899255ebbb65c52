"""A row has one name in every copy of its event, so an update changes it where it stands.

A row that has arrived keeps the name that it came with. One made here is named by the copy's tag
and its own id. Each arrival stores every name and changes the tag, so no name is given twice.
"""

from collections.abc import Iterable

from tournaments.events.models import Event
from tournaments.transfer.models import Copy


def names_for(copy: Copy, table: str, ids: Iterable[int]) -> dict[int, str]:
    given = {row_id: name for name, row_id in copy.row_names.get(table, {}).items()}
    return {row_id: given.get(row_id) or f"{copy.tag}{row_id}" for row_id in ids}


def main_event_of(event: Event) -> Event:
    return event.consolation_of or event


def copy_of(event: Event) -> Copy:
    """An event is given its identity when it first travels."""
    main = main_event_of(event)
    return Copy.objects.get_or_create(event=main, defaults={"club_id": main.club_id})[0]


def ids_in_the_room(event: Event) -> list[int]:
    return list(Event.objects.in_the_room_of(event).order_by("pk").values_list("pk", flat=True))


def state_of(event: Event) -> str:
    """It changes with anything in the event or its consolation, but for a move on a pegboard."""
    versions = Event.objects.in_the_room_of(event).order_by("pk").values_list("version", flat=True)
    return joined_state(*versions)


def joined_state(*versions: str | None) -> str:
    """From the main event's version, and its consolation's if it has one."""
    return "-".join(filter(None, versions))
