"""Which of the club's players a sheet means."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from tournaments.clubs.models import Club, Player
from tournaments.clubs.names import match_key
from tournaments.sheets.reading import Person


@dataclass
class Matches:
    players: dict[Person, Player] = field(default_factory=dict)
    """Someone who is not on the roster is matched to a new, unsaved player."""
    new_players: list[Player] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class _Roster:
    """The club's players, and those that the sheet has added so far."""

    def __init__(self, players: Iterable[Player]) -> None:
        self.by_name: defaultdict[str, list[Player]] = defaultdict(list)
        self.by_number: dict[str, Player] = {}
        for player in players:
            self.add(player)

    def add(self, player: Player) -> None:
        self.by_name[match_key(player.name)].append(player)
        if player.member_number:
            self.by_number[player.member_number.casefold()] = player

    def candidates(self, person: Person) -> list[Player]:
        """A member number settles it. A namesake with another number is someone else."""
        if holder := self.by_number.get(person.member_number.casefold()):
            return [holder]
        namesakes = self.by_name[match_key(person.name)]
        return [
            player for player in namesakes if not (person.member_number and player.member_number)
        ]


def match_people(club: Club, people: Iterable[Person]) -> Matches:
    roster = _Roster(club.players.all())
    matches = Matches()
    for person in dict.fromkeys(people):
        player, *others = roster.candidates(person) or [_new_player(club, person, roster, matches)]
        matches.players[person] = player
        if others:
            matches.faults.append(
                f"“{person.name}” fits {len(others) + 1} players on the roster. Give their "
                "member numbers in the sheet, or make their names differ on the roster."
            )
        elif match_key(player.name) != match_key(person.name):
            matches.warnings.append(
                f"“{person.name}” is taken to be {player.name}, "
                f"who has member number {person.member_number}."
            )
    return matches


def _new_player(club: Club, person: Person, roster: _Roster, matches: Matches) -> Player:
    player = Player(club=club, name=person.name, member_number=person.member_number)
    roster.add(player)
    matches.new_players.append(player)
    return player
