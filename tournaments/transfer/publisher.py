"""A laptop sends its site whatever has changed. It has its own thread, so nothing waits on it."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from math import inf
from threading import Thread
from time import monotonic, sleep, thread_time

from django.db import close_old_connections
from django.utils import timezone
from django.utils.text import slugify

from games.models import new_version
from games.refusals import Conflict, Refusal
from tournaments.clubs.actors import operator
from tournaments.events.changes import locked
from tournaments.events.models import Event
from tournaments.transfer import calling
from tournaments.transfer.ages import holds_all_of
from tournaments.transfer.custody import set_where_kept
from tournaments.transfer.laptop_end import is_a_laptop, published
from tournaments.transfer.models import Copy, SiteLink
from tournaments.transfer.naming import copy_of, joined_state, state_of
from tournaments.transfer.packing import pack
from tournaments.transfer.parcels import Parcel
from tournaments.transfer.roster_exchange import RosterExchange

SECONDS_BETWEEN_LOOKS, SECONDS_WITHOUT_A_LINK, SECONDS_WITHOUT_A_CONNECTION = 0.5, 3, 3
SECONDS_BETWEEN_CALLS = 60
"""About an event that is in play and has no news, or whose news was refused."""
DUE_COLUMNS = (
    *("pk", "date", "finished_at", "kept_elsewhere", "version", "consolation__version"),
    *("copy__sent_state", "copy__trouble"),
)
IN_PLAY_FOR = (timedelta(0), timedelta(1))
MOST_PARCELS_REMEMBERED = 4

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Sent:
    parcel: Parcel
    revision: str


class Publisher:
    """For one club. What it remembers only saves sending a whole event, and can be lost."""

    def __init__(self) -> None:
        self.sent: dict[str, Sent] = {}
        self.tried: dict[int, tuple[float, str]] = {}
        """By event, when the site was last called about it, and in what state it was."""
        self.published: dict[int, str] = {}
        """By event, the state that the site has. A restore winds back the stored one."""
        self.roster = RosterExchange()

    def step(self, link: SiteLink) -> bool:
        """Does the most pressing thing, and says whether there was one."""
        try:
            if link.trouble:
                calling.ask(link, "")
                link.trouble = ""
                link.save(update_fields=["trouble"])
            return self._send_deletions(link) or self.roster.step(link) or self._send_an_event(link)
        except Refusal as cause:
            if cause.detail != link.trouble:
                SiteLink.objects.filter(pk=link.pk).update(trouble=cause.detail)
            raise

    def _send_deletions(self, link: SiteLink) -> bool:
        for copy in Copy.objects.filter(club=link.club_id, event=None).only("identity"):
            calling.tell(link, "deleted/", identity=copy.identity)
            Copy.objects.filter(pk=copy.pk, event=None).delete()
            return True
        return False

    def _send_an_event(self, link: SiteLink) -> bool:
        for event_id, has_news in self._due(link):
            if event := Event.objects.select_related("club").filter(pk=event_id).first():
                state = state_of(event)
                self._call_about(link, event, state, has_news)
                self.tried[event_id] = monotonic(), state
                return True
        return False

    def _due(self, link: SiteLink) -> list[tuple[int, bool]]:
        """Each with whether it has news. Those being played come first, and take turns."""
        due, today = [], link.club.today()
        for row in published(link).values(*DUE_COLUMNS):
            event_id, state = row["pk"], joined_state(row["version"], row["consolation__version"])
            last, tried_in = self.tried.get(event_id, (-inf, ""))
            is_open = not (row["finished_at"] or row["kept_elsewhere"])
            is_in_play = is_open and today - row["date"] in IN_PLAY_FOR
            # One that is open is checked once after each start, in case of a restore.
            site_has = self.published.get(event_id, "" if is_open else state)
            has_news = not state == row["copy__sent_state"] == site_has
            is_held_up = row["copy__trouble"] and state == tried_in
            is_time = monotonic() - last > SECONDS_BETWEEN_CALLS
            if (has_news and not is_held_up) or (is_time and (has_news or is_in_play)):
                due.append((not is_in_play, last, event_id, has_news))
        return [(event_id, has_news) for *_, event_id, has_news in sorted(due)]

    def _call_about(self, link: SiteLink, event: Event, state: str, has_news: bool) -> None:
        copy = copy_of(event)
        copies = Copy.objects.filter(pk=copy.pk)
        try:
            self._bring_up_to_date(link, event, copy, has_news)
        except calling.Unreachable:
            raise
        except Refusal as refusal:
            self.sent.pop(copy.identity, None)
            self.published.pop(event.id, None)
            self._note_refusal(link, event, state, refusal)
        else:
            settled = {"trouble": "", "questions": [], "answers": {}, "is_published": True}
            copies.update(sent_state=state, sent_at=timezone.now(), **settled)
            self.published[event.id] = state

    def _bring_up_to_date(self, link: SiteLink, event: Event, copy: Copy, has_news: bool) -> None:
        earlier = self.sent.get(copy.identity)
        try:
            if earlier and not has_news:
                calling.tell(
                    link, "still-there/", identity=copy.identity, revision=earlier.revision
                )
            else:
                self._send(link, event, copy, earlier)
        except Conflict as refusal:
            if refusal.code != "send_whole":
                raise
            self._send(link, event, copy, None)

    def _send(self, link: SiteLink, event: Event, copy: Copy, earlier: Sent | None) -> None:
        whole, revision = pack(event=event, actor=operator(event.club)), new_version()
        note = {
            "revision": revision,
            "answers": copy.answers,
            "hands_back": copy.is_being_handed_back,
        }
        parcel = whole
        # After a restore it holds less, and the site must weigh the whole against its own.
        if earlier and holds_all_of(whole, earlier.parcel):
            parcel, note = whole.since(earlier.parcel), note | {"after": earlier.revision}
        reply = calling.ask(link, "events/", replace(parcel, note=note).to_bytes())
        self.sent.pop(copy.identity, None)
        if copy.is_being_handed_back:
            raise Conflict("", code="not_yours", slug=reply.get("slug"))
        if not event.is_finished or earlier:
            self.sent[copy.identity] = Sent(whole, revision)
        for identity in list(self.sent)[:-MOST_PARCELS_REMEMBERED]:
            del self.sent[identity]

    def _note_refusal(self, link: SiteLink, event: Event, state: str, refusal: Refusal) -> None:
        copies = Copy.objects.filter(event=event)
        if refusal.code != "not_yours":
            questions = refusal.more.get("questions", [])
            copies.update(sent_state="", trouble=refusal.detail, questions=questions)
            return
        slug = slugify(str(refusal.more.get("slug")))[:80]
        with locked(event.id, even_if_elsewhere=True):
            is_all_sent = state_of(event) == state
            set_where_kept(event, f"at {link.address}/events/{slug}/")
            copies.update(
                sent_state=state_of(event) if is_all_sent else "",
                is_being_handed_back=False,
                trouble=refusal.detail if refusal.more.get("differs") else "",
            )


def start_publishing() -> None:
    if is_a_laptop():
        Thread(target=_publish_for_ever, name="publisher", daemon=True).start()


def _publish_for_ever() -> None:
    publishers: defaultdict[int, Publisher] = defaultdict(Publisher)
    while True:
        sleep(min(_rests_after_a_step(publishers), default=SECONDS_WITHOUT_A_LINK))


def _rests_after_a_step(publishers: defaultdict[int, Publisher]) -> Iterator[float]:
    """Having worked, it rests for as long again, which leaves the laptop time for its scores."""
    try:
        close_old_connections()
        for link in SiteLink.objects.exclude(code="").select_related("club"):
            began = thread_time()
            try:
                has_worked = publishers[link.club_id].step(link)
            except Refusal:
                yield SECONDS_WITHOUT_A_CONNECTION
            else:
                yield thread_time() - began if has_worked else SECONDS_BETWEEN_LOOKS
    except Exception:
        logger.exception("Publishing failed, and will be tried again.")
