"""What the site gives as a spreadsheet. Its headings are ones that the reader knows."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from tournaments.clubs.models import Club
from tournaments.clubs.names import player_labels, sort_key
from tournaments.events.entries.names import entry_names, entry_numbers
from tournaments.events.models import CardLine, Stage
from tournaments.events.standings.table import standings
from tournaments.prizes.book import prize_book
from tournaments.prizes.models import in_units
from tournaments.prizes.report import final_report
from tournaments.ranking.cards import Card
from tournaments.sheets.details import FLAGS
from tournaments.sheets.reading import STOPPED_AT_TIME, WON_WITHOUT_PEGS
from tournaments.sheets.writing import Table, Value

CARD_HEADINGS = ("points", "wins", "spread", "played", "plus")
SIDES = ("winner", "loser", "third")
SELDOM_NEEDED = ("outcome", "extra_game_for", "winner_ruled", "loser_ruled")


def roster_table(club: Club) -> Table:
    """Namesakes without member numbers keep their (1) and (2), so that they come back as two."""
    labels = player_labels(club.id, in_full=True)
    players = sorted(club.players.all(), key=lambda player: sort_key(player.name))
    rows = [
        [
            player.name if player.member_number else labels[player.id],
            *(player.member_number, player.email, player.phone),
            *("yes" if getattr(player, flag) else "no" for flag in FLAGS),
            *(player.visiting_from, player.opening_points),
        ]
        for player in players
    ]
    headings = ["name", "member_number", "email", "phone", *FLAGS]
    return Table("Roster", [*headings, "visiting_from", "opening_points"], rows)


def standings_table(stage: Stage) -> Table:
    names, numbers = entry_names(stage.event, in_full=True), entry_numbers(stage.event)
    headings = ["rank", "name", *CARD_HEADINGS, "skunks", "double_skunks", "member_number", "date"]
    headings += ["withdrawn", "pegged"]
    rows = [
        [
            *(row.rank, names[row.card.entry], *_figures(row.card)),
            *(row.card.skunks, row.card.double_skunks),
            *(numbers[row.card.entry], stage.event.date),
            *("yes" if row.withdrawn else "no", row.card.pegged),
        ]
        for row in standings(stage).rows
    ]
    return Table("Standings", headings, rows)


def games_table(stage: Stage) -> Table:
    names, numbers = entry_names(stage.event, in_full=True), entry_numbers(stage.event)
    order = ("fixture__round", "fixture__table", "fixture_id", "game_number")
    lines = stage.lines.select_related("fixture").order_by(*order, "-won", "-spread")
    games = [
        {"date": stage.event.date, **_game(list(its_lines), names, numbers, stage.rules.target)}
        for _, its_lines in groupby(lines, key=lambda line: (line.fixture_id, line.game_number))
    ]
    sides = SIDES[: stage.rules.variant.sides]
    headings = [
        "date",
        "round",
        *(side + part for side in sides for part in ("", "_number", "_score")),
    ]
    headings += [name for name in SELDOM_NEEDED if any(name in game for game in games)]
    return Table("Games", headings, [[game.get(name) for name in headings] for game in games])


def prizes_table(stage: Stage) -> Table:
    book, numbers = prize_book(stage.event), entry_numbers(stage.event)
    rows: list[list[Value]] = []
    for pool in book.pools:
        for prize in pool.prizes:
            number = numbers.get(prize.entry, "")
            rows.append([pool.name, prize.rank, prize.name, number, in_units(prize.cents), ""])
        if pool.left_over:
            rows.append([pool.name, None, "Left over", "", in_units(pool.left_over), ""])
    for sheet in book.awards:
        for row in sheet.winners:
            won: list[Value] = [in_units(sheet.each), sheet.words_won]
            rows.append([sheet.award.title, None, row.name, numbers[row.card.entry], *won])
    return Table("Prizes", ["pool", "place", "name", "member_number", "prize", "in_words"], rows)


def report_table(stage: Stage) -> Table:
    headings = ["place", "name", "member_number", *CARD_HEADINGS, "qualifying_place"]
    rows = [
        [
            *(row.place, row.name, row.member_number, *_figures(row.card), row.qualifying_place),
            *(row.rating_points, in_units(row.cents), stage.event.date),
            *(row.season_points, row.visiting_from),
        ]
        for row in final_report(stage.event).rows
    ]
    headings += ["rating_points", "prize", "date", "season_points", "visiting_from"]
    return Table("Report", headings, rows)


EVENT_TABLES: dict[str, Callable[[Stage], Table]] = {
    "standings": standings_table,
    "games": games_table,
    "prizes": prizes_table,
    "report": report_table,
}


def _figures(card: Card) -> list[Value]:
    return [getattr(card, name) for name in CARD_HEADINGS]


def _game(
    lines: Sequence[CardLine], names: Mapping[int, str], numbers: Mapping[int, str], target: int
) -> dict[str, Value]:
    """The winner's line is first."""
    game: dict[str, Value] = {"round": lines[0].fixture.round}
    for side, line in zip(SIDES, lines, strict=False):
        game |= {side: names[line.entry_id], f"{side}_number": numbers[line.entry_id]}
        game[f"{side}_score"] = line.pegged
        if line.is_ruled:
            game[f"{side}_ruled"] = line.spread
        if not line.counts:
            game["extra_game_for"] = names[line.entry_id]
    if lines[0].is_awarded:
        game["outcome"] = (
            "bye" if not lines[1:] else "forfeit" if lines[0].won else "double forfeit"
        )
    elif lines[0].is_ruled:
        game["outcome"] = "ruling" if lines[0].won else "ruling: both lose"
    elif lines[0].pegged is None:
        game["outcome"] = WON_WITHOUT_PEGS[lines[0].skunk]
    elif all((line.pegged or 0) < target for line in lines):
        game["outcome"] = STOPPED_AT_TIME
    return game
