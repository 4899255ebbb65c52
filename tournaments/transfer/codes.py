"""The codes that a club's Office gives its laptops."""

import secrets

from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.keys import digest
from tournaments.clubs.models import Club
from tournaments.clubs.names import checked_name
from tournaments.transfer.models import LinkCode

CHARACTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""None can be mistaken for another. Twenty of them hold 99 bits."""
GROUPS, GROUP_LENGTH = 5, 4


def issue_code(*, club: Club, actor: Actor, name: str) -> str:
    groups = (
        "".join(secrets.choice(CHARACTERS) for _ in range(GROUP_LENGTH)) for _ in range(GROUPS)
    )
    code = "-".join(groups)
    with directing_club(club.id, actor) as club:
        made = club.link_codes.create(name=checked_name(name), digest=digest(plain_code(code)))
        record_in_club(club, actor, Note([f"Made a code for the laptop “{made.name}”"]))
    return code


def revoke_code(*, club: Club, actor: Actor, code_id: int) -> None:
    with directing_club(club.id, actor) as club:
        for code in club.link_codes.filter(pk=code_id):
            code.delete()
            record_in_club(club, actor, Note([f"Revoked the code of the laptop “{code.name}”"]))


def find_code(code: str) -> LinkCode | None:
    return LinkCode.objects.select_related("club").filter(digest=digest(plain_code(code))).first()


def plain_code(typed: str) -> str:
    return "".join(each for each in typed.upper() if each.isascii() and each.isalnum())
