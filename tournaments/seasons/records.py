"""A player's record, from the club's public events."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery, Sum

from scoring.variants import THREE_HANDED
from tournaments.clubs.models import Player
from tournaments.clubs.names import player_labels, sort_key
from tournaments.events.models import CardLine, EntryPlayer, Finish, Slot, Stage
from tournaments.seasons.honours import Honour, honours_of
from tournaments.seasons.lifetime import lifetime_points
from tournaments.seasons.models import ExtraPoints, RecordedHonour, Season


class NightCard(NamedTuple):
    date: date
    event: str
    slug: str
    entry: int
    place: int
    field_size: int
    points: int
    wins: int
    spread: int
    played: int | None
    skunks_given: int | None
    skunks_taken: int | None
    counts_checked: int
    counts_right: int


class Rivalry(NamedTuple):
    opponent: int
    name: str
    won: int
    lost: int
    spread: int


@dataclass(frozen=True)
class PlayerRecord:
    """A figure is None when none of the cards gives it."""

    player_id: int
    name: str
    cards: Sequence[NightCard]
    """Newest first."""
    rivalries: Sequence[Rivalry]
    honours: Sequence[Honour]
    lifetime_points: int | None = None

    @property
    def counts_checked(self) -> int:
        return sum(card.counts_checked for card in self.cards)

    @property
    def counts_right(self) -> int:
        return sum(card.counts_right for card in self.cards)

    @property
    def games(self) -> int:
        """On the cards that say how many were played."""
        return sum(card.played or 0 for card in self.cards)

    @property
    def cards_in_full(self) -> int:
        return sum(bool(card.played) for card in self.cards)

    @property
    def win_rate(self) -> float | None:
        """In percent."""
        return _share(100 * sum(card.wins for card in self.cards if card.played), self.games)

    @property
    def average_spread(self) -> float | None:
        """For a game."""
        return _share(sum(card.spread for card in self.cards if card.played), self.games)

    @property
    def average_card(self) -> float | None:
        """In game points."""
        return _share(sum(card.points for card in self.cards), len(self.cards))

    @property
    def skunks_given(self) -> int | None:
        return _known_sum([card.skunks_given for card in self.cards])

    @property
    def skunks_taken(self) -> int | None:
        return _known_sum([card.skunks_taken for card in self.cards])

    @property
    def accuracy(self) -> float | None:
        """The percentage of verified counts that were announced rightly."""
        return _share(100 * self.counts_right, self.counts_checked)


def known_to_the_public() -> QuerySet[Player]:
    """Being on a roster is nobody else's business."""
    in_public = EntryPlayer.objects.filter(player=OuterRef("pk"), event__is_private=False)
    honoured = RecordedHonour.objects.filter(player=OuterRef("pk"))
    in_a_table = ExtraPoints.objects.filter(player=OuterRef("pk"))
    return Player.objects.filter(Exists(in_public) | Exists(honoured) | Exists(in_a_table))


def record_of(player: Player, season: Season | None = None) -> PlayerRecord:
    """Over one season's events, or else over all."""
    entered = EntryPlayer.objects.filter(player=player, event__is_private=False)
    span = (season.starts_on, season.ends_on) if season else ()
    if season:
        entered = entered.filter(event__in=season.events().finished())
    labels = player_labels(player.club_id)
    return PlayerRecord(
        player_id=player.id,
        name=labels[player.id],
        cards=_cards(entered),
        rivalries=_rivalries(entered, labels),
        honours=honours_of(Player.objects.filter(pk=player.pk), *span),
        lifetime_points=None if season else lifetime_points(player),
    )


def _cards(entered: QuerySet[EntryPlayer]) -> list[NightCard]:
    finishes = Finish.objects.filter(entry__in=entered.values("entry"))
    columns = ("event__date", "event__name", "event__slug", *NightCard._fields[3:])
    rows = finishes.order_by("-event__date", "-event_id").values_list(*columns)
    return [NightCard(*row) for row in rows]


def _rivalries(entered: QuerySet[EntryPlayer], labels: dict[int, str]) -> list[Rivalry]:
    """Games really played, playoffs too, with the most often met first."""
    lines = CardLine.objects.filter(entry__in=entered.values("entry"), is_awarded=False)
    at_tables_of_three = Stage.objects.filter(
        event__in=entered.values("event"), rules_data__variant=THREE_HANDED.name
    )
    own_slot = Slot.objects.filter(fixture=OuterRef("fixture"), entry=OuterRef("entry"))
    a_third_side = Slot.objects.filter(fixture=OuterRef("fixture"), side=2)
    between_two_sides = lines.exclude(stage__in=at_tables_of_three).exclude(Exists(a_third_side))
    across_the_table = between_two_sides.annotate(
        own_side=Subquery(own_slot.values("side")),
        side=F("fixture__slots__side"),
        opponent=F("fixture__slots__entry__entryplayer__player"),
    )
    totals = (
        across_the_table.exclude(side=F("own_side"))
        .values_list("opponent")
        .annotate(wins=Count("id", filter=Q(won=True)), games=Count("id"), net=Sum("spread"))
    )
    found = [
        Rivalry(opponent, labels[opponent], wins, games - wins, spread)
        for opponent, wins, games, spread in totals
    ]
    return sorted(found, key=lambda each: (-each.won - each.lost, sort_key(each.name)))


def _share(amount: int, among: int) -> float | None:
    return round(amount / among, 1) if among else None


def _known_sum(figures: Sequence[int | None]) -> int | None:
    known = [figure for figure in figures if figure is not None]
    return sum(known) if known else None
