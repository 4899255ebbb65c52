"""Names as people type them, and as the site shows them."""

import re
import unicodedata
from collections import defaultdict
from functools import lru_cache

from django.db.models import QuerySet

from games.prepared import prepared
from games.refusals import Invalid
from tournaments.clubs.models import NAME_LENGTH, Player


def tidy(text: str) -> str:
    """One line, with single spaces and no control characters."""
    kept = (
        " " if unicodedata.category(character) in ("Cc", "Cs") else character for character in text
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def tidy_lines(text: str) -> str:
    return "\n".join(map(tidy, text.splitlines())).strip()


def checked_name(text: str) -> str:
    name = tidy(text)
    if not name:
        raise Invalid("A name is needed.", field="name")
    if len(name) > NAME_LENGTH:
        raise Invalid(f"A name can have at most {NAME_LENGTH} characters.", field="name")
    return name


def match_key(name: str) -> str:
    """Equal for two typings of one name. Accents are kept: René and Rene may be two people."""
    return tidy(name).casefold().replace("’", "'")


def spelling_key(name: str) -> str:
    """Equal also for "Al Lee, Jr." and "Al Lee Jr"."""
    return " ".join(re.sub(r"[.,]", " ", match_key(name)).split())


def number_key(member_number: str) -> str:
    """Equal for XX-0412 and xx412. Empty for what stands in for none, such as "No Acc#" or 000."""
    parts = [part.lstrip("0") for part in re.findall(r"[^\W\d_]|\d+", member_number.casefold())]
    return "-".join(parts) if any(part.isdigit() for part in parts) else ""


@lru_cache(maxsize=10_000)
def sort_key(name: str) -> str:
    """For ordering and searching, where accents should not matter."""
    letters = unicodedata.normalize("NFKD", match_key(name).replace("'", ""))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def initials(name: str) -> str:
    """Mary-Ann O'Neil is M.A.O."""
    words = re.findall(r"[^\W_][\w'’]*", name)
    return "".join(f"{word[0].upper()}." for word in words) or "?"


def player_labels(club_id: int, *, in_full: bool = False) -> dict[int, str]:
    """Each player's name, with a member number or a count added where two share it.

    ``in_full`` is for a director's eyes: it ignores a player's wish to be shown by initials.
    """
    namesakes = defaultdict(list)
    for player_id, name, number, by_initials in _roster(club_id):
        if by_initials and not in_full:
            name, number = initials(name), ""
        namesakes[name.casefold()].append((player_id, name, number))
    labels = {}
    for group in namesakes.values():
        for position, (player_id, name, number) in enumerate(group, 1):
            mark = f"no. {number}" if number else position
            labels[player_id] = f"{name} ({mark})" if len(group) > 1 else name
    return labels


def with_initials(text: str, club_id: int) -> str:
    """Typed text, with initials in place of the whole name of anyone who is shown by them."""
    for _, name, _, by_initials in _roster(club_id):
        if by_initials:
            text = re.sub(
                rf"(?<!\w){re.escape(name)}(?!\w)", initials(name), text, flags=re.IGNORECASE
            )
    return text


@prepared
def _roster(club_id: int) -> QuerySet[Player, tuple[int, str, str, bool]]:
    players = Player.objects.filter(club=club_id)
    return players.values_list("id", "name", "member_number", "by_initials")


def listed(names: list[str], most: int = 6) -> str:
    """A list as it is said: "Al, Bea and Cy"."""
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
