"""Setting an event's fees, expenses, pools and awards."""

from collections.abc import Mapping
from decimal import Decimal
from typing import TypedDict, Unpack

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note, Phrase
from tournaments.clubs.names import checked_name, tidy
from tournaments.events.changes import directing, record
from tournaments.events.models import Event
from tournaments.prizes.accounts import accounts_in
from tournaments.prizes.changes import keeping_the_book, note_in_book, purse_of
from tournaments.prizes.models import Award, Pool, Purse
from tournaments.ranking.rating import Schedule

MOST_POOLS = 12
MOST_AWARDS = 50
TERMS = ("name", "fee", "added", "one_in", "split", "shares")


class Fees(TypedDict, total=False):
    currency: str
    entry_fee: int
    unit: int
    playoff_percent: int
    cause: str
    cause_percent: int


class Terms(TypedDict, total=False):
    name: str
    fee: int
    added: int
    one_in: int
    split: str
    shares: list[str]


class AwardTerms(TypedDict, total=False):
    basis: str
    place: int
    name: str
    words: str
    cents: int


def set_fees(*, event: Event, actor: Actor, **fees: Unpack[Fees]) -> Purse:
    with keeping_the_book(event, actor) as purse:
        before = _fees_in_words(purse)
        vars(purse).update(fees)
        if purse.unit < 1:
            raise Invalid("Prizes must be rounded to 0.01 or more.", field="unit")
        purse.cause = tidy(purse.cause)
        if purse.cause_percent and not purse.cause:
            raise Invalid("Say what the money is for.", field="cause")
        if purse.cause and not purse.cause_percent:
            raise Invalid("Give the cause its share, or clear its name.", field="cause_percent")
        purse.save()
        note_in_book(purse, actor, Note(["Set the fees"], [before], [_fees_in_words(purse)]))
    return purse


def add_expense(*, event: Event, actor: Actor, name: str, cents: int) -> None:
    with keeping_the_book(event, actor) as purse:
        expense = purse.expenses.create(name=checked_name(name), cents=cents)
        note_in_book(purse, actor, Note([f"Added an expense: {expense.name}, {purse.show(cents)}"]))


def remove_expense(*, event: Event, actor: Actor, expense_id: int) -> None:
    with keeping_the_book(event, actor) as purse:
        for expense in purse.expenses.filter(pk=expense_id):
            expense.delete()
            deed = f"Removed an expense: {expense.name}, {purse.show(expense.cents)}"
            note_in_book(purse, actor, Note([deed]))


def save_pool(*, event: Event, actor: Actor, pool_id: int | None, **terms: Unpack[Terms]) -> Pool:
    """Without an id it is a new side pool."""
    with keeping_the_book(event, actor) as purse:
        if pool_id is None and purse.pools.count() >= MOST_POOLS:
            raise Conflict(f"An event can have {MOST_POOLS} pools.")
        pool = Pool(purse=purse) if pool_id is None else find_pool(purse, pool_id)
        before = [_terms_in_words(pool)] if pool.pk else []
        vars(pool).update(terms)
        pool.name = checked_name(pool.name)
        _check_shares(pool)
        pool.save()
        if before != [_terms_in_words(pool)]:
            note_in_book(
                purse, actor, Note([f"Set up {pool.name}"], before, [_terms_in_words(pool)])
            )
    return pool


def remove_pool(*, event: Event, actor: Actor, pool_id: int) -> None:
    with keeping_the_book(event, actor) as purse:
        pool = find_pool(purse, pool_id)
        if not can_remove_pool(pool):
            raise Conflict(
                "Only a side pool that nobody has paid into can be removed. "
                "Untick them at check-in, or refund them."
            )
        pool.delete()
        note_in_book(purse, actor, Note([f"Removed {pool.name}"]))


def can_remove_pool(pool: Pool) -> bool:
    accounts = [each for each in accounts_in(pool.purse).everyones if each.charge.pool == pool]
    return pool.kind == Pool.Kind.SIDE and not any(each.counts or each.paid for each in accounts)


def save_award(
    *,
    event: Event,
    actor: Actor,
    award_id: int | None,
    winner_id: int | None = None,
    **terms: Unpack[AwardTerms],
) -> Award:
    """Without an id it is a new one. Without a winner, the cards decide."""
    with keeping_the_book(event, actor) as purse:
        if award_id is None and purse.awards.count() >= MOST_AWARDS:
            raise Conflict(f"An event can have {MOST_AWARDS} awards.")
        award = Award(purse=purse) if award_id is None else purse.awards.filter(pk=award_id).first()
        if award is None:
            raise Conflict("That award has been removed.", code="stale")
        vars(award).update(terms)
        award.winner = event.entries.filter(pk=winner_id or 0).first()
        _check_award(award)
        award.save()
        prize = " and ".join(
            filter(None, [award.words, purse.show(award.cents) * bool(award.cents)])
        )
        winner: Phrase = [", to ", award.winner.player_ids] if award.winner else []
        note_in_book(purse, actor, Note([f"Set the award for {award.title}: {prize}", *winner]))
    return award


