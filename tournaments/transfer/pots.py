"""A pot belongs to its club. It is known at the other end by its identity, or at first by name."""

from collections.abc import Sequence

from tournaments.clubs.models import Club
from tournaments.clubs.names import checked_name, match_key
from tournaments.prizes.balances import balance_before
from tournaments.prizes.models import Pot, Stake
from tournaments.transfer.models import PotIdentity
from tournaments.transfer.parcels import Row

MOST_CENTS = 2**31 - 1


def as_they_stand(event_ids: Sequence[int]) -> dict[int, Row]:
    """By id, with what each held before the first of these events."""
    stakes = Stake.objects.filter(purse__event__in=event_ids).order_by("-purse__event")
    return {
        stake.pot_id: {
            "name": stake.pot.name,
            "brought_forward": balance_before(stake.pot, stake.purse.event),
        }
        for stake in stakes.select_related("pot", "purse__event")
    }


def to_send(rows: dict[int, Row]) -> dict[int, Row]:
    return {pot_id: {"ids": _identities_of(pot_id), **row} for pot_id, row in rows.items()}


def find_or_add(club: Club, rows: Sequence[Row]) -> dict[str, int]:
    """Each pot's id here, by its name in the parcel."""
    found: dict[str, int] = {}
    for row in rows:
        pot = _known(club, row, taken=set(found.values()))
        is_new = pot is None
        pot = pot or club.pots.create(name=checked_name(row["name"]))
        for identity in row["ids"]:
            pot.identities.get_or_create(
                identity=identity, defaults={"came_from_elsewhere": is_new}
            )
        found[row["ids"][0]] = pot.id
    return found


def open_as_they_were(event_ids: Sequence[int], rows: Sequence[Row], ids: dict[str, int]) -> None:
    """A pot that came from elsewhere opens with what it held before its earliest night here."""
    for row in rows:
        pot = Pot.objects.get(pk=ids[row["ids"][0]])
        first = pot.stakes.order_by("purse__event__date", "purse__event").first()
        is_adopted = pot.identities.filter(came_from_elsewhere=True).exists()
        if is_adopted and first and first.purse.event_id in event_ids:
            pot.opening_balance = min(max(0, int(row["brought_forward"])), MOST_CENTS)
            pot.save()


def _known(club: Club, row: Row, taken: set[int]) -> Pot | None:
    free = club.pots.exclude(pk__in=taken)
    by_name = (pot for pot in free if match_key(pot.name) == match_key(row["name"]))
    return free.filter(identities__identity__in=row["ids"]).first() or next(by_name, None)


def _identities_of(pot_id: int) -> list[str]:
    known = PotIdentity.objects.filter(pot=pot_id)
    return [each.identity for each in known] or [PotIdentity.objects.create(pot_id=pot_id).identity]
