"""What can be published: an event, a season or a league."""

from games.refusals import Forbidden
from tournaments.events.models import Event
from tournaments.leagues.models import League
from tournaments.seasons.models import Season
from tournaments.seasons.tables import season_state

Subject = Event | Season | League
KINDS: dict[str, type[Subject]] = {"event": Event, "season": Season, "league": League}


def kind_of(subject: Subject) -> str:
    return next(kind for kind, model in KINDS.items() if isinstance(subject, model))


def state_of(subject: Subject) -> str:
    return season_state(subject) if isinstance(subject, Season) else subject.state


def is_private(subject: Subject) -> bool:
    return isinstance(subject, Event) and subject.is_private


def check_may_publish(subject: Subject) -> None:
    if is_private(subject):
        raise Forbidden(
            "This event is private, so it cannot be published. That is one of its settings.",
            code="private",
        )
