"""Money that is set up in several steps, all of which are taken or none."""

from collections.abc import Mapping
from typing import Unpack

from django.db import transaction

from tournaments.clubs.actors import Actor
from tournaments.events.models import Event
from tournaments.events.setup.editing import create_event
from tournaments.events.setup.plans import EventPlan
from tournaments.prizes import keeping, pots
from tournaments.ranking.rating import Schedule


@transaction.atomic
def create_event_like(*, earlier: Event, actor: Actor, plan: EventPlan) -> Event:
    """With the fees, pools, pots and fixed seats of the earlier one."""
    event = create_event(club=earlier.club, actor=actor, plan=plan, started_from=earlier)
    keeping.carry_terms_over(earlier=earlier, event=event, actor=actor)
    return event


def take_latest_terms(*, event: Event, actor: Actor) -> None:
    if earlier := latest_with_money(event):
        keeping.carry_terms_over(earlier=earlier, event=event, actor=actor)


def latest_with_money(event: Event) -> Event | None:
    """The one before it in its series or, failing that, the club's latest."""
    others = event.club.events.exclude(pk=event.pk).filter(purse__isnull=False)
    return others.filter(series=event.series, date__lte=event.date).first() or others.first()


@transaction.atomic
def set_fees_and_rating(
    *, event: Event, actor: Actor, schedule: Schedule | None, **fees: Unpack[keeping.Fees]
) -> None:
    keeping.set_fees(event=event, actor=actor, **fees)
    keeping.set_rating(event=event, actor=actor, schedule=schedule)


@transaction.atomic
def save_pool_and_prizes(
    *,
    event: Event,
    actor: Actor,
    pool_id: int | None,
    by_hand: Mapping[int, int],
    **terms: Unpack[keeping.Terms],
) -> None:
    pool = keeping.save_pool(event=event, actor=actor, pool_id=pool_id, **terms)
    keeping.set_by_hand(event=event, actor=actor, pool_id=pool.id, amounts=by_hand)


@transaction.atomic
def add_pot_with_stake(
    *,
    event: Event,
    actor: Actor,
    name: str,
    opening_balance: int,
    from_each_entry: int,
    for_each_skunk: int,
) -> None:
    pot = pots.add_pot(event=event, actor=actor, name=name, opening_balance=opening_balance)
    pots.set_stake(
        event=event,
        actor=actor,
        pot_id=pot.id,
        from_each_entry=from_each_entry,
        for_each_skunk=for_each_skunk,
    )


@transaction.atomic
def save_pot(
    *,
    event: Event,
    actor: Actor,
    pot_id: int,
    name: str,
    opening_balance: int,
    from_each_entry: int,
    for_each_skunk: int,
) -> None:
    pots.edit_pot(
        event=event, actor=actor, pot_id=pot_id, name=name, opening_balance=opening_balance
    )
    pots.set_stake(
        event=event,
        actor=actor,
        pot_id=pot_id,
        from_each_entry=from_each_entry,
        for_each_skunk=for_each_skunk,
    )
