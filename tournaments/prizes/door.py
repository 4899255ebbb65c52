"""The door: who is here, who has paid, and who is given their money back."""

from collections.abc import Sequence

from django.db.models import Sum

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note, Phrase
from tournaments.events.changes import directing
from tournaments.events.entries.entering import check_in
from tournaments.events.models import Entry, Event
from tournaments.prizes.accounts import Account, accounts_in
from tournaments.prizes.changes import keeping_the_book, note_in_book, purse_of
from tournaments.prizes.models import Payment, Purse


def set_here(*, event: Event, actor: Actor, player_id: int, is_here: bool) -> None:
    if is_here:
        check_in(event=event, actor=actor, here=[player_id])
        return
    theirs = Payment.objects.filter(purse=purse_of(event), entry__players=player_id)
    if sum(payment.cents for payment in theirs) and not event.first_stage.is_drawn:
        raise Conflict("They have paid. Give the money back, and tap Paid to take it off.")
    check_in(event=event, actor=actor, absent=[player_id])


def check_in_by_name(*, event: Event, actor: Actor, names: Sequence[str]) -> None:
    if not names:
        raise Invalid("Type a name first.", field="name")
    check_in(event=event, actor=actor, walk_ins=names)


def check_in_together(*, event: Event, actor: Actor, who: str) -> None:
    """``who`` is a key of ``groups_to_check_in``."""
    with directing(event, actor) as event:
        check_in(event=event, actor=actor, here=groups_to_check_in(event).get(who, set()))


def groups_to_check_in(event: Event) -> dict[str, set[int]]:
    roster = event.club.players.filter(retired=False).values_list("id", flat=True)
    last_time = roster.filter(
        entries__event=event.started_from_id or 0, entries__entrants__stage__number=1
    )
    return {"last-time": set(last_time), "everyone": set(roster)}


def take_out_the_unpaid(*, event: Event, actor: Actor) -> None:
    with directing(event, actor) as event:
        accounts = Payment.objects.filter(purse=purse_of(event)).values("entry").order_by()
        paid = accounts.exclude(entry=None).annotate(total=Sum("cents")).filter(total__gt=0)
        unpaid = event.entry_players.filter(entry__entrants__stage__number=1)
        unpaid = unpaid.exclude(entry__in=paid.values("entry"))
        check_in(event=event, actor=actor, absent=set(unpaid.values_list("player", flat=True)))


def set_paid(
    *, event: Event, actor: Actor, player_id: int, has_paid: bool, pool_id: int | None = None
) -> bool:
    """For the entry fee, or for a side pool. Whoever pays is checked in too.

    Says whether the account needed changing.
    """
    with keeping_the_book(event, actor) as purse:
        if has_paid and not _is_here(event, player_id):
            set_here(event=event, actor=actor, player_id=player_id, is_here=True)
        entry = event.entries.filter(players=player_id).first()
        account = _account(purse, entry.id if entry else 0, pool_id)
        if entry is None or account.is_settled == has_paid:
            return False
        if has_paid:
            _write(purse, actor, account, Payment(kind=Payment.Kind.PAID, cents=account.to_pay))
        elif account.latest and account.latest.kind == Payment.Kind.PAID:
            _take_back(purse, actor, account, account.latest)
        else:
            raise Conflict("They have had a refund. Change that under Refunds and no-shows.")
    return True


def refund(
    *, event: Event, actor: Actor, entry_id: int | None, pool_id: int | None, cents: int, after: int
) -> None:
    """An overpayment goes back first. To give back everything takes their fee out of the pool.

    ``after`` is the id of the account's latest line as the director saw it, or 0.
    """
    with keeping_the_book(event, actor) as purse:
        account = _account_as_seen(purse, entry_id, pool_id, after)
        off_the_fee = max(0, cents - account.overpaid)
        if cents == account.paid and (account.due or pool_id):
            payment = Payment(kind=Payment.Kind.OUT, cents=-cents)
        elif 0 < cents <= account.paid and off_the_fee <= account.for_prizes:
            payment = Payment(kind=Payment.Kind.REFUND, cents=-cents, off_the_fee=off_the_fee)
        else:
            raise Invalid(_what_can_be_refunded(purse, account), field="cents")
        _write(purse, actor, account, payment)


def take_back(
    *, event: Event, actor: Actor, entry_id: int | None, pool_id: int | None, after: int
) -> None:
    """The account's latest line, which was a slip."""
    with keeping_the_book(event, actor) as purse:
        account = _account_as_seen(purse, entry_id, pool_id, after)
        if account.latest:
            _take_back(purse, actor, account, account.latest)


def _is_here(event: Event, player_id: int) -> bool:
    return event.entries.filter(players=player_id, entrants__stage__number=1).exists()


def _account(purse: Purse, entry_id: int | None, pool_id: int | None) -> Account:
    accounts = accounts_in(purse)
    for charge in accounts.charges:
        if charge.pool_id == pool_id:
            return accounts.of(entry_id, charge)
    raise Conflict("That pool has been removed.", code="stale")


def _account_as_seen(
    purse: Purse, entry_id: int | None, pool_id: int | None, after: int
) -> Account:
    account = _account(purse, entry_id, pool_id)
    if after != (account.latest.id if account.latest else 0) or not (account.counts or after):
        raise Conflict("Their account has just changed. This is how it stands now.", code="stale")
    return account


def _what_can_be_refunded(purse: Purse, account: Account) -> str:
    most_in_part = account.overpaid + account.for_prizes
    if most_in_part < account.paid:
        in_part, in_full = purse.show(most_in_part), purse.show(account.paid)
        return f"Give back up to {in_part}, or all {in_full}, which takes them out of the pots too."
    return f"They have paid {purse.show(account.paid)}. Give back that, or part of it."


def _write(purse: Purse, actor: Actor, account: Account, payment: Payment) -> None:
    payment.purse, payment.entry_id, payment.pool = purse, account.entry, account.charge.pool
    payment.save()
    note_in_book(purse, actor, Note(_in_words(purse, account, payment)))


def _take_back(purse: Purse, actor: Actor, account: Account, payment: Payment) -> None:
    note_in_book(purse, actor, Note(["Took back: ", *_in_words(purse, account, payment)]))
    payment.delete()


def _in_words(purse: Purse, account: Account, payment: Payment) -> Phrase:
    entry = Entry.objects.filter(pk=account.entry or 0).first()
    amount, what = purse.show(abs(payment.cents)), account.charge.name
    deed = {
        Payment.Kind.PAID: f" paid {amount} for {what}",
        Payment.Kind.REFUND: f" was given back {amount} for {what}",
        Payment.Kind.OUT: f" was let off the fee for {what}, and given back {amount}",
    }[Payment.Kind(payment.kind)]
    return [entry.player_ids if entry else "Someone no longer entered", deed]
