"""Every route, tried in every role.

A route with no expectation here fails the first test, so a new one must say who it is for.
A method with no expectation must be refused, whoever sends it.
"""

import json
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode, urlsplit

import pytest
from django.contrib.auth.models import User
from django.db import transaction
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.friendlies import start_friendly
from games.judgements import Dispute
from scoring.rules import Rules
from scoring.showing import Showing
from tests.leagues import league_with_everything
from tests.nights import (
    Night,
    add_scorer,
    api_as,
    api_as_director,
    found_club,
    sign_in,
    signed_in_as,
)
from tests.routes import address, first_id, routes
from tests.seasons import season_2026
from tests.stored import everything_stored
from tournaments.backups import storage
from tournaments.clubs import staff
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import ApiToken, Invitation
from tournaments.events.models import Event
from tournaments.events.play.room import note_seen
from tournaments.hall.calls import call_the_director
from tournaments.hall.models import Call
from tournaments.leagues.models import LeagueFixture, Team
from tournaments.prizes.keeping import add_expense, save_award
from tournaments.prizes.models import Expense, PotMovement
from tournaments.prizes.pots import add_pot, move_money
from tournaments.results.moves import judge_count
from tournaments.seasons.elsewhere import add_points
from tournaments.seasons.honours import record_honour
from tournaments.seasons.models import ExtraPoints, RecordedHonour
from tournaments.signups.models import SignUp
from tournaments.signups.signing_up import Details, add_to_the_list
from tournaments.transfer.files import keep_waiting
from tournaments.transfer.packing import pack

SIGN_IN = "sign in"
"""Sent to the sign-in page."""
ONWARD = "onward"
"""Sent to some other page."""
LET_IN = "let in"
"""Served, or refused only for what was sent or for the state that the event is in."""
NOT_ACCEPTED = "not accepted"
"""Told that the route has no such method, or turned away before that is looked at."""
LIKE_AN_OUTSIDER = "like an outsider"
OUTCOMES = {
    LET_IN: (200, 201, 202, 204, 400, 409, ONWARD),
    NOT_ACCEPTED: (405, 401, 403, SIGN_IN),
}


@dataclass(frozen=True)
class Expect:
    visitor: object
    player: object
    """A player in the event, from another table."""
    outsider: object
    """Another club's director."""
    scorer: object = LIKE_AN_OUTSIDER
    director: object = LET_IN
    owner: object = LET_IN

    def of(self, role):
        expected = getattr(self, role)
        return self.outsider if expected == LIKE_AN_OUTSIDER else expected


PUBLIC = Expect(200, 200, 200)
ONWARD_ALL = Expect(ONWARD, ONWARD, ONWARD)
SCORER = Expect(SIGN_IN, SIGN_IN, 403, scorer=LET_IN)
DIRECTOR = Expect(SIGN_IN, SIGN_IN, 403)
OWNER = Expect(SIGN_IN, SIGN_IN, 403, director=403)
NOBODY = Expect(403, 403, 403, director=403, owner=403)
OPEN = Expect(400, 400, 400)
"""Anyone may, and is refused here only for the body."""
API_NOBODY = Expect(401, 403, 403, director=403, owner=403)
ONLY_A_LAPTOP = Expect(401, 401, 401, director=401, owner=401)
API_SCORER = Expect(401, 403, 403, scorer=LET_IN)
API_DIRECTOR = Expect(401, 403, 403)
# The outsider acts in their own club, and is refused here only for the empty body.
API_OWN_CLUB = Expect(401, 403, 400, scorer=403)

