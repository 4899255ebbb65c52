"""Random events of every format are the same at the other end, and the same again on return."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from django.apps import apps
from django.db import transaction

from games.judgements import Dispute
from games.refusals import Conflict, Invalid
from scoring.showing import Showing
from scoring.variants import VARIANTS
from tests.journeys import all_about, bring_in, file_of
from tests.nights import ACC, Night, found_club, names
from tests.pegboards import Pegboard
from tests.seasons import imported_night
from tournaments.events.entries.entering import check_in, check_in_pairs, substitute_by_name
from tournaments.events.play import drawing, lots
from tournaments.events.setup.plans import StagePlan, formats_on_offer
from tournaments.events.standings.ties import settle_tie
from tournaments.prizes import door, keeping, pots
from tournaments.results import outcomes
from tournaments.results.moves import judge_count
from tournaments.results.paper_cards import rule_on_cards
from tournaments.signups.signing_up import Details, add_to_the_list
from tournaments.transfer import site_end
from tournaments.transfer.codes import find_code, issue_code
from tournaments.transfer.packing import pack
from tournaments.transfer.parcels import Parcel
from tournaments.transfer.tables import STAYS, TABLES

KINDS = {
    "rotation": [{"format": "rotation", "games": 3, "cut": 4}, {"format": "knockout"}],
    "byes": [{"format": "rotation", "games": 3, "award_byes": True}],
    "round_robin": [{"format": "round_robin", "first_to": 2}],
    "swiss": [{"format": "swiss", "rounds": 3}],
    "knockout": [{"format": "knockout", "plate": True, "third_place": True}],
    "double_knockout": [{"format": "double_knockout"}],
    "changing_partners": [{"format": "changing_partners", "games": 3, "tie_breaks": ("pegged",)}],
    "open_play": [{"format": "open_play", "games": 2, "minimum_games": 1}],
    "partnership": [{"format": "rotation", "games": 2}],
    "three_handed": [{"format": "rotation", "games": 2}],
}
STEPS = 10


class Mishaps:
    """Each of its other public methods is one thing that may happen."""

    def __init__(self, night, random):
        self.night, self.random = night, random
        self.by = {"event": night.event, "actor": night.director}

    def happen(self, count):
        everything = [name for name in vars(Mishaps) if name[0] != "_" and name != "happen"]
        for name in self.random.choices([*everything, *["results"] * 6], k=count):
            with suppress(Conflict, Invalid, IndexError):
                getattr(self, name)()

    def _any(self, rows):
        return self.random.choice(list(rows))

    def _ready(self):
        self._find_a_game()
        return self._any(self.night.stage.fixtures.ready())

    def _find_a_game(self):
        if not self.night.stage.played_as.draws_opponents:
            here = self.night.event.entry_players.filter(entry__withdrawn_at=None)
            self.night.add_game(*self.random.sample([each.player.name for each in here], 2))

    def _scores(self, fixture):
        sides = fixture.match.rules.variant.sides
        return self.random.sample([121, *self.random.sample(range(50, 121), sides - 1)], sides)

    def _newcomer(self):
        return f"Newcomer {self.random.randrange(10**6)}"

    def results(self):
        self._find_a_game()
        if not self.night.stage.fixtures.ready().exists():
            self.night.draw()
        for fixture in self.night.stage.fixtures.ready()[:3]:
            self.night.rule(fixture, self._scores(fixture), number=fixture.match.next_number)

    def correction(self):
        fixture = self._any(self.night.stage.fixtures.filter(match__outcome="played"))
        self.night.rule(fixture, self._scores(fixture), reason="Checked", void_later=True)

    def dispute(self):
        fixture = self._ready()
        for name in self.night.names_at(fixture):
            self.night.report(fixture, name, self._scores(fixture), fixture.match.next_number)

    def pegboard(self):
        fixture = self._ready()
        board = Pegboard(self.night, fixture, fixture.match.next_number)
        board.peg(0, 2)
        board.count_twelve(1, 8)

    def verdict(self):
        fixture = self._ready()
        pegs = [10] * fixture.match.rules.variant.sides
        dispute = Dispute(0, Showing.read("hand", "5H 5D 5C JS 5S"), 28, pegs)
        number = fixture.match.next_number
        judge_count(fixture=fixture, number=number, actor=self.night.director, dispute=dispute)

    def ruling(self):
        rule_on_cards(fixture=self._ready(), number=1, actor=self.night.director, spreads=[16, -17])

    def forfeit(self):
        outcomes.forfeit(fixture=self._ready(), actor=self.night.director, side=0)

    def latecomer(self):
        with transaction.atomic():
            self.night.arrive(self._newcomer())

    def leaver(self):
        self.night.leave(self._any(self.night.event.entry_players.all()).player.name)

    def substitute(self):
        place = self._any(self.night.event.entry_players.all())
        who = {"leaving": place.player_id, "name": self._newcomer()}
        substitute_by_name(entry=place.entry, actor=self.night.director, **who)

    def new_draw(self):
        drawing.draw(redo=True, **self.by)

    def tie(self):
        level = [row.card.entry for row in self.night.rows().values() if row.rank == 1]
        settle_tie(
            stage=self.night.stage, actor=self.night.director, entry_ids=level, method="lots"
        )

    def payment(self):
        player = self._any(self.night.event.entry_players.all()).player_id
        door.set_paid(player_id=player, has_paid=self.random.random() < 0.8, **self.by)

    def sign_up(self):
        add_to_the_list(details=Details(self._newcomer(), email="a@example.org"), **self.by)


def set_up(club, kind, random):
    rules = replace(ACC, variant=VARIANTS.get(kind, ACC.variant))
    night = Night.undrawn(club, 0, rules=rules)
    night.change(stages=tuple(StagePlan(rules=rules, **stage) for stage in KINDS[kind]))
    by = {"event": night.event, "actor": night.director}
    if kind == "partnership":
        check_in_pairs(here=[], walk_ins=names(10), **by)
    else:
        check_in(walk_ins=names(random.randint(6, 9)), **by)
    keeping.set_fees(entry_fee=500, **by)
    pot = pots.add_pot(name="Skunk bank", opening_balance=1200, **by)
    pots.set_stake(pot_id=pot.id, from_each_entry=100, for_each_skunk=50, **by)
    night.draw()
    return night


def play_to_the_end(night):
    for _ in range(8):
        night.play_out()
        with suppress(Conflict):
            night.draw()
    with suppress(Conflict):
        night.finish()


@pytest.fixture
def random(monkeypatch, request):
    monkeypatch.setattr(lots, "SystemRandom", lambda: Random(1))
    return Random(request.node.name)


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("kind", KINDS)
def test_as_a_file_played_on_at_each_end_in_turn(club, kind, seed, random):
    here, other = set_up(club, kind, random), found_club("Other Club", "other")
    Mishaps(here, random).happen(STEPS)
    there = bring_in(other, file_of(here))
    assert all_about(there) == all_about(here)

    Mishaps(there, random).happen(STEPS)
    assert bring_in(club, file_of(there)) == here
    assert all_about(here) == all_about(there)

    play_to_the_end(here)
    assert bring_in(other, file_of(here)) == there
    assert all_about(there) == all_about(here)
    assert other.players.count() == club.players.count()


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.parametrize("kind", KINDS)
def test_as_one_change_after_another(club, kind, random):
    here, other = set_up(club, kind, random), found_club("Other Club", "other")
    code = issue_code(club=other, actor=Night(0, other).director, name="Hall")
    laptop, earlier = site_end.Laptop(find_code(code), "laptop"), None
    for step in range(STEPS + 1):
        if step < STEPS:
            Mishaps(here, random).happen(2)
        else:
            play_to_the_end(here)
        whole = pack(event=here.event, actor=here.director)
        parcel = whole.since(earlier) if earlier else whole
        parcel = replace(parcel, note={"after": str(step - 1), "revision": str(step)})
        there = Night(site_end.accept(laptop, Parcel.from_bytes(parcel.to_bytes())).id, other)
        assert all_about(there) == all_about(here), step
        earlier = whole


def test_every_format_is_tried():
    tried = {stage["format"] for stages in KINDS.values() for stage in stages}
    assert tried == set(formats_on_offer())


def test_an_imported_night_travels_too(club):
    night = imported_night(club, "2026-01-06", Al="12/6 +9", Bea="6/3 -9")
    assert all_about(bring_in(found_club("Other", "other"), file_of(night))) == all_about(night)


def test_every_model_travels_or_is_declared_to_stay():
    ours = [app for app in apps.get_app_configs() if app.name.startswith(("games", "tournaments"))]
    models = [model._meta.label for app in ours for model in app.get_models()]
    declared = [*(table.model._meta.label for table in TABLES), *" ".join(STAYS.values()).split()]
    assert sorted(declared) == sorted(models)


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_and_so_does_every_column(table):
    assert sorted([*table.columns, *table.stays.split()]) == sorted(table.fields.keys() - {"id"})
