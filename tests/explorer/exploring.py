"""Trying everything that the pages offer in one state of an event."""

from collections import deque
from typing import NamedTuple

from games.models import Game
from tests.explorer.controls import Button
from tests.explorer.faults import Kind
from tests.explorer.naive import naive_cards
from tests.explorer.people import Person
from tests.explorer.previews import check_preview
from tests.explorer.snapshots import Snapshot, objections
from tests.explorer.standings import check_standings
from tests.explorer.using import answered, fillings_in
from tournaments.events.models import Fixture, Stage


class Success(NamedTuple):
    person: Person
    button: Button
    is_previewed: bool


class Explorer:
    def __init__(self, room):
        self.room = room
        self.met_ever, self.met_now = set(), set()
        self.cards = None

    def explore(self):
        """Changes nothing. Gives the buttons that worked."""
        room = self.room
        self.met_now, self.cards = set(), self.all_cards()
        check_standings(room)
        starts = [(room.director, room.url("desk")), (room.scorer, room.url("desk"))]
        starts += [(player, room.url("play")) for player in room.shuffled(room.players)]
        starts += room.shuffled(room.visitors)
        # Merely opening a page may count as the room having seen it.
        with room.rehearsal():
            offers = [offer for person, url in starts for offer in self.crawl(person, url)]
        before = Snapshot.of(room.event)
        worked = [self.try_button(person, button, before) for person, button in offers]
        return [success for success in worked if success]

    def crawl(self, person, url):
        """Follows every link, and gives every button on the way."""
        pages = deque([person.open(url)])
        while pages:
            page = pages.popleft()
            if not (page.went_through and is_in_an_event(page)):
                continue
            pages += [self.follow(person, link) for link in self.new_among(person, page.links)]
            for button in self.new_among(person, page.buttons):
                yield person, button

    def follow(self, person, link):
        page = person.open(link.url)
        if page.refusal:
            self.refused(person, link, [page.refusal])
        return page

    def try_button(self, person, button, before):
        """With one filling after another, until one is not refused."""
        room, refusals = self.room, []
        for filling in fillings_in(room, button):
            with room.rehearsal():
                page = answered(room, person, person.press(button, filling))
                if page.is_broken:
                    return None
                # A score that comes too late is refused, but works by going to the director.
                if not refusal_on(page) or objections() - before.objections:
                    self.go_on_from(person, page, before)
                    return Success(person, button, page.is_preview)
                refusals.append(refusal_on(page))
        self.refused(person, button, refusals)
        return None

    def go_on_from(self, person, page, before):
        if page.is_preview:
            check_preview(self.room, person, page, before)
            return
        if self.all_cards() != self.cards:
            check_standings(self.room)
        if is_in_an_event(page):
            self.try_what_has_appeared(person, page)

    def try_what_has_appeared(self, person, page):
        """Some buttons, such as a pegboard's, are offered only after another has been pressed."""
        for button in page.buttons:
            key = (person.role, button.purpose)
            if key not in self.met_ever:
                self.met_ever.add(key)
                self.try_button(person, button, Snapshot.of(self.room.event))

    def new_among(self, person, controls):
        """One of each kind. What lies outside the event does not depend on its state."""
        for control in self.room.shuffled(controls):
            key = (person.role, control.purpose)
            if key in self.met_ever and not is_in_an_event(control):
                continue
            self.met_ever.add(key)
            key_now = (key, state_of_game(control))
            if key_now not in self.met_now:
                self.met_now.add(key_now)
                yield control

    def all_cards(self):
        return [naive_cards(stage) for stage in Stage.objects.filter(event__slug=self.room.slug)]

    def refused(self, person, control, refusals):
        reasons = " | ".join(list(dict.fromkeys(refusals))[:3])
        detail = f"{person.name}, from {control.found_at} to {control.url}: {reasons}"
        self.room.log.fault(Kind.ALWAYS_REFUSED, f"{control}, for a {person.role}", detail)


def is_in_an_event(page_or_control):
    return page_or_control.url.startswith(("/events/", "/signed-up/"))


def refusal_on(page):
    if not page.is_preview:
        return page.refusal
    if page.button_named("confirmed"):
        return None
    return page.refusal or "No answer to the preview's question leads on."


def state_of_game(control):
    """A game that is played, forfeited or disputed is a different thing to act on."""
    about = control.target.kwargs
    if "match_id" not in about:
        return None
    fixture = Fixture.objects.filter(pk=about["match_id"])
    game = Game.objects.filter(match=about["match_id"], number=about.get("number"))
    return (*fixture.values_list("stage", "match__outcome"), *game.values_list("status"))
