"""A match that is reported only as its score in games, such as 3–1."""

from collections.abc import Sequence

from games.models import Match
from games.refusals import Invalid
from scoring.match import LONGEST_MATCH, match_score
from scoring.results import Result, Win, judge


def games_to_add(match: Match, score: Sequence[int], played: Sequence[Result]) -> list[Win] | None:
    """Plain wins that bring the games played up to this score, or None if none could.

    Their true order is not known, so the loser's come first. With skunks in, the score may be
    the games won or, as the match's own score is shown, the game points.
    """
    if len(score) != 2 or not all(0 <= games <= LONGEST_MATCH for games in score):
        raise Invalid(
            "A match score is the games won by each side, such as 3 and 1.", field="score"
        )
    in_games = [score[side] - sum(each.winner == side for each in played) for side in (0, 1)]
    readings = [in_games]
    if played and match.rules.scheme.win == 1:
        readings.append([score[side] - match_score(played)[side] for side in (0, 1)])
    for missing in readings:
        loser_first = sorted((0, 1), key=lambda side: _credit(match, played, side, missing[side]))
        wins = [Win(side) for side in loser_first for _ in range(missing[side])]
        if min(missing) >= 0 and _is_whole(match, played, wins):
            return wins
    if not played:
        raise Invalid(
            f"{score[0]}–{score[1]} is not how a match of {match.length} ends.", field="score"
        )
    return None


def one_game_more(match: Match, score: Sequence[int]) -> Win | None:
    """The win that a running score adds, if it adds just one to a match that is still on."""
    winners = [game.winning_side for game in match.confirmed_games]
    gained = [games - winners.count(side) for side, games in enumerate(score)]
    is_one_more = sorted(gained) == [0, 1] and not match.is_done
    return Win(gained.index(1)) if is_one_more else None


def _credit(match: Match, played: Sequence[Result], side: int, more_wins: int) -> int:
    return sum(each.credits[side] for each in played) + more_wins * match.rules.scheme.win


def _is_whole(match: Match, played: Sequence[Result], wins: Sequence[Win]) -> bool:
    results = [*played, *(judge(win, match.rules) for win in wins)]
    return match.length.is_over(results) and match.length.games_needed(results) == len(results)
