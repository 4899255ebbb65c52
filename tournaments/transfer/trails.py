"""Which end has changed one of a player's details.

Each detail has a trail: short digests of the values that it has had. A change is passed on when
the trail here is the beginning of the one that arrives. So two ends that never agreed on a detail,
or that have both changed it, each keep their own.
"""

from typing import TypeAlias

from tournaments.clubs.keys import digest
from tournaments.clubs.models import Player

DETAILS = (
    *("name", "member_number", "email", "phone"),
    *("keeps_seat", "guest", "visiting_from", "by_initials"),
)
DIGEST_LENGTH = 6

Trails: TypeAlias = dict[str, list[str]]


def up_to_now(player: Player, stored: Trails) -> Trails:
    if player.is_erased:
        return {}
    trails = {}
    for name in DETAILS:
        trail, now = stored.get(name, []), digest(str(getattr(player, name)))[:DIGEST_LENGTH]
        trails[name] = trail if trail[-1:] == [now] else [*trail, now]
    return trails


def goes_on_from(trail: list[str], earlier: list[str]) -> bool:
    return len(trail) > len(earlier) and trail[: len(earlier)] == earlier


def after_hearing(here: Trails, there: Trails) -> Trails:
    """Where both ends now have one value, they go on from one trail."""

    def is_agreed(name: str) -> bool:
        theirs = there.get(name, [])
        return theirs[-1:] == here[name][-1:] and not goes_on_from(here[name], theirs)

    return {name: there[name] if is_agreed(name) else here[name] for name in here}
