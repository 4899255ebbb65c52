"""Whom a sheet may mean by a name and a number, and why that is in doubt if it is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tournaments.clubs.likeness import likely_duplicates
from tournaments.clubs.models import Player
from tournaments.clubs.names import listed, number_key, spelling_key
from tournaments.sheets.known import KnownPlayers
from tournaments.sheets.people import Person


@dataclass(frozen=True)
class Guess:
    """Without a doubt, it is its one candidate, or else someone new."""

    candidates: Sequence[Player] = ()
    doubt: str = ""
    """It finishes a sentence that begins with the person."""
    is_likely: bool = False
    """The first candidate is taken, unless the director says otherwise."""
    is_routine: bool = False


class Lists:
    """A roster names each player once, and so does a night's cards: two in one list are two."""

    def __init__(self, lists: Iterable[Iterable[Person]]) -> None:
        # A bit for each list, since a set for each of 50,000 people would not fit in memory.
        self.of_person: defaultdict[Person, int] = defaultdict(int)
        self.of_player: dict[int, int] = {}
        for position, people in enumerate(lists):
            for person in people:
                self.of_person[person] |= 1 << position

    def note(self, person: Person, player: Player) -> None:
        self.of_player[id(player)] = self.of_player.get(id(player), 0) | self.having(person)

    def having(self, person: Person) -> int:
        return self.of_person.get(person, 0)

    def could_be(self, person: Person, players: Iterable[Player]) -> list[Player]:
        lists = self.having(person)
        return [player for player in players if not self.of_player.get(id(player), 0) & lists]


class Guesser:
    def __init__(self, known: KnownPlayers, lists: Lists, people: Iterable[Person]) -> None:
        self.known, self.lists = known, lists
        strangers = (
            each for each in people if each.member_number and not known.with_number_of(each)
        )
        numbers = Counter(
            name for name, _ in {_spelling(each) for each in strangers if known.with_name_of(each)}
        )
        self.given_two_numbers = {name for name, count in numbers.items() if count > 1}

    def guess(self, person: Person) -> Guess:
        if holders := self.known.with_number_of(person):
            return self._by_number(person, holders)
        namesakes = self.known.with_name_of(person)
        if not namesakes:
            return _remembered(self.known.once_known_as(person)) or Guess()
        if person.member_number:
            return self._with_an_unknown_number(person, namesakes)
        if person.row:
            return self._listed_twice(person, namesakes)
        return Guess(namesakes, f"fits {len(namesakes)} players" if namesakes[1:] else "")

    def _by_number(self, person: Person, holders: Sequence[Player]) -> Guess:
        names = {spelling_key(person.name), spelling_key(person.written)}
        named = [player for player in holders if spelling_key(player.name) in names]
        if named := [each for each in named if each.member_number == person.member_number] or named:
            return Guess(named, f"fits {len(named)} players" if named[1:] else "")
        if remembered := _remembered(self.known.once_known_as(person, by_number_too=True)):
            return remembered
        holder, namesakes = holders[0], self.known.with_name_of(person)
        candidates = self.lists.could_be(person, [*holders, *namesakes])
        if candidates == [holder] and _are_alike(person.name, holder.name):
            doubt = f"seems to be {holder.name}, who has member number {holder.member_number}"
            return Guess(candidates, doubt, is_likely=True)
        return Guess(
            candidates, f"has member number {person.member_number}, which is {holder.name}'s"
        )

    def _with_an_unknown_number(self, person: Person, namesakes: Sequence[Player]) -> Guess:
        if remembered := _remembered(self.known.once_known_as(person, by_number_too=True)):
            return remembered
        candidates = self.lists.could_be(person, namesakes)
        if person.is_told_apart:
            candidates = [player for player in candidates if not number_key(player.member_number)]
        if numbers := [each.member_number for each in candidates if number_key(each.member_number)]:
            doubt = (
                f"has member number {person.member_number} here, and {listed(numbers)} elsewhere"
            )
            return Guess(candidates, doubt)
        if candidates and spelling_key(person.name) in self.given_two_numbers:
            return Guess(candidates, "has two member numbers")
        return Guess(candidates, f"fits {len(candidates)} players" if candidates[1:] else "")

    def _listed_twice(self, person: Person, namesakes: Sequence[Player]) -> Guess:
        email = person.email.casefold()
        by_email = [player for player in namesakes if email and player.email.casefold() == email]
        if len(by_email) == 1:
            return Guess(by_email)
        doubt = "has a namesake in the same list, and no member number"
        return Guess(self.lists.could_be(person, namesakes), doubt)


def _remembered(player: Player | None) -> Guess | None:
    if player is None:
        return None
    doubt = (
        "is taken to be someone who was erased"
        if player.is_erased
        else f"is taken to be {player.name}, as before"
    )
    return Guess([player], doubt, is_likely=True, is_routine=True)


def _spelling(person: Person) -> tuple[str, str]:
    return spelling_key(person.name), number_key(person.member_number)


def _are_alike(one: str, other: str) -> bool:
    return bool(likely_duplicates([Player(name=one), Player(name=other)]))
