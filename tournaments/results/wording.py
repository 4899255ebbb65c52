"""Results as the history tells them."""

from collections.abc import Sequence

from games.models import Match
from tournaments.clubs.history import Phrase, joined
from tournaments.events.models import Fixture


def players_by_side(fixture: Fixture) -> list[list[int]]:
    slots = fixture.slots.select_related("entry").prefetch_related("entry__players")
    return [slot.entry.player_ids for slot in slots]


def scoreline(sides: Sequence[list[int]], scores: Sequence[int] | None) -> Phrase:
    if scores is None:
        return []
    scored = zip(sides, scores, strict=True)
    return joined(([players, f" {score}"] for players, score in scored), ", ")


def outcome(sides: Sequence[list[int]], match: Match) -> Phrase:
    if match.outcome == Match.Outcome.FORFEIT and match.winning_side is not None:
        return [sides[match.winning_side], " wins by forfeit"]
    if match.is_unplayed:
        return ["Not played"]
    games = joined((scoreline(sides, game.scores) for game in match.confirmed_games), "; ")
    return games or ["No result"]
