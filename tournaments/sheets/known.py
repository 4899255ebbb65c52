"""The club's players and those that a sheet has added so far, by each way that it may name them."""

from collections import defaultdict
from collections.abc import Sequence

from tournaments.clubs.aliases import name_digest, number_digest
from tournaments.clubs.models import Alias, Club, Player
from tournaments.clubs.names import match_key, number_key, spelling_key
from tournaments.sheets.people import Person

MOST_CANDIDATES = 50


class KnownPlayers:
    def __init__(self, club: Club) -> None:
        self.saved = {player.id: player for player in Player.objects.filter(club=club).iterator()}
        self.by_name: defaultdict[str, list[Player]] = defaultdict(list)
        self.by_number: defaultdict[str, list[Player]] = defaultdict(list)
        self.aliases: defaultdict[str, list[Alias]] = defaultdict(list)
        for player in self.saved.values():
            self.add(player)
        for alias in Alias.objects.filter(player__club=club).reverse():
            self.aliases[alias.name].append(alias)

    def add(self, player: Player) -> None:
        self.by_name[spelling_key(player.name)].append(player)
        self.add_number(player)

    def add_number(self, player: Player) -> None:
        if key := number_key(player.member_number):
            self.by_number[key].append(player)

    def with_number_of(self, person: Person) -> Sequence[Player]:
        return self.by_number.get(number_key(person.member_number), [])[:MOST_CANDIDATES]

    def with_name_of(self, person: Person) -> Sequence[Player]:
        if person.written != person.name and (as_written := self._called(person.written)):
            return as_written
        namesakes = self._called(person.name)
        return namesakes[person.namesake - 1 : person.namesake] if person.namesake else namesakes

    def once_known_as(self, person: Person, *, by_number_too: bool = False) -> Player | None:
        """The latest to have had that name. Unless ``by_number_too``, either may lack a number."""
        if not self.aliases:
            return None
        number = number_digest(person.member_number)
        for alias in self.aliases.get(name_digest(person.name), []):
            is_open = not (by_number_too or (number and alias.member_number))
            if alias.member_number == number or is_open:
                return self.saved.get(alias.player_id)
        return None

    def label(self, player: Player) -> str:
        """With whatever tells them from a namesake."""
        namesakes = self._called(player.name)
        mark = f"no. {player.member_number}" if player.member_number else ""
        if not mark and namesakes[1:] and player in namesakes:
            mark = str(1 + namesakes.index(player))
        name = f"{player.name} ({mark})" if mark else player.name
        return name if player.id else f"{name}, who is new in this sheet"

    def _called(self, name: str) -> list[Player]:
        alike = self.by_name.get(spelling_key(name), [])[:MOST_CANDIDATES]
        if not alike[1:]:
            return alike
        return [player for player in alike if match_key(player.name) == match_key(name)] or alike
