"""The site's end of the link: what it does with whatever a laptop asks or sends."""

from dataclasses import dataclass

from django.db import transaction
from django.utils.dateformat import format as date_format

from games.refusals import Conflict
from tournaments.clubs.actors import Actor, operator
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club
from tournaments.events.changes import locked
from tournaments.events.models import EntryPlayer, Event
from tournaments.events.setup.editing import can_delete
from tournaments.signups.event_changes import delete_event
from tournaments.signups.letters import mail_any_news
from tournaments.transfer import meeting
from tournaments.transfer.ages import Age
from tournaments.transfer.custody import set_where_kept
from tournaments.transfer.files import drop_those_held_in, keep_waiting
from tournaments.transfer.meeting import Meeting
from tournaments.transfer.models import Copy, LinkCode, WaitingFile
from tournaments.transfer.naming import copy_of, main_event_of
from tournaments.transfer.packing import pack
from tournaments.transfer.parcels import Parcel, Row
from tournaments.transfer.people import all_who_have_travelled, ids_by_identity
from tournaments.transfer.receiving import Arrival, find_copy, look_over, meet, receiving, store

MOST_OFFERED = 50


@dataclass(frozen=True)
class Laptop:
    code: LinkCode
    identity: str

    @property
    def club(self) -> Club:
        return self.code.club

    @property
    def actor(self) -> Actor:
        return operator(self.club)

    @property
    def where(self) -> str:
        return f"on the laptop “{self.code.name}”"


def events_to_take(laptop: Laptop) -> list[Row]:
    """Those to come, soonest first, and then the latest that are finished."""
    events = (
        laptop.club.events.filter(consolation_of=None)
        .select_related("copy")
        .defer("copy__row_names")
    )
    offered = [*events.unfinished().reverse()[:MOST_OFFERED], *events.finished()[:MOST_OFFERED]]
    return [
        {
            "slug": event.slug,
            "name": event.name,
            "date": date_format(event.date, "D j M Y"),
            "finished": event.is_finished,
            "kept": event.kept_elsewhere,
            "is_yours": _is_kept_by(laptop, getattr(event, "copy", None)),
        }
        for event in offered
    ]


def hand_over(laptop: Laptop, *, slug: str = "", identity: str = "") -> Parcel:
    """To ask again gives it again, since the first reply may have been lost."""
    known = find_copy(laptop.club, identity)
    found = known.event if known else laptop.club.events.filter(slug=slug).first()
    if found is None:
        raise Conflict("The site no longer has that event.", code="deleted")
    with locked(main_event_of(found).id, even_if_elsewhere=True) as event:
        copy = copy_of(event)
        if event.kept_elsewhere and not _is_kept_by(laptop, copy):
            raise Conflict(
                f"{event.name} is kept {event.kept_elsewhere}. Hand it back from there, or take "
                "it back on the site.",
                code="kept_elsewhere",
            )
        if not event.kept_elsewhere:
            _note(laptop, f"{event.name} was taken to the hall, {laptop.where}")
        _keep_on(laptop, copy, revision="")
    return pack(event=event, actor=laptop.actor, with_the_roster=True)


def accept(laptop: Laptop, parcel: Parcel) -> Event:
    """A refusal is raised once whatever was sent has been kept as a difference, if it is one."""
    with receiving(laptop.club, laptop.actor, parcel.identity) as club:
        copy = find_copy(club, parcel.identity)
        if parcel.gone is not None:
            return _accept_changes(laptop, copy, parcel)
        arrival = look_over(club=club, actor=laptop.actor, parcel=parcel, answers=_answers(parcel))
        is_theirs = copy is None or _is_kept_by(laptop, copy)
        if is_theirs and arrival.difference.age in (Age.FIRST, Age.SAME, Age.NEWER):
            return _accept_whole(laptop, arrival)
        if arrival.difference.only_there:
            keep_waiting(club, parcel, WaitingFile.Source.LAPTOP)
            Copy.objects.filter(event=arrival.event, keeper=laptop.identity).update(revision="")
            _note(laptop, f"{arrival.name} differs {laptop.where}, and that was not applied")
    raise _refusal(arrival, is_theirs)


def note_still_there(laptop: Laptop, identity: str, revision: str) -> None:
    """The laptop has nothing new. It is told if the site does not have what it last sent."""
    copy = find_copy(laptop.club, identity)
    if copy is None or copy.event is None:
        raise _send_it_whole()
    with locked(copy.event.id, even_if_elsewhere=True) as event:
        copy.refresh_from_db(fields=["keeper", "revision"])
        if not _is_kept_by(laptop, copy) or copy.revision != revision:
            raise _send_it_whole()
        set_where_kept(event, laptop.where, is_heard_from=True)


