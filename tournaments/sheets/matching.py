"""Which of the club's players a sheet means. Where that is in doubt, the director is asked."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter

from tournaments.clubs.aliases import alias_of
from tournaments.clubs.likeness import likely_duplicates
from tournaments.clubs.models import Alias, Club, Player
from tournaments.clubs.names import listed, number_key, spelling_key
from tournaments.sheets.guesses import Guess, Guesser, Lists
from tournaments.sheets.known import KnownPlayers
from tournaments.sheets.people import Person
from tournaments.sheets.questions import Option, Question, ask
from tournaments.sheets.seals import out_of_date

COLUMNS = [column.attname for column in Player._meta.concrete_fields]
NEW, SKIP = Option("new", "Someone new"), Option("skip", "Leave them out")
RENUMBERED = " renumbered"


@dataclass
class Matches:
    players: dict[Person, Player] = field(default_factory=dict)
    """Someone new is matched to an unsaved player. Someone who is left out is not here."""
    new_players: list[Player] = field(default_factory=list)
    given_numbers: list[Player] = field(default_factory=list)
    """Those on the roster who take the sheet's member number, and have it in memory."""
    aliases: list[Alias] = field(default_factory=list)
    """Unsaved: the other names and numbers that have been settled to be someone's."""
    questions: list[Question] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    roster_as_read: dict[int, int] = field(default_factory=dict)
    """By player's id, a hash of their details."""

    def facts(self) -> Iterator[object]:
        """Who is who, for a preview's seal."""
        for person, player in self.players.items():
            yield person.key, player.id, player.name, player.member_number


def match_people(
    club: Club, people: Iterable[Person], lists: Lists, answers: Mapping[str, str]
) -> Matches:
    known, everyone = KnownPlayers(club), list(dict.fromkeys(people))
    matcher = _Matcher(club, known, lists, answers)
    guesser = Guesser(known, lists, everyone)
    # The surest go first, so that the rest are seen to fit them, or to be listed beside them.
    everyone.sort(
        key=lambda each: (not known.with_number_of(each), not each.member_number, each.namesake)
    )
    for person in everyone:
        matcher.settle(person, guesser.guess(person))
    matcher.ask_about_likenesses()
    matcher.matches.remarks = _placeholders_among(everyone)
    return matcher.matches


def check_still_true(club: Club, matches: Matches) -> None:
    """Refuse if the roster has changed, since it was read, for anyone whom the sheet may mean."""
    gone, changed = dict(matches.roster_as_read), []
    for row in club.players.values_list(*COLUMNS, named=True).iterator():
        if gone.pop(row.id, None) != hash(row):
            changed.append(row)
    if not (gone or changed):
        return
    ids = {*gone, *(row.id for row in changed)}
    names = {spelling_key(row.name) for row in changed}
    numbers = {number_key(row.member_number) for row in changed} - {""}
    for person, player in matches.players.items():
        is_named = names and not names.isdisjoint(map(spelling_key, (person.name, person.written)))
        if (
            player.id in ids
            or is_named
            or (numbers and number_key(person.member_number) in numbers)
        ):
            raise out_of_date()


