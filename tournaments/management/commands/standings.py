import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from tournaments.events.models import Event
from tournaments.events.standings.table import Standings, as_data, standings
from tournaments.management.base import SiteCommand
from tournaments.ranking.figures import figures_shown
from tournaments.ranking.tie_breaks import USUAL_ORDER
from tournaments.sheets.exports import standings_table


class Command(SiteCommand):
    help = "Print an event's standings."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--stage", type=int, help="default: the latest that has been drawn")
        parser.add_argument("--format", choices=["table", "csv", "json"], default="table")

    def handle(self, *, slug: str, stage: int | None, **options: Any) -> str:
        event = Event.objects.filter(slug=slug).first()
        if event is None:
            raise CommandError(f"There is no event with the slug “{slug}”.")
        chosen = event.current_stage if stage is None else event.stages.filter(number=stage).first()
        if chosen is None:
            raise CommandError(f"{event.name} has no stage {stage}.")
        table = standings(chosen)
        if options["format"] == "json":
            return json.dumps({"results": as_data(table)}, ensure_ascii=False, indent=2)
        if options["format"] == "csv":
            return standings_table(chosen).to_csv()
        return _as_table(table)


def _as_table(table: Standings) -> str:
    width = max(len(name) for name in ["Name", *(row.name for row in table.rows)])
    shown = figures_shown(USUAL_ORDER if table.stage.is_bracket else table.stage.tie_breaks)[:3]
    lines = ["  ".join(["Rank", "Name".ljust(width), *(figure.label for figure in shown)])]
    last_qualifier = table.last_qualifier
    for row in table.rows:
        figures = "  ".join(figure.on(row.card).rjust(len(figure.label)) for figure in shown)
        note = f"  ahead on {row.ahead_on.label}" if row.ahead_on else ""
        note += "  withdrew" if row.withdrawn else ""
        note += f"  qualifies from section {row.section}" if row.section and row.qualifies else ""
        rank = row.rank if row.is_ranked else ""
        lines.append(f"{rank:>4}  {row.name:<{width}}  {figures}{note}")
        if row is last_qualifier:
            lines.append(" qualifying line ".center(len(lines[0]), "-"))
    return "\n".join(lines)
