"""What people write in one cell."""

import re

WHOLE_NUMBER = re.compile(r"([+-]?) ?(\d{1,9})(?:[.,]0{1,2})?", re.ASCII)
GROUPED_NUMBER = re.compile(r"([+-]?) ?([1-9]\d{0,2}[., '’](?!000)\d{3})", re.ASCII)
CARD = re.compile(r"(\d{1,6}) ?/ ?(\d{1,6})(?:[ /,]* ?([-+(]? ?\d{1,9}\)?))?", re.ASCII)
DASHES = str.maketrans("−–—\N{NON-BREAKING HYPHEN}", "----")
YES, NO = {"yes", "y", "true", "1", "x", "✓"}, {"no", "n", "false", "0", "-"}
NAME_SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}


class CellError(ValueError):
    """Its message finishes a sentence that begins with the row's number."""


def whole_number(text: str) -> int:
    """Reads 18, +18, −7, (7), 7-, 12.0, 12,0 and 1,089."""
    plain = text.translate(DASHES).removeprefix("'")
    if plain.startswith("(") and plain.endswith(")"):
        plain = f"-{plain[1:-1]}"
    elif plain.endswith("-"):
        plain = f"-{plain[:-1]}"
    found = WHOLE_NUMBER.fullmatch(plain) or GROUPED_NUMBER.fullmatch(plain)
    if not found:
        raise CellError(f"“{text}” is not a whole number")
    return int(found[1] + re.sub(r"\D", "", found[2]))


def card_figures(text: str) -> tuple[int, int, int | None]:
    """Game points, wins and perhaps the spread, from 13/6 or 13/6 +74."""
    found = CARD.fullmatch(text.translate(DASHES).removeprefix("'"))
    if not found and re.fullmatch(r"\d{4}-\d\d-\d\d|\d\d?-[A-Za-z]{3}", text):
        raise CellError("Excel has turned this card into a date. Format the column as Text")
    if not found:
        raise CellError(f"“{text}” is not a card written like 13/6 or 13/6 +74")
    return int(found[1]), int(found[2]), whole_number(found[3]) if found[3] else None


def yes_or_no(text: str) -> bool:
    word = text.casefold()
    if word not in YES | NO:
        raise CellError(f"“{text}” is neither yes nor no")
    return word in YES


def spoken_name(text: str) -> str:
    """Turns "Lee, Ann" into "Ann Lee", and "Lee, Al, Jr." into "Al Lee, Jr."."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if is_a_suffix(part)]
    names = [part for part in parts if part not in suffixes]
    if len(names) > 2:
        return text
    return ", ".join([" ".join(reversed(names)), *suffixes])


def is_a_suffix(text: str) -> bool:
    return text.casefold().rstrip(".") in NAME_SUFFIXES
