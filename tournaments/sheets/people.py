"""Someone as a sheet names them."""

import re
from collections import Counter
from collections.abc import Iterable, Set
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tournaments.clubs.models import MEMBER_NUMBER_LENGTH, NAME_LENGTH
from tournaments.clubs.names import match_key, number_key, spelling_key
from tournaments.sheets.cells import CellError, is_a_suffix, spoken_name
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
    row: int = 0
    """Set only where one list has the name twice, and no number says who this is."""
    written: str = field(default="", compare=False)
    email: str = field(default="", compare=False)
    in_place_of_a_number: str = field(default="", compare=False)
    """Such as "No Acc#"."""

    @property
    def key(self) -> str:
        """What an answer about them goes by."""
        mark = f"no. {self.member_number}" if self.member_number else self.namesake
        mark = f"row {self.row}" if self.row else mark
        return match_key(f"{self.name} ({mark})" if mark else self.name)

    @property
    def is_told_apart(self) -> bool:
        """Written as the site itself writes a namesake."""
        return bool(LABEL.fullmatch(self.written))


def repeated_names(people: Iterable[Person]) -> set[str]:
    counts = Counter(spelling_key(person.name) for person in people)
    return {name for name, count in counts.items() if count > 1}


def by_row_if_repeated(person: Person, row: int, repeated: Set[str]) -> Person:
    """So that each of two namesakes in one list can be asked about."""
    is_known = person.member_number or person.namesake
    is_in_doubt = repeated and not is_known and spelling_key(person.name) in repeated
    return replace(person, row=row) if is_in_doubt else person


def person_in(cells: Cells) -> Person:
    (person,) = side_in(cells, players=1)
    return person


def side_in(cells: Cells, players: int) -> tuple[Person, ...]:
    return side(name_in(cells), cells.get("member_number", ""), players)


def name_in(cells: Cells) -> str:
    name = (
        cells.get("name") or f"{cells.get('first_name', '')} {cells.get('last_name', '')}".strip()
    )
    return f"{name}, {cells['suffix']}" if name and is_a_suffix(cells.get("suffix", "")) else name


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
    written, number = written.strip(), member_number.strip(" ,").removeprefix("'")
    label = LABEL.fullmatch(written)
    name = spoken_name(label[1] if label else written)
    number = number or (label and label[2]) or ""
    if decimal := SAVED_AS_A_DECIMAL.fullmatch(number):
        number = decimal[1]
    if not name:
        raise CellError("a name is missing")
    if len(name) > NAME_LENGTH:
        raise CellError(f"a name is over {NAME_LENGTH} characters long")
    number, placeholder = (number, "") if number_key(number) else ("", number)
    if len(number) > MEMBER_NUMBER_LENGTH:
        raise CellError(f"the member number is over {MEMBER_NUMBER_LENGTH} characters long")
    namesake = int(label[3] or 0) if label else 0
    return Person(name, number, namesake, written=written, in_place_of_a_number=placeholder)
