"""A result as it is typed into one box for each side."""

from collections.abc import Sequence

from games.refusals import Invalid, by_the_rules
from scoring.results import Win, scores_from_spread
from scoring.rules import Rules
from tournaments.sheets.cells import CellError, whole_number

SIGNS = ("+", "-", "−")


def typed_scores(boxes: Sequence[str], rules: Rules) -> list[int] | Win:
    """Every score, or all but the one that pegged out, or a spread with its sign, or a W."""
    filled = {side: text for side, text in enumerate(boxes) if text}
    if [text.upper() for text in filled.values()] == ["W"]:
        return Win(next(iter(filled)))
    typed = dict(zip(filled, typed_numbers(list(filled.values())), strict=True))
    if len(typed) == len(boxes):
        return list(typed.values())
    if len(typed) < len(boxes) - 1:
        raise Invalid("Type each loser's score in their own box.")
    side, number = max(typed.items(), key=lambda item: item[1])
    if len(boxes) == 2 and boxes[side].startswith(SIGNS):
        with by_the_rules():
            winner = side if number > 0 else 1 - side
            return scores_from_spread(winner=winner, spread=abs(number), rules=rules)
    if number >= rules.target:
        raise Invalid(
            f"{number} is not a loser's score. Mend it, or type the other player's score too."
        )
    return [typed.get(each_side, rules.target) for each_side in range(len(boxes))]


def doubted_below(rules: Rules) -> int:
    """A score this low is rare, and more often a spread that was typed in the wrong place."""
    return rules.target // 2 + 1


def query_a_lone_low_number(boxes: Sequence[str], rules: Rules) -> None:
    typed = [text for text in boxes if text]
    if len(boxes) != 2 or len(typed) != 1 or not typed[0].isdecimal():
        return
    (number,) = typed_numbers(typed)
    if number < doubted_below(rules):
        raise Invalid(
            f"Was it really {rules.target}–{number}? If so, type {rules.target} in the other box. "
            f"For a spread, type +{number} beside the winner.",
            code="score_or_spread",
        )


def typed_numbers(boxes: Sequence[str]) -> list[int]:
    try:
        return [whole_number(text) for text in boxes]
    except CellError as error:
        raise Invalid(f"{error}.") from error
