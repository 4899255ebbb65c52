"""Making one player of two, with everything that each has played and done."""

from django.db.models import ForeignObjectRel

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.aliases import keep_present_name
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note, Part, rewrite_parts
from tournaments.clubs.models import Club, PersonalKey, Player
from tournaments.events.models import Entry, Event, Phone

FILLED_IN = ("member_number", "email", "phone", "opening_points")


def merge_players(*, kept: Player, duplicate: Player, actor: Actor) -> Player:
    """The one who is kept keeps their name and details, and gains any that they lack."""
    with directing_club(kept.club_id, actor) as club:
        both = club.players.in_bulk([kept.pk, duplicate.pk])
        if len(both) < 2:
            raise Invalid("Choose two different players of this club.")
        kept, duplicate = both[kept.pk], both[duplicate.pk]
        _check_never_in_one_event(kept, duplicate)
        _check_never_on_one_card(kept, duplicate)
        keep_present_name(duplicate)
        _hand_over(duplicate, kept)
        _rename_in_history(club, duplicate.id, kept.id)
        for name in FILLED_IN:
            setattr(kept, name, getattr(kept, name) or getattr(duplicate, name))
        kept.keeps_seat = kept.keeps_seat or duplicate.keeps_seat
        kept.by_initials = kept.by_initials or duplicate.by_initials
        kept.retired = kept.retired and duplicate.retired
        duplicate.delete()
        kept.save()
        record_in_club(club, actor, Note(["Merged a duplicate into ", [kept.id]]))
    return kept


def _check_never_in_one_event(one: Player, other: Player) -> None:
    # An entry that was taken out before play holds nothing.
    Entry.objects.filter(players__in=[one, other], entrants=None, slots=None).delete()
    shared = Event.objects.filter(entry_players__player=one).filter(entry_players__player=other)
    if event := shared.first():
        raise Conflict(
            f"{one.name} and {other.name} are both in {event.name} of {event.date:%d %B %Y}, "
            "so they cannot be one person. If that night was imported with a slip in a name, "
            "mend the sheet and import it again, replacing the night.",
            code="both_entered",
        )


def _check_never_on_one_card(one: Player, other: Player) -> None:
    together = one.appearances.filter(card__appearances__player=other)
    if appearance := together.first():
        fixture = appearance.card.fixture
        raise Conflict(
            f"{one.name} and {other.name} are both on the card of {fixture.title}, in "
            f"{fixture.league.name}. If they are one person, correct that card first.",
            code="both_entered",
        )


def _hand_over(duplicate: Player, kept: Player) -> None:
    """Every row that points at a player, whichever app it belongs to."""
    if PersonalKey.objects.filter(player=kept).exists():
        PersonalKey.objects.filter(player=duplicate).delete()
    Phone.objects.filter(player=duplicate, event__phones__player=kept).delete()
    for relation in Player._meta.get_fields():
        if isinstance(relation, ForeignObjectRel) and not relation.many_to_many:
            rows, name = relation.field.model._base_manager, relation.field.name
            rows.filter(**{name: duplicate}).update(**{name: kept})


def _rename_in_history(club: Club, old_id: int, new_id: int) -> None:
    def renamed(part: Part) -> Part:
        return (
            part if isinstance(part, str) else [new_id if each == old_id else each for each in part]
        )

    rewrite_parts(club.id, renamed)
