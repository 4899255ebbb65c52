"""Results as the history tells them."""

from collections.abc import Sequence

from games.models import Match
from scoring.results import Result
from tournaments.clubs.history import Phrase, joined


def scoreline(sides: Sequence[list[int]], result: Result | None) -> Phrase:
    if result is None:
        return []
    if result.scores is None:
        return [
            sides[result.winner],
            f" won with a {result.skunk.label}" if result.skunk else " won",
        ]
    scored = zip(sides, result.scores, strict=True)
    pegs = joined(([players, f" {score}"] for players, score in scored), ", ")
    return [*pegs, ", stopped at time"] if result.was_stopped else pegs


def outcome(sides: Sequence[list[int]], match: Match) -> Phrase:
    if match.outcome == Match.Outcome.FORFEIT and match.winning_side is not None:
        kept = [", after ", *_games(sides, match)] if match.confirmed_games else []
        return [sides[match.winning_side], " wins by forfeit", *kept]
    if match.is_unplayed:
        return ["Both forfeit" if match.outcome == Match.Outcome.DOUBLE_FORFEIT else "Not played"]
    return _games(sides, match)


def _games(sides: Sequence[list[int]], match: Match) -> Phrase:
    if match.confirmed_games and not any(game.scores for game in match.confirmed_games):
        return joined(
            ([players, f" {credit}"] for players, credit in zip(sides, match.score, strict=True)),
            ", ",
        )
    games = joined((scoreline(sides, game.result) for game in match.confirmed_games), "; ")
    return games or ["No result"]
