"""The people in the room, each with a browser."""

from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from traceback import extract_tb

from django.core.cache import cache
from django.db import transaction
from django.test import Client
from django.urls import reverse

from tests.explorer.controls import resolved
from tests.explorer.faults import Kind, Log
from tests.explorer.page import Page
from tournaments.events.models import Event

SHY_NAME = "Margaret Featherstone-Haugh"
SHY_INITIALS = "M.F.H."
UNREMARKABLE = ("csrfmiddlewaretoken", "idempotency_key", "version", "plan")
LONGEST_STEP = 200


class Person:
    """Whatever else they are doing, they notice a server error, or a name they should not see."""

    def __init__(self, role, name, log):
        self.role, self.name, self.log = role, name, log
        self.client = Client(raise_request_exception=False)

    def open(self, url):
        return self._ask("get", url, None)

    def press(self, button, answers):
        if button.name:
            answers = answers | {button.name: [button.value]}
        self.log.step(f"{self.name} presses “{button.label}”: {button.url} {in_brief(answers)}")
        return self._ask(button.method, button.url, answers)

    def _ask(self, method, url, data):
        # On PostgreSQL, a failed query would otherwise spoil the test's own transaction.
        with transaction.atomic():
            page = Page(getattr(self.client, method)(url, data, follow=True))
            transaction.set_rollback(page.is_broken)
        if page.is_broken:
            where = f"{page.response.wsgi_request.method} {page.route}, {cause_of(page.response)}"
            self.log.fault(Kind.SERVER_ERROR, where, f"{self.name} got {page.status}: {page.url}")
        if self.role != "director" and SHY_NAME in page.source:
            where = f"{method.upper()} {resolved(url).url_name}, to a {self.role}"
            self.log.fault(Kind.NAME_SHOWN, where, f"{self.name} can read it at {page.url}")
        return page


class Room:
    """An event, and everyone who is at it."""

    def __init__(self, club, random):
        self.club, self.random, self.log = club, random, Log()
        self.slug = None
        self.director = self._staff("director", "The director")
        self.deputy = self._staff("director", "A second director")
        self.scorer = self._staff("scorer", "The scorer")
        self.players, self.visitors = [], []

    @property
    def event(self):
        return Event.objects.get(slug=self.slug)

    @property
    def everyone(self):
        return [self.director, self.deputy, self.scorer, *self.players]

    def url(self, route):
        return reverse(route, args=[self.slug])

    def shuffled(self, things):
        return self.random.sample(list(things), len(things))

    @contextmanager
    def rehearsal(self):
        """Whatever is done inside is undone, so that the next thing starts from the same state."""
        cookies = {person: deepcopy(person.client.cookies) for person in self.everyone}
        steps = len(self.log.trail)
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
        cache.clear()
        del self.log.trail[steps:]
        for person, jar in cookies.items():
            person.client.cookies = jar

    def _staff(self, role, name):
        person = Person(role, name, self.log)
        person.client.force_login(self.club.memberships.get(role=role).user)
        return person


def in_brief(answers):
    said = [
        f"{name}={','.join(map(str, values))}"
        for name, values in answers.items()
        if name not in UNREMARKABLE and any(values)
    ]
    return " ".join(said)[:LONGEST_STEP]


def cause_of(response):
    if not response.exc_info:
        return "with no exception"
    _, error, traceback = response.exc_info
    frame = extract_tb(traceback)[-1]
    return f"{type(error).__name__} in {Path(frame.filename).name}:{frame.lineno}"
