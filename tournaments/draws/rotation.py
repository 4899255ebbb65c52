"""Who meets whom in a rotation.

Two promises hold for every field and any number of games: each entrant gets exactly that many
counting games, and no two entrants meet again until every pair has met as often.
"""

from collections.abc import Sequence
from dataclasses import dataclass

Pair = tuple[int, int]


@dataclass(frozen=True)
class Round:
    pairs: tuple[Pair, ...]
    bye: int | None = None
    """Who is awarded a win for sitting out."""
    extra: int | None = None
    """Who plays only to give someone else a game, which stays off their own card."""


def rotate(entrants: Sequence[int], games: int, *, award_byes: bool = False) -> list[Round]:
    """The rounds for entrants given in the order of their starting seats.

    >>> rotate([1, 2, 3, 4, 5, 6], games=2)[1].pairs
    ((1, 4), (2, 6), (3, 5))
    """
    if len(entrants) % 2 == 0:
        return [Round(_even_round(entrants, moves)) for moves in range(games)]
    if award_byes:
        return [
            Round(_odd_round(entrants, moves), bye=_sitting_out(entrants, moves))
            for moves in range(games)
        ]
    return _with_make_up_round(entrants, games)


def _with_make_up_round(entrants: Sequence[int], games: int) -> list[Round]:
    """Whole cycles rest everyone once; those who sit out after that owe each other a game."""
    cycles, games_left = divmod(games, len(entrants) - 1)
    round_count = cycles * len(entrants) + games_left
    rounds = [Round(_odd_round(entrants, moves)) for moves in range(round_count)]
    if games_left:
        rounds.append(_make_up_round(entrants, owed=games_left))
    return rounds


def _make_up_round(entrants: Sequence[int], owed: int) -> Round:
    """First sit-out against last: the rounds just played cannot have paired those two."""
    needs_extra = owed % 2 == 1
    players = [_sitting_out(entrants, moves) for moves in range(owed + needs_extra)]
    pairs = tuple((players[index], players[-1 - index]) for index in range(len(players) // 2))
    return Round(pairs, extra=players[-1] if needs_extra else None)


def _even_round(entrants: Sequence[int], moves: int) -> tuple[Pair, ...]:
    anchor, *others = entrants
    facing_anchor, pairs = _circle(others, moves)
    return ((anchor, facing_anchor), *pairs)


def _odd_round(entrants: Sequence[int], moves: int) -> tuple[Pair, ...]:
    """The anchor's seat is empty, so that table has no game."""
    _, pairs = _circle(entrants, moves)
    return pairs


def _sitting_out(entrants: Sequence[int], moves: int) -> int:
    facing_empty_seat, _ = _circle(entrants, moves)
    return facing_empty_seat


def _circle(movers: Sequence[int], moves: int) -> tuple[int, tuple[Pair, ...]]:
    """Everyone but the anchor walks a ring: seat 2, up the odd seats, and down the even ones."""
    in_seat_two, *rest = movers
    ring = [in_seat_two, *rest[0::2], *reversed(rest[1::2])]
    steps = moves % len(ring)
    ring = ring[-steps:] + ring[:-steps]
    tables = range(1, len(ring) // 2 + 1)
    return ring[0], tuple((ring[table], ring[-table]) for table in tables)
