"""What a win, a skunk and a double skunk are worth."""

from dataclasses import dataclass
from enum import IntEnum

from scoring.errors import IllegalError

MOST_CREDIT = 20


class Skunk(IntEnum):
    """How many skunk lines the trailing side failed to reach."""

    NONE = 0
    SINGLE = 1
    DOUBLE = 2

    @property
    def label(self) -> str:
        return ("", "skunk", "double skunk")[self]


@dataclass(frozen=True)
class Scheme:
    win: int
    skunk: int
    double_skunk: int

    def __post_init__(self) -> None:
        if not 1 <= self.win <= self.skunk <= self.double_skunk <= MOST_CREDIT:
            raise IllegalError(
                "A win must be worth at least 1, a skunk at least as much as a win, "
                f"and a double skunk at least as much as a skunk, up to {MOST_CREDIT}."
            )

    @property
    def name(self) -> str:
        names = {scheme: name for name, scheme in SCHEMES.items()}
        return names.get(self, "custom")

    def credit(self, skunk: Skunk) -> int:
        return (self.win, self.skunk, self.double_skunk)[skunk]


SCHEMES = {
    "traditional": Scheme(1, 2, 3),
    "doubling": Scheme(1, 2, 4),
    "acc": Scheme(2, 3, 3),
    "wins": Scheme(1, 1, 1),
}
