"""How an event's publishing stands, as the laptop's desk says it."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone
from django.utils.dateformat import format as date_format

from tournaments.events.models import Event
from tournaments.transfer.laptop_end import link_of, past_nights, published
from tournaments.transfer.models import Copy, SiteLink
from tournaments.transfer.naming import joined_state, main_event_of, state_of


@dataclass(frozen=True)
class Status:
    words: str
    trouble: str = ""
    has_questions: bool = False


def status_of(event: Event) -> Status | None:
    """None unless it is published from here."""
    link, main = link_of(event.club_id), main_event_of(event)
    if link is None or not published(link).filter(pk=main.pk).exists():
        return None
    copy = Copy.objects.defer("row_names").filter(event=main).first() or Copy()
    is_behind = copy.sent_state != state_of(main)
    if trouble := copy.trouble or (link.trouble if is_behind or not main.is_finished else ""):
        return Status(_not_since(copy, event), trouble, bool(copy.questions))
    if copy.sent_at is None:
        return Status("Being published")
    return Status(f"Published {_ago(copy, event)}")


def _not_since(copy: Copy, event: Event) -> str:
    return f"Not published since {_when(copy, event)}" if copy.sent_at else "Not published yet"


def _ago(copy: Copy, event: Event) -> str:
    minutes = (timezone.now() - (copy.sent_at or timezone.now())) // timedelta(minutes=1)
    recent = {0: "just now", 1: "a minute ago"}
    return recent.get(minutes) or f"at {_when(copy, event)}"


def _when(copy: Copy, event: Event) -> str:
    moment = (copy.sent_at or timezone.now()).astimezone(event.club.zone)
    return date_format(
        moment, "g:i a" if moment.date() == event.club.today() else "g:i a \\o\\n j F"
    )


@dataclass(frozen=True)
class Progress:
    """Of all a laptop's events."""

    sent: int
    to_send: int
    past_nights: int
    held_up: list[Event]


def progress_of(link: SiteLink) -> Progress:
    events = published(link)
    rows = events.values_list("version", "consolation__version", "copy__sent_state")
    sent = sum(joined_state(*versions) == state for *versions, state in rows)
    held_up = events.filter(copy__trouble__gt="").select_related("copy").defer("copy__row_names")
    return Progress(sent, len(rows) - sent, past_nights(link).count(), list(held_up))
