"""The record of who changed what, when and why.

A phrase is a list of parts. Text stands for itself, and a list of player ids stands for those
players' names, which are looked up when it is read: a renamed player is renamed throughout.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from tournaments.clubs.actors import Actor
from tournaments.clubs.models import History, Role
from tournaments.clubs.names import player_labels, tidy

LONGEST_REASON = 500
NO_ROLE, CAPTAIN = "", "captain"

Part = str | list[int]
Phrase = Sequence[Part]


@dataclass(frozen=True)
class Note:
    """What a change is recorded as."""

    what: Phrase
    before: Phrase = ()
    after: Phrase = ()
    why: str = ""


@dataclass(frozen=True)
class Item:
    """A change, put into words."""

    id: int
    at: datetime
    who: str
    what: str
    before: str
    after: str
    why: str

    @property
    def sentence(self) -> str:
        was = f" It was: {self.before}." if self.before and self.before != "No result" else ""
        now = f" Now: {self.after}." if self.after and self.after != "No result" else ""
        return f"{self.what}.{was}{now}"


def write(
    note: Note,
    *,
    actor: Actor,
    club_id: int,
    event_id: int | None = None,
    league_id: int | None = None,
) -> History:
    return History.objects.create(
        club_id=club_id,
        event_id=event_id,
        league_id=league_id,
        username=actor.team_name,
        user_id=actor.user_id,
        player_id=actor.player_id,
        role=_role_of(actor, club_id),
        what=list(note.what),
        before=list(note.before),
        after=list(note.after),
        why=tidy(note.why),
    )


def _role_of(actor: Actor, club_id: int) -> str:
    if actor.signup_id:
        return NO_ROLE
    if actor.team_ids:
        return CAPTAIN
    return Role.SCORER if club_id in actor.clubs_scored else Role.DIRECTOR


def rewrite_parts(club_id: int, rewritten: Callable[[Part], Part]) -> None:
    """In all of a club's history, for a player who is merged or erased."""
    for row in History.objects.filter(club=club_id).iterator():
        phrases = [row.what, row.before, row.after]
        if (changed := [list(map(rewritten, phrase)) for phrase in phrases]) != phrases:
            row.what, row.before, row.after = changed
            row.save(update_fields=["what", "before", "after"])


def joined(phrases: Iterable[Phrase], separator: str) -> Phrase:
    parts = [part for phrase in phrases for part in (separator, *phrase)]
    return parts[1:]


def read(rows: Iterable[History], club_id: int, *, in_full: bool = True) -> list[Item]:
    labels = player_labels(club_id, in_full=in_full)
    return [
        Item(
            id=row.id,
            at=row.at,
            who=_who(row, labels),
            what=in_words(row.what, labels),
            before=in_words(row.before, labels),
            after=in_words(row.after, labels),
            why=row.why,
        )
        for row in rows
    ]


def in_words(phrase: Phrase, labels: Mapping[int, str]) -> str:
    return "".join(part if isinstance(part, str) else _names(part, labels) for part in phrase)


def _names(player_ids: list[int], labels: Mapping[int, str]) -> str:
    return " & ".join(labels.get(player_id, "a former player") for player_id in player_ids)


def _who(row: History, labels: Mapping[int, str]) -> str:
    if row.player_id:
        return _names([row.player_id], labels)
    if row.role == NO_ROLE:
        return "Whoever signed up"
    username = row.user.get_username() if row.user else row.username
    return f"{username} ({row.role})" if username else "The site's owner"
