"""The steps that a player's report and a judge's ruling share.

Callers of this app's services hold a lock on the match, and pass it freshly loaded.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from games.models import Game, Match
from games.refusals import Conflict, by_the_rules
from scoring.results import judge_game


class Effect(Enum):
    NONE = auto()
    RECORDED = auto()
    TAKEN_BACK = auto()
    OBJECTED = auto()
    """The score came too late to count, and was kept for a judge."""


@dataclass(frozen=True)
class Change:
    effect: Effect
    game: Game
    scores: list[int] | None
    """The scores that were given, as they are stored."""
    replaced: list[int] | None = None


def legal_scores(match: Match, scores: Sequence[int]) -> list[int]:
    with by_the_rules("scores"):
        return list(judge_game(scores, match.rules).scores)


def game_reached(match: Match, number: int, version: str | None) -> Game:
    """The game with this number, if it has been reached and is between the same sides."""
    game = match.game(number)
    if version is not None and version.partition("-")[0] != match.seating:
        raise Conflict(
            "The players in this game have changed, so the score was not saved.", code="stale"
        )
    if match.outcome == Match.Outcome.BYE:
        raise Conflict("A bye has no game to score.", code="match_decided")
    if game.is_confirmed or game.status == Game.Status.DISPUTED:
        return game
    if match.outcome == Match.Outcome.PLAYED:
        raise Conflict(f"The match is decided, so it has no game {number}.", code="match_decided")
    if number != match.next_number:
        raise Conflict(f"Game {match.next_number} needs its result first.", code="out_of_order")
    return game


def check_current(game: Game, version: str | None) -> None:
    if version is not None and version != game.version:
        raise Conflict(
            "The director has ruled on this game since you opened it, so nothing was changed.",
            code="stale",
        )


def decide_match(match: Match) -> None:
    """Bring the match's outcome in line with its confirmed games."""
    match.decide([game.result for game in match.confirmed_games])
    match.save(update_fields=["winning_side", "outcome"])
