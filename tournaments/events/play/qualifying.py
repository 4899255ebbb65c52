"""From one stage's standings into the next."""

from random import Random

from games.refusals import Conflict
from tournaments.clubs.names import listed
from tournaments.events.models import Entrant, Stage
from tournaments.events.standings.table import Standing, Standings, standings


def tie_at_the_cut(table: Standings) -> list[Standing]:
    """Those who are level across the qualifying line, if any are."""
    above = [row for row in table.rows if row.qualifies]
    return [row for row in above if row.rank == above[-1].rank] if table.tied_at_line else []


def seat_qualifiers(stage: Stage, following: Stage, random: Random) -> Stage:
    """Seeded by their cards, and by lot where those are level."""
    table = standings(stage)
    if tied := tie_at_the_cut(table):
        raise Conflict(
            f"{listed([row.name for row in tied])} are level across the qualifying line. "
            "Settle the tie first.",
            code="tie_at_the_cut",
            entries=[row.card.entry for row in tied],
        )
    qualifiers = [row for row in table.rows if row.qualifies]
    qualifiers.sort(key=lambda row: (row.rank, random.random()))
    following.entrants.all().delete()
    Entrant.objects.bulk_create(
        Entrant(stage=following, entry_id=row.card.entry, seed=seed)
        for seed, row in enumerate(qualifiers, 1)
    )
    return following
