"""A sheet of players: it adds those who are new, and brings the others' details up to date."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from operator import attrgetter

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import connection

from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import PHONE_LENGTH, Club, Player
from tournaments.clubs.names import match_key
from tournaments.sheets.cells import CellError, yes_or_no
from tournaments.sheets.faults import refuse_if_any
from tournaments.sheets.layout import ROSTER, Cells, Choices, Layout, Source, find_layout
from tournaments.sheets.matching import Matches, match_people
from tournaments.sheets.new_players import annexe_with_new_players, revealing
from tournaments.sheets.people import Person, person_in
from tournaments.sheets.progress import MOST_ROWS_IN_A_SHORT_IMPORT, Progress, ShowProgress
from tournaments.sheets.seals import seal_of

FLAGS = ("keeps_seat", "retired", "guest", "by_initials")
DETAILS = ("member_number", "email", "phone", *FLAGS)
NOT_KNOWN = {"", "-", "–", "?", "n/a", "na", "none"}
NOT_A_NAME = re.compile(r"\W+|[0-9]+( (members|players|names))?|totals?\b.*[0-9].*", re.IGNORECASE)
LONGEST_EMAIL = 254


@dataclass(frozen=True, slots=True)
class Member:
    row: int
    person: Person
    details: dict[str, str | bool]
    """Only those that the row gives: a blank cell erases nothing."""


@dataclass
class RosterPreview:
    layout: Layout
    members: list[Member] = field(default_factory=list)
    matches: Matches = field(default_factory=Matches)
    updated: list[Player] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def counts(self) -> str:
        return f"{len(self.matches.new_players)} added, {len(self.updated)} updated"

    @property
    def is_long(self) -> bool:
        return len(self.members) > MOST_ROWS_IN_A_SHORT_IMPORT

    @property
    def seal(self) -> str:
        updated = (player.id for player in self.updated)
        return seal_of(chain(self.members, self.matches.facts(), updated, self.warnings))

    def check(self) -> None:
        refuse_if_any(self.faults, code="bad_sheet")


def preview_roster(*, club: Club, actor: Actor, source: Source, choices: Choices) -> RosterPreview:
    actor.must_direct(club.id)
    layout = find_layout(source, ROSTER, choices)
    if layout.fault:
        return RosterPreview(layout, faults=[layout.fault])
    preview = RosterPreview(layout, warnings=list(layout.notes))
    _read(preview)
    preview.matches = match_people(club, (each.person for each in preview.members), choices.who)
    preview.faults += preview.matches.faults
    preview.warnings += preview.matches.warnings
    _fill_in(preview)
    return preview


def import_roster(*, club: Club, actor: Actor, source: Source, choices: Choices) -> RosterPreview:
    preview = preview_roster(club=club, actor=actor, source=source, choices=choices)
    store_roster(club=club, actor=actor, preview=preview)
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
        _save_details(preview.updated)
        if matches.new_players or preview.updated:
            record_in_club(locked_club, actor, Note([f"Imported a roster: {preview.counts}"]))


def _save_details(players: Sequence[Player]) -> None:
    """In plain SQL: these all change at one moment, and saving models would take many seconds."""
    changes = ", ".join(f"{column} = %s" for column in DETAILS)
    update = f"UPDATE {Player._meta.db_table} SET {changes} WHERE id = %s"
    with connection.cursor() as cursor:
        cursor.executemany(update, list(map(attrgetter(*DETAILS, "id"), players)))


def _read(preview: RosterPreview) -> None:
    for row, cells in preview.layout.records():
        filled = [cell for cell in row.cells if cell]
        if len(filled) == 1 and not cells.get("member_number") and NOT_A_NAME.fullmatch(filled[0]):
            preview.warnings.append(f"Row {row.number} was left out: it holds only “{filled[0]}”.")
            continue
        try:
            preview.members.append(Member(row.number, person_in(cells), _details(cells)))
        except CellError as error:
            preview.faults.append(f"Row {row.number}: {error}.")
    if not (preview.members or preview.faults):
        preview.faults.append("That sheet has headings but no names under them.")


def _details(cells: Cells) -> dict[str, str | bool]:
    contact = {name: cells.get(name, "") for name in ("email", "phone")}
    contact = {name: text for name, text in contact.items() if text.casefold() not in NOT_KNOWN}
    if len(contact.get("phone", "")) > PHONE_LENGTH:
        raise CellError(f"the phone number is over {PHONE_LENGTH} characters long")
    if "email" in contact and not _is_email(contact["email"]):
        raise CellError(f"“{contact['email']}” is not an email address")
    flags = {name: yes_or_no(cells[name]) for name in FLAGS if cells.get(name)}
    return {**contact, **flags}


def _is_email(text: str) -> bool:
    try:
        validate_email(text)
    except ValidationError:
        return False
    return len(text) <= LONGEST_EMAIL


def _fill_in(preview: RosterPreview) -> None:
    """On the players in memory, which only the import saves."""
    first_of: dict[int, Member] = {}
    for member in preview.members:
        player = preview.matches.players[member.person]
        first = first_of.setdefault(id(player), member)
        if first is not member:
            _note_repeat(preview, first, member)
            continue
        lacks_number = player.id and not player.member_number
        given = member.details | (
            {"member_number": member.person.member_number} if lacks_number else {}
        )
        changes = {name: value for name, value in given.items() if getattr(player, name) != value}
        for name, value in changes.items():
            setattr(player, name, value)
        if changes and player.id:
            preview.updated.append(player)


def _note_repeat(preview: RosterPreview, first: Member, again: Member) -> None:
    both = f"Rows {first.row} and {again.row} are both {first.person.name}"
    names = {match_key(each.person.name) for each in (first, again)}
    if len(names) == 1 and again.details.items() <= first.details.items():
        preview.warnings.append(f"{both}, who is taken to be one person.")
    else:
        preview.faults.append(
            f"{both}, but they differ. Remove one, or give each their own number."
        )