def remove_award(*, event: Event, actor: Actor, award_id: int) -> None:
    with keeping_the_book(event, actor) as purse:
        for award in purse.awards.filter(pk=award_id):
            note_in_book(purse, actor, Note([f"Removed the award for {award.title}"]))
            award.delete()


def set_by_hand(*, event: Event, actor: Actor, pool_id: int, amounts: Mapping[int, int]) -> None:
    """``amounts`` has every position, from 1, whose prize is not to be worked out."""
    with keeping_the_book(event, actor) as purse:
        pool = find_pool(purse, pool_id)
        before = _by_hand_in_words(pool)
        pool.by_hand = {str(position): cents for position, cents in sorted(amounts.items())}
        pool.save(update_fields=["by_hand"])
        if (after := _by_hand_in_words(pool)) != before:
            note_in_book(
                purse, actor, Note([f"Set prizes by hand in {pool.name}"], [before], [after])
            )


def set_rating(*, event: Event, actor: Actor, schedule: Schedule | None) -> None:
    """With None, the final report gives no rating points."""
    with directing(event, actor) as event:
        if event.rating != schedule:
            event.rating = schedule
            event.save(update_fields=["rating"])
            deed = "Set the rating points" if schedule else "Turned rating points off"
            record(event, actor, Note([deed]), wide=False)


def carry_terms_over(*, earlier: Event, event: Event, actor: Actor) -> None:
    """The fees, pools, awards and pots of an earlier event, but not who paid or what was spent."""
    old = purse_of(earlier)
    if old is None or purse_of(event):
        return
    with keeping_the_book(event, actor) as purse:
        for name in Fees.__annotations__:
            setattr(purse, name, getattr(old, name))
        purse.save()
        set_rating(event=event, actor=actor, schedule=earlier.rating)
        purse.pools.all().delete()
        for terms in old.pools.values("kind", *TERMS):
            purse.pools.create(**terms)
        for terms in old.awards.values(*AwardTerms.__annotations__):
            purse.awards.create(**terms)
        for terms in old.stakes.values("pot_id", "from_each_entry", "for_each_skunk"):
            purse.stakes.create(**terms)
        note_in_book(purse, actor, Note([f"Took the fees, pools and pots of {earlier.name}"]))


def find_pool(purse: Purse, pool_id: int) -> Pool:
    pool = purse.pools.filter(pk=pool_id).first()
    if pool is None:
        raise Conflict("That pool has been removed.", code="stale")
    return pool


def _check_award(award: Award) -> None:
    award.name, award.words = tidy(award.name), tidy(award.words)
    if not (award.words or award.cents):
        raise Invalid("Give a prize in words, an amount, or both.", field="words")
    if award.basis == Award.Basis.OTHER and not award.name:
        raise Invalid("Say what it is for.", field="name")


def _check_shares(pool: Pool) -> None:
    shares = [Decimal(share) for share in pool.shares]
    is_in_order = bool(shares) and shares == sorted(shares, reverse=True) and shares[-1] > 0
    if pool.split == Pool.Split.SHARES and not is_in_order:
        raise Invalid("Give the shares from largest to smallest, such as 50 30 20.", field="shares")


def _fees_in_words(purse: Purse) -> str:
    fees = f"{purse.show(purse.entry_fee)} to enter, prizes in {purse.show(purse.unit)}s"
    cause = f", {purse.cause_percent}% to {purse.cause}" if purse.cause else ""
    return f"{fees}, {purse.playoff_percent}% to any playoffs{cause}"


def _terms_in_words(pool: Pool) -> str:
    is_own = pool.split == Pool.Split.SHARES
    split = f"shares {' '.join(pool.shares)}" if is_own else f"one in {pool.one_in}, {pool.split}"
    fee, added = pool.purse.show(pool.fee), pool.purse.show(pool.added)
    return f"{pool.name}: {fee} each, {added} added, {split}"


def _by_hand_in_words(pool: Pool) -> str:
    amounts = sorted((int(place), cents) for place, cents in pool.by_hand.items())
    return ", ".join(f"no. {place} {pool.purse.show(cents)}" for place, cents in amounts) or "None"
