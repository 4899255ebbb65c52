"""What someone who has signed up has yet to be told: whatever differs from when they last were."""

from dataclasses import asdict, dataclass
from typing import Any

from django.utils.dateformat import format as date_format
from django.utils.dateformat import time_format

from tournaments.clubs.keys import digest
from tournaments.events.models import Event
from tournaments.prizes.accounts import fee_for
from tournaments.prizes.changes import purse_of
from tournaments.signups.models import SignUp

CHANGES_OF_STATUS: dict[str, str] = {
    SignUp.Status.IN: "A place has come free, and it is yours.",
    SignUp.Status.WAITING: "You are on the waiting list again.",
    SignUp.Ending.REMOVED: "The director has taken you off the list.",
    SignUp.Ending.NO_SHOW: "You had not arrived, so your place has been given up.",
}


@dataclass(frozen=True)
class Facts:
    """Those that are the same for everyone."""

    when: str
    venue: str
    fee: str
    messages: int

    @classmethod
    def of(cls, event: Event) -> "Facts":
        purse, cents = purse_of(event), fee_for(event)
        fee = purse.show(cents) if purse and cents else "nothing"
        return cls(when_in_words(event), event.venue, fee, event.signup_messages.count())

    def as_told_to(self, signup: SignUp) -> dict[str, Any]:
        return {"status": signup.status, **asdict(self)}

    def name_for(self, signup: SignUp) -> str:
        """The same for as long as there is no more to tell them."""
        return digest(ascii(self.as_told_to(signup)))


@dataclass(frozen=True)
class News:
    sentences: list[str]
    has_messages: bool = False

    def __bool__(self) -> bool:
        return bool(self.sentences) or self.has_messages


def when_in_words(event: Event) -> str:
    day = date_format(event.date, "l j F Y")
    return day if event.starts_at is None else f"{day} at {time_format(event.starts_at, 'g:i a')}"


def news_for(signup: SignUp, facts: Facts) -> News:
    told, sentences = signup.told, []
    if told["status"] != signup.status:
        sentences.append(CHANGES_OF_STATUS.get(signup.ending or signup.status, ""))
    if signup.is_cancelled:
        return News(list(filter(None, sentences)))
    if told["when"] != facts.when:
        sentences.append(f"The date or time has changed: it is now {facts.when.rstrip('.')}.")
    if told["venue"] != facts.venue and facts.venue:
        sentences.append(f"It is now to be held at {facts.venue.rstrip('.')}.")
    if told["fee"] != facts.fee:
        sentences.append(f"The fee is now {facts.fee}.")
    return News(sentences, told["messages"] < facts.messages)


def knows_own_status(signup: SignUp) -> None:
    """For a change that they made themselves, or in person. It is not saved."""
    signup.told = signup.told | {"status": signup.status}
