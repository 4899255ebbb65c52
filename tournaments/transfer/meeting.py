"""Who each of a parcel's players is here. A first meeting goes by the rules of an import."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from zlib import crc32

from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club, Player
from tournaments.clubs.names import listed
from tournaments.sheets.guesses import Lists
from tournaments.sheets.matching import NEW, Matches, match_people
from tournaments.sheets.people import Person
from tournaments.sheets.questions import Question
from tournaments.transfer import people
from tournaments.transfer.models import PlayerIdentity
from tournaments.transfer.parcels import Row


@dataclass
class Met:
    row: Row
    player: Player
    """Unsaved for someone new."""
    changes: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Meeting:
    met: Sequence[Met]
    questions: Sequence[Question]

    @property
    def unanswered(self) -> list[Question]:
        return [question for question in self.questions if not question.answer]

    @property
    def to_ask(self) -> list[Question]:
        """A page also insists on those whose likely answer could join or split two people."""
        return [each for each in self.questions if each.is_a_guess or not each.answer]

    def in_words(self) -> Iterator[str]:
        known = [each for each in self.met if each.player.id]
        groups = {
            "Added to the roster": [each for each in self.met if not each.player.id],
            "Details changed": [each for each in known if each.changes],
            "Erased, as at the other end": [
                each for each in known if each.row["erased"] and not each.player.is_erased
            ],
        }
        for heading, group in groups.items():
            if group:
                names = listed([each.player.name for each in group], most=12)
                yield f"{heading}: {names.rstrip('.')}."

    def facts(self) -> list[object]:
        return [(each.row["ids"][0], each.player.id, each.changes) for each in self.met]


def meet(
    club: Club, rows: Sequence[Row], entered: Collection[str], answers: Mapping[str, str]
) -> Meeting:
    """It only reads. Two who are both ``entered`` are never taken for one."""
    identities = {each.identity: each for each in PlayerIdentity.objects.filter(club=club)}
    roster = club.players.in_bulk() if rows else {}
    known = [
        next((identities[each] for each in row["ids"] if each in identities), None) for row in rows
    ]
    strangers = [row for row, who in zip(rows, known, strict=True) if not (who or row["erased"])]
    matches = _match(club, strangers, answers)

    met, taken = [], set()
    for row, who in zip(rows, known, strict=True):
        matched = matches.players.get(_person(row))
        player = roster.get(who.player_id if who else matched.id if matched else 0)
        if player is None or (row["ids"][0] in entered and player.id in taken):
            met.append(Met(row, people.as_a_player(club, row)))
            continue
        if row["ids"][0] in entered:
            taken.add(player.id)
        met.append(Met(row, player, people.changes_for(player, row, who.details if who else None)))
    return Meeting(met, list(_worth_asking(matches.questions)))


def store(club: Club, meeting: Meeting, actor: Actor) -> list[Player]:
    """Gives those who are erased here, as the other end still names them."""
    newcomers = [each for each in meeting.met if not each.player.id]
    still_named = []
    for each in (each for each in meeting.met if each.player.id):
        if each.player.is_erased and not each.row["erased"]:
            still_named.append(people.as_a_player(club, each.row))
            still_named[-1].pk = each.player.pk
        people.bring_up_to_date(each.player, each.row, each.changes, actor)
    _add(club, newcomers)
    people.remember(club, [(each.player, each.row) for each in meeting.met])
    return still_named


def _add(club: Club, newcomers: Sequence[Met]) -> None:
    numbers = set(club.players.values_list("member_number", flat=True)) if newcomers else set()
    for player in (each.player for each in newcomers):
        if player.member_number in numbers:
            player.member_number = ""
        numbers.add(player.member_number)
    Player.objects.bulk_create([each.player for each in newcomers], batch_size=50)
    for player in (each.player for each in newcomers if each.row["erased"]):
        player.name = player.name_once_erased
        player.save()


def _person(row: Row) -> Person:
    """A row's number makes an import ask about a namesake. It must be the same each time."""
    is_in_doubt = row["has_a_namesake"] and not row["member_number"]
    number = 1 + crc32(row["ids"][0].encode()) if is_in_doubt else 0
    return Person(
        row["name"], row["member_number"], row=number, written=row["name"], email=row["email"]
    )


def _match(club: Club, rows: Sequence[Row], answers: Mapping[str, str]) -> Matches:
    """They are all different people where they come from, so none is asked about for another."""
    persons = [_person(row) for row in rows]
    if not persons:
        return Matches()
    return match_people(club, persons, Lists([persons]), answers)


def _worth_asking(questions: Sequence[Question]) -> Iterator[Question]:
    """Nobody can be left out or renumbered, so a doubt with no player to offer is someone new."""
    for question in questions:
        players = [option for option in question.options if option.value.isdigit()]
        if players and not question.is_routine:
            options = [*players, NEW]
            is_offered = question.answer in dict(options)
            doubt = re.sub(r" in row \d+", "", question.doubt).replace(" in the same list", "")
            yield replace(
                question, doubt=doubt, options=options, answer=question.answer if is_offered else ""
            )
