"""Every route, tried by everyone who has no business changing the event behind it.

A route with no expectation here fails the first test, so a new one must say who it is for.
"""

import json
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

import pytest
from django.apps import apps
from django.test import Client
from django.urls import reverse

from games.friendlies import start_friendly
from scoring.rules import Rules
from tests.nights import Night, api_as_director, found_club, sign_in
from tests.routes import address, routes
from tournaments.clubs import founding

SIGN_IN = "sign in"
"""Sent to the sign-in page."""
ONWARD = "onward"
"""Sent to some other page."""


@dataclass(frozen=True)
class Expect:
    visitor: object
    player: object
    """A player in the event, from another table."""
    outsider: object
    """Another club's director."""


PUBLIC = Expect(200, 200, 200)
DIRECTOR = Expect(SIGN_IN, SIGN_IN, 403)
NOBODY = Expect(403, 403, 403)
OPEN = Expect(400, 400, 400)
"""Anyone may, and is refused here only for the body."""
API_DIRECTOR = Expect(401, 403, 403)
# The outsider acts in their own club, and is refused here only for the empty body.
API_OWN_CLUB = Expect(401, 403, 400)

DIRECTORS_PAGES = (
    "club-home club-settings club-history roster new-player player new-event import desk "
    "check-in fixed-seats phones game totals ties event-history event-settings judge verdict draw"
)
DIRECTORS_ACTIONS = (
    "club-settings remove-sample new-player player revoke-link new-event import check-in "
    "fixed-seats withdraw draw undo-draw consolation late-arrival substitute swap release "
    "new-code game enter-score totals ties finish reopen "
    "event-settings delete-event add-sample judge"
)
PLAYERS_ACTIONS = "report report-match take-back board share friendly-board friendly-share"
PUBLIC_PAGES = (
    "home health sign-in event seating card tv schema api-docs count boards board new-friendly "
    "friendly-board"
)
API_PUBLIC = "events event entries matches match game standings moves counts"
API_DIRECTORS_READS = "player link history"
API_DIRECTORS_WRITES = {
    "POST": "entries draw ties finish reopen withdraw forfeit call-off clear moves judgements "
    "partners swap substitute consolation",
    "PUT": "fixed-seats totals game sharing match-score",
    "PATCH": "player",
    "DELETE": "link event totals draw",
}

EXPECTED = {
    **{("GET", name): PUBLIC for name in PUBLIC_PAGES.split()},
    **{("GET", name): DIRECTOR for name in DIRECTORS_PAGES.split()},
    **{("POST", name): DIRECTOR for name in DIRECTORS_ACTIONS.split()},
    ("POST", "sign-in"): PUBLIC,
    ("POST", "sign-out"): Expect(ONWARD, ONWARD, ONWARD),
    ("GET", "password"): Expect(SIGN_IN, SIGN_IN, 200),
    ("POST", "password"): Expect(SIGN_IN, SIGN_IN, 200),
    ("GET", "club"): Expect(SIGN_IN, SIGN_IN, ONWARD),
    ("GET", "first-run"): NOBODY,
    ("POST", "first-run"): NOBODY,
    ("GET", "room-link"): NOBODY,
    ("GET", "personal-link"): NOBODY,
    ("GET", "my-events"): NOBODY,
    ("GET", "join"): Expect(403, ONWARD, 403),
    ("POST", "join"): Expect(403, ONWARD, 403),
    ("POST", "leave"): Expect(ONWARD, ONWARD, ONWARD),
    ("GET", "play"): Expect(ONWARD, 200, ONWARD),
    **{("POST", name): NOBODY for name in PLAYERS_ACTIONS.split()},
    ("GET", "bracket"): Expect(ONWARD, ONWARD, ONWARD),
    ("GET", "friendly"): Expect(ONWARD, ONWARD, ONWARD),
    ("GET", "friendly-invitation"): NOBODY,
    **{("POST", name): OPEN for name in ("new-friendly", "api:friendlies", "api:count")},
    **{("GET", f"api:{name}"): PUBLIC for name in API_PUBLIC.split()},
    **{("GET", f"api:{name}"): API_DIRECTOR for name in API_DIRECTORS_READS.split()},
    **{
        (method, f"api:{name}"): API_DIRECTOR
        for method, names in API_DIRECTORS_WRITES.items()
        for name in names.split()
    },
    ("GET", "api:players"): Expect(401, 403, 200),
    ("POST", "api:players"): API_OWN_CLUB,
    ("POST", "api:events"): API_OWN_CLUB,
    ("POST", "api:imports"): API_OWN_CLUB,
}
MOVE = {"seq": 0, "kind": "peg", "side": 0, "points": 2}
API_BODY = {"scores": [121, 88], "score": [1, 0], "agreed": True, **MOVE}
FORM_BODY = {
    "outcome": "won",
    "score": 88,
    "score_0": 88,
    "sharing": "agree",
    "version": "v",
    **MOVE,
}
MAY_CHANGE = {("player", "leave")}
"""A player can give up their own phone."""
METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
PRIVATE_DETAILS = {"email": "private@example.org", "phone": "555-0199"}


