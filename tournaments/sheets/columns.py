"""Which column holds what, going by the headings."""

import re
from collections.abc import Mapping, Sequence

from games.refusals import Invalid

Headings = Mapping[str, str]
"""For each field, the headings that mean it, comma-separated and surest first."""

CARD_HEADINGS: Headings = {
    "name": "name, player name, full name, player, players, entrant, member name, member",
    "first_name": "first name, firstname, given name, forename, first",
    "last_name": "last name, lastname, surname, family name, last",
    "member_number": (
        "member number, member no, member #, member id, membership number, membership no, "
        "acc number, acc no, acc #, acc id, acc"
    ),
    "points": (
        "game points, game pts, gm pts, gm points, gamepoints, g pts, gp, gps, "
        "points, pts, total points"
    ),
    "wins": "games won, gms won, gm won, wins, won, win, gw, w",
    "spread": "net spread, spread, sprd, spread points, spread pts, spr, sp, +/-, net, diff",
    "plus": "plus points, plus pts, plus spread, plus, + points, + pts, +",
    "minus": "minus points, minus pts, minus spread, minus, - points, - pts, -",
    "played": "games played, played, pld",
    "card": "card, scorecard, gp/gw, pts/wins, points/wins",
}
GAME_HEADINGS: Headings = {
    "winner": "winner, winner name, winning player",
    "loser": "loser, loser name, losing player",
    "winner_score": "winner score, winning score, winner points, winner pts, w score",
    "loser_score": "loser score, losing score, loser points, loser pts, l score",
    "one": "player 1, player1, player one, player a, name 1, p1, home, player, name",
    "other": "player 2, player2, player two, player b, name 2, p2, away, opponent, opp",
    "one_score": "score 1, score1, score a, player 1 score, player a score, p1 score, home score",
    "other_score": (
        "score 2, score2, score b, player 2 score, player b score, p2 score, away score, "
        "opponent score, opp score"
    ),
    "spread": "spread, sprd, margin, won by",
    "round": "round, round no, round #, rd",
}


def plain_heading(text: str) -> str:
    """Lower case, without punctuation or a note in brackets: "Winner's Score (pts)"."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold().replace("−", "-")
    words = re.sub(r"\(.*?\)|['’]s\b|[.:*]", " ", words)
    words = re.sub(r"(?<=\w)[-_](?=\w)", " ", words).replace("#", " # ")
    return " ".join(words.split())


def find_columns(cells: Sequence[str], headings: Headings) -> dict[str, list[int]]:
    """For each field, the columns that have its surest heading: more than one if it repeats."""
    plain = [plain_heading(cell) for cell in cells]
    columns = {}
    for field, meanings in headings.items():
        heading = next((meaning for meaning in meanings.split(", ") if meaning in plain), None)
        if heading is not None:
            columns[field] = [index for index, cell in enumerate(plain) if cell == heading]
    return columns


def card_columns(cells: Sequence[str]) -> dict[str, int] | None:
    """The columns of a sheet of card totals, if these are the headings of one."""
    found = find_columns(cells, CARD_HEADINGS)
    has_name = "name" in found or {"first_name", "last_name"} <= found.keys()
    has_card = "card" in found or {"points", "wins"} <= found.keys()
    return _one_column_each(found, cells) if has_name and has_card else None


def game_columns(cells: Sequence[str]) -> dict[str, int] | None:
    """The columns of a sheet of games, if these are the headings of one."""
    found = find_columns(cells, GAME_HEADINGS)
    if len(found.get("one", ())) == 2 and "other" not in found:
        found["other"] = [found["one"].pop()]
    by_result = {"winner", "loser"} <= found.keys()
    sides = ("winner", "loser") if by_result else ("one", "other")
    if not set(sides) <= found.keys():
        return None
    for side in sides:
        beside = found[side][0] + 1
        if beside < len(cells) and plain_heading(cells[beside]) in ("score", "points", "pts"):
            found.setdefault(f"{side}_score", [beside])
    wanted = {*sides, *(f"{side}_score" for side in sides), "spread", "round"}
    found = {field: columns for field, columns in found.items() if field in wanted}
    by_margin = by_result and found.keys() & {"loser_score", "spread"}
    has_scores = by_margin or {"one_score", "other_score"} <= found.keys()
    return _one_column_each(found, cells) if has_scores else None


def _one_column_each(found: Mapping[str, Sequence[int]], cells: Sequence[str]) -> dict[str, int]:
    for first, *repeats in found.values():
        if repeats:
            raise Invalid(
                f"More than one column is headed “{cells[first]}”. "
                "Rename or remove those that should not be read."
            )
    return {field: columns[0] for field, columns in found.items()}