def exchange_players(laptop: Laptop, rows: list[Row], version_seen: str) -> Row:
    """The site's own news goes back, if its roster has changed since the laptop last heard."""
    if rows:
        meeting.hear_of(laptop.club, rows, laptop.actor)
    club = Club.objects.get(pk=laptop.club.pk)
    players = {} if club.version == version_seen else all_who_have_travelled(club)
    return {"roster": club.version, "players": list(players.values())}


@transaction.atomic
def accept_deletion(laptop: Laptop, identity: str) -> None:
    """One that has results or holds money here is only handed back."""
    copy = find_copy(laptop.club, identity)
    if copy is None or copy.event is None or not _is_kept_by(laptop, copy):
        return
    with locked(copy.event.id, even_if_elsewhere=True) as event:
        _hand_back(laptop, copy, event)
        if can_delete(event) and not event.signups.filter(paid_ahead__gt=0).exists():
            delete_event(event=event, actor=laptop.actor)


def _accept_changes(laptop: Laptop, copy: Copy | None, parcel: Parcel) -> Event:
    follows_on = copy and copy.revision and copy.revision == parcel.note.get("after")
    if not (copy and follows_on and _is_kept_by(laptop, copy)):
        raise _send_it_whole()
    # Only the whole event shows whether a newcomer may be someone on the roster.
    who, known = meet(laptop.club, parcel, {}), ids_by_identity(laptop.club)
    if who.questions or any(each.player.id and each.row["ids"][0] not in known for each in who.met):
        raise _send_it_whole()
    if _enters_someone_twice(copy, parcel, known):
        raise _send_it_whole()
    return _store(laptop, parcel, who)


def _enters_someone_twice(copy: Copy, parcel: Parcel, known: dict[str, int]) -> bool:
    """As when two players of the laptop's have been merged here."""
    entering = [known.get(row["player"], 0) for row in parcel.rows["entry_players"].values()]
    return EntryPlayer.objects.filter(event=copy.event_id or 0, player__in=entering).exists()


def _accept_whole(laptop: Laptop, arrival: Arrival) -> Event:
    if arrival.lookalike:
        raise Conflict(
            f"The site has another {arrival.name} on that date. If it is this one, delete it "
            "there. If not, rename one of them.",
            code="lookalike",
        )
    drop_those_held_in(laptop.club, arrival.parcel)
    if arrival.event is None:
        _note(laptop, f"{arrival.name} was published from the laptop “{laptop.code.name}”")
    return _store(laptop, arrival.parcel, arrival.meeting)


def _store(laptop: Laptop, parcel: Parcel, who: Meeting) -> Event:
    if who.to_ask:
        questions = [
            {"key": each.key, "doubt": each.doubt, "options": each.options} for each in who.to_ask
        ]
        raise Conflict(
            "The site must know who some players are.", code="questions", questions=questions
        )
    copy = store(club=laptop.club, actor=laptop.actor, parcel=parcel, who=who)
    event = Event.objects.get(pk=copy.event_id or 0)
    if parcel.note.get("hands_back"):
        _hand_back(laptop, copy, event)
        mail_any_news(event)
    else:
        _keep_on(laptop, copy, revision=str(parcel.note.get("revision", ""))[:40])
    return event


def _keep_on(laptop: Laptop, copy: Copy, revision: str) -> None:
    Copy.objects.filter(pk=copy.pk).update(keeper=laptop.identity, revision=revision)
    set_where_kept(Event.objects.get(pk=copy.event_id or 0), laptop.where, is_heard_from=True)


def _hand_back(laptop: Laptop, copy: Copy, event: Event) -> None:
    Copy.objects.filter(pk=copy.pk).update(keeper="", revision="")
    set_where_kept(event, "")
    _note(laptop, f"{event.name} was handed back by the laptop “{laptop.code.name}”")


def _refusal(arrival: Arrival, is_theirs: bool) -> Conflict:
    slug, differs = arrival.event and arrival.event.slug, bool(arrival.difference.only_there)
    if not is_theirs:
        shown = (
            " What was changed on this laptop is shown to its director there." if differs else ""
        )
        return Conflict(
            f"The site keeps this event now.{shown}", code="not_yours", slug=slug, differs=differs
        )
    if differs:
        return Conflict(
            "It has been changed at both ends. To publish this version, choose it in the site's "
            "Office. To go on with the site's, fetch its copy.",
            code="diverged",
        )
    return Conflict(
        "The site has later results than this laptop. Fetch the site's copy.",
        code="older",
    )


def _is_kept_by(laptop: Laptop, copy: Copy | None) -> bool:
    return copy is not None and copy.keeper == laptop.identity


def _answers(parcel: Parcel) -> dict[str, str]:
    return {str(key): str(value) for key, value in parcel.note.get("answers", {}).items()}


def _send_it_whole() -> Conflict:
    return Conflict("The site needs the whole event again.", code="send_whole")


def _note(laptop: Laptop, words: str) -> None:
    with directing_club(laptop.club.id, laptop.actor) as club:
        record_in_club(club, laptop.actor, Note([words]))
