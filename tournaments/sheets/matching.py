"""Which of the club's players a sheet means. Where that is in doubt, the director is asked."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from tournaments.clubs.likeness import likely_duplicates
from tournaments.clubs.models import Club, Player
from tournaments.clubs.names import match_key, sort_key
from tournaments.sheets.people import Person
from tournaments.sheets.seals import out_of_date

COLUMNS = [column.attname for column in Player._meta.concrete_fields]


@dataclass(frozen=True)
class Question:
    person: Person
    candidates: Sequence[Player]
    answer: int | None
    """A player's id, or 0 for someone new. None if it must be answered before the import."""


@dataclass
class Matches:
    players: dict[Person, Player] = field(default_factory=dict)
    """Someone who is not on the roster is matched to a new, unsaved player."""
    new_players: list[Player] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    roster_as_read: dict[int, int] = field(default_factory=dict)
    """By player's id, a hash of their details."""

    def facts(self) -> Iterator[object]:
        """Who is who, for a preview's seal."""
        for person, player in self.players.items():
            yield person.key, player.id, player.name, player.member_number


class _Roster:
    """The club's players, and those that the sheet has added so far."""

    def __init__(self, players: Iterable[Player]) -> None:
        self.players: list[Player] = []
        self.by_name: defaultdict[str, list[Player]] = defaultdict(list)
        self.by_number: dict[str, Player] = {}
        for player in players:
            self.add(player)

    def add(self, player: Player) -> None:
        self.players.append(player)
        self.by_name[match_key(player.name)].append(player)
        if player.member_number:
            self.by_number[player.member_number.casefold()] = player

    def candidates(self, person: Person) -> list[Player]:
        """A member number settles it. A namesake with another number is someone else."""
        if holder := self.by_number.get(person.member_number.casefold()):
            return [holder]
        as_written = self.by_name.get(match_key(person.written), [])
        namesakes = as_written or self.by_name.get(match_key(person.name), [])
        if person.namesake and not as_written:
            return namesakes[person.namesake - 1 : person.namesake]
        if not person.member_number:
            return namesakes
        # Excel drops leading zeros.
        bare = person.member_number.lstrip("0")
        same = [each for each in namesakes if bare and each.member_number.lstrip("0") == bare]
        return same or [each for each in namesakes if not each.member_number]


def match_people(club: Club, people: Iterable[Person], answers: Mapping[str, int]) -> Matches:
    players, details_of = list(Player.objects.filter(club=club).iterator()), attrgetter(*COLUMNS)
    matches = Matches(roster_as_read={player.id: hash(details_of(player)) for player in players})
    _match(club, _Roster(players), people, answers, matches)
    _point_out_likenesses([*players, *matches.new_players], matches)
    return matches


def _match(
    club: Club,
    roster: _Roster,
    people: Iterable[Person],
    answers: Mapping[str, int],
    matches: Matches,
) -> None:
    answered = set(answers.values())
    by_id = {player.id: player for player in roster.players if player.id in answered}
    # Those with numbers go first, so that a bare name is seen to fit them all.
    in_order = sorted(
        dict.fromkeys(people), key=lambda each: (not each.member_number, each.namesake)
    )
    contested = _contested_keys(in_order, roster)
    for person in in_order:
        candidates = roster.candidates(person)
        if not candidates and answers.get(person.key) in by_id:
            candidates = _ask(person, [by_id[answers[person.key]]], "", answers, matches)
        elif doubt := _doubt(person, candidates, is_contested=person.key in contested):
            candidates = _ask(person, candidates, doubt, answers, matches)
        elif candidates:
            _note_another_name(person, candidates[0], matches)
        matches.players[person] = (
            candidates[0] if candidates else _new(club, person, roster, matches)
        )


def check_still_true(club: Club, matches: Matches) -> None:
    """Refuse if the roster has changed, since it was read, for anyone whom the sheet may mean."""
    gone, changed = dict(matches.roster_as_read), []
    for row in club.players.values_list(*COLUMNS, named=True).iterator():
        if gone.pop(row.id, None) != hash(row):
            changed.append(row)
    if not (gone or changed):
        return
    ids = {*gone, *(row.id for row in changed)}
    names = {match_key(row.name) for row in changed}
    numbers = {row.member_number.casefold() for row in changed if row.member_number}
    for person, player in matches.players.items():
        is_named = names and not names.isdisjoint(map(match_key, (person.name, person.written)))
        if player.id in ids or is_named or person.member_number.casefold() in numbers:
            raise out_of_date()


def _contested_keys(people: Sequence[Person], roster: _Roster) -> set[str]:
    """Of those who bring a new member number to a name that is also given another."""
    strangers = {each.key: each for each in people if _has_unknown_number(each, roster)}
    new_numbers = Counter(match_key(each.name) for each in strangers.values())
    return {key for key, each in strangers.items() if new_numbers[match_key(each.name)] > 1}


def _has_unknown_number(person: Person, roster: _Roster) -> bool:
    return bool(person.member_number) and person.member_number.casefold() not in roster.by_number


def _doubt(person: Person, candidates: Sequence[Player], *, is_contested: bool) -> str:
    if len(candidates) > 1:
        return f"fits {len(candidates)} players"
    if candidates and is_contested:
        return "has two member numbers"
    words = set(sort_key(f"{person.name} {person.written}").split())
    if candidates and words.isdisjoint(sort_key(candidates[0].name).split()):
        return f"has member number {person.member_number}, which is {candidates[0].name}'s"
    return ""


def _ask(
    person: Person,
    candidates: list[Player],
    doubt: str,
    answers: Mapping[str, int],
    matches: Matches,
) -> list[Player]:
    chosen = [player for player in candidates if player.id and player.id == answers.get(person.key)]
    is_answered = bool(chosen) or answers.get(person.key) == 0
    saved = [player for player in candidates if player.id]
    matches.questions.append(Question(person, saved, answers[person.key] if is_answered else None))
    if is_answered:
        return chosen
    matches.faults.append(
        f"“{person.name}” {doubt}. Say who is meant on the import page, "
        "or put the member numbers right in the sheet or on the roster."
    )
    return candidates


def _note_another_name(person: Person, player: Player, matches: Matches) -> None:
    if match_key(player.name) not in (match_key(person.name), match_key(person.written)):
        matches.warnings.append(
            f"“{person.name}” is taken to be {player.name}, "
            f"who has member number {person.member_number}."
        )


def _new(club: Club, person: Person, roster: _Roster, matches: Matches) -> Player:
    is_taken = person.member_number.casefold() in roster.by_number
    number = "" if is_taken else person.member_number
    player = Player(club_id=club.id, name=person.name, member_number=number)
    roster.add(player)
    matches.new_players.append(player)
    return player


def _point_out_likenesses(players: Sequence[Player], matches: Matches) -> None:
    if not matches.new_players:
        return
    person_of = {id(player): person for person, player in matches.players.items()}
    like: defaultdict[Person, list[Player]] = defaultdict(list)
    for earlier, later in likely_duplicates(players):
        if later.id is None and match_key(earlier.name) != match_key(later.name):
            matches.warnings.append(f"“{later.name}” is new, but may be {earlier.name}.")
            like[person_of[id(later)]] += [earlier] if earlier.id else []
    asked = {question.person for question in matches.questions}
    matches.questions += [
        Question(person, alike, 0)
        for person, alike in like.items()
        if alike and person not in asked
    ]
