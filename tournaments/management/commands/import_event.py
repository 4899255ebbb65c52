from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from games.refusals import Refusal
from tournaments.clubs.actors import operator
from tournaments.management.base import SiteCommand, add_club_argument
from tournaments.management.files import add_answer_arguments, read_file
from tournaments.management.importing import club_to_import_into, how_to_answer
from tournaments.sheets.previews import first_few
from tournaments.transfer.files import import_event
from tournaments.transfer.parcels import MOST_BYTES, Parcel
from tournaments.transfer.receiving import Arrival, look_over


class Command(SiteCommand):
    help = "Import an event's file, or update the event from a later one, and print its slug."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="even if the event has been changed here too"
        )
        add_answer_arguments(parser)
        add_club_argument(parser)

    def handle(self, *, file: Path, replace: bool, preview: bool, **options: Any) -> str:
        parcel, answers = Parcel.from_bytes(read_file(file, MOST_BYTES)), dict(options["answer"])
        with club_to_import_into(options["club"], is_a_trial=preview) as club:
            actor = operator(club)
            arrival = look_over(club=club, actor=actor, parcel=parcel, answers=answers)
            self._say_what_it_does(arrival, replace)
            if preview:
                return ""
            return import_event(
                club=club, actor=actor, parcel=parcel, answers=answers, replaces=replace
            ).slug

    def _say_what_it_does(self, arrival: Arrival, replace: bool) -> None:
        difference = arrival.difference
        lines = [f"Only in the file: {each}" for each in first_few(difference.only_there)]
        lines += [f"Only here: {each}" for each in first_few(difference.only_here)]
        try:
            arrival.check(replaces=replace)
        except Refusal as refusal:
            if refusal.code == "diverged":
                lines.append("To use the file's version and set this one aside, add --replace.")
            lines += how_to_answer(arrival.meeting.unanswered)
            raise CommandError("\n".join([refusal.detail, *lines])) from None
        if arrival.lookalike:
            lines.append(f"Warning: {arrival.lookalike.slug} has the same name and date.")
        for line in [*lines, *arrival.meeting.in_words(), *how_to_answer(arrival.meeting.to_ask)]:
            self.say(line)