class _Matcher:
    def __init__(
        self, club: Club, known: KnownPlayers, lists: Lists, answers: Mapping[str, str]
    ) -> None:
        self.club, self.known, self.lists, self.answers = club, known, lists, answers
        details_of = attrgetter(*COLUMNS)
        as_read = {pk: hash(details_of(player)) for pk, player in known.saved.items()}
        self.matches = Matches(roster_as_read=as_read)
        self.first_named_as: dict[int, Person] = {}
        """By a new player's ``id()``, since they have no key yet."""

    def settle(self, person: Person, guess: Guess) -> None:
        if not (guess.candidates or guess.doubt):
            guess = self._answer_to_a_likeness(person)
        if not guess.doubt:
            self._take(person, guess.candidates[0] if guess.candidates else self._add(person))
            return
        likely = self._value(guess.candidates[0]) if guess.is_likely else ""
        answer = self._ask(person, guess, likely)
        chosen = next((each for each in guess.candidates if answer in self._values(each)), None)
        if answer == SKIP.value:
            return
        if chosen and answer.endswith(RENUMBERED):
            self.matches.aliases.append(alias_of(chosen, chosen.name, chosen.member_number))
            chosen.member_number = ""
        player = chosen or self._add(person)
        self._take(person, player)
        if not _is_written_as(person, player) and not (chosen and guess.is_routine):
            self.matches.aliases.append(alias_of(player, person.name, person.member_number))

    def ask_about_likenesses(self) -> None:
        if not self.matches.new_players:
            return
        asked = {question.key for question in self.matches.questions}
        like: defaultdict[Person, list[Player]] = defaultdict(list)
        for earlier, later in likely_duplicates(
            [*self.known.saved.values(), *self.matches.new_players]
        ):
            if later.id is None and spelling_key(earlier.name) != spelling_key(later.name):
                like[self.first_named_as[id(later)]].append(earlier)
        for person, alike in like.items():
            if person.key not in asked:
                doubt = f"is new, but may be {alike[0].name}"
                self._ask(person, Guess(self.lists.could_be(person, alike), doubt), NEW.value)

    def _answer_to_a_likeness(self, person: Person) -> Guess:
        """Likenesses are found only among those who are new, so this one must be asked again."""
        answer = self.answers.get(person.key, "") if self.answers else ""
        if answer in ("", NEW.value):
            return Guess()
        everyone = (*self.known.saved.values(), *self.matches.new_players)
        chosen = [player for player in everyone if self._value(player) == answer]
        return Guess(chosen, "is not on the roster by that name")

    def _ask(self, person: Person, guess: Guess, likely: str) -> str:
        players = [Option(self._value(each), self.known.label(each)) for each in guess.candidates]
        players += self._with_the_sheets_number(person, guess.candidates)
        options = [*players, NEW, SKIP] if self.lists.having(person) else [*players, NEW]
        who = f"“{person.name}” in row {person.row}" if person.row else f"“{person.name}”"
        doubt = f"{who} {guess.doubt.rstrip('.')}."
        question = ask(
            person.key, doubt, options, self.answers, likely=likely, is_routine=guess.is_routine
        )
        is_a_guess = question.is_assumed and bool(guess.candidates) and not guess.is_routine
        self.matches.questions.append(replace(question, is_a_guess=is_a_guess))
        return question.answer

    def _value(self, player: Player) -> str:
        return str(player.id) if player.id else f"as {self.first_named_as[id(player)].key}"

    def _values(self, player: Player) -> tuple[str, str]:
        return self._value(player), self._value(player) + RENUMBERED

    def _with_the_sheets_number(self, person: Person, players: Sequence[Player]) -> list[Option]:
        """It may be the roster's number that was mistyped."""
        if not person.member_number or self.known.with_number_of(person):
            return []
        return [
            Option(
                f"{each.id}{RENUMBERED}",
                f"{each.name}, changing {each.member_number} to {person.member_number}",
            )
            for each in players
            if each.id and number_key(each.member_number)
        ]

    def _add(self, person: Person) -> Player:
        player = Player(club_id=self.club.id, name=person.name, email=person.email)
        self.known.add(player)
        self.matches.new_players.append(player)
        self.first_named_as[id(player)] = person
        return player

    def _take(self, person: Person, player: Player) -> None:
        self.matches.players[person] = player
        self.lists.note(person, player)
        lacks_one = not (number_key(player.member_number) or player.is_erased)
        if person.member_number and lacks_one and not self.known.with_number_of(person):
            player.member_number = person.member_number
            self.known.add_number(player)
            self.matches.given_numbers += [player] if player.id else []


def _is_written_as(person: Person, player: Player) -> bool:
    has_its_number = number_key(person.member_number) in ("", number_key(player.member_number))
    return has_its_number and spelling_key(person.name) == spelling_key(player.name)


def _placeholders_among(people: Sequence[Person]) -> list[str]:
    names = defaultdict(list)
    for person in people:
        if person.in_place_of_a_number:
            names[person.in_place_of_a_number[:40]].append(person.name)
    return [
        f"“{text}” is not taken for a member number: {listed(its).rstrip('.')}."
        for text, its in names.items()
    ]
