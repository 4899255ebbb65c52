"""Players as they travel, and what an arrival changes for those who are known at both ends."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club, Player
from tournaments.clubs.names import checked_name, spelling_key
from tournaments.clubs.roster import edit_player
from tournaments.erasing import erase_player
from tournaments.transfer import trails
from tournaments.transfer.models import PlayerIdentity
from tournaments.transfer.parcels import Row
from tournaments.transfer.trails import DETAILS, Trails

ONLY_FOR_SOMEONE_NEW = ("retired", "opening_points")
Identities = defaultdict[int, list[PlayerIdentity]]
"""By player. The oldest of each keeps the trails."""


def to_send(club: Club, player_ids: Collection[int]) -> dict[int, Row]:
    """By id, oldest first."""
    roster = list(Player.objects.filter(club=club))
    namesakes = Counter(spelling_key(player.name) for player in roster)
    going, identities = [each for each in roster if each.id in player_ids], identities_in(club)
    for player in going:
        identities[player.id] = identities[player.id] or [PlayerIdentity(club=club, player=player)]
    _keep((identities[each.id][0], trails_of(each, identities)) for each in going)
    return {
        player.id: {
            "ids": [each.identity for each in identities[player.id]],
            "trails": identities[player.id][0].trails,
            "erased": player.is_erased,
            "has_a_namesake": namesakes[spelling_key(player.name)] > 1,
            **{name: getattr(player, name) for name in (*DETAILS, *ONLY_FOR_SOMEONE_NEW)},
        }
        for player in going
    }


def all_who_have_travelled(club: Club) -> dict[int, Row]:
    return to_send(club, set(ids_by_identity(club).values()))


def identities_in(club: Club) -> Identities:
    found: Identities = defaultdict(list)
    for identity in PlayerIdentity.objects.filter(club=club):
        found[identity.player_id].append(identity)
    return found


def ids_by_identity(club: Club) -> dict[str, int]:
    return dict(PlayerIdentity.objects.filter(club=club).values_list("identity", "player"))


def trails_of(player: Player, identities: Identities) -> Trails:
    known = identities[player.id]
    return trails.up_to_now(player, known[0].trails if known else {})


def as_a_player(club: Club, row: Row) -> Player:
    """Unsaved. It raises if the row is one that no roster could hold."""
    player = Player(club=club, **{name: row[name] for name in (*DETAILS, *ONLY_FOR_SOMEONE_NEW)})
    player.name = checked_name(player.name)
    player.clean_fields(exclude=["club"])
    if not row["ids"] or not all(each.isalnum() and len(each) <= 40 for each in row["ids"]):
        raise ValueError("A player has no identity")
    return player


def remember(club: Club, rows_by_player: Iterable[tuple[int, Row]]) -> None:
    """Who is who, once any changes have been made."""
    roster, known, pairs = club.players.in_bulk(), ids_by_identity(club), list(rows_by_player)
    new = []
    for player_id, row in pairs:
        if known.get(row["ids"][0], player_id) != player_id:
            PlayerIdentity.objects.filter(club=club, identity=row["ids"][0]).update(
                player=player_id
            )
        unknown = [each for each in row["ids"] if each not in known]
        new += [PlayerIdentity(club=club, player_id=player_id, identity=each) for each in unknown]
    PlayerIdentity.objects.bulk_create(new, batch_size=200)
    identities = identities_in(club)
    _keep(
        (
            identities[key][0],
            trails.after_hearing(trails_of(roster[key], identities), row["trails"]),
        )
        for key, row in pairs
    )


def changes_for(player: Player, row: Row, identities: Identities) -> dict[str, Any]:
    """A first meeting passes on only a wish for initials, which holds until it is withdrawn."""
    if player.is_erased or row["erased"]:
        return {}
    sent, here, there = as_a_player(player.club, row), trails_of(player, identities), row["trails"]
    is_known = any(each.identity in row["ids"] for each in identities[player.id])
    changed = [
        name for name in DETAILS if is_known and trails.goes_on_from(there[name], here[name])
    ]
    was_withdrawn_here = is_known and trails.goes_on_from(here["by_initials"], there["by_initials"])
    if sent.by_initials and not was_withdrawn_here:
        changed.append("by_initials")
    changes = {
        name: getattr(sent, name)
        for name in changed
        if getattr(sent, name) != getattr(player, name)
    }
    number = changes.get("member_number")
    if number and player.club.players.filter(member_number=number).exists():
        del changes["member_number"]
    return changes


def bring_up_to_date(player: Player, row: Row, changes: dict[str, Any], actor: Actor) -> None:
    if row["erased"] and not player.is_erased:
        erase_player(player=player, actor=actor)
    elif changes:
        edit_player(player=player, actor=actor, **changes)


def _keep(with_trails: Iterable[tuple[PlayerIdentity, Trails]]) -> None:
    changed = []
    for identity, now in with_trails:
        if identity.trails != now or not identity.pk:
            identity.trails = now
            changed.append(identity)
    PlayerIdentity.objects.bulk_update([each for each in changed if each.pk], ["trails"], 200)
    PlayerIdentity.objects.bulk_create([each for each in changed if not each.pk], batch_size=200)
