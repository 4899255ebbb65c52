"""Which column holds what, going by the headings."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache

Headings = Mapping[str, str]
"""For each field, the headings that mean it, comma-separated and surest first."""

DATE = "date, played on, date played, event date, game date, night"
GUEST = "guest, visitor"
PERSON_HEADINGS: Headings = {
    "name": (
        "name, player name, full name, last first, last name first name, lastname firstname, "
        "name last first, first last, player, entrant, member name, member"
    ),
    "first_name": "first name, firstname, given name, forename, first",
    "last_name": "last name, lastname, surname, family name, last",
    "suffix": "suffix",
    "member_number": (
        "member number, member no, member #, member id, membership number, membership no, "
        "acc number, acc no, acc #, acc id, acc, member num, membership #, membership id, mem no"
    ),
}

ROSTER_HEADINGS: Headings = {
    **PERSON_HEADINGS,
    "email": "email, e mail, email address, e mail address, mail",
    "phone": "phone, phone number, phone no, phone #, telephone, tel, mobile, cell, cell phone",
    "keeps_seat": "keeps seat, fixed seat, stationary, anchor",
    "retired": "retired, inactive",
    "guest": GUEST,
    "by_initials": "by initials, initials only",
    "visiting_from": "visiting from, visitor from",
    "opening_points": "opening points, opening lifetime points",
}

CARD_HEADINGS: Headings = {
    **PERSON_HEADINGS,
    "date": DATE,
    "points": (
        "game points, game pts, gm pts, gm points, gamepoints, g pts, gp, gps, "
        "points, pts, total points"
    ),
    "wins": "games won, gms won, gm won, wins, won, win, gw, w",
    "spread": "net spread, spread, sprd, spread points, spread pts, spr, sp, +/-, net, diff",
    "plus": "plus points, plus pts, plus spread, plus, + points, + pts, +",
    "minus": "minus points, minus pts, minus spread, minus, - points, - pts, -",
    "played": "games played, played, pld",
    "pegged": "total pegged, pegged, points pegged, holes pegged",
    "card": "card, scorecard, gp/gw, pts/wins, points/wins",
    "guest": GUEST,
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
    "date": DATE,
    # The rest are those of the site's own sheet of games.
    "third": "third",
    "third_score": "third score",
    "winner_number": "winner number",
    "loser_number": "loser number",
    "third_number": "third number",
    "winner_partner": "winner partner",
    "loser_partner": "loser partner",
    "winner_partner_number": "winner partner number",
    "loser_partner_number": "loser partner number",
    "outcome": "outcome",
    "extra": "extra game for",
    "winner_spread": "winner ruled",
    "loser_spread": "loser ruled",
}

Found = dict[str, list[int]]
"""For each field, the columns that have its surest heading: more than one if it repeats."""


def plain_heading(text: str) -> str:
    """Lower case, without punctuation or a note in brackets: "Winner's Score (pts)"."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold().replace("−", "-")
    words = re.sub(r"\(.*?\)|['’]s\b|[.,:*]", " ", words)
    words = re.sub(r"(?<=\w)[-_](?=\w)|(?<=last) ?/ ?", " ", words).replace("#", " # ")
    return " ".join(words.split())


def find_columns(cells: Sequence[str], headings: Headings) -> Found:
    plain = [plain_heading(cell) for cell in cells]
    columns = {}
    for field, meanings in headings.items():
        heading = next((each for each in _with_plurals(meanings) if each in plain), None)
        if heading is not None:
            columns[field] = [index for index, cell in enumerate(plain) if cell == heading]
    return columns


@cache
def _with_plurals(meanings: str) -> list[str]:
    singular = meanings.split(", ")
    return [*singular, *(each + ("es" if each.endswith("s") else "s") for each in singular)]


def roster_columns(cells: Sequence[str]) -> Found:
    return _with_one_name(find_columns(cells, ROSTER_HEADINGS), cells)


def result_columns(cells: Sequence[str]) -> Found:
    """As a sheet of games or of cards, whichever these headings fit better."""
    games = _game_columns(cells)
    cards = _with_one_name(find_columns(cells, CARD_HEADINGS), cells)
    return max(games, cards, key=lambda found: (holds_results(found), len(found)))


def holds_names(fields: Collection[str]) -> bool:
    return "name" in fields or {"first_name", "last_name"} <= set(fields)


def holds_games(fields: Collection[str]) -> bool:
    found = set(fields)
    return {"winner", "loser"} <= found or {"one", "other", "one_score", "other_score"} <= found


def holds_results(fields: Collection[str]) -> bool:
    has_card = "card" in fields or "pegged" in fields or {"points", "wins"} <= set(fields)
    return holds_games(fields) or (holds_names(fields) and has_card)


def _with_one_name(found: Found, cells: Sequence[str]) -> Found:
    """Beside "First name", a column headed "Name" is the last name, and the other way round."""
    halves = {"first_name", "last_name"}
    if "name" not in found or not halves & found.keys():
        return found
    if halves <= found.keys():
        del found["name"]
    elif plain_heading(cells[found["name"][0]]) == "name":
        (missing,) = halves - found.keys()
        found[missing] = found.pop("name")
    return found


def _game_columns(cells: Sequence[str]) -> Found:
    found = find_columns(cells, GAME_HEADINGS)
    if len(found.get("one", ())) == 2 and "other" not in found:
        found["other"] = [found["one"].pop()]
    by_result = {"winner", "loser"} <= found.keys()
    sides, unused = ("winner", "loser"), ("one", "other")
    if not by_result:
        sides, unused = unused, sides
    for side in (each for each in sides if each in found):
        beside = found[side][0] + 1
        if beside < len(cells) and plain_heading(cells[beside]) in ("score", "points", "pts"):
            found.setdefault(f"{side}_score", [beside])
    return {field: columns for field, columns in found.items() if not field.startswith(unused)}
