"""The list as its director sees it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Sum

from tournaments.events.models import Event
from tournaments.prizes.models import Payment, in_units
from tournaments.sheets.writing import Table, Value
from tournaments.signups.letters import is_mailed
from tournaments.signups.models import SignUp
from tournaments.signups.news import Facts, News, news_for
from tournaments.signups.recognising import Recognised, recognise

HEADINGS = (
    *("name", "partner", "email", "phone", "status", "waiting_position", "paid", "arrived"),
    "signed_up_on",
)


@dataclass(frozen=True)
class Row:
    signup: SignUp
    is_here: bool
    position: int | None
    paid: int
    """In cents: ahead or, for someone who is here, at the door too."""
    news: News
    name_of_the_news: str
    repeats: Sequence[SignUp]

    @property
    def is_mailed(self) -> bool:
        return is_mailed(self.signup, self.news)


def rows_of(event: Event) -> list[Row]:
    """In the order that they signed up."""
    facts, repeats = Facts.of(event), defaultdict(list)
    for repeat in event.signups.exclude(repeat_of=None):
        repeats[repeat.repeat_of_id].append(repeat)
    queue = event.signups.counted().waiting().values_list("id", flat=True)
    positions = {signup_id: position for position, signup_id in enumerate(queue, 1)}
    recognised = recognise(event)
    paid = _paid_by_those_here(event, recognised)
    return [
        Row(
            signup=found.signup,
            is_here=found.is_here,
            position=positions.get(found.signup.id),
            paid=found.signup.paid_ahead + paid.get(found.signup.id, 0),
            news=News([]) if found.is_here or event.is_finished else news_for(found.signup, facts),
            name_of_the_news=facts.name_for(found.signup),
            repeats=repeats[found.signup.id],
        )
        for found in recognised
    ]


def _paid_by_those_here(event: Event, recognised: Sequence[Recognised]) -> dict[int, int]:
    """By sign-up. Of two in one entry, door money is put down to whoever paid less ahead."""
    fees = Payment.objects.filter(purse__event=event, pool=None).order_by()
    in_the_book = dict(fees.values_list("entry").annotate(Sum("cents")))
    ahead = dict(event.signups.exclude(payment=None).values_list("id", "payment__cents"))
    entry_of = dict(event.entry_players.values_list("player", "entry"))
    sharing = defaultdict(list)
    for found in (each for each in recognised if each.is_here):
        sharing[entry_of[found.player_ids[0]]].append(found.signup.id)
    paid: dict[int, int] = {}
    for entry, signup_ids in sharing.items():
        first, *others = sorted(signup_ids, key=lambda each: ahead.get(each, 0))
        paid |= {other: ahead.get(other, 0) for other in others}
        paid[first] = max(0, in_the_book.get(entry, 0) - sum(paid[other] for other in others))
    return paid


def held_ahead(event: Event) -> int:
    """What has been paid by those who are not here, and so is in no prize."""
    return event.signups.aggregate(cents=Sum("paid_ahead"))["cents"] or 0


def sign_ups_table(event: Event) -> Table:
    return Table("Sign-ups", HEADINGS, [_cells(row, event) for row in rows_of(event)])


def _cells(row: Row, event: Event) -> list[Value]:
    signup = row.signup
    return [
        *(signup.name, signup.partner, signup.email, signup.phone, signup.status, row.position),
        *(in_units(row.paid), "yes" if row.is_here else "no"),
        signup.made_at.astimezone(event.club.zone).date(),
    ]
