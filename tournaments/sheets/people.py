"""Someone as a sheet names them."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from tournaments.clubs.models import MEMBER_NUMBER_LENGTH, NAME_LENGTH
from tournaments.clubs.names import match_key
from tournaments.sheets.cells import CellError, spoken_name
from tournaments.sheets.layout import Cells

LABEL = re.compile(r"(.+) \((?:no\. (.+)|([1-9][0-9]?))\)")
"""How the site tells namesakes apart."""
SAVED_AS_A_DECIMAL = re.compile(r"([0-9]+)[.,]0")


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    member_number: str = ""
    namesake: int = 0
    """The 2 in "Al Lee (2)"."""
    written: str = field(default="", compare=False)

    @property
    def key(self) -> str:
        return f"{match_key(self.name)}|{self.member_number}|{self.namesake}"


def person_in(cells: Cells) -> Person:
    (person,) = side_in(cells, players=1)
    return person


def side_in(cells: Cells, players: int) -> tuple[Person, ...]:
    name = cells.get("name") or f"{cells.get('first_name', '')} {cells.get('last_name', '')}"
    return side(name, cells.get("member_number", ""), players)


@lru_cache(maxsize=10_000)
def side(written: str, member_number: str, players: int) -> tuple[Person, ...]:
    """One player, or a pair written "Al & Bea". All the rows that name them share the answer."""
    if players == 1:
        return (_person(written, member_number),)
    names, numbers = re.split(r" & | and | / ", written), [*member_number.split("&"), ""]
    if len(names) != players:
        raise CellError(f"“{written}” is not a pair, written like Al Lee & Bea Cole")
    return tuple(map(_person, names, numbers))


def _person(written: str, member_number: str) -> Person:
    written, number = written.strip(), member_number.strip().removeprefix("'")
    label = LABEL.fullmatch(written)
    name = spoken_name(label[1] if label else written)
    number = number or (label and label[2]) or ""
    if decimal := SAVED_AS_A_DECIMAL.fullmatch(number):
        number = decimal[1]
    if not name:
        raise CellError("a name is missing")
    if len(name) > NAME_LENGTH:
        raise CellError(f"a name is over {NAME_LENGTH} characters long")
    if len(number) > MEMBER_NUMBER_LENGTH:
        raise CellError(f"the member number is over {MEMBER_NUMBER_LENGTH} characters long")
    return Person(name, number, int(label[3] or 0) if label else 0, written)
