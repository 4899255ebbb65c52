"""The things that score, in the show and in the play."""

from enum import StrEnum
from typing import NamedTuple

from scoring.cards import Card


class Kind(StrEnum):
    FIFTEEN = "fifteen"
    THIRTY_ONE = "thirty_one"
    PAIR = "pair"
    RUN = "run"
    FLUSH = "flush"
    NOBS = "nobs"
    GO = "go"


class Combination(NamedTuple):
    kind: Kind
    cards: tuple[Card, ...]
    points: int