@pytest.fixture
def target(club):
    night = Night.drawn(club)
    club.players.update(**PRIVATE_DETAILS)
    start_friendly(names=["Yan", "Zed"], rules=Rules(), address="127.0.0.1")
    return night


def clients_for(role, night):
    """How that role reaches the pages, and how it reaches the API."""
    if role == "visitor":
        return Client, Client
    if role == "player":
        name, _ = night.names_at(night.fixture(1, 2))
        api = night.api_as(name)
        return lambda: night.event.phones.all().delete() and night.phone(name), lambda: api
    other_club = found_club("Other Club", "outsider")
    api = api_as_director(other_club)
    return lambda: sign_in(Client(), other_club), lambda: api


def try_route(client, method, url):
    """With a body that would work for someone who was allowed."""
    if url.startswith("/api/") and method != "GET":
        return client.generic(method, url, json.dumps(API_BODY), "application/json")
    return client.generic(method, url, urlencode(FORM_BODY), "application/x-www-form-urlencoded")


def outcome(response):
    if response.status_code != 302:
        return response.status_code
    return SIGN_IN if urlsplit(response.url).path == reverse("sign-in") else ONWARD


def everything_stored():
    labels = ("clubs", "events", "games")
    models = [model for label in labels for model in apps.get_app_config(label).get_models()]
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in models}


def test_every_route_has_an_expectation():
    assert {name for name, _ in routes()} == {name for _, name in EXPECTED}


@pytest.mark.parametrize("role", ["visitor", "player", "outsider"])
def test_each_route_answers_as_expected_and_changes_nothing(target, role):
    browser, program = clients_for(role, target)
    for name, parameters in routes():
        url = address(name, parameters, target)
        client = program() if name.startswith("api:") else browser()
        before = everything_stored()
        for method in METHODS:
            response = try_route(client, method, url)
            if expect := EXPECTED.get((method, name)):
                assert outcome(response) == getattr(expect, role), (method, name)
            else:
                assert outcome(response) in (401, 403, 405, SIGN_IN) or method != "GET", name
            assert not leaks(response, target), (method, name)
        assert everything_stored() == before or (role, name) in MAY_CHANGE, name


def leaks(response, night):
    secrets = [*PRIVATE_DETAILS.values(), night.event.room_key, founding.setup_key()]
    return [secret for secret in secrets if secret.encode() in response.content]


@pytest.mark.parametrize("wrong_id", [0, 10**17])
def test_a_director_with_a_wrong_id_or_an_empty_body_meets_no_server_error(target, wrong_id):
    ids = dict.fromkeys(["player_id", "entry_id", "match_id", "judgement_id", "number"], wrong_id)
    urls = [address(name, parameters, target, **ids) for name, parameters in routes()]
    urls += [address(name, parameters, target, number=wrong_id) for name, parameters in routes()]
    api = api_as_director(target.club)
    for url in sorted(set(urls), key=lambda url: "delete" in url or url.endswith("night/")):
        client = api if url.startswith("/api/v1/") else sign_in(Client(), target.club)
        for method in METHODS:
            assert client.generic(method, url).status_code < 500, (method, url)
