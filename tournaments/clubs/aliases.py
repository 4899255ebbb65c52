"""The names and numbers that a player once had, or that a sheet has given them.

Without these, importing an old sheet would bring back everyone who has since been merged, renamed
or erased. They are stored as digests, so an erased name can be recognised but not read.
"""

from hashlib import sha256

from tournaments.clubs.models import Alias, Player
from tournaments.clubs.names import number_key, spelling_key


def alias_of(player: Player, name: str, member_number: str) -> Alias:
    """Unsaved."""
    return Alias(player=player, name=name_digest(name), member_number=number_digest(member_number))


def keep_present_name(player: Player) -> None:
    """Before it is changed or deleted."""
    alias_of(player, player.name, player.member_number).save()


def name_digest(name: str) -> str:
    return _digest(spelling_key(name))


def number_digest(member_number: str) -> str:
    return _digest(number_key(member_number))


def _digest(key: str) -> str:
    return sha256(key.encode()).hexdigest() if key else ""
