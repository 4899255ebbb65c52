"""The standings as the page shows them, against the naive model."""

from itertools import takewhile

from tests.explorer.controls import resolved, words_in
from tests.explorer.faults import Kind
from tests.explorer.naive import naive_cards
from tournaments.events.models import Event

FIGURES = {"Pts": "points", "Wins": "wins", "Spread": "spread"}
FIGURES |= {"Games": "played", "Played": "played", "Pegged": "pegged"}


def check_standings(room):
    event = Event.objects.filter(slug=room.slug).first()
    for stage in event.reached_stages if event else []:
        page = room.deputy.open(f"{room.url('event')}?stage={stage.number}")
        if page.is_broken:
            continue
        for what, detail in differences(stage, cards_on(page), naive_cards(stage)):
            room.log.fault(Kind.WRONG_STANDINGS, f"{stage.format}, {what}", detail)


def cards_on(page):
    """By entry, from the top of the table down."""
    headings = [words_in(cell) for cell in page.soup.select("table.standings thead th")]
    cards = {}
    for link in page.soup.select("table.standings tbody th a"):
        cells = link.find_parent("tr").find_all(["th", "td"])
        row = dict(zip(headings, map(words_in, cells), strict=True))
        entry = resolved(link["href"]).kwargs["entry_id"]
        cards[entry] = {FIGURES[name]: number_in(row[name]) for name in row if name in FIGURES}
    return cards


def number_in(text):
    return None if text == "–" else int(text.replace("−", "-"))


def differences(stage, shown, expected):
    if shown.keys() != expected.keys():
        yield "who is listed", f"Entries {sorted(shown)} are shown, not {sorted(expected)}."
        return
    for entry, card in shown.items():
        if any(expected[entry].get(name, figure) != figure for name, figure in card.items()):
            yield "a card", f"Entry {entry} is shown with {card}, not {expected[entry]}."
    ranked = [card for card in shown.values() if card.get("played") != 0 or not stage.minimum_games]
    if not stage.is_bracket and not is_in_order(ranked, stage.tie_breaks):
        yield "the order", f"By {stage.tie_breaks}, these are out of order: {shown}."


def is_in_order(cards, tie_breaks):
    """As far as the first tie-break that the model does not keep."""
    measures = list(takewhile(("points", "wins", "spread", "pegged").__contains__, tie_breaks))
    ranked = [[card[measure] for measure in measures] for card in cards]
    return ranked == sorted(ranked, reverse=True)
