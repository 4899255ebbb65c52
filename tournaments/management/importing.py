"""What the commands that import a sheet share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from django.core.management import CommandError

from games.refusals import Invalid
from tournaments.clubs.models import Club
from tournaments.clubs.names import match_key
from tournaments.management.base import choose_club
from tournaments.sheets.previews import Preview, first_few
from tournaments.sheets.progress import ShowProgress
from tournaments.sheets.questions import Question

MOST_QUESTIONS_PRINTED = 20
HINTS = {
    "impossible_card": "Mend the sheet, choose another --scheme, or add --force to accept it.",
    "ambiguous_date": "Add --dates day-first or --dates month-first, or give the event's --date.",
}


@contextmanager
def club_to_import_into(name: str | None, *, is_a_trial: bool) -> Iterator[Club]:
    """A club that was founded just for an import does not outlast a failure, or a trial."""
    known = set(Club.objects.values_list("pk", flat=True))
    club, is_wanted = choose_club(name), False
    try:
        yield club
        is_wanted = not is_a_trial
    finally:
        if not is_wanted and club.pk not in known:
            club.delete()


def progress_printer(say: Callable[[str], None]) -> ShowProgress:
    """A line for each tenth, which reads as well in a log as on a screen."""
    tenths_said = 0

    def show(share_done: float) -> None:
        nonlocal tenths_said
        if (tenths := int(10 * share_done)) > tenths_said:
            tenths_said = tenths
            say(f"Importing: {10 * tenths}%")

    return show


def answer(text: str) -> tuple[str, str]:
    """For argparse, which reports a ValueError as a wrong argument."""
    key, value = text.rsplit("=", 1)
    return match_key(key), match_key(value)


def look_over(preview: Preview, say: Callable[[str], None]) -> None:
    """Says what the page would show, and refuses as the import would."""
    for line in first_few(preview.warnings):
        say(f"Warning: {line}")
    try:
        preview.check()
    except Invalid as refusal:
        advice = [HINTS.get(refusal.code, ""), *how_to_answer(preview.unanswered)]
        raise CommandError("\n".join([refusal.detail, *filter(None, advice)])) from None
    for line in [*map(str, preview.summary), *how_to_answer(preview.assumed)]:
        say(line)


def how_to_answer(questions: Sequence[Question]) -> Iterator[str]:
    for question in questions[:MOST_QUESTIONS_PRINTED]:
        yield f"\n{question.doubt} To answer, add one of:"
        for option in question.options:
            is_taken = " (assumed)" if option.value == question.answer else ""
            yield f'  --answer "{question.key}={option.value}"   {option.label}{is_taken}'