DIRECTORS_PAGES = (
    "import-roster merge roster-file ruling prizes fees new-pool pool new-pot pot print "
    "printout event-file new-season season-settings honours "
    "payments payment-account new-award award season-book season-file "
    "club-office club-settings club-history roster new-player player new-event import staff "
    "check-in fixed-seats phones ties event-history event-settings judge verdict draw "
    "front-page sign-ups one-sign-up sign-ups-file room "
    "linking take-to-the-hall waiting-file download-event"
)
DIRECTORS_ACTIONS = (
    "import-roster merge ruling door-tap prizes fees same-money remove-expense new-pool pool "
    "remove-pool new-pot pot pot-take-back remove-pot "
    "payment-account new-award award remove-award season-book remove-points "
    "new-season season-settings delete-season honours remove-honour erase "
    "club-settings remove-sample new-player player revoke-link new-event import check-in "
    "fixed-seats withdraw draw undo-draw consolation late-arrival substitute swap release "
    "new-code ties finish reopen mail-link staff cancel-invitation remove-member new-token "
    "event-settings delete-event judge verdict revoke-token "
    "check-in-together release-all answer-phone choose-address "
    "front-page sign-ups one-sign-up sign-up-action no-shows room take-down remove-break "
    "linking take-to-the-hall waiting-file change-link new-link-code upload-event move-event"
)
PLAYERS_ACTIONS = (
    "report report-match take-back friendly-board friendly-share friendly-links play-again"
)
PUBLIC_PAGES = (
    "home health sign-in event seating card tv schema api-docs count boards board new-friendly "
    "friendly-board forgotten-password new-password club-home past-results season record "
    "event-share event-picture event-preview event-to-print event-embed calendar "
    "season-share season-picture season-preview season-to-print season-embed guide drill coach "
    "about flyer event-calendar sign-up"
)
API_PUBLIC = (
    "events event entries matches match game standings changes moves counts "
    "seasons season season-standings record needs announcements clock timetable"
)
API_DIRECTORS_READS = "player link history prizes season-points signups signup"
API_DIRECTORS_WRITES = {
    "POST": "merge link entries draw ties finish reopen withdraw forfeit call-off clear moves "
    "judgements partners swap substitute consolation erase honours season-points "
    "signup-messages signup-arrive signup-erase announcements timetable",
    "PUT": "fixed-seats sharing",
    "PATCH": "player event season signup",
    "DELETE": "link event draw season honour judgement points-elsewhere signup announcements",
}

LEAGUE_PAGES = (
    "league league-fixtures league-fixture league-grid league-averages league-cups league-team "
    "team-calendar league-paper league-share league-picture league-preview league-to-print "
    "league-embed api:leagues api:league api:teams api:team api:fixtures api:fixture "
    "api:league-table api:averages api:cups"
)
SECRETARYS_FORMS = (
    "new-league league-office league-teams secretarys-team secretarys-fixture league-draw "
    "league-import manage-cups league-rules next-season"
)
API_SECRETARYS = {
    "GET": "team-link deductions league-history",
    "POST": "teams league-draw league-imports next-season fixtures cups team-withdraw fit-in squad "
    "deductions swap-ends walkover void",
    "PUT": "card",
    "PATCH": "league team fixture",
    "DELETE": "league league-draw cup team team-link team-withdraw squad-member deduction fixture "
    "card void",
}
ONLY_ITS_CAPTAIN = {
    "GET": "captain captains-card api:team-notices",
    "POST": "captain-seen captains-card captains-answer api:team-notices api:confirm-card "
    "api:dispute-card",
}

