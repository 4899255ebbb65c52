"""Pots that carry over from night to night, such as a skunk bank or a pot for a 29."""

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.names import checked_name, tidy
from tournaments.events.entries.entering import club_players
from tournaments.events.models import Event
from tournaments.prizes.balances import pot_sheet
from tournaments.prizes.changes import keeping_the_book, note_in_book
from tournaments.prizes.models import Pot, PotMovement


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
    *,
    event: Event,
    actor: Actor,
    pot_id: int,
    cents: int,
    player_id: int | None,
    why: str = "",
    after: int | None = None,
) -> None:
    """Into the pot, or below zero out of it. ``after`` is the latest movement that was seen."""
    with keeping_the_book(event, actor) as purse:
        stake, _ = purse.stakes.get_or_create(pot=_find_pot(event, pot_id))
        players = club_players(event, [player_id] if player_id else [])
        sheet = pot_sheet(stake, event)
        if after not in (None, sheet.latest_movement):
            detail = "Money has just gone in or out. Send yours again if it is not below."
            raise Conflict(detail, code="stale")
        if cents < 0 and -cents > (held := sheet.carried_forward):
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


def edit_pot(*, event: Event, actor: Actor, pot_id: int, name: str, opening_balance: int) -> None:
    """For every event that it is in."""
    with keeping_the_book(event, actor) as purse:
        pot = _find_pot(event, pot_id)
        before = f"{pot.name}, opened with {purse.show(pot.opening_balance)}"
        pot.name, pot.opening_balance = checked_name(name), opening_balance
        pot.save()
        if (after := f"{pot.name}, opened with {purse.show(opening_balance)}") != before:
            note_in_book(purse, actor, Note(["Changed a pot"], [before], [after]))


def remove_pot(*, event: Event, actor: Actor, pot_id: int) -> None:
    """From this event. Other events keep it, and if there are none it is deleted."""
    with keeping_the_book(event, actor) as purse:
        pot = _find_pot(event, pot_id)
        if PotMovement.objects.filter(stake__pot=pot, stake__purse=purse).exists():
            raise Conflict(f"Money went into or out of {pot.name} here. Take that back first.")
        purse.stakes.filter(pot=pot).delete()
        deed = f"Removed {pot.name}, which opened with {purse.show(pot.opening_balance)}"
        note_in_book(purse, actor, Note([deed]))
        if not pot.stakes.exists():
            pot.delete()


def _find_pot(event: Event, pot_id: int) -> Pot:
    pot = event.club.pots.filter(pk=pot_id).first()
    if pot is None:
        raise Conflict("This club has no such pot.", code="stale")
    return pot
