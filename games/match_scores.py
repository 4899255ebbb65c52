"""A match that is reported only as its score in games, such as 3–1."""

from collections.abc import Sequence

from games.models import Match
from games.refusals import Invalid
from scoring.match import LONGEST_MATCH
from scoring.results import Result, Win, judge


def games_to_add(match: Match, score: Sequence[int], played: Sequence[Result]) -> list[Win] | None:
    """Plain wins that bring the games played up to this score, or None if none could.

    Their true order is not known, so the loser's come first.
    """
    if len(score) != 2 or not all(0 <= games <= LONGEST_MATCH for games in score):
        raise Invalid(
            "A match score is the games won by each side, such as 3 and 1.", field="score"
        )
    missing = [score[side] - sum(each.winner == side for each in played) for side in (0, 1)]
    wins = [
        Win(side) for side in sorted((0, 1), key=score.__getitem__) for _ in range(missing[side])
    ]
    results = [*played, *(judge(win, match.rules) for win in wins)]
    length = match.length
    is_whole = length.is_over(results) and length.games_needed(results) == len(results)
    if min(missing) >= 0 and is_whole:
        return wins
    if not played:
        raise Invalid(f"{score[0]}–{score[1]} is not how a match of {length} ends.", field="score")
    return None


def one_game_more(match: Match, score: Sequence[int]) -> Win | None:
    """The win that a running score adds, if it adds just one to a match that is still on."""
    winners = [game.winning_side for game in match.confirmed_games]
    gained = [games - winners.count(side) for side, games in enumerate(score)]
    is_one_more = sorted(gained) == [0, 1] and not match.is_done
    return Win(gained.index(1)) if is_one_more else None
