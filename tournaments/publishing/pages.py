"""What a season's page and a player's page show, on the site and in a static copy alike."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tournaments.clubs.models import Player
from tournaments.clubs.names import player_labels
from tournaments.publishing.charts import form_chart, season_race
from tournaments.seasons.honours import honours_of
from tournaments.seasons.records import NightCard, PlayerRecord
from tournaments.seasons.tables import SeasonTable


class Links(NamedTuple):
    """Addresses, with {} for an id, a slug or a number."""

    season: str
    quarter: str
    event: str
    player: str


def season_context(table: SeasonTable) -> dict[str, Any]:
    season, labels = table.season, player_labels(table.season.club_id)
    span = table.quarter or season
    honours = honours_of(Player.objects.filter(club=season.club_id), span.starts_on, span.ends_on)
    return {
        "club": season.club,
        "season": season,
        "table": table,
        "span": span,
        "quarters": season.quarters,
        "race": season_race(table),
        "honours": [(honour, labels[honour.player]) for honour in honours],
    }


def player_context(
    record: PlayerRecord,
    cards_shown: Sequence[NightCard],
    tables: Sequence[tuple[SeasonTable, Links]],
) -> dict[str, Any]:
    places = [(table.season, table.row_of(record.player_id), links) for table, links in tables]
    return {
        "record": record,
        "cards": cards_shown,
        "form": form_chart(cards_shown),
        "season_places": [
            (season, row.tally, links.season) for season, row, links in places if row
        ],
    }