EXPECTED = {
    **{("GET", name): PUBLIC for name in LEAGUE_PAGES.split()},
    **{(method, name): DIRECTOR for name in SECRETARYS_FORMS.split() for method in ("GET", "POST")},
    **{("GET", name): DIRECTOR for name in ("captains-links", "league-history", "league-file")},
    ("POST", "mail-captains-link"): DIRECTOR,
    ("POST", "league-share"): Expect(403, 403, 403),
    ("GET", "league-site"): Expect(403, 403, 403),
    ("POST", "api:leagues"): API_OWN_CLUB,
    **{
        (method, f"api:{name}"): API_DIRECTOR
        for method, names in API_SECRETARYS.items()
        for name in names.split()
    },
    **{
        (method, name): API_NOBODY if name.startswith("api:") else NOBODY
        for method, names in ONLY_ITS_CAPTAIN.items()
        for name in names.split()
    },
    **{("GET", name): PUBLIC for name in PUBLIC_PAGES.split()},
    **{("GET", name): DIRECTOR for name in DIRECTORS_PAGES.split()},
    **{("POST", name): DIRECTOR for name in DIRECTORS_ACTIONS.split()},
    **{("GET", name): SCORER for name in ("desk", "game", "totals", "whole-card", "where-kept")},
    **{("POST", name): SCORER for name in ("game", "enter-score", "totals", "whole-card")},
    **{("GET", name): OWNER for name in ("site", "backups", "download-backup")},
    **{("POST", name): OWNER for name in ("site", "back-up", "restore", "add-sample")},
    **{("POST", name): Expect(403, 403, 403) for name in ("board", "share")},
    **{("PUT", f"api:{name}"): API_SCORER for name in ("totals", "game", "match-score")},
    **{("POST", name): Expect(403, 403, 403) for name in ("event-share", "season-share")},
    **{("GET", name): Expect(403, 403, 403) for name in ("event-site", "season-site")},
    **{("POST", name): SCORER for name in ("clock", "answer-call")},
    **{(method, "my-place"): NOBODY for method in ("GET", "POST")},
    **{("POST", name): OPEN for name in ("sign-up", "api:signups")},
    **{("GET", f"api:link-{name}"): ONLY_A_LAPTOP for name in ("club", "events")},
    **{
        ("POST", f"api:link-{name}"): ONLY_A_LAPTOP
        for name in ("events", "take", "still-there", "deleted", "players")
    },
    **{(method, "add-game"): SCORER for method in ("GET", "POST")},
    ("POST", "change-game"): SCORER,
    ("GET", "pick-opponent"): ONWARD_ALL,
    ("POST", "pick-opponent"): Expect(ONWARD, 400, ONWARD),
    ("POST", "take-off"): Expect(ONWARD, 403, ONWARD),
    ("POST", "api:matches"): API_SCORER,
    **{(method, "api:match"): API_SCORER for method in ("PATCH", "DELETE")},
    ("POST", "api:clock"): API_SCORER,
    ("GET", "api:calls"): API_SCORER,
    ("POST", "api:calls"): Expect(401, LET_IN, 403, director=403, owner=403),
    ("DELETE", "api:call"): API_SCORER,
    ("POST", "api:seasons"): API_OWN_CLUB,
    ("DELETE", "api:totals"): API_SCORER,
    ("GET", "import-progress"): DIRECTOR,
    ("GET", "account"): Expect(SIGN_IN, SIGN_IN, 200),
    ("POST", "account"): Expect(SIGN_IN, SIGN_IN, 400),
    ("POST", "forgotten-password"): OPEN,
    ("POST", "new-password"): PUBLIC,
    ("GET", "invitation"): NOBODY,
    ("POST", "invitation"): NOBODY,
    ("POST", "sign-in"): PUBLIC,
    ("POST", "sign-out"): ONWARD_ALL,
    ("GET", "password"): Expect(SIGN_IN, SIGN_IN, 200),
    ("POST", "password"): Expect(SIGN_IN, SIGN_IN, 200),
    ("GET", "club"): Expect(SIGN_IN, SIGN_IN, ONWARD, scorer=200),
    ("GET", "first-run"): Expect(409, 409, 409, director=409, owner=ONWARD),
    ("POST", "first-run"): Expect(409, 409, 409, director=409, owner=ONWARD),
    ("GET", "room-link"): NOBODY,
    ("GET", "personal-link"): NOBODY,
    ("GET", "my-events"): NOBODY,
    ("GET", "join"): Expect(403, ONWARD, 403, director=403, owner=403),
    ("POST", "join"): Expect(403, ONWARD, 403, director=403, owner=403),
    ("POST", "leave"): ONWARD_ALL,
    **{
        ("POST", name): Expect(403, LET_IN, 403, director=403, owner=403)
        for name in ("seen", "call-back", "call-director")
    },
    ("GET", "play"): Expect(ONWARD, 200, ONWARD),
    **{("POST", name): NOBODY for name in PLAYERS_ACTIONS.split()},
    ("GET", "bracket"): ONWARD_ALL,
    ("GET", "door"): ONWARD_ALL,
    ("GET", "friendly"): ONWARD_ALL,
    ("GET", "friendly-invitation"): NOBODY,
    **{
        ("POST", name): OPEN
        for name in ("new-friendly", "api:friendlies", "api:count", "api:discards")
    },
    ("POST", "play-the-computer"): ONWARD_ALL,
    ("GET", "review"): NOBODY,
    ("GET", "api:review"): API_NOBODY,
    ("GET", "api:turns"): API_NOBODY,
    ("GET", "api:notices"): Expect(401, 200, 403, director=403, owner=403),
    ("POST", "api:notices"): Expect(401, 400, 403, director=403, owner=403),
    ("POST", "api:turns"): API_NOBODY,
    **{("GET", f"api:{name}"): PUBLIC for name in API_PUBLIC.split()},
    **{("GET", f"api:{name}"): API_DIRECTOR for name in API_DIRECTORS_READS.split()},
    **{
        (method, f"api:{name}"): API_DIRECTOR
        for method, names in API_DIRECTORS_WRITES.items()
        for name in names.split()
    },
    ("GET", "api:players"): Expect(401, 403, 200, scorer=403),
    ("POST", "api:players"): API_OWN_CLUB,
    ("POST", "api:events"): API_OWN_CLUB,
    ("POST", "api:player-imports"): API_OWN_CLUB,
    ("GET", "bracket-to-print"): Expect(409, 409, 409),
    ("POST", "api:imports"): API_OWN_CLUB,
}
MOVE = {"seq": 0, "kind": "peg", "side": 0, "points": 2}
API_BODY = {
    "scores": [121, 88],
    "score": [1, 0],
    "agreed": True,
    "entries": [10**9, 10**9 + 1],
    **MOVE,
}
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
METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
PRIVATE_DETAILS = {"email": "private@example.org", "phone": "555-0199"}


