"""A roster's cells, other than the name and the number. One that makes no sense is left."""

import re
from collections.abc import Callable, Mapping

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from tournaments.clubs.models import MOST_POINTS, NAME_LENGTH, PHONE_LENGTH
from tournaments.sheets.cells import CellError, whole_number, yes_or_no
from tournaments.sheets.layout import Cells

FLAGS = ("keeps_seat", "retired", "guest", "by_initials")
NOT_KNOWN = {"", "-", "–", "?", "n/a", "na", "none"}
AROUND_AN_ADDRESS = re.compile(r"mailto:|[\s,;<>()]+", re.IGNORECASE)
LONGEST_EMAIL = 254

Detail = str | bool | int


def details_in(cells: Cells) -> tuple[dict[str, Detail], list[str]]:
    """Those that a row gives, and why any others were left."""
    details, left = {}, []
    for name, read in READERS.items():
        text = cells.get(name, "").strip(" ,;")
        if text.casefold() in NOT_KNOWN and not (text == "-" and name in FLAGS):
            continue
        try:
            details[name] = read(text)
        except CellError as error:
            left.append(f"{error}, so it is left out")
    if others := addresses_in(cells.get("email", ""))[1:]:
        left.append(f"only the first address is kept, and not {others[0]}")
    return details, left


def addresses_in(text: str) -> list[str]:
    words = (word.strip(".") for word in AROUND_AN_ADDRESS.split(text) if "@" in word)
    return [word for word in words if _is_email(word)]


def _is_email(text: str) -> bool:
    try:
        validate_email(text)
    except ValidationError:
        return False
    return len(text) <= LONGEST_EMAIL


def _email(text: str) -> str:
    for address in addresses_in(text):
        return address
    raise CellError(f"“{text[:80]}” is not an email address")


def _phone(text: str) -> str:
    if len(text) > PHONE_LENGTH or not any(map(str.isdigit, text)):
        raise CellError(f"“{text[:80]}” is not a phone number of up to {PHONE_LENGTH} characters")
    return text


def _club(text: str) -> str:
    if len(text) > NAME_LENGTH:
        raise CellError(f"the name of their club is over {NAME_LENGTH} characters long")
    return text


def _points(text: str) -> int:
    if not 0 <= (points := whole_number(text)) <= MOST_POINTS:
        raise CellError(f"“{text}” is not a number of points from 0 to {MOST_POINTS:,}")
    return points


READERS: Mapping[str, Callable[[str], Detail]] = {
    "email": _email,
    "phone": _phone,
    **dict.fromkeys(FLAGS, yes_or_no),
    "visiting_from": _club,
    "opening_points": _points,
}
