"""What a pot holds, from each night's results as they now stand, so a correction carries on."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Count, Q, Sum

from tournaments.clubs.names import player_labels
from tournaments.events.entries.names import entry_names
from tournaments.events.models import CardLine, CardTotal, Entrant, Event, Stage
from tournaments.prizes.models import Payment, Pot, PotMovement, Stake
from tournaments.ranking.totals import skunks_behind


@dataclass
class Skunks:
    """One event's."""

    by_loser: Counter[int] = field(default_factory=Counter)
    from_totals: int = 0
    """Worked out from the winners' typed totals, which do not say who lost."""
    cards_in_doubt: list[int] = field(default_factory=list)
    """Entries whose typed totals add nothing, though they may hold skunks."""

    @property
    def count(self) -> int:
        return self.by_loser.total() + self.from_totals


class Movement(NamedTuple):
    id: int
    name: str
    cents: int
    why: str


@dataclass(frozen=True)
class PotSheet:
    stake: Stake
    brought_forward: int
    from_entries: int
    skunked: Sequence[tuple[str, int]]
    """Who owes what."""
    skunks_from_totals: int
    cards_in_doubt: Sequence[str]
    movements: Sequence[Movement]

    @property
    def from_totals(self) -> int:
        return self.skunks_from_totals * self.stake.for_each_skunk

    @property
    def from_skunks(self) -> int:
        return self.from_totals + sum(cents for _, cents in self.skunked)

    @property
    def latest_movement(self) -> int:
        return self.movements[-1].id if self.movements else 0

    @property
    def carried_forward(self) -> int:
        paid_in = self.from_entries + self.from_skunks
        return self.brought_forward + paid_in + sum(each.cents for each in self.movements)


def pot_sheets(event: Event) -> list[PotSheet]:
    return [pot_sheet(stake, event) for stake in Stake.objects.filter(purse__event=event)]


def pot_sheet(stake: Stake, event: Event) -> PotSheet:
    names, labels = entry_names(event), player_labels(event.club_id)
    skunks = _skunks_in([stake])[event.id]
    return PotSheet(
        stake,
        brought_forward=balance_before(stake.pot, event),
        from_entries=stake.from_each_entry * _entries_paying([event.id])[event.id],
        skunked=sorted(
            (names[entry], times * stake.for_each_skunk) for entry, times in skunks.by_loser.items()
        ),
        skunks_from_totals=skunks.from_totals,
        cards_in_doubt=sorted(names[entry] for entry in skunks.cards_in_doubt),
        movements=[
            Movement(each.id, labels.get(each.player_id or 0, ""), each.cents, each.why)
            for each in stake.movements.all()
        ],
    )


def balance_before(pot: Pot, event: Event) -> int:
    same_day = Q(purse__event__date=event.date, purse__event__lt=event.id)
    stakes = pot.stakes.filter(Q(purse__event__date__lt=event.date) | same_day).select_related(
        "purse"
    )
    entries, skunks = _entries_paying([each.purse.event_id for each in stakes]), _skunks_in(stakes)
    paid_in = sum(
        entries[stake.purse.event_id] * stake.from_each_entry
        + skunks[stake.purse.event_id].count * stake.for_each_skunk
        for stake in stakes
    )
    moved = PotMovement.objects.filter(stake__in=stakes).aggregate(sum=Sum("cents", default=0))
    return pot.opening_balance + paid_in + int(moved["sum"])


def _entries_paying(event_ids: Sequence[int]) -> Counter[int]:
    """By event: all but those whose fee is taken out of the pool."""
    ever_out = Payment.objects.filter(purse__event__in=event_ids, kind=Payment.Kind.OUT)
    theirs = Payment.objects.filter(entry__in=ever_out.values("entry"), pool=None)
    latest = dict(theirs.values_list("entry", "kind"))
    out = [entry for entry, kind in latest.items() if kind == Payment.Kind.OUT]
    entrants = Entrant.objects.filter(stage__event__in=event_ids, stage__number=1)
    paying = entrants.exclude(entry__in=out).order_by()
    return Counter(dict(paying.values_list("stage__event").annotate(Count("id"))))


def _skunks_in(stakes: Iterable[Stake]) -> defaultdict[int, Skunks]:
    """By event."""
    purses = {stake.purse.event_id: stake.purse for stake in stakes if stake.for_each_skunk}
    found: defaultdict[int, Skunks] = defaultdict(Skunks)
    on_lines: Counter[tuple[int, int]] = Counter()
    lines = CardLine.objects.filter(stage__event__in=purses, counts=True, skunk__gt=0)
    for event, stage_id, entry, won in lines.values_list("stage__event", "stage", "entry", "won"):
        if won:
            on_lines[stage_id, entry] += 1
        else:
            found[event].by_loser[entry] += 1
    stages = Stage.objects.filter(event__in=purses).in_bulk()
    for total in CardTotal.objects.filter(stage__in=stages, wins__gt=0):
        stage = stages[total.stage_id]
        skunks, given = found[stage.event_id], skunks_behind(total.points, total.wins, stage.rules)
        if given is None or (given and purses[stage.event_id].is_first_edition):
            skunks.cards_in_doubt.append(total.entry_id)
        else:
            # At a table of three, the winner has credit only if both losers were skunked.
            losers = stage.rules.variant.sides - 1
            skunks.from_totals += losers * max(0, given - on_lines[stage.id, total.entry_id])
    return found
