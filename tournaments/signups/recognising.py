"""Which of the club's players each sign-up means. It goes by the rules of an import."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from tournaments.clubs.likeness import likely_duplicates
from tournaments.clubs.models import Player
from tournaments.clubs.names import spelling_key
from tournaments.events.models import Event
from tournaments.sheets.cells import spoken_name
from tournaments.sheets.guesses import Guesser, Lists
from tournaments.sheets.known import KnownPlayers
from tournaments.sheets.people import Person
from tournaments.signups.models import SignUp


@dataclass(frozen=True)
class Who:
    """With neither a player nor candidates, it is someone new."""

    name: str
    player: Player | None = None
    candidates: Sequence[tuple[int, str]] = ()
    """By id and label. The director is asked to choose."""


@dataclass(frozen=True)
class Recognised:
    signup: SignUp
    people: Sequence[Who]
    is_here: bool
    """Entered in the event, by whatever means."""
    may_be_here: bool
    """Someone whom it may mean is."""

    @property
    def player_ids(self) -> list[int]:
        return [who.player.id for who in self.people if who.player]

    @property
    def is_expected(self) -> bool:
        return self.signup.has_a_place and not (self.is_here or self.may_be_here)


def recognise(event: Event) -> list[Recognised]:
    """Every sign-up that is counted, in the order that they came."""
    signups = list(event.signups.counted())
    if not signups:
        return []
    entrants = event.entry_players.filter(entry__entrants__stage__number=1)
    here = set(entrants.values_list("player", flat=True))
    recogniser, found = _Recogniser(KnownPlayers(event.club), signups, here), []
    for signup in signups:
        people = recogniser.people_in(signup)
        first = people[0]
        is_theirs = signup.player_id or not signup.is_cancelled or signup.paid_ahead
        is_here = bool(is_theirs and first.player and first.player.id in here)
        may_be_here = any(player in here for player, _ in first.candidates)
        found.append(Recognised(signup, people, is_here, may_be_here))
    return found


class _Recogniser:
    def __init__(self, known: KnownPlayers, signups: Sequence[SignUp], here: set[int]) -> None:
        self.known, self.guesser = known, Guesser(known, Lists([]), [])
        standing_ones = [each for each in signups if not each.is_cancelled]
        self.times_named = Counter(_key(name) for each in standing_ones for name in each.names)
        self.settled = {each.player_id: each for each in standing_ones if each.player_id}
        self.by_email, self.here_by_surname = defaultdict(list), defaultdict(list)
        for player in known.saved.values():
            self.by_email[player.email.casefold()].append(player)
            if player.id in here:
                self.here_by_surname[_surname(player.name)].append(player)
        self.alike = self._likenesses({name for each in signups for name in each.names})

    def people_in(self, signup: SignUp) -> list[Who]:
        settled = self.known.saved.get(signup.player_id or 0)
        first = (
            Who(settled.name, settled) if settled else self._who(signup, signup.name, signup.email)
        )
        return [first, self._who(signup, signup.partner, "")] if signup.partner else [first]

    def _who(self, signup: SignUp, written: str, email: str) -> Who:
        name = spoken_name(written) or written
        has_a_namesake = self.times_named[_key(written)] > 1
        person = Person(name, row=signup.id * has_a_namesake, written=written, email=email)
        guess = self.guesser.guess(person)
        candidates = [each for each in guess.candidates if not each.is_erased]
        same_email = self.by_email[email.casefold()] if email else []
        by_both = [each for each in candidates or self.alike[name] if each in same_email]
        if len(by_both) == 1 and self._is_free(by_both[0], signup):
            return Who(name, by_both[0])
        if (
            candidates
            and (guess.is_routine or not guess.doubt)
            and self._is_free(candidates[0], signup)
        ):
            return Who(name, candidates[0])
        likely = candidates or [
            each
            for each in (*self.alike[name], *same_email, *self.here_by_surname[_surname(name)])
            if not self.times_named[_key(each.name)]
        ]
        free = [each for each in dict.fromkeys(likely) if self._is_free(each, signup)]
        return Who(name, candidates=[(each.id, self.known.label(each)) for each in free])

    def _is_free(self, player: Player, signup: SignUp) -> bool:
        """Not already taken to be someone else on the list."""
        return self.settled.get(player.id, signup) == signup

    def _likenesses(self, names: set[str]) -> defaultdict[str, list[Player]]:
        roster = [player for player in self.known.saved.values() if not player.is_erased]
        strangers = [Player(name=spoken_name(name)) for name in sorted(names)]
        alike = defaultdict(list)
        for earlier, later in likely_duplicates([*roster, *strangers]):
            if earlier.id and not later.id:
                alike[later.name].append(earlier)
        return alike


def _key(name: str) -> str:
    return spelling_key(spoken_name(name))


def _surname(name: str) -> str:
    """Peggy may have signed up, and been checked in as Margaret."""
    return _key(name).rpartition(" ")[2]
