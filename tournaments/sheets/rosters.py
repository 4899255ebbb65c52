"""A sheet of players: it adds those who are new, and brings the others' details up to date."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain

from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club, Player
from tournaments.sheets.cells import CellError
from tournaments.sheets.details import Detail, addresses_in, details_in
from tournaments.sheets.grid import Row
from tournaments.sheets.guesses import Lists
from tournaments.sheets.layout import ROSTER, Cells, Choices, Source, find_layout
from tournaments.sheets.matching import match_people
from tournaments.sheets.new_players import annexe_with_new_players, revealing, save_details
from tournaments.sheets.people import Person, by_row_if_repeated, person_in, repeated_names
from tournaments.sheets.previews import Listing, Preview
from tournaments.sheets.progress import MOST_ROWS_IN_A_SHORT_IMPORT, Progress, ShowProgress

NOT_A_NAME = re.compile(r"\W+|[0-9]+( (members|players|names))?|totals?\b.*[0-9].*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Member:
    row: int
    person: Person
    details: dict[str, Detail]
    """Only those that the row gives: a blank cell erases nothing."""


@dataclass(kw_only=True)
class RosterPreview(Preview):
    members: list[Member] = field(default_factory=list)
    updated: dict[Player, list[str]] = field(default_factory=dict)
    """With what changes, in words."""
    unchanged: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @property
    def counts(self) -> str:
        return f"{len(self.matches.new_players)} added, {len(self.updated)} updated"

    @property
    def is_long(self) -> bool:
        return len(self.members) > MOST_ROWS_IN_A_SHORT_IMPORT

    def listings(self) -> Iterator[Listing]:
        yield Listing("Added", [player.name for player in self.matches.new_players])
        changes = [
            f"{player.name} ({', '.join(details)})" for player, details in self.updated.items()
        ]
        yield Listing("Changed", changes)
        yield Listing("Skipped", self.left_out)
        yield Listing("Already on the roster as they are", self.unchanged)

    def facts(self) -> Iterable[object]:
        return chain(self.members, ((each.id, what) for each, what in self.updated.items()))


def preview_roster(*, club: Club, actor: Actor, source: Source, choices: Choices) -> RosterPreview:
    actor.must_direct(club.id)
    layout = find_layout(source, ROSTER, choices)
    if layout.fault:
        return RosterPreview(layout=layout, bad_rows=[layout.fault])
    preview = RosterPreview(layout=layout)
    _read(preview)
    people = [member.person for member in preview.members]
    preview.matches = match_people(club, people, Lists([people]), choices.answers)
    preview.remarks += preview.matches.remarks
    _fill_in(preview)
    return preview


def store_roster(
    *, club: Club, actor: Actor, preview: RosterPreview, show_progress: ShowProgress | None = None
) -> None:
    """Call it in no transaction: it holds the database only for moments."""
    actor.must_direct(club.id)
    preview.check()
    matches = preview.matches
    progress = Progress(show_progress, len(matches.new_players))
    with (
        annexe_with_new_players(club, matches, progress) as annexe,
        revealing(annexe, club, actor, matches) as locked_club,
    ):
        save_details(preview.updated)
        if matches.new_players or preview.updated:
            record_in_club(locked_club, actor, Note([f"Imported a roster: {preview.counts}"]))


def _read(preview: RosterPreview) -> None:
    members, unread = [], set[int]()
    for row, cells in preview.layout.records(unread):
        try:
            members.append(_member(preview, row, cells))
        except CellError as error:
            preview.remarks.append(f"Row {row.number} was left out: {error}.")
    preview.remarks[:0] = preview.layout.remarks(unread)
    if not members:
        preview.bad_rows.append("That sheet has headings but no names under them.")
    repeated = repeated_names(member.person for member in members)
    preview.members = [
        replace(each, person=by_row_if_repeated(each.person, each.row, repeated))
        for each in members
    ]


def _member(preview: RosterPreview, row: Row, cells: Cells) -> Member:
    filled = [cell for cell in row.cells if cell]
    if len(filled) == 1 and not cells.get("member_number") and NOT_A_NAME.fullmatch(filled[0]):
        raise CellError(f"it holds only “{filled[0]}”")
    person, (details, left) = person_in(cells), details_in(cells)
    beyond_the_headings = " ".join(row.cells[len(preview.layout.headings.cells) :])
    if left and cells.get("email") and "email" not in details and addresses_in(beyond_the_headings):
        raise CellError(f"a comma after “{person.name}” has pushed its cells along")
    preview.remarks += [f"Row {row.number}, {person.name}: {why}." for why in left]
    return Member(row.number, replace(person, email=str(details.get("email", ""))), details)


def _fill_in(preview: RosterPreview) -> None:
    """On the players in memory, which only the import saves."""
    first_of: dict[int, Member] = {}
    given_numbers = set(preview.matches.given_numbers)
    for member in preview.members:
        player, name = preview.matches.players.get(member.person), member.person.name
        if player is None or player.is_erased:
            why = "erased" if player else f"row {member.row}"
            preview.left_out.append(f"{name} ({why})")
        elif (first := first_of.setdefault(id(player), member)) is not member:
            preview.left_out.append(
                f"{name} (row {member.row}, the same person as row {first.row})"
            )
        elif player.id is None:
            vars(player).update(member.details)
        else:
            _update(preview, player, member, has_a_new_number=player in given_numbers)


def _update(
    preview: RosterPreview, player: Player, member: Member, *, has_a_new_number: bool
) -> None:
    changed = ["member number"] if has_a_new_number else []
    for name, value in member.details.items():
        if (was := getattr(player, name)) != value:
            words = name.replace("_", " ")
            changed.append(
                f"{words} {value}, in place of {was}" if was and was is not True else words
            )
            setattr(player, name, value)
    if changed:
        preview.updated[player] = changed
    else:
        preview.unchanged.append(player.name)
