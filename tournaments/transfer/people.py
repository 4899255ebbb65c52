"""Players as they travel, and what an arrival changes for those who are known at both ends."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from tournaments.clubs.actors import Actor
from tournaments.clubs.keys import digest
from tournaments.clubs.models import Club, Player
from tournaments.clubs.names import checked_name, spelling_key
from tournaments.clubs.roster import edit_player
from tournaments.erasing import erase_player
from tournaments.transfer.models import PlayerIdentity
from tournaments.transfer.parcels import Row

DETAILS = ("name", "member_number", "email", "phone", "keeps_seat", "guest", "visiting_from")
"""A change at one end is made at the other, unless that has changed the same detail too."""
ONLY_FOR_SOMEONE_NEW = ("retired", "opening_points")


def to_send(club: Club, player_ids: Collection[int]) -> dict[int, Row]:
    """By id, oldest first."""
    roster = list(Player.objects.filter(club=club))
    namesakes = Counter(spelling_key(player.name) for player in roster)
    going = [player for player in roster if player.id in player_ids]
    identities = identities_in(club)
    first_journeys = [
        PlayerIdentity(club=club, player=player, details=digests_of(player))
        for player in going
        if player.id not in identities
    ]
    if first_journeys:
        PlayerIdentity.objects.bulk_create(first_journeys, batch_size=200)
        identities = identities_in(club)
    return {
        player.id: {
            "ids": identities[player.id],
            "erased": player.is_erased,
            "by_initials": player.by_initials,
            "has_a_namesake": namesakes[spelling_key(player.name)] > 1,
            **{name: getattr(player, name) for name in (*DETAILS, *ONLY_FOR_SOMEONE_NEW)},
        }
        for player in going
    }


def identities_in(club: Club) -> dict[int, list[str]]:
    found = defaultdict(list)
    for player_id, identity in PlayerIdentity.objects.filter(club=club).values_list(
        "player", "identity"
    ):
        found[player_id].append(identity)
    return dict(found)


def ids_by_identity(club: Club) -> dict[str, int]:
    return dict(PlayerIdentity.objects.filter(club=club).values_list("identity", "player"))


def as_a_player(club: Club, row: Row) -> Player:
    """Unsaved. It raises if the row is one that no roster could hold."""
    player = Player(club=club, **{name: row[name] for name in (*DETAILS, *ONLY_FOR_SOMEONE_NEW)})
    player.by_initials, player.name = row["by_initials"], checked_name(player.name)
    player.clean_fields(exclude=["club"])
    if not row["ids"] or not all(each.isalnum() and len(each) <= 40 for each in row["ids"]):
        raise ValueError("A player has no identity")
    return player


def digests_of(player: Player) -> dict[str, str]:
    """Short, so that they tell a change and cannot be read back as an erased name."""
    return {name: digest(str(getattr(player, name)))[:6] for name in DETAILS}


def remember(club: Club, pairs: Iterable[tuple[Player, Row]]) -> None:
    """Who is who, and their details as the other end has them."""
    known = {each.identity: each for each in PlayerIdentity.objects.filter(club=club)}
    new = []
    for player, row in pairs:
        details = digests_of(as_a_player(club, row))
        for identity in row["ids"]:
            kept = known.get(identity)
            if kept is None:
                new.append(
                    PlayerIdentity(club=club, player=player, identity=identity, details=details)
                )
            elif kept.details != details or (
                identity == row["ids"][0] and kept.player_id != player.id
            ):
                kept.player, kept.details = player, details
                kept.save()
    PlayerIdentity.objects.bulk_create(new, batch_size=200)


def changes_for(player: Player, row: Row, agreed: dict[str, str] | None) -> dict[str, Any]:
    """``agreed`` is None at a first meeting, which changes nothing but a wish for initials."""
    if player.is_erased or row["erased"]:
        return {}
    sent = as_a_player(player.club, row)
    here, there = digests_of(player), digests_of(sent)
    changes = {
        name: getattr(sent, name)
        for name in DETAILS
        if agreed and here[name] == agreed.get(name) != there[name]
    }
    number = changes.get("member_number")
    if number and player.club.players.filter(member_number=number).exists():
        del changes["member_number"]
    return changes | ({"by_initials": True} if sent.by_initials > player.by_initials else {})


def bring_up_to_date(player: Player, row: Row, changes: dict[str, Any], actor: Actor) -> None:
    if row["erased"] and not player.is_erased:
        erase_player(player=player, actor=actor)
    elif changes:
        edit_player(player=player, actor=actor, **changes)
