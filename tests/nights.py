"""Clubs and events to test on, built through the product's own services."""

from dataclasses import dataclass, replace
from datetime import date
from random import Random

from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from rest_framework.test import APIClient

from games.models import Match
from scoring.rules import Rules
from scoring.schemes import SCHEMES
from tournaments.clubs import history, keys
from tournaments.clubs.actors import Actor, signed_in
from tournaments.clubs.models import Club
from tournaments.events.entries.entering import check_in, enter
from tournaments.events.entries.leaving import withdraw
from tournaments.events.models import Event
from tournaments.events.play.drawing import draw
from tournaments.events.play.finishing import finish_event
from tournaments.events.setup.editing import change_event, create_event
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.events.standings.table import standings
from tournaments.results.open_play import find_or_add_game
from tournaments.results.scores import submit_score

ACC = Rules(scheme=SCHEMES["acc"])
WINS = Rules(scheme=SCHEMES["wins"])
NAMES = ["Al", "Bea", "Cy", "Dot", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou", "Mae"]
LONG_NAMES = [
    "Margaret Featherstone-Haugh",
    "Margaret Featherly",
    "Margaret Thistlethwaite",
    "Christopher Papadopoulos",
    "Maria de los Ángeles Fernández Villanueva",
    "Bartholomew O'Shaughnessy",
]
PASSWORD = "fifteen-two-and-a-pair"


def found_club(name="Test Club", username="director"):
    club = Club.objects.create(name=name, scheme="acc")
    club.memberships.create(user=User.objects.create_user(username, password=PASSWORD))
    return club


def director_of(club):
    return signed_in(club.memberships.first().user_id)


def sign_in(client, club):
    client.force_login(club.memberships.first().user)
    return client


def api_as_director(club):
    token = keys.issue_token(club=club, user=club.memberships.first().user)
    return APIClient(headers={"Authorization": f"Token {token}"})


def add_scorer(club):
    user = User.objects.create_user("scorer", password=PASSWORD)
    club.memberships.create(user=user, role="scorer")
    return signed_in(user.id)


def signed_in_as(username):
    client = Client()
    client.force_login(User.objects.get(username=username))
    return client


def api_as(username):
    user = User.objects.get(username=username)
    token = keys.issue_token(club=user.memberships.first().club, user=user)
    return APIClient(headers={"Authorization": f"Token {token}"})


def game_now(fixture, number=1):
    """Read afresh, since a match reads its games only once."""
    return Match.objects.get(pk=fixture.pk).game(number)


def names(count):
    return NAMES[:count] if count <= len(NAMES) else [f"P{number:03}" for number in range(count)]


@dataclass
class Night:
    """An event, with its players known by name."""

    event_id: int
    club: Club

    @classmethod
    def undrawn(cls, club, players=6, games=3, reporting="trust", rules=ACC, **stage):
        stage_plan = StagePlan(**{"format": "rotation", "rules": rules, "games": games, **stage})
        plan = EventPlan("Tuesday night", date(2026, 1, 13), (stage_plan,), reporting)
        event = create_event(club=club, actor=director_of(club), plan=plan)
        check_in(event=event, actor=director_of(club), walk_ins=names(players))
        return cls(event.id, club)

    @classmethod
    def seeded(cls, club, entrants, format="knockout", rules=WINS, boards=None, **stage):  # noqa: A002
        """Drawn, with each player named by their seed: "1", "2" and so on."""
        plan = EventPlan(
            "Cup", date(2026, 1, 13), (StagePlan(format, rules, **stage),), boards=boards
        )
        night = cls(create_event(club=club, actor=director_of(club), plan=plan).id, club)
        for seed in range(1, entrants + 1):
            night.arrive(str(seed), seed=seed)
        night.draw()
        return night

    @classmethod
    def drawn(cls, club, *arguments, **options):
        night = cls.undrawn(club, *arguments, **options)
        night.draw()
        return night

    @property
    def event(self):
        return Event.objects.get(pk=self.event_id)

    @property
    def stage(self):
        return self.event.current_stage

    @property
    def director(self):
        return director_of(self.club)

    @property
    def room_link(self):
        return reverse("room-link", args=[self.event.room_key])

    def url(self, name, *arguments):
        return reverse(name, args=[self.event.slug, *arguments])

    def draw(self, **options):
        return draw(event=self.event, actor=self.director, random=Random(7), **options)

    def arrive(self, name, **options):
        player, _ = self.club.players.get_or_create(name=name)
        return enter(event=self.event, actor=self.director, player_ids=[player.id], **options)

    def leave(self, name, **options):
        withdraw(entry=self.entry(name), actor=self.director, **options)

    def ready(self):
        """Who can play now, as "1–4"."""
        return [
            "–".join(self.names_at(each)) for each in self.stage.fixtures.ready().order_by("pk")
        ]

    def player(self, name):
        return self.club.players.get(name=name)

    def entry(self, name):
        return self.event.entries.get(players__name=name)

    def fixture(self, round_number=1, table=1):
        return self.stage.fixtures.get(round=round_number, table=table)

    def fixtures_of(self, name):
        return list(self.stage.fixtures.filter(slots__entry=self.entry(name)))

    def names_at(self, fixture):
        return [slot.entry and slot.entry.players.first().name for slot in fixture.slots.all()]

    def report(self, fixture, name, scores, number=1, **options):
        actor = Actor(player_id=self.player(name).id)
        return submit_score(fixture=fixture, number=number, actor=actor, scores=scores, **options)

    def rule(self, fixture, scores, number=1, **options):
        actor = self.director
        return submit_score(fixture=fixture, number=number, actor=actor, scores=scores, **options)

    def beat(self, winner, loser, loser_score=100):
        """The director enters the first unplayed game between these two."""
        meetings = [each for each in self.fixtures_of(winner) if loser in self.names_at(each)]
        fixture = next(each for each in meetings if not each.match.is_done)
        target = fixture.match.rules.target
        scores = [target if name == winner else loser_score for name in self.names_at(fixture)]
        self.rule(fixture, scores, number=fixture.match.next_number)
        return fixture

    def add_game(self, one, other, by=None, **options):
        """In open play, by the director unless a player is named."""
        actor = Actor(player_id=self.player(by).id) if by else self.director
        entries = [self.entry(name).id for name in (one, other)]
        return find_or_add_game(event=self.event, actor=actor, entry_ids=entries, **options)[0]

    def play_out(self, seed=1):
        """Everything that has been drawn, at random."""
        random = Random(seed)
        while fixtures := list(self.stage.fixtures.outstanding().ready()):
            for fixture in fixtures:
                rules = fixture.match.rules
                losers = [
                    random.randrange(50, rules.target) for _ in range(rules.variant.sides - 1)
                ]
                scores = random.sample([rules.target, *losers], rules.variant.sides)
                self.rule(fixture, scores, number=fixture.match.next_number)

    def finish(self):
        finish_event(event=self.event, actor=self.director)

    def change(self, **settings):
        plan = replace(EventPlan.of(self.event), **settings)
        change_event(event=self.event, actor=self.director, plan=plan)

    def places(self):
        return {name: row.rank for name, row in self.rows().items()}

    def rows(self):
        return {row.name: row for row in standings(self.stage).rows}

    def cards(self):
        return {name: str(row.card) for name, row in self.rows().items()}

    def history(self):
        """Oldest first."""
        rows = self.club.history.filter(event_id=self.event_id).reverse()
        return history.read(rows, self.club.id)

    def api_as(self, name):
        key = keys.personal_key(player=self.player(name), actor=self.director)
        return APIClient(headers={"Authorization": f"Player {key}"})

    def phone(self, name):
        """A browser that has scanned the room's code and tapped this name."""
        client = Client()
        client.get(self.room_link)
        client.post(self.url("join"), {"player": self.player(name).id})
        return client
