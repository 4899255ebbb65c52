"""Pots that carry over from night to night, such as a skunk bank or a pot for a 29."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet, Sum

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.names import checked_name, tidy
from tournaments.events.entries.entering import club_players
from tournaments.events.entries.names import entry_names
from tournaments.events.models import CardLine, Entrant, Event
from tournaments.prizes.changes import keeping_the_book, note_in_book
from tournaments.prizes.models import Pot, PotMovement, Stake


@dataclass(frozen=True)
class PotSheet:
    stake: Stake
    brought_forward: int
    from_entries: int
    skunked: Sequence[tuple[str, int]]
    """Who owes what."""
    movements: Sequence[PotMovement]

    @property
    def carried_forward(self) -> int:
        paid_in = self.from_entries + sum(cents for _, cents in self.skunked)
        return self.brought_forward + paid_in + sum(each.cents for each in self.movements)


def add_pot(*, event: Event, actor: Actor, name: str, opening_balance: int = 0) -> Pot:
    with keeping_the_book(event, actor) as purse:
        pot = event.club.pots.create(name=checked_name(name), opening_balance=opening_balance)
        note_in_book(purse, actor, Note([f"Opened {pot.name} with {purse.show(opening_balance)}"]))
    return pot


def set_stake(
    *, event: Event, actor: Actor, pot_id: int, from_each_entry: int, for_each_skunk: int
) -> None:
    with keeping_the_book(event, actor) as purse:
        terms = {"from_each_entry": from_each_entry, "for_each_skunk": for_each_skunk}
        stake, _ = purse.stakes.update_or_create(pot=_find_pot(event, pot_id), defaults=terms)
        each, skunk = purse.show(from_each_entry), purse.show(for_each_skunk)
        deed = f"Set {stake.pot.name} to take {each} from each entry and {skunk} for each skunk"
        note_in_book(purse, actor, Note([deed]))


def move_money(
    *, event: Event, actor: Actor, pot_id: int, cents: int, player_id: int | None, why: str = ""
) -> None:
    """Into the pot, or below zero out of it."""
    with keeping_the_book(event, actor) as purse:
        stake, _ = purse.stakes.get_or_create(pot=_find_pot(event, pot_id))
        players = club_players(event, [player_id] if player_id else [])
        if cents < 0 and -cents > (held := _sheet(stake, event).carried_forward):
            raise Invalid(f"{stake.pot.name} holds only {purse.show(held)}.", field="amount")
        stake.movements.create(player=players[0] if players else None, cents=cents, why=tidy(why))
        deed = f"{'Paid' if cents < 0 else 'Put'} {purse.show(abs(cents))}"
        deed += f" {'out of' if cents < 0 else 'into'} {stake.pot.name}"
        note_in_book(purse, actor, Note([deed], after=[[each.id] for each in players], why=why))


def take_movement_back(*, event: Event, actor: Actor, movement_id: int) -> None:
    with keeping_the_book(event, actor) as purse:
        for movement in PotMovement.objects.filter(pk=movement_id, stake__purse=purse):
            movement.delete()
            deed = f"Took back {purse.show(movement.cents)} in {movement.stake.pot.name}"
            note_in_book(purse, actor, Note([deed]))


def pot_sheets(event: Event) -> list[PotSheet]:
    return [_sheet(stake, event) for stake in Stake.objects.filter(purse__event=event)]


def _find_pot(event: Event, pot_id: int) -> Pot:
    pot = event.club.pots.filter(pk=pot_id).first()
    if pot is None:
        raise Conflict("This club has no such pot.", code="stale")
    return pot


def _sheet(stake: Stake, event: Event) -> PotSheet:
    names = entry_names(event)
    lines = _skunked([event.id] if stake.for_each_skunk else [])
    skunked = Counter(lines.values_list("entry", flat=True))
    return PotSheet(
        stake,
        brought_forward=_balance_before(stake.pot, event),
        from_entries=stake.from_each_entry * event.first_stage.entrants.count(),
        skunked=sorted(
            (names[entry], times * stake.for_each_skunk) for entry, times in skunked.items()
        ),
        movements=list(stake.movements.select_related("player")),
    )


def _balance_before(pot: Pot, event: Event) -> int:
    """From every earlier night's results as they now stand, so a correction carries forward."""
    same_day = Q(purse__event__date=event.date, purse__event__lt=event.id)
    stakes = pot.stakes.filter(Q(purse__event__date__lt=event.date) | same_day)
    terms = list(stakes.values_list("purse__event", "from_each_entry", "for_each_skunk"))
    events = [event_id for event_id, _, _ in terms]
    entries = _count_by_event(Entrant.objects.filter(stage__event__in=events, stage__number=1))
    skunks = _count_by_event(_skunked(events))
    moved = PotMovement.objects.filter(stake__in=stakes).aggregate(sum=Sum("cents", default=0))
    paid_in = sum(entries[night] * each + skunks[night] * skunk for night, each, skunk in terms)
    return pot.opening_balance + paid_in + int(moved["sum"])


def _skunked(event_ids: Sequence[int]) -> QuerySet[CardLine]:
    return CardLine.objects.filter(stage__event__in=event_ids, counts=True, won=False, skunk__gt=0)


def _count_by_event(rows: QuerySet[CardLine] | QuerySet[Entrant]) -> Counter[int]:
    return Counter(dict(rows.order_by().values_list("stage__event").annotate(Count("id"))))
