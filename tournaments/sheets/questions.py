"""A doubt about a sheet, and the answers that the director can give."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Option(NamedTuple):
    value: str
    label: str


@dataclass(frozen=True, slots=True)
class Question:
    key: str
    doubt: str
    """A whole sentence."""
    options: Sequence[Option]
    answer: str
    """An option's value. If it is empty, nothing can be imported."""
    is_assumed: bool
    """The director has given no answer, and the likely one is taken."""
    is_routine: bool = False
    """It was settled by an earlier import, or on the roster."""
    is_a_guess: bool = False
    """What is assumed could join or split two people, so the page insists on an answer."""


def ask(
    key: str,
    doubt: str,
    options: Sequence[Option],
    answers: Mapping[str, str],
    *,
    likely: str = "",
    is_routine: bool = False,
) -> Question:
    answer = answers.get(key) or likely
    answer = answer if any(option.value == answer for option in options) else ""
    is_assumed = bool(answer) and not answers.get(key)
    return Question(key, doubt, options, answer, is_assumed, is_routine)
