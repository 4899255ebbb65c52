"""What the commands that import a sheet share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tournaments.clubs.models import Club
from tournaments.management.base import choose_club
from tournaments.sheets.progress import ShowProgress


@contextmanager
def club_to_import_into(name: str | None) -> Iterator[Club]:
    """A club that was founded just for an import does not outlast its failure."""
    known = set(Club.objects.values_list("pk", flat=True))
    club = choose_club(name)
    try:
        yield club
    except Exception:
        if club.pk not in known:
            club.delete()
        raise


def progress_printer(say: Callable[[str], None]) -> ShowProgress:
    """A line for each tenth, which reads as well in a log as on a screen."""
    tenths_said = 0

    def show(share_done: float) -> None:
        nonlocal tenths_said
        if (tenths := int(10 * share_done)) > tenths_said:
            tenths_said = tenths
            say(f"Importing: {10 * tenths}%")

    return show
