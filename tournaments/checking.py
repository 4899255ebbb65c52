"""Checking a hand, for the page, the command and the API alike. It needs no database."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from games.refusals import Invalid, by_the_rules
from scoring.claims import Settlement, Verdict, check_announcement, settle_count
from scoring.combinations import Combination
from scoring.showing import Showing
from scoring.speech import Phrase, phrases, sentence


class CombinationData(TypedDict):
    kind: str
    cards: list[str]
    points: int


class CheckData(TypedDict):
    total: int
    combinations: list[CombinationData]
    spoken: str
    verdict: NotRequired[str]
    to_counter: NotRequired[int]
    to_opponent: NotRequired[int]


@dataclass(frozen=True)
class Check:
    showing: Showing
    total: int
    combinations: list[Combination]
    claimed: int | None
    settlement: Settlement | None

    @property
    def phrases(self) -> list[Phrase]:
        return phrases(self.combinations)

    @property
    def spoken(self) -> str:
        return sentence(self.combinations)

    @property
    def ruling(self) -> str:
        if self.settlement is None or self.claimed is None:
            return ""
        gap = abs(self.total - self.claimed)
        verdict = {
            Verdict.RIGHT: "is right",
            Verdict.UNDER: f"is {gap} short",
            Verdict.OVER: f"is {gap} too many",
        }[self.settlement.verdict]
        return (
            f"{self.claimed} {verdict}. The counter pegs {self.settlement.to_counter}, "
            f"and the opponent {self.settlement.to_opponent or 'nothing'}."
        )

    @property
    def for_a_wrong_call(self) -> int:
        """What the counter gains because muggins was called when nothing had been missed."""
        return max(0, self.settlement.to_counter - self.total) if self.settlement else 0

    def to_data(self) -> CheckData:
        combinations = [
            CombinationData(kind=kind.value, cards=[str(card) for card in cards], points=points)
            for kind, cards, points in self.combinations
        ]
        data = CheckData(total=self.total, combinations=combinations, spoken=self.spoken)
        if self.settlement:
            data["verdict"] = self.settlement.verdict.value
            data["to_counter"] = self.settlement.to_counter
            data["to_opponent"] = self.settlement.to_opponent
        return data


def check_count(
    showing: Showing,
    *,
    claimed: int | None = None,
    call: int | None = None,
    holes_left: int | None = None,
    muggins: bool = False,
) -> Check:
    """A call says that muggins is being played."""
    if claimed is None and call is not None:
        raise Invalid("A muggins call needs the count that was announced.", field="claimed")
    with by_the_rules():
        count, settlement = showing.count(), None
        if claimed is not None:
            check_announcement(claimed, call)
            settlement = settle_count(
                actual=count.total,
                claimed=claimed,
                muggins=muggins or call is not None,
                call=call,
                holes_left=holes_left,
            )
    return Check(showing, count.total, count.combinations, claimed, settlement)
