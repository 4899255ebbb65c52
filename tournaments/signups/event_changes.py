"""Changes to an event that those who have signed up must hear of."""

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.events.changes import directing
from tournaments.events.models import Event
from tournaments.events.setup import editing
from tournaments.events.setup.plans import EventPlan
from tournaments.signups.letters import mail_that_it_is_off
from tournaments.signups.places import keeping_the_list


def change_event(
    *, event: Event, actor: Actor, plan: EventPlan, room_round: int | None = None
) -> None:
    with keeping_the_list(event) as event:
        pairs = event.signups.standing().exclude(partner="")
        if not plan.stages[0].rules.variant.is_in_pairs and pairs.exists():
            raise Conflict(
                "Pairs have signed up. Under Sign-ups, take out each partner or remove the pair."
            )
        editing.change_event(event=event, actor=actor, plan=plan, room_round=room_round)


def delete_event(*, event: Event, actor: Actor) -> None:
    with directing(event, actor) as current:
        if current.signups.filter(paid_ahead__gt=0).exists():
            raise Conflict(
                "Some have paid ahead. Give that back first, under Sign-ups.", code="paid_ahead"
            )
        mail_that_it_is_off(current)
        editing.delete_event(event=current, actor=actor)
