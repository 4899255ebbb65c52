"""What a sheet would do, as the page, the commands and the API all tell it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from games.refusals import Invalid
from tournaments.sheets.layout import Layout
from tournaments.sheets.matching import Matches
from tournaments.sheets.questions import Question
from tournaments.sheets.seals import seal_of

MOST_LISTED = 200


class Listing(NamedTuple):
    heading: str
    items: Sequence[str]

    @property
    def shown(self) -> list[str]:
        return first_few(self.items)

    def __str__(self) -> str:
        return f"{self.heading} ({len(self.items):,}): {'; '.join(self.shown)}"


@dataclass(kw_only=True)
class Preview(ABC):
    layout: Layout
    matches: Matches = field(default_factory=Matches)
    bad_rows: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """Whatever the director should know, and need not answer."""

    @property
    @abstractmethod
    def is_long(self) -> bool: ...

    @abstractmethod
    def listings(self) -> Iterable[Listing]: ...

    @abstractmethod
    def facts(self) -> Iterable[object]:
        """All that would be stored, besides who is who."""

    @property
    def summary(self) -> list[Listing]:
        """By name, who and what is added, changed and skipped."""
        return [listing for listing in self.listings() if listing.items]

    @property
    def questions(self) -> list[Question]:
        return self.matches.questions

    @property
    def unanswered(self) -> list[Question]:
        return [question for question in self.questions if not question.answer]

    @property
    def assumed(self) -> list[Question]:
        return [question for question in self.questions if question.is_assumed]

    @property
    def faults(self) -> list[str]:
        return [*self.bad_rows, *(question.doubt for question in self.unanswered)]

    @property
    def warnings(self) -> list[str]:
        return [*self.remarks, *(question.doubt for question in self.assumed)]

    @property
    def seal(self) -> str:
        answers = ((question.key, question.answer) for question in self.questions)
        return seal_of(chain(self.facts(), self.matches.facts(), answers, self.remarks))

    def check(self) -> None:
        refuse_if_any(self.faults, "bad_sheet")


def first_few(lines: Sequence[str]) -> list[str]:
    unlisted = len(lines) - MOST_LISTED
    return [*lines[:MOST_LISTED], f"and {unlisted:,} more"] if unlisted > 0 else list(lines)


def refuse_if_any(faults: Sequence[str], code: str) -> None:
    if faults:
        raise Invalid("\n".join(["Nothing was imported.", *first_few(faults)]), code=code)
