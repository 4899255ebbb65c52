"""An event arrives: what it would change is looked over, and then it is stored, all or nothing."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from django.db import transaction

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club
from tournaments.erasing import erase_again
from tournaments.events.changes import locked
from tournaments.events.models import Event
from tournaments.sheets.seals import seal_of
from tournaments.transfer import meeting, people, pots
from tournaments.transfer.ages import Age, Difference, compare
from tournaments.transfer.deriving import derive
from tournaments.transfer.meeting import Meeting
from tournaments.transfer.models import Copy
from tournaments.transfer.naming import ids_in_the_room
from tournaments.transfer.parcels import Parcel, refusing_damage
from tournaments.transfer.storing import Unpacking
from tournaments.transfer.tables import PLAYERS, POTS

Answers = Mapping[str, str]


@dataclass(frozen=True)
class Arrival:
    club: Club
    parcel: Parcel
    event: Event | None
    """The main event, if it is here already."""
    difference: Difference
    meeting: Meeting

    @property
    def name(self) -> str:
        return str(self.parcel.main_event["name"])

    @property
    def seal(self) -> str:
        """It stands for all that a preview shows."""
        return seal_of([self.parcel.identity, self.difference, *self.meeting.facts()])

    @property
    def lookalike(self) -> Event | None:
        """Another event of its name and date, which it may be a second copy of."""
        main = self.parcel.main_event
        alike = self.club.events.filter(name=main["name"], date=main["date"])
        return None if self.event else alike.first()

    def check(self, *, replaces: bool) -> None:
        age = self.difference.age
        if age is Age.OLDER:
            raise Conflict(
                f"{self.name} has gone further here than in that file, so nothing was changed.",
                code="older",
            )
        if age is Age.DIVERGED and not replaces:
            raise Conflict(
                f"{self.name} has been changed both here and there, so nothing was changed.",
                code="diverged",
            )
        if self.meeting.unanswered:
            raise Invalid("Say who these players are first.", code="unanswered")


def find_copy(club: Club, identity: str) -> Copy | None:
    return Copy.objects.filter(club=club, identity=identity).exclude(event=None).first()


def look_over(*, club: Club, actor: Actor, parcel: Parcel, answers: Answers) -> Arrival:
    """For a whole event. It only reads."""
    actor.must_direct(club.id)
    copy = find_copy(club, parcel.identity)
    event = copy.event if copy else None
    with refusing_damage():
        if parcel.gone is not None:
            raise ValueError("It is only a part of an event")
        arrival = Arrival(club, parcel, event, compare(event, parcel), meet(club, parcel, answers))
        _ = arrival.name, arrival.lookalike
    return arrival


def meet(club: Club, parcel: Parcel, answers: Answers) -> Meeting:
    entering = {row["player"] for row in parcel.rows["entry_players"].values()}
    return meeting.meet(club, parcel.players, answers, entering)


@contextmanager
def receiving(club: Club, actor: Actor, identity: str) -> Iterator[Club]:
    """One transaction, with the locks of the club and of the event if it is here."""
    with refusing_damage(), transaction.atomic(), ExitStack() as locks:
        if copy := find_copy(club, identity):
            event = locks.enter_context(locked(copy.event_id or 0, even_if_elsewhere=True))
        yield locks.enter_context(directing_club(club.id, actor))
        if copy:
            # Its finishes are worked out from this object as the lock is let go.
            event.refresh_from_db()


def store(*, club: Club, actor: Actor, parcel: Parcel, who: Meeting) -> Copy:
    """Inside ``receiving``."""
    copy = find_copy(club, parcel.identity) or _new_copy(club, parcel.identity)
    still_named = meeting.store(club, who, actor)
    met = {each.row["ids"][0]: each.player.id for each in who.met}
    pot_ids = pots.find_or_add(club, parcel.pots)
    unpacking = Unpacking(
        copy, parcel, {PLAYERS: people.ids_by_identity(club) | met, POTS: pot_ids}
    )
    main = unpacking.store()
    pots.open_as_they_were(ids_in_the_room(main), parcel.pots, pot_ids)
    erase_again(main, still_named)
    derive(main, unpacking.touched)
    return copy


def store_arrival(arrival: Arrival, actor: Actor, source: str) -> Copy:
    """Inside ``receiving``. A file that holds nothing new can still bring news of a player."""
    club, parcel = arrival.club, arrival.parcel
    if arrival.difference.age is Age.SAME and (copy := find_copy(club, parcel.identity)):
        meeting.store(club, arrival.meeting, actor)
    else:
        copy = store(club=club, actor=actor, parcel=parcel, who=arrival.meeting)
    lost = "; ".join(each.rstrip(".") for each in arrival.difference.only_here)
    record_in_club(
        club, actor, Note([f"Took {arrival.name} from {source}"], before=[lost] if lost else [])
    )
    return copy


def _new_copy(club: Club, identity: str) -> Copy:
    """One whose event has been deleted has nothing left to remember."""
    Copy.objects.filter(club=club, identity=identity).delete()
    return Copy.objects.create(club=club, identity=identity)
