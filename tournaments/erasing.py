"""Erasing a player or a sign-up. Results stay, under a placeholder, so nobody else's change."""

import re
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Model, QuerySet

from games.models import Move
from tournaments.clubs.actors import Actor
from tournaments.clubs.aliases import keep_present_name
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note, rewrite_parts
from tournaments.clubs.models import Club, PersonalKey, Player, Receipt
from tournaments.events.models import Entry, Event
from tournaments.leagues.models import Deduction, DraftCard, StoredCard
from tournaments.prizes.models import Award, Expense, Pool, PotMovement, Purse
from tournaments.publishing.downloads import discard_downloads
from tournaments.seasons.models import ExtraPoints
from tournaments.signups.forgetting import forget_again, forget_sign_up, sign_ups_of
from tournaments.signups.models import Message, SignUp


def erase_player(*, player: Player, actor: Actor) -> Player:
    with directing_club(player.club_id, actor) as club:
        player.refresh_from_db()
        mention = _mention_of(player.email, player.phone, player.name)
        for signup in sign_ups_of(player):
            erase_sign_up(signup=signup, actor=actor)
        keep_present_name(player)
        erased = Player(
            pk=player.pk,
            club=club,
            name=player.name_once_erased,
            retired=True,
            guest=not player.is_member,
            opening_points=player.opening_points,
        )
        erased.save()
        PersonalKey.objects.filter(player=player).delete()
        for phones in (player.phones, player.former_phones, player.phone_requests):
            phones.all().delete()
        player.squad_places.update(has_left=True)
        player.teams_captained.update(captain=None)
        _blot_out_of_notes(club, mention, erased.name)
        _empty_kept_replies(mention)
        record_in_club(club, actor, Note(["Erased the details of ", [player.id]]))
    discard_downloads(club)
    return erased


def erase_again(event: Event, as_named: Sequence[Player]) -> None:
    """A copy of an event has arrived from where these erased players still have their details."""
    for player in as_named:
        mention = _mention_of(player.email, player.phone, player.name)
        _blot_out_of_notes(event.club, mention, player.name_once_erased)
    forget_again(event, as_named)


@transaction.atomic
def erase_sign_up(*, signup: SignUp, actor: Actor) -> None:
    """A kept reply that holds a sign-up's details holds its key too."""
    forget_sign_up(signup=signup, actor=actor)
    _empty_kept_replies(_mention_of(signup.key))


def _mention_of(*details: str) -> re.Pattern[str]:
    any_of_them = "|".join(map(re.escape, filter(None, details)))
    return re.compile(rf"(?<!\w)(?:{any_of_them})(?!\w)", re.IGNORECASE)


def _blot_out_of_notes(club: Club, mention: re.Pattern[str], placeholder: str) -> None:
    """The site names people by id, but a director may have typed a name anywhere."""
    typed_by_hand: list[tuple[QuerySet[Model], str]] = [
        (club.history.all(), "why"),
        (Move.objects.filter(game__match__fixture__stage__event__club=club), "reason"),
        (Entry.objects.filter(event__club=club), "keep_apart"),
        (ExtraPoints.objects.filter(season__club=club), "why"),
        (PotMovement.objects.filter(stake__pot__club=club), "why"),
        (club.pots.all(), "name"),
        (Deduction.objects.filter(team__league__club=club), "reason"),
        (StoredCard.objects.filter(fixture__league__club=club), "note"),
        (SignUp.objects.filter(event__club=club), "partner"),
        (Message.objects.filter(event__club=club), "text"),
        *((club.events.all(), field) for field in ("announcement", "contact", "about")),
        *((Club.objects.filter(pk=club.pk), field) for field in ("contact", "notice")),
        (Purse.objects.filter(event__club=club), "cause"),
        (Expense.objects.filter(purse__event__club=club), "name"),
        (Pool.objects.filter(purse__event__club=club), "name"),
        (Award.objects.filter(purse__event__club=club), "name"),
        (Award.objects.filter(purse__event__club=club), "words"),
    ]
    for rows, field in typed_by_hand:
        longest = getattr(rows.model._meta.get_field(field), "max_length", None)
        for pk, text in rows.exclude(**{field: ""}).values_list("pk", field):
            if mention.search(text):
                rows.filter(pk=pk).update(**{field: mention.sub(placeholder, text)[:longest]})
    for draft in DraftCard.objects.filter(fixture__league__club=club):
        if mention.search(str(draft.answers)):
            draft.delete()
    rewrite_parts(
        club.id, lambda part: mention.sub(placeholder, part) if isinstance(part, str) else part
    )


def _empty_kept_replies(mention: re.Pattern[str]) -> None:
    """They are not deleted, or a write that is sent again would take effect twice."""
    kept = Receipt.objects.values_list("pk", "body").iterator()
    holding = [pk for pk, body in kept if mention.search(bytes(body).decode(errors="replace"))]
    Receipt.objects.filter(pk__in=holding).update(body=b"{}")