@pytest.fixture
def target(club, hosted):
    night = Night.drawn(club)
    note_seen(night.stage)
    al = night.player("Al").id
    add_points(season=season_2026(club), actor=night.director, player_id=al, points=9, why="Reno")
    save_award(event=night.event, actor=night.director, award_id=None, words="A board")
    record_honour(player=night.player("Al"), actor=night.director, feat="29", day=night.event.date)
    club.memberships.create(user=User.objects.create_superuser("owner"))
    add_scorer(club)
    pot = add_pot(event=night.event, actor=night.director, name="Skunk bank")
    move_money(event=night.event, actor=night.director, pot_id=pot.id, cents=100, player_id=None)
    staff.invite(club=club, actor=night.director, role="scorer")
    add_expense(event=night.event, actor=night.director, name="Biscuits", cents=300)
    dispute = Dispute(0, Showing.read("hand", "5H 5D 5C JS 5S"), 28, [10, 20])
    judge_count(fixture=night.fixture(1, 3), number=1, actor=night.director, dispute=dispute)
    details = Details("Quentin Wu", **PRIVATE_DETAILS)
    add_to_the_list(event=night.event, actor=night.director, details=details)
    call_the_director(event=night.event, actor=Actor(player_id=al), is_about_a_count=True)
    keep_waiting(club, pack(event=night.event, actor=night.director), "laptop")
    league_with_everything(club)
    club.players.update(**PRIVATE_DETAILS)
    storage.make_folder()
    storage.Backup(timezone.now(), storage.Reason.ASKED_FOR).file.touch()
    start_friendly(names=["Yan", "Zed"], rules=Rules(), address="127.0.0.1")
    return night


def clients_for(role, night):
    """How that role reaches the pages, and how it reaches the API."""
    if role == "visitor":
        return Client, Client
    if role == "player":
        name, _ = night.names_at(night.fixture(1, 2))
        api = night.api_as(name)
        return lambda: night.phone(name), lambda: api
    if role == "outsider":
        found_club("Other Club", "outsider")
    api = api_as(role)
    return lambda: signed_in_as(role), lambda: api


def real_ids(night):
    """So that nobody who is let in is told that there is no such thing."""
    return {
        "entry": night.entry("Al").id,
        "player": night.player("Al").id,
        "honour": first_id(RecordedHonour),
        "invitation": first_id(Invitation),
        "member": night.club.memberships.get(role="scorer").id,
        "token": first_id(ApiToken),
        "expense": first_id(Expense),
        "extra": first_id(ExtraPoints),
        "movement": first_id(PotMovement),
        "signup": first_id(SignUp),
        "call": first_id(Call),
        "after_round": 1,
    }


def try_route(client, method, url, ids):
    """With a body that would work for someone who was allowed."""
    if url.startswith("/api/") and method not in ("GET", "HEAD"):
        return client.generic(method, url, json.dumps(API_BODY), "application/json")
    body = urlencode(FORM_BODY | ids)
    return client.generic(method, url, body, "application/x-www-form-urlencoded")


def outcome(response):
    if response.status_code != 302:
        return response.status_code
    return SIGN_IN if urlsplit(response.url).path == reverse("sign-in") else ONWARD


def test_every_route_has_an_expectation():
    assert {name for name, _ in routes()} == {name for _, name in EXPECTED}


@pytest.mark.slow
@pytest.mark.parametrize("role", ["visitor", "player", "outsider", "scorer", "director", "owner"])
def test_each_route_answers_as_expected_and_a_refusal_changes_nothing(target, role):
    browser, program = clients_for(role, target)
    ids, surprises = real_ids(target), []

    for name, parameters in routes():
        url = address(name, parameters, target)
        with rolled_back():
            client = program() if name.startswith("api:") else browser()
            send = partial(try_route, client, url=url, ids=ids)
            surprises += [f"{name}: {each}" for each in surprises_at(name, role, send)]

    assert not surprises, "\n".join(surprises)


