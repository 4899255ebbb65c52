"""Everything that a table agrees on before it plays."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from scoring.errors import IllegalError
from scoring.schemes import SCHEMES, Scheme, Skunk
from scoring.variants import STANDARD, VARIANTS, Variant


@dataclass(frozen=True)
class Lines:
    """A side that finishes under a line is skunked. Nobody finishes under 0, so 0 is no line."""

    skunk: int
    double_skunk: int

    def missed_by(self, score: int) -> Skunk:
        if score < self.double_skunk:
            return Skunk.DOUBLE
        if score < self.skunk:
            return Skunk.SINGLE
        return Skunk.NONE


USUAL_LINES = {121: Lines(91, 61), 61: Lines(31, 0)}
TARGETS = tuple(USUAL_LINES)
HOUSE_RULES = (
    *(
        "target",
        "skunk_line",
        "double_skunk_line",
        "forfeit_spread",
        "no_heels_from",
        "loser_deals",
    ),
    *("muggins", "undercount_stands", "overcount_penalty", "wrong_call_penalty"),
    "false_claim_penalty",
)
"""What ``Rules.of`` takes besides the variant and the scheme."""


@dataclass(frozen=True)
class Rules:
    variant: Variant = STANDARD
    target: int = 121
    lines: Lines = USUAL_LINES[121]
    scheme: Scheme = SCHEMES["traditional"]
    forfeit_spread: int = 10
    muggins: bool = False
    undercount_stands: bool = False
    """Without muggins: an announced count that is too low is pegged as announced."""
    overcount_penalty: bool = True
    wrong_call_penalty: bool = True
    false_claim_penalty: bool = False
    no_heels_from: int | None = None
    """The hole from which a dealer no longer pegs his heels."""
    loser_deals: bool = True
    """In a match's next game. Otherwise the first deal passes to the left."""

    def __post_init__(self) -> None:
        if self.target not in TARGETS:
            raise IllegalError("A game is played to 61 or to 121.")
        if not 0 <= self.lines.double_skunk <= self.lines.skunk < self.target:
            raise IllegalError(
                f"The skunk line must be under {self.target}, "
                "and the double-skunk line no higher than the skunk line."
            )
        if not 0 <= self.forfeit_spread <= self.target:
            raise IllegalError(f"A forfeit must be a win by 0 to {self.target}.")
        if self.no_heels_from is not None and not 1 <= self.no_heels_from < self.target:
            raise IllegalError(
                f"His heels can stop counting at a hole from 1 to {self.target - 1}."
            )

    @property
    def allows_calls(self) -> bool:
        return self.muggins and self.variant.first_out_wins

    @classmethod
    def of(
        cls,
        variant: Variant = STANDARD,
        *,
        target: int | None = None,
        skunk_line: int | None = None,
        double_skunk_line: int | None = None,
        **house_rules: Any,
    ) -> Self:
        """Rules in which whatever is left unsaid is as usual for the variant and its target."""
        target = target or variant.target
        usual = USUAL_LINES.get(target, Lines(0, 0))
        lines = Lines(
            usual.skunk if skunk_line is None else skunk_line,
            usual.double_skunk if double_skunk_line is None else double_skunk_line,
        )
        return cls(variant=variant, target=target, lines=lines, **house_rules)

    def house_rules(self) -> dict[str, Any]:
        lines = {"skunk_line": self.lines.skunk, "double_skunk_line": self.lines.double_skunk}
        return {name: getattr(self, name) for name in HOUSE_RULES if name not in lines} | lines

    def to_data(self) -> dict[str, Any]:
        return asdict(self) | {"variant": self.variant.name}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        parts: dict[str, Any] = {
            "variant": VARIANTS[data["variant"]],
            "lines": Lines(**data["lines"]),
            "scheme": Scheme(**data["scheme"]),
        }
        return cls(**(data | parts))
