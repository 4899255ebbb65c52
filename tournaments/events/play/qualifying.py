"""From one stage's standings into the next."""

from random import Random

from games.refusals import Conflict
from tournaments.clubs.names import listed
from tournaments.draws.sections import seeds_with_sections_apart
from tournaments.events.models import Entrant, Stage
from tournaments.events.standings.table import Standing, Standings, standings


def tie_at_the_cut(table: Standings) -> list[Standing]:
    """Those who are level across the qualifying line, if any are."""
    return [row for row in table.level_at_a_line if row.rank == table.level_at_a_line[0].rank]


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
    if len(qualifiers) < 2 and not stage.played_as.draws_opponents:
        raise Conflict(
            "Too few have played enough to qualify. Play on, or drop the playoffs in Settings.",
            code="too_few_entries",
        )
    qualifiers.sort(key=lambda row: (row.rank, random.random()))
    seeded = [row.card.entry for row in qualifiers]
    if stage.cut_by_section and following.is_bracket:
        section_of = {row.card.entry: row.section or 0 for row in qualifiers}
        seeded = seeds_with_sections_apart(seeded, section_of)
    following.entrants.all().delete()
    Entrant.objects.bulk_create(
        Entrant(stage=following, entry_id=entry, seed=seed) for seed, entry in enumerate(seeded, 1)
    )
    return following
