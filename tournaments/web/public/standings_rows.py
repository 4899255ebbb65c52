"""The body of the standings table.

It is not a template because a big event redraws a thousand rows every second, and nearly all of
them are as they were.
"""

from functools import lru_cache

from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from tournaments.events.standings.table import Standing, Standings
from tournaments.ranking.cards import Card, signed

ROW = '<tr class="{kind}"><td class="figure place">{place}</td>{cells}</tr>'
NAME = '<th scope="row"><a href="{}{}/">{}</a> {}</th>'
LINE = (
    '<tr class="qualifying-line"><td colspan="8"><span>Qualifying line: top {}{}</span></td></tr>'
)

Note = tuple[str, str]
"""Its class, and its words."""


def standings_rows(table: Standings) -> SafeString:
    last_qualifier, is_bracket = table.last_qualifier, table.stage.is_bracket
    cards_url = reverse("card", args=[table.stage.event.slug, 0]).removesuffix("0/")
    parts = []
    for row in table.rows:
        cells = _cells(cards_url, row.name, row.card, _notes(row, table), is_bracket)
        kind = "qualifies" if row.qualifies else ""
        parts.append(ROW.format(kind=kind, place=table.place_of(row), cells=cells))
        if row is last_qualifier:
            parts.append(LINE.format(table.places, ", with a tie" if table.tied_at_line else ""))
    return mark_safe("\n".join(parts))


def _notes(row: Standing, table: Standings) -> tuple[Note, ...]:
    notes = [("badge", "won the plate")] if row.won_plate else []
    if row.withdrawn:
        notes.append(("hint", "withdrew"))
    elif row.still_in and not table.champion:
        notes.append(("hint", "still in"))
    if row.ahead_on and not row.shared:
        notes.append(("hint", f"ahead on {row.ahead_on.label}"))
    return tuple(notes)


@lru_cache(maxsize=10_000)
def _cells(cards_url: str, name: str, card: Card, notes: tuple[Note, ...], is_bracket: bool) -> str:
    """The name is the only text in a row that a user wrote."""
    third = card.played if is_bracket else signed(card.spread)
    figures = [("strong", card.points), ("", card.wins), ("", third)]
    if not is_bracket:
        further = (card.plus, card.skunks, card.played)
        figures += [("wide-only", "–" if figure is None else figure) for figure in further]
    noted = format_html_join(" ", '<span class="{}">{}</span>', notes)
    numbers = "".join(f' <td class="figure {kind}">{figure}</td>' for kind, figure in figures)
    return " " + format_html(NAME, cards_url, card.entry, name, noted) + numbers
