"""Looking over a sheet of results, without storing any of it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import chain

from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club
from tournaments.ranking.totals import imbalance_warning
from tournaments.sheets import checks
from tournaments.sheets.dating import Dates, date_rows
from tournaments.sheets.fates import ADD, KEEP, REPLACE, Night, decide_fate, events_to_compare
from tournaments.sheets.guesses import Lists
from tournaments.sheets.matching import match_people
from tournaments.sheets.people import Person, by_row_if_repeated, repeated_names
from tournaments.sheets.previews import Listing, Preview, refuse_if_any
from tournaments.sheets.progress import MOST_ROWS_IN_A_SHORT_IMPORT, ROWS_AN_EVENT_IS_LIKE
from tournaments.sheets.questions import Question
from tournaments.sheets.reading import CardRow, Sheet, read_sheet
from tournaments.sheets.requests import Request

MOST_EVENTS = 500
BY_PEGGED = "It will be ranked by total pegged. That can be changed in the event's Settings."


@dataclass(kw_only=True)
class ResultsPreview(Preview):
    request: Request
    sheet: Sheet
    dates: Dates
    nights: list[Night] = field(default_factory=list)
    events_compared: set[int] = field(default_factory=set)
    left_out: list[str] = field(default_factory=list)
    impossible: list[str] = field(default_factory=list)
    """Faults too, unless the director insists."""

    @property
    def is_dated(self) -> bool:
        return bool(self.request.played_on or self.dates.by_row)

    @property
    def to_store(self) -> list[Night]:
        return [night for night in self.nights if night.is_stored]

    @property
    def is_long(self) -> bool:
        rows = sum(len(night.sheet.rows) + ROWS_AN_EVENT_IS_LIKE for night in self.to_store)
        return rows > MOST_ROWS_IN_A_SHORT_IMPORT

    @property
    def questions(self) -> list[Question]:
        return [*self.matches.questions, *(each.question for each in self.nights if each.question)]

    @property
    def outcome(self) -> str:
        fates = {ADD: "added", REPLACE: "replaced", KEEP: "left as the site has it"}
        counts = {words: len(self._nights(fate.value)) for fate, words in fates.items()}
        said = [f"{count} {words}" for words, count in counts.items() if count]
        return f"Events: {', '.join(said)}."

    def listings(self) -> Iterator[Listing]:
        kept = self._nights(KEEP.value)
        added = [f"{night}{self._source_of_the_date}" for night in self._nights(ADD.value)]
        yield Listing("Events added", added)
        yield Listing("Events replaced", list(map(str, self._nights(REPLACE.value))))
        yield Listing(
            "Skipped, and the site's own kept", [str(each) for each in kept if each.question]
        )
        yield Listing("Already on the site", [str(each) for each in kept if not each.question])
        yield Listing("Players added", [player.name for player in self.matches.new_players])
        numbered = [
            f"{each.name} (no. {each.member_number})" for each in self.matches.given_numbers
        ]
        yield Listing("Given their member number", numbered)
        yield Listing("Skipped, with no card", self.sheet.absent)
        yield Listing("Skipped, as you said", self.left_out)

    def facts(self) -> Iterable[object]:
        request = self.request
        yield request.name, request.rules.to_data(), request.series
        for night in self.nights:
            replaced = night.kept_or_replaced if night.is_stored else None
            yield night.day, night.fate, replaced and replaced.version
            yield from night.sheet.rows

    def check(self) -> None:
        refuse_if_any(self.faults, "ambiguous_date" if self.dates.question else "bad_sheet")
        refuse_if_any([] if self.request.force else self.impossible, "impossible_card")

    def _nights(self, fate: str) -> list[Night]:
        return [night for night in self.nights if night.fate == fate]

    @property
    def _source_of_the_date(self) -> str:
        if not self.is_dated:
            return " (the sheet has no date, so today is assumed)"
        return f" (the date is from row {self.dates.title_row})" if self.dates.title_row else ""


def preview_results(*, club: Club, actor: Actor, request: Request) -> ResultsPreview:
    actor.must_direct(club.id)
    by_date = request.by_date and not request.played_on
    sheet = read_sheet(request.source, request.rules, request.choices, by_date=by_date)
    dates = Dates() if request.played_on else date_rows(sheet, request.choices.day_first)
    preview = ResultsPreview(layout=sheet.layout, request=request, sheet=sheet, dates=dates)
    preview.bad_rows = [*sheet.faults, *dates.faults, *filter(None, [dates.question])]
    preview.remarks = [*sheet.remarks, *dates.warnings]
    if sheet.rows and not dates.question:
        preview.nights = [Night(*each) for each in _split(preview, club.today()).items()]
    _match_people(club, preview)
    _decide_fates(club, preview)
    for night in preview.to_store:
        _check(preview, night.sheet)
    _keep_only_new_players_who_played(preview)
    _mark_guests(preview)
    return preview


def _split(preview: ResultsPreview, today: date) -> dict[date, Sheet]:
    request, sheet, dates = preview.request, preview.sheet, preview.dates
    if not (request.by_date and dates.days):
        if dates.days[1:]:
            preview.remarks.append(
                f"The sheet has {len(dates.days)} dates. They make one event, dated the last."
            )
        return {request.played_on or max(dates.days, default=today): replace(sheet)}
    if len(dates.days) > MOST_EVENTS:
        preview.bad_rows.append(f"A sheet can make at most {MOST_EVENTS} events.")
        return {}
    undated = (row.row for row in sheet.rows if row.row not in dates.by_row)
    preview.bad_rows += [f"Row {row}: it has no whole date." for row in undated]
    parts: defaultdict[date | None, Sheet] = defaultdict(lambda: Sheet(sheet.layout))
    for card in sheet.cards:
        parts[dates.by_row.get(card.row)].cards.append(card)
    for game in sheet.games:
        parts[dates.by_row.get(game.row)].games.append(game)
    return {day: parts[day] for day in dates.days}


def _match_people(club: Club, preview: ResultsPreview) -> None:
    sheets = [night.sheet for night in preview.nights]
    for sheet in sheets:
        sheet.cards = _with_namesakes_by_row(sheet.cards)
    people = chain.from_iterable(sheet.people for sheet in sheets)
    lists = Lists(sheet.people for sheet in sheets if sheet.cards)
    preview.matches = match_people(club, people, lists, preview.request.choices.answers)
    preview.remarks += preview.matches.remarks
    for sheet in sheets:
        _drop_cards_left_out(preview, sheet)
    if sheets and not any(sheet.rows for sheet in sheets):
        preview.bad_rows.append("Every card in that sheet is left out.")
    preview.nights = [night for night in preview.nights if night.sheet.rows]


def _with_namesakes_by_row(cards: list[CardRow]) -> list[CardRow]:
    """Not in a sheet of several dates, where a name is expected on each."""
    repeated = repeated_names(person for card in cards for person in card.side)
    if not repeated or len({card.date_text for card in cards}) > 1:
        return cards
    return [
        replace(
            card, side=tuple(by_row_if_repeated(each, card.row, repeated) for each in card.side)
        )
        for card in cards
    ]


def _drop_cards_left_out(preview: ResultsPreview, sheet: Sheet) -> None:
    cards, sheet.cards = sheet.cards, []
    for card in cards:
        if all(person in preview.matches.players for person in card.side):
            sheet.cards.append(card)
        else:
            preview.left_out.append(f"{card.side[0].name} (row {card.row})")


def _decide_fates(club: Club, preview: ResultsPreview) -> None:
    request, is_dated = preview.request, preview.is_dated
    days = [night.day for night in preview.nights]
    events = list(events_to_compare(club, request, days, is_dated=is_dated))
    preview.events_compared = {event.id for event in events}
    for night in preview.nights:
        its_own = [event for event in events if event.date == night.day or not is_dated]
        decide_fate(night, request, preview.matches.players, its_own, is_dated=is_dated)


def _check(preview: ResultsPreview, sheet: Sheet) -> None:
    preview.bad_rows += checks.faults_in(sheet, preview.matches.players)
    preview.impossible += checks.impossible_cards(sheet, preview.request.rules)
    preview.remarks += checks.repeated_games(sheet.games)
    if sheet.ranks_by_pegged and BY_PEGGED not in preview.remarks:
        preview.remarks.append(BY_PEGGED)
    imbalance = imbalance_warning(card.totals.spread for card in sheet.cards)
    if imbalance and not preview.bad_rows:
        where = f"From row {sheet.cards[0].row}: " if preview.nights[1:] else ""
        preview.remarks.append(where + imbalance)


def _keep_only_new_players_who_played(preview: ResultsPreview) -> None:
    """In a night that is stored."""
    matches = preview.matches
    playing = {
        id(matches.players[each]) for night in preview.to_store for each in night.sheet.people
    }
    unwanted = {id(player) for player in matches.new_players} - playing
    matches.new_players = [each for each in matches.new_players if id(each) not in unwanted]
    matches.aliases = [alias for alias in matches.aliases if id(alias.player) not in unwanted]


def _mark_guests(preview: ResultsPreview) -> None:
    """Someone new is a guest if all their cards say so. For anyone else, the roster stands."""
    said: defaultdict[Person, list[bool]] = defaultdict(list)
    for card in chain.from_iterable(night.sheet.cards for night in preview.to_store):
        for person in card.side:
            said[person].append(card.is_guest)
    for person, as_guest in said.items():
        player = preview.matches.players[person]
        if player.id is None:
            player.guest = all(as_guest)
        if any(as_guest) and player.is_member:
            preview.remarks.append(
                f"{player.name} is marked as a guest, but will count in the season as a member. "
                "That can be changed on the roster."
            )
