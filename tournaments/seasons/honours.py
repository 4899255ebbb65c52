"""28s, 29s and grand slams: those that the site saw, and those that a director recorded."""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from django.db.models import F, QuerySet

from games.log import settled_counts
from games.models import Judgement
from games.refusals import Invalid
from scoring.variants import PARTNERSHIP
from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import Player
from tournaments.events.highlights import CELEBRATED_FROM
from tournaments.events.models import EntryPlayer
from tournaments.seasons.models import Feat, RecordedHonour

SEATED = "game__match__fixture__slots__"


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
    entered = EntryPlayer.objects.filter(
        player__in=players, event__is_private=False, event__date__range=(first, last)
    )
    seen = list(_seen(entered))
    listed = (Honour(each.date, Feat(each.feat), each.player_id) for each in recorded)
    return sorted([*seen, *(each for each in listed if each not in seen)], reverse=True)


def verified_counts(entered: QuerySet[EntryPlayer]) -> list[QuerySet[Any]]:
    """On the pegboard, and before the judge. Which of two partners held a hand is not known."""
    by_these = {f"{SEATED}entry__entryplayer__in": entered, f"{SEATED}side": F("side")}
    on_the_board = settled_counts().annotate(announced=F("points"))
    judged = Judgement.objects.annotate(announced=F("claimed"))
    return [
        counts.filter(**by_these).exclude(game__match__rules_data__variant=PARTNERSHIP.name)
        for counts in (on_the_board, judged)
    ]


def _seen(entered: QuerySet[EntryPlayer]) -> Iterator[Honour]:
    slams = entered.filter(entry__finish__is_grand_slam=True)
    for day, player in slams.values_list("event__date", "player"):
        yield Honour(day, Feat.GRAND_SLAM, player)
    for counts in verified_counts(entered):
        for day, actual, player in counts.filter(actual__gte=CELEBRATED_FROM).values_list(
            f"{SEATED}entry__event__date", "actual", f"{SEATED}entry__entryplayer__player"
        ):
            yield Honour(day, Feat(str(actual)), player)


def _in_words(feat: str, day: date) -> str:
    return f"{Feat(feat).label.lower()} on {day:%d %B %Y}"
