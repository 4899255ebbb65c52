"""Who each of a parcel's players is here. A first meeting goes by the rules of an import."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from zlib import crc32

from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club, Player
from tournaments.clubs.names import listed
from tournaments.sheets.guesses import Lists
from tournaments.sheets.matching import NEW, Matches, match_people
from tournaments.sheets.people import Person
from tournaments.sheets.questions import Question
from tournaments.transfer import people
from tournaments.transfer.parcels import Row, refusing_damage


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
            "Erased, as at the other end": [
                each for each in known if each.row["erased"] and not each.player.is_erased
            ],
        }
        for heading, group in groups.items():
            if group:
                names = listed([each.player.name for each in group], most=12)
                yield f"{heading}: {names.rstrip('.')}."
        for each in (each for each in known if each.changes):
            changes = [
                f"{name.replace('_', ' ')} becomes “{value}”"
                for name, value in each.changes.items()
            ]
            yield f"{each.player.name}: {listed(changes, most=8)}."

    def facts(self) -> list[object]:
        return [(each.row["ids"][0], each.player.id, each.changes) for each in self.met]


def meet(
    club: Club,
    rows: Sequence[Row],
    answers: Mapping[str, str],
    entering: Collection[str] = (),
) -> Meeting:
    """It only reads. Two who are both ``entering`` the event are never taken for one."""
    if not rows:
        return Meeting([], [])
    ids, identities = people.ids_by_identity(club), people.identities_in(club)
    roster = club.players.in_bulk()
    known = {row["ids"][0]: ids[each] for row in rows for each in row["ids"][::-1] if each in ids}
    strangers = [row for row in rows if not (row["ids"][0] in known or row["erased"])]
    matches = _match(club, strangers, answers)

    # By id, whether each player who is taken is surely so. The surest go first.
    taken: dict[int, bool] = {}
    met = {}
    asked = {question.key for question in matches.questions}
    for row in sorted(
        rows, key=lambda row: (row["ids"][0] not in known, _person(row).key in asked)
    ):
        name, matched = row["ids"][0], matches.players.get(_person(row))
        player = roster.get(known.get(name) or (matched.id if matched else 0))
        if player is None or (name in entering and player.id in taken):
            met[name] = Met(row, people.as_a_player(club, row))
            continue
        met[name] = Met(row, player, people.changes_for(player, row, identities))
        if name in entering:
            taken[player.id] = name in known or _person(row).key not in asked
    questions = _worth_asking(matches, {key for key, is_sure in taken.items() if is_sure})
    return Meeting([met[row["ids"][0]] for row in rows], list(questions))


def hear_of(club: Club, rows: Sequence[Row], actor: Actor) -> None:
    """News of those who are known here: a new name, a wish for initials, or an erasure."""
    with refusing_damage(), directing_club(club.id, actor) as club:
        identities = people.ids_by_identity(club)
        known = [row for row in rows if not identities.keys().isdisjoint(row["ids"])]
        store(club, meet(club, known, {}), actor)


def store(club: Club, meeting: Meeting, actor: Actor) -> list[Player]:
    """Gives those who are erased here, as the other end still names them."""
    newcomers = [each for each in meeting.met if not each.player.id]
    still_named = []
    for each in (each for each in meeting.met if each.player.id):
        if each.player.is_erased and not each.row["erased"]:
            still_named.append(people.as_a_player(club, each.row))
            still_named[-1].pk = each.player.pk
        people.bring_up_to_date(each.player, each.row, each.changes, actor)
    _say_who_is_two_again(club, newcomers, actor)
    _add(club, newcomers)
    if meeting.met:
        people.remember(club, [(each.player.id, each.row) for each in meeting.met])
    return still_named


def _say_who_is_two_again(club: Club, newcomers: Sequence[Met], actor: Actor) -> None:
    known = people.ids_by_identity(club) if newcomers else {}
    for each in newcomers:
        if merged_into := known.get(each.row["ids"][0]):
            why = " were both in one event elsewhere, so they are on the roster as two again"
            note = Note(["Two players who had been merged as ", [merged_into], why])
            record_in_club(club, actor, note)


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


def _worth_asking(matches: Matches, surely_in: Collection[int]) -> Iterator[Question]:
    """Nobody can be left out or renumbered, so a doubt with no player to offer is someone new."""
    for question in (each for each in matches.questions if not each.is_routine):
        offered = (option for option in question.options if option.value.isdigit())
        players = [option for option in offered if int(option.value) not in surely_in]
        if players:
            options = [*players, NEW]
            answer = question.answer if question.answer in dict(options) else ""
            doubt = re.sub(r" in row \d+", "", question.doubt).replace(" in the same list", "")
            yield replace(question, doubt=doubt, options=options, answer=answer)
