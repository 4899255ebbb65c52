"""28s, 29s and grand slams: those that the site saw, and those that a director recorded."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.refusals import Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import Player
from tournaments.events.models import EntryPlayer, Event, Finish
from tournaments.seasons.models import Feat, RecordedHonour


class Honour(NamedTuple):
    date: date
    feat: Feat
    player: int


def record_honour(*, player: Player, actor: Actor, feat: str, day: date) -> RecordedHonour:
    with directing_club(player.club_id, actor) as club:
        if day > club.today():
            raise Invalid("That date has not come yet.", field="date")
        record_in_club(club, actor, Note([f"Recorded {_in_words(feat, day)} for ", [player.id]]))
        return player.recorded_honours.create(feat=feat, date=day)


def remove_honour(*, honour: RecordedHonour, actor: Actor) -> None:
    with directing_club(honour.player.club_id, actor) as club:
        deed = f"Removed {_in_words(honour.feat, honour.date)} from "
        record_in_club(club, actor, Note([deed, [honour.player_id]]))
        honour.delete()


def honours_of(
    players: QuerySet[Player], first: date = date.min, last: date = date.max
) -> list[Honour]:
    """Newest first. One that was both seen and recorded is listed once."""
    recorded = RecordedHonour.objects.filter(player__in=players, date__range=(first, last))
    events = Event.objects.public().filter(
        club__in=players.values("club"), date__range=(first, last)
    )
    seen = list(_seen(Finish.objects.filter(event__in=events), players))
    listed = (Honour(each.date, Feat(each.feat), each.player_id) for each in recorded)
    return sorted([*seen, *(each for each in listed if each not in seen)], reverse=True)


def _seen(finishes: QuerySet[Finish], players: QuerySet[Player]) -> Iterator[Honour]:
    honoured = finishes.filter(
        Q(is_grand_slam=True) | Q(twenty_eights__gt=0) | Q(twenty_nines__gt=0)
    )
    theirs = EntryPlayer.objects.filter(entry__in=honoured.values("entry"))
    wanted = set(players.values_list("id", flat=True))
    for each in theirs.select_related("event", "entry__finish"):
        finish = each.entry.finish
        feats = [
            *[Feat.GRAND_SLAM] * finish.is_grand_slam,
            *[Feat.HAND_OF_28] * finish.twenty_eights,
            *[Feat.HAND_OF_29] * finish.twenty_nines,
        ]
        if each.player_id in wanted:
            yield from (Honour(each.event.date, feat, each.player_id) for feat in feats)


def _in_words(feat: str, day: date) -> str:
    return f"{Feat(feat).label.lower()} on {day:%d %B %Y}"