@pytest.mark.slow
def test_a_captains_key_opens_nothing_but_its_own_team(target):
    """It is tried on every route, about a team and a fixture that are not its own."""
    fixture = LeagueFixture.objects.order_by("id").first()
    others = Team.objects.exclude(pk__in=[fixture.home_id, fixture.away_id])
    own, ids = others.last(), real_ids(target)
    client = Client(headers={"Authorization": f"Captain {own.key}"})
    secrets = set(secrets_kept()) - {own.key}
    open_to_anyone = {"api:friendlies", "new-friendly", "play-the-computer"}
    before = everything_stored()

    for name, parameters in (route for route in routes() if route[0] not in open_to_anyone):
        url = address(name, parameters, target, key=own.key, team_id=fixture.home_id)
        for method in METHODS:
            reply = try_route(client, method, url, ids)
            assert reply.status_code < 500, (method, url)
            assert not any(secret.encode() in reply.content for secret in secrets), (method, url)

    assert everything_stored() == before
    assert client.get(reverse("captains-card", args=[own.key, fixture.id])).status_code == 403
    assert client.get(reverse("captain", args=[own.key])).status_code == 200


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def surprises_at(name, role, send):
    """Each method that may change something is undone, or a DELETE would leave the next a 404."""
    secrets = [] if role in ("director", "owner") else secrets_kept()
    before = everything_stored()
    for method in METHODS:
        expect = EXPECTED.get(("GET" if method == "HEAD" else method, name))
        expected = expect.of(role) if expect else NOT_ACCEPTED
        with rolled_back() if may_change(role, method, name, expected) else nullcontext():
            faults = faults_in(send(method), expected, secrets, name)
            yield from (f"{method} {fault}" for fault in faults)
    if everything_stored() != before:
        yield "a request that was not let in changed something"


def may_change(role, method, name, expected):
    is_excused = (role, name) in MAY_CHANGE or name == "play-the-computer"
    return expected == LET_IN or (is_excused and method == "POST")


def faults_in(response, expected, secrets, name):
    if outcome(response) not in OUTCOMES.get(expected, [expected]):
        yield f"gave {outcome(response)}, where “{expected}” was expected"
    if any(secret.encode() in response.content for secret in secrets):
        yield "gave a secret away"
    if not is_locked_down(response, may_be_framed=name.endswith("-embed")):
        yield "has too loose a content security policy"


def is_locked_down(response, may_be_framed):
    policy = response["Content-Security-Policy"]
    return "default-src 'none'" in policy and (may_be_framed or "frame-ancestors 'none'" in policy)


def secrets_kept():
    room_keys = Event.objects.values_list("room_key", flat=True)
    sign_ups = SignUp.objects.values_list("key", flat=True)
    teams = Team.objects.values_list("key", flat=True)
    invitations = Invitation.objects.values_list("key", flat=True)
    return [*PRIVATE_DETAILS.values(), *room_keys, *invitations, *sign_ups, *teams, "Quentin"]


@pytest.mark.slow
@pytest.mark.parametrize("wrong_id", [0, 10**17])
def test_a_director_with_a_wrong_id_or_an_empty_body_meets_no_server_error(target, wrong_id):
    kinds = ["player", "entry", "match", "pool", "pot", "honour", "award", "points"]
    kinds += ["signup", "call", "file", "team", "fixture", "cup", "deduction"]
    ids = dict.fromkeys(["number", *(f"{kind}_id" for kind in kinds)], wrong_id)
    urls = [address(name, parameters, target, **ids) for name, parameters in routes()]
    urls += [address(name, parameters, target, number=wrong_id) for name, parameters in routes()]
    api = api_as_director(target.club)
    for url in sorted(
        set(urls), key=lambda url: "delete" in url or "erase" in url or url.endswith("night/")
    ):
        client = api if url.startswith("/api/v1/") else sign_in(Client(), target.club)
        for method in METHODS:
            assert client.generic(method, url).status_code < 500, (method, url)


def test_no_page_takes_a_post_without_its_csrf_token(target):
    owner = Client(enforce_csrf_checks=True)
    owner.force_login(User.objects.get(username="owner"))
    pages = [each for each in routes() if not each[0].startswith(("api", "schema"))]

    replies = {name: owner.post(address(name, parameters, target)) for name, parameters in pages}

    assert {name for name, reply in replies.items() if reply.status_code != 403} == set()
