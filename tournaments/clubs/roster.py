"""The club's list of players."""

from typing import TypedDict, Unpack

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.aliases import keep_present_name
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club, Player
from tournaments.clubs.names import checked_name, listed, match_key, player_labels, sort_key, tidy


class Details(TypedDict, total=False):
    name: str
    member_number: str
    email: str
    phone: str
    keeps_seat: bool
    retired: bool
    guest: bool
    by_initials: bool
    visiting_from: str
    opening_points: int


def add_player(*, club: Club, actor: Actor, **details: Unpack[Details]) -> Player:
    with directing_club(club.id, actor) as club:
        player = Player(club=club, **details)
        _check_and_save(player)
        record_in_club(club, actor, Note(["Added ", [player.id], " to the roster"]))
    return player


def edit_player(*, player: Player, actor: Actor, **details: Unpack[Details]) -> Player:
    with directing_club(player.club_id, actor) as club:
        player = Player.objects.get(pk=player.pk)
        changed = [field for field, value in details.items() if getattr(player, field) != value]
        if "name" in changed or ("member_number" in changed and player.member_number):
            keep_present_name(player)
        for field, value in details.items():
            setattr(player, field, value)
        _check_and_save(player)
        for note in _edit_notes(player, changed):
            record_in_club(club, actor, note)
    return player


def find_or_add_player(*, club: Club, actor: Actor, name: str) -> Player:
    """The player with this name, brought out of retirement if need be, or else a new one.

    Namesakes are told apart as the site lists them, such as "Al Lee (2)".
    """
    with directing_club(club.id, actor):
        found = namesakes(club, name) or _listed_as(club, name)
        if len(found) > 1:
            labels = player_labels(club.id, in_full=True)
            choices = " or ".join(f"“{labels[player.id]}”" for player in found)
            raise Invalid(
                f"{len(found)} players are called {found[0].name}. Type {choices}.", field="name"
            )
        if found:
            return edit_player(player=found[0], actor=actor, retired=False)
        return add_player(club=club, actor=actor, name=name)


def namesakes(club: Club, name: str) -> list[Player]:
    wanted = match_key(name)
    return [player for player in club.players.all() if match_key(player.name) == wanted]


def search(club: Club, text: str = "") -> list[Player]:
    """In order of name. Done here because SQLite ignores case only in plain English letters."""
    words = sort_key(text).split()

    def matches(player: Player) -> bool:
        searched = sort_key(f"{player.name} {player.member_number}")
        return all(word in searched for word in words)

    return sorted(filter(matches, club.players.all()), key=lambda player: sort_key(player.name))


def _listed_as(club: Club, label: str) -> list[Player]:
    wanted = match_key(label)
    labels = player_labels(club.id, in_full=True) if wanted.endswith(")") else {}
    found = [player_id for player_id, its in labels.items() if match_key(its) == wanted]
    return list(club.players.filter(pk__in=found))


def _check_and_save(player: Player) -> None:
    player.name = checked_name(player.name)
    player.member_number = tidy(player.member_number)
    player.visiting_from = tidy(player.visiting_from)
    others = player.club.players.exclude(pk=player.pk).exclude(member_number="")
    if holder := others.filter(member_number=player.member_number).first():
        raise Conflict(
            f"Member number {player.member_number} already belongs to {holder.name}.",
            code="member_number_taken",
            field="member_number",
        )
    player.save()


def _edit_notes(player: Player, changed: list[str]) -> list[Note]:
    """Only the names of the fields are recorded: history must not keep private details."""
    notes = []
    if fields := [field.replace("_", " ") for field in changed if field != "retired"]:
        notes.append(Note([f"Changed {listed(fields)} for ", [player.id]]))
    if "retired" in changed:
        notes.append(Note(["Retired " if player.retired else "Brought back ", [player.id]]))
    return notes
