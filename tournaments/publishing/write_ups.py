"""A few sentences about an event or a season, as a club's secretary would write them."""

from collections.abc import Sequence

from django.template.defaultfilters import pluralize
from django.utils.formats import date_format

from tournaments.clubs.models import Player
from tournaments.clubs.names import listed, player_labels
from tournaments.events.models import Event
from tournaments.events.standings.table import Standing, Standings
from tournaments.prizes.book import prize_book
from tournaments.prizes.changes import purse_of
from tournaments.ranking.cards import signed
from tournaments.ranking.figures import in_short
from tournaments.seasons.honours import honours_of
from tournaments.seasons.tables import SeasonTable, season_of, table_of


def event_story(table: Standings) -> list[str]:
    event = table.stage.event
    day = date_format(event.date, "l j F")
    if not table.started:
        return [f"{event.name} is on {day}. No results are in yet."]
    lead = _knockout_lead(table, day) if table.stage.is_bracket else _cards_lead(table, day)
    size = event.first_stage.entrants.count()
    unit = "pair" if table.stage.rules.variant.is_in_pairs else "player"
    field = f"{size} {unit}{pluralize(size)} {'took part' if event.is_finished else 'entered'}."
    paragraphs = [f"{lead} {field}", _honours(event), _raised(event), _effect_on_the_season(event)]
    return [paragraph for paragraph in paragraphs if paragraph]


def season_story(table: SeasonTable) -> list[str]:
    if not table.rows:
        return [f"{table.season.name} has no results yet."]
    return [_season_lead(table), table.season.scoring_in_words()]


def _cards_lead(table: Standings, day: str) -> str:
    event, winners, runners_up = table.stage.event, _ranked(table, 1), _ranked(table, 2)
    if not winners:
        return f"Nobody has played enough games to be ranked in {event.name}."
    if event.is_finished:
        deed = "shared first place in" if winners[1:] else "won"
    else:
        deed = "share the lead in" if winners[1:] else "leads"
    card = winners[0].card
    figures = (
        f"{card.points} game point{pluralize(card.points)}, {card.wins} win{pluralize(card.wins)} "
        f"and a spread of {signed(card.spread)}"
    )
    if table.figures[0].name in ("pegged", "win_rate"):
        figures = in_short(card, table.stage.tie_breaks)
    decided_by = f" on {winners[0].ahead_on.label}" if winners[0].ahead_on else ""
    second = f", ahead of {_names(runners_up)}{decided_by}" if runners_up else ""
    return f"{_names(winners)} {deed} {event.name} on {day} with {figures}{second}."


def _knockout_lead(table: Standings, day: str) -> str:
    name = table.stage.event.name
    if table.champion is None:
        still_in = [row for row in table.rows if row.still_in]
        return f"Still in {name} of {day}: {_names(still_in) if still_in else 'nobody'}."
    runners_up = _ranked(table, 2)
    final = f", beating {_names(runners_up)} in the final" if len(runners_up) == 1 else ""
    plate = f" {table.plate_winner.name} won the plate." if table.plate_winner else ""
    return f"{table.champion.name} won {name} on {day}{final}.{plate}"


def _honours(event: Event) -> str:
    labels = player_labels(event.club_id)
    honours = honours_of(Player.objects.filter(entries__event=event), event.date, event.date)
    return " ".join(f"{labels[each.player]} had {each.feat.label.lower()}." for each in honours)


def _raised(event: Event) -> str:
    purse = purse_of(event) if event.is_finished else None
    raised = prize_book(event).raised if purse and purse.cause else 0
    return f"We raised {purse.show(raised)} for {purse.cause}." if purse and raised else ""


def _effect_on_the_season(event: Event) -> str:
    season = season_of(event)
    if season is None or season.events().finished().last() != event:
        return ""
    table = table_of(season)
    return _season_lead(table) if table.rows else ""


def _season_lead(table: SeasonTable) -> str:
    leaders = [row for row in table.rows if row.tally.rank == 1]
    points, nights = leaders[0].tally.points, len(table.nights)
    if table.season.ends_on < table.season.club.today():
        deed = "shared first place" if leaders[1:] else "finished first"
    else:
        deed = "share the lead" if leaders[1:] else "leads"
    chasers = table.rows[len(leaders) :]
    margin = f", {points - chasers[0].tally.points} ahead of {chasers[0].name}" if chasers else ""
    return (
        f"{table.season.name}: after {nights} night{pluralize(nights)}, "
        f"{listed([row.name for row in leaders])} {deed} "
        f"with {points} point{pluralize(points)}{margin}."
    )


def _ranked(table: Standings, rank: int) -> list[Standing]:
    return [row for row in table.rows if row.rank == rank and row.is_ranked]


def _names(rows: Sequence[Standing]) -> str:
    return listed([row.name for row in rows])
