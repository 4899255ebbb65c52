"""What the site gives as a spreadsheet. Its headings are ones that the reader knows."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from django.db.models import OuterRef, Subquery

from tournaments.clubs.models import Club
from tournaments.clubs.names import player_labels, sort_key
from tournaments.events.entries.names import entry_names, entry_numbers
from tournaments.events.models import CardLine, Slot, Stage
from tournaments.events.standings.table import standings
from tournaments.prizes.book import prize_book
from tournaments.prizes.models import in_units
from tournaments.prizes.report import final_report
from tournaments.ranking.cards import Card
from tournaments.ranking.figures import FIGURES
from tournaments.sheets.details import FLAGS
from tournaments.sheets.reading import BOTH, STOPPED_AT_TIME, WON_WITHOUT_PEGS
from tournaments.sheets.writing import Table, Value

CARD_HEADINGS = ("points", "wins", "spread", "played", "plus")
SIDES = ("winner", "loser", "third")
SELDOM_NEEDED = (
    "outcome",
    "extra_game_for",
    "winner_ruled",
    "loser_ruled",
    *("winner_partner", "winner_partner_number", "loser_partner", "loser_partner_number"),
    *("third", "third_number", "third_score"),
)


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
    ranking = [name for name in ("win_rate", "opponents_points") if name in stage.tie_breaks]
    headings += ["withdrawn", "pegged", *ranking]
    rows = [
        [
            *(row.rank if row.is_ranked else None, names[row.card.entry], *_figures(row.card)),
            *(row.card.skunks, row.card.double_skunks),
            *(numbers[row.card.entry], stage.event.date),
            *("yes" if row.withdrawn else "no", row.card.pegged),
            *(_ranking_figure(row.card, name) for name in ranking),
        ]
        for row in standings(stage).rows
    ]
    return Table("Standings", headings, rows)


def games_table(stage: Stage) -> Table:
    names, numbers = entry_names(stage.event, in_full=True), entry_numbers(stage.event)
    order = ("fixture__round", "fixture__table", "fixture_id", "game_number")
    lines = stage.lines.select_related("fixture").order_by(*order, "-won", "-spread")
    partners, games = _partners_in(stage), []
    seconds = {(match, partner) for (match, _), partner in partners.items()}
    for _, together in groupby(lines, key=lambda line: (line.fixture_id, line.game_number)):
        its_lines = [line for line in together if (line.fixture_id, line.entry_id) not in seconds]
        game = _game(its_lines, names, numbers, stage.rules.target)
        for side, line in zip(SIDES, its_lines, strict=False):
            if partner := partners.get((line.fixture_id, line.entry_id)):
                game[f"{side}_partner"] = names[partner]
                game[f"{side}_partner_number"] = numbers[partner]
        games.append({"date": its_lines[0].fixture.played_on or stage.event.date, **game})
    sides = SIDES[: stage.rules.variant.sides]
    headings = [
        "date",
        "round",
        *(side + part for side in sides for part in ("", "_number", "_score")),
    ]
    given = {name for game in games for name in game}
    headings += [name for name in SELDOM_NEEDED if name in given and name not in headings]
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
    order = stage.event.first_stage.tie_breaks
    ranking = [name for name in ("pegged", "win_rate", "opponents_points") if name in order]
    rows = [
        [
            *(row.place, row.name, row.member_number, *_figures(row.card), row.qualifying_place),
            *(row.rating_points, in_units(row.cents), stage.event.date),
            *(row.season_points, row.visiting_from),
            *(_ranking_figure(row.card, name) for name in ranking),
        ]
        for row in final_report(stage.event).rows
    ]
    headings += ["rating_points", "prize", "date", "season_points", "visiting_from", *ranking]
    return Table("Report", headings, rows)


EVENT_TABLES: dict[str, Callable[[Stage], Table]] = {
    "standings": standings_table,
    "games": games_table,
    "prizes": prizes_table,
    "report": report_table,
}


def _figures(card: Card) -> list[Value]:
    return [None if card.has_only_pegged else getattr(card, name) for name in CARD_HEADINGS]


def _ranking_figure(card: Card, name: str) -> Value:
    return FIGURES[name].on(card) if name == "win_rate" else getattr(card, name)


def _partners_in(stage: Stage) -> dict[tuple[int, int], int]:
    """By the match and the first entry on a side, the second."""
    seconds = Slot.objects.filter(fixture__stage=stage, is_partner=True)
    first = Slot.objects.filter(
        fixture=OuterRef("fixture"), side=OuterRef("side"), is_partner=False
    )
    rows = seconds.values_list("fixture", Subquery(first.values("entry")), "entry")
    return {(match, entry): partner for match, entry, partner in rows}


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
            game["extra_game_for"] = BOTH if "extra_game_for" in game else names[line.entry_id]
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
