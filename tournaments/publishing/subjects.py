"""What can be published: an event or a season."""

from games.refusals import Forbidden
from tournaments.events.models import Event
from tournaments.seasons.models import Season
from tournaments.seasons.tables import season_state

Subject = Event | Season
KINDS: dict[str, type[Subject]] = {"event": Event, "season": Season}


def kind_of(subject: Subject) -> str:
    return "event" if isinstance(subject, Event) else "season"


def state_of(subject: Subject) -> str:
    return subject.state if isinstance(subject, Event) else season_state(subject)


def is_private(subject: Subject) -> bool:
    return isinstance(subject, Event) and subject.is_private


def check_may_publish(subject: Subject) -> None:
    if is_private(subject):
        raise Forbidden(
            "This event is private, so it cannot be published. That is one of its settings.",
            code="private",
        )
