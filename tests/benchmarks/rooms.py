"""An event's screens, and the results and pegs that its players will send."""

from random import Random

from django.conf import settings
from django.urls import reverse

from tests.benchmarks.crowd import SECONDS
from tests.benchmarks.screens import Screen
from tests.benchmarks.writes import Write
from tournaments.clubs.models import PersonalKey


class Room:
    def __init__(self, night):
        self.night, self.slug, self.random = night, night.event.slug, Random(night.event.id)
        self.screens, self.timetable, self.results, self.phones = [], [], [], {}
        players = dict(night.event.entry_players.values_list("entry_id", "player_id"))
        keys = PersonalKey.objects.bulk_create(
            PersonalKey(player_id=player) for player in players.values()
        )
        self.cookies = {
            entry: {settings.PLAYER_COOKIE_NAME: held.key}
            for entry, held in zip(players, keys, strict=True)
        }

    def open_shared(self, kind, page, cookies=None):
        """A screen that should show every result."""
        self.screens.append(Screen(kind, self._url(page), self.results, cookies or {}))

    def open_phones(self, count, one_in):
        """One in so many watches the standings, and the rest their own page."""
        for number, entry in enumerate(list(self.cookies)[:count]):
            if number % one_in:
                self.phones[entry] = Screen("phone", self._url("play"), [], self.cookies[entry])
                self.screens.append(self.phones[entry])
            else:
                self.open_shared("standings", "event", self.cookies[entry])

    def will_report(self, round_number, count):
        for fixture, entries in self._tables(round_number, count):
            phones = [self.phones[entry] for entry in entries if entry in self.phones]
            score = self.random.randrange(55, 121)
            write = Write(
                fixture.pk,
                self._url("report", fixture.pk, 1),
                {"outcome": "won", "score": score},
                self.cookies[entries[0]],
                shown_on=[self.results, *(phone.changes for phone in phones)],
                sender=self.phones.get(entries[0]),
            )
            self.timetable.append((self.random.uniform(0, SECONDS), write))

    def will_peg(self, round_number, count, every):
        """Both sides have the pegboard open, and one of them pegs every so many seconds."""
        for fixture, entries in self._tables(round_number, count):
            path, pegs = self._url("board", fixture.pk, 1), []
            boards = [Screen("pegboard", path, pegs, self.cookies[entry]) for entry in entries]
            self.screens += boards
            start = self.random.uniform(0, every)
            for seq in range(SECONDS // every):
                move = {"seq": seq, "kind": "peg", "side": 0, "points": 2}
                write = Write(fixture.pk, path, move, boards[0].cookies, [pegs], sender=boards[0])
                self.timetable.append((start + seq * every, write))

    def _tables(self, round_number, count):
        fixtures = self.night.stage.fixtures.filter(round=round_number).in_full()[:count]
        return [(each, [slot.entry_id for slot in each.slot_rows]) for each in fixtures]

    def _url(self, page, *more):
        return reverse(page, args=[self.slug, *more])
