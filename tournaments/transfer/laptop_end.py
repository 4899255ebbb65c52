"""What a laptop's director does with the link. ``transfer.publisher`` does the sending."""

from collections.abc import Mapping

from django.conf import settings
from django.db.models import Max, Q

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import NAME_LENGTH, Club
from tournaments.events.changes import directing, locked
from tournaments.events.models import Event, EventQuerySet
from tournaments.transfer import calling
from tournaments.transfer.ages import Age
from tournaments.transfer.codes import plain_code
from tournaments.transfer.custody import set_where_kept
from tournaments.transfer.files import keep_waiting
from tournaments.transfer.models import Copy, SiteLink, WaitingFile
from tournaments.transfer.naming import copy_of
from tournaments.transfer.parcels import Parcel, Row
from tournaments.transfer.receiving import look_over, receiving, store_arrival


def is_a_laptop() -> bool:
    """A hosted site calls no address that one of its many directors has typed."""
    return not (settings.IS_BEHIND_PROXY or settings.REDIS_URL)


def link_of(club_id: int) -> SiteLink | None:
    return SiteLink.objects.filter(club=club_id).exclude(code="").first() if is_a_laptop() else None


def link_to_site(*, club: Club, actor: Actor, address: str, code: str) -> SiteLink:
    """Whatever is not yet finished is published from now on."""
    actor.must_direct(club.id)
    if not is_a_laptop():
        raise Conflict("Only a laptop can be linked to a site.", code="not_a_laptop")
    link = SiteLink.objects.filter(club=club).first() or SiteLink(club=club)
    was_at = link.address, link.club_there
    link.address, link.code = calling.checked_address(address), plain_code(code)[:40]
    link.club_there = str(calling.ask(link, "").get("club", ""))[:NAME_LENGTH]
    with directing_club(club.id, actor) as club:
        if (link.address, link.club_there) != was_at:
            link.last_past_event = club.events.aggregate(last=Max("id"))["last"] or 0
            Copy.objects.filter(club=club).update(is_published=False, sent_state="", sent_at=None)
        link.trouble = ""
        link.save()
        _publish(club.events.unfinished())
        record_in_club(club, actor, Note([f"Linked this laptop to {link.address}"]))
    return link


def unlink(*, club: Club, actor: Actor) -> None:
    with directing_club(club.id, actor) as club:
        if SiteLink.objects.filter(club=club).exclude(code="").update(code=""):
            record_in_club(club, actor, Note(["Unlinked this laptop from its site"]))


def published(link: SiteLink) -> EventQuerySet:
    is_wanted = Q(copy__is_published=True) | Q(pk__gt=link.last_past_event)
    return link.club.events.filter(is_wanted, consolation_of=None)


def past_nights(link: SiteLink) -> EventQuerySet:
    """Those that were over before the link was made, and have not been sent up."""
    return link.club.events.filter(consolation_of=None).exclude(pk__in=published(link))


def publish_past_nights(*, club: Club, actor: Actor) -> None:
    with directing_club(club.id, actor):
        _publish(past_nights(_linked(club.id)))


def events_on_the_site(*, club: Club, actor: Actor) -> list[Row]:
    actor.must_direct(club.id)
    return list(calling.ask(_linked(club.id), "events/").get("events", []))


def take_to_the_hall(
    *, club: Club, actor: Actor, slug: str = "", identity: str = ""
) -> Event | WaitingFile:
    """Gives a waiting file if the director must first say who is who, or which version stands."""
    actor.must_direct(club.id)
    asking = calling.message(slug=slug, identity=identity)
    parcel = Parcel.from_bytes(calling.fetch(_linked(club.id), "take/", asking))
    with receiving(club, actor, parcel.identity) as club:
        arrival = look_over(club=club, actor=actor, parcel=parcel, answers={})
        if arrival.difference.age is Age.DIVERGED or arrival.meeting.to_ask:
            if arrival.event and arrival.difference.age is not Age.NEWER:
                keep_here(arrival.event)
            return keep_waiting(club, parcel, WaitingFile.Source.SITE)
        if arrival.event and arrival.difference.age is Age.OLDER:
            return keep_here(arrival.event)
        copy = store_arrival(arrival, actor, "the club's site")
        return keep_here(Event.objects.get(pk=copy.event_id or 0))


def keep_here(event: Event) -> Event:
    """The site has given it to this laptop."""
    with locked(event.id, even_if_elsewhere=True):
        set_where_kept(event, "")
        as_new = {"sent_state": "", "trouble": "", "is_being_handed_back": False}
        Copy.objects.filter(pk=copy_of(event).pk).update(is_published=True, **as_new)
    return event


def hand_back(*, event: Event, actor: Actor) -> None:
    """It can be changed no more here. The site has it as soon as there is a connection."""
    with directing(event, actor) as event:
        link = _linked(event.club_id)
        set_where_kept(event, f"at {link.address}")
        copies = Copy.objects.filter(pk=copy_of(event).pk)
        copies.update(is_published=True, is_being_handed_back=True, trouble="")


def answer_the_site(*, event: Event, actor: Actor, answers: Mapping[str, str]) -> None:
    """The answers hold for every event that is waiting on the same questions."""
    with directing_club(event.club_id, actor) as club:
        for copy in Copy.objects.filter(club=club).exclude(trouble="").defer("row_names"):
            asked = {question["key"] for question in copy.questions}
            if given := {key: value for key, value in answers.items() if key in asked}:
                copy.answers |= given
                copy.questions, copy.trouble = [], ""
                copy.save(update_fields=["answers", "questions", "trouble"])


def _linked(club_id: int) -> SiteLink:
    if link := link_of(club_id):
        return link
    raise Conflict("This laptop is not linked to a site. Link it in the Office.", code="not_linked")


def _publish(events: EventQuerySet) -> None:
    for event in events.filter(consolation_of=None):
        Copy.objects.filter(pk=copy_of(event).pk).update(is_published=True)
