"""Keys that stand in for a password: a director's API token and a player's personal link."""

from hashlib import sha256

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from games.models import new_key
from games.prepared import prepared
from tournaments.clubs import history
from tournaments.clubs.actors import Actor, holding
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.models import ApiToken, Club, Membership, PersonalKey, Player


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


@transaction.atomic
def issue_token(*, club: Club, user: User) -> str:
    membership, _ = Membership.objects.get_or_create(club=club, user=user)
    token = new_key()
    membership.tokens.create(digest=digest(token))
    note = history.Note(["Was given an API token"])
    history.write(note, actor=holding(user.id, {club.id: membership.role}), club_id=club.id)
    return token


def token_holder(token: str) -> Actor | None:
    """A token acts in the one club it was issued for, whatever else its holder directs."""
    tokens = ApiToken.objects.filter(digest=digest(token), membership__user__is_active=True)
    for user_id, club_id, role in tokens.values_list(
        "membership__user", "membership__club", "membership__role"
    ):
        return holding(user_id, {club_id: role})
    return None


def revoke_token(*, club: Club, actor: Actor, token_id: int) -> None:
    with directing_club(club.id, actor):
        if token := ApiToken.objects.filter(pk=token_id, membership__club=club).first():
            token.delete()
            note = history.Note([f"Revoked an API token of {token.membership.user.username}"])
            record_in_club(club, actor, note)


def personal_key(*, player: Player, actor: Actor) -> str:
    actor.must_direct(player.club_id)
    return PersonalKey.objects.get_or_create(player=player)[0].key


def revoke_personal_key(*, player: Player, actor: Actor) -> None:
    with directing_club(player.club_id, actor) as club:
        revoked, _ = PersonalKey.objects.filter(player=player).delete()
        if revoked:
            note = history.Note(["Cancelled the personal link of ", [player.id]])
            record_in_club(club, actor, note)


def key_holder(key: str) -> Player | None:
    return next(iter(_holders_of(key)), None) if key.isalnum() else None


@prepared
def _holders_of(key: str) -> QuerySet[Player]:
    return Player.objects.filter(personal_key__key=key)
