"""The steps that a player's report and a judge's ruling share.

Callers of this app's services hold a lock on the match, and pass it freshly loaded.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from games.models import Game, Match
from games.refusals import Conflict, by_the_rules
from scoring.results import Result, Win, judge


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
    result: Result | None
    """What was said, as it is stored."""
    replaced: Result | None = None
    is_seconded: bool = False
    """Another side had already reported the game."""
    was: str = Game.Status.OPEN
    """The game's status before."""
    voided: Sequence[Game] = ()
    """Later games of the match, which it now ends without."""


def legal_result(match: Match, said: Sequence[int] | Win) -> Result:
    with by_the_rules("winning_side" if isinstance(said, Win) else "scores"):
        return judge(said, match.rules)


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
    if number != 1 and number != match.next_number:
        raise Conflict(f"Game {match.next_number} needs its result first.", code="out_of_order")
    return game


def check_current(game: Game, version: str | None) -> None:
    if version is not None and version != game.version:
        raise Conflict(
            "The director has ruled on this game since you opened it, so nothing was changed.",
            code="stale",
        )


def check_any_current(match: Match, version: str | None) -> None:
    """For a change to a whole match, which may have been made from any of its games' pages."""
    games = [*match.stored_games, match.game(match.next_number)]
    check_current(next((game for game in games if game.version == version), games[-1]), version)


def decide_match(match: Match) -> None:
    """Bring the match's outcome in line with its confirmed games."""
    match.decide([game.result for game in match.confirmed_games])
    match.save(update_fields=["winning_side", "outcome"])
