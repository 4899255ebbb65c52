"""What is downloaded opens properly, and imports back as the same data."""

from codecs import BOM_UTF8
from io import BytesIO

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from scoring.rules import Rules
from scoring.variants import VARIANTS
from tests.commands import run
from tests.importing import import_results, import_roster
from tests.nights import Night, director_of, found_club
from tournaments.clubs.names import player_labels
from tournaments.events.entries.entering import draw_partners
from tournaments.prizes.keeping import set_fees
from tournaments.results.outcomes import forfeit
from tournaments.results.paper_cards import rule_on_cards
from tournaments.sheets.layout import Choices
from tournaments.sheets.requests import Request

AWKWARD = ["=SUM(A1:A9)", "+Plus", "'@Quoted", "Zoë O'Neil", 'Al "Ace" Lee; Jr', "Twin", "Twin"]
both_formats = pytest.mark.parametrize("ending", ["csv", "xlsx"])


@pytest.fixture
def elsewhere(db):
    return found_club("Other Club", "other")


def details_in(club):
    labels = player_labels(club.id)
    columns = ("id", "member_number", "email", "phone", "keeps_seat", "retired")
    return {labels[player]: rest for player, *rest in club.players.values_list(*columns)}


@both_formats
def test_the_roster(desk, club, elsewhere, ending):
    for name in AWKWARD:
        club.players.create(name=name)
    club.players.create(name="Bea", member_number="007", phone="+1 555 0100", retired=True)
    club.players.create(name="Bea", member_number="1E5", email="b@example.org", keeps_seat=True)
    file = desk.get(reverse("roster-file", args=[club.id, ending])).content

    for target in (elsewhere, elsewhere, club):
        import_roster(club=target, actor=director_of(target), source=file, choices=Choices())

    assert details_in(elsewhere) == details_in(club)
    assert club.players.count() == len(AWKWARD) + 2


def test_a_formula_stays_text_and_excel_is_told_the_encoding(desk, club):
    club.players.create(name="=1+1", member_number="007")

    csv, xlsx = (desk.get(reverse("roster-file", args=[club.id, each])) for each in ("csv", "xlsx"))

    assert csv.content.startswith(BOM_UTF8 + b"name,member_number")
    assert run("export_players").splitlines()[1] == "'=1+1,007,,,no,no,no,no,,0"
    name, number, *_ = load_workbook(BytesIO(xlsx.content)).active[2]
    assert [(cell.value, cell.data_type) for cell in (name, number)] == [
        ("=1+1", "s"),
        ("007", "s"),
    ]


def eventful_night(club):
    """With an extra game, both kinds of forfeit and a one-sided ruling."""
    night = Night.drawn(club, 7, 3)
    for player, name in zip(club.players.all(), AWKWARD, strict=True):
        club.players.filter(pk=player.pk).update(name=name)
    forfeit(fixture=night.fixture(1, 1), actor=night.director, side=0)
    forfeit(fixture=night.fixture(1, 2), actor=night.director, side=None)
    rule_on_cards(fixture=night.fixture(1, 3), number=1, actor=night.director, spreads=[-5, -7])
    return night


def pairs_night(club):
    night = Night.undrawn(club, 0, 1, rules=Rules.of(VARIANTS["partnership"]))
    players = [club.players.create(name=f"P{n}", member_number=f"0{n}" * (n % 3)) for n in range(8)]
    draw_partners(event=night.event, actor=night.director, player_ids=[each.id for each in players])
    night.draw()
    return night


NIGHTS = {
    "eventful": eventful_night,
    "byes": lambda club: Night.drawn(club, 5, 3, award_byes=True),
    "three-handed": lambda club: Night.drawn(club, 8, 2, rules=Rules.of(VARIANTS["three_handed"])),
    "lowball": lambda club: Night.drawn(club, 4, 2, rules=Rules.of(VARIANTS["lowball"])),
    "pairs": pairs_night,
}


def cards_of(night):
    return {frozenset(name.split(" & ")): card for name, card in night.cards().items()}


@both_formats
@pytest.mark.parametrize("name", NIGHTS)
def test_games_standings_and_the_report(desk, club, elsewhere, name, ending):
    night = NIGHTS[name](club)
    night.play_out()

    for kind in ("games", "standings", "report"):
        file = desk.get(night.url("event-file", kind, ending)).content
        request = Request(file, night.stage.rules, "Again", force=name == "three-handed")
        (event,), _ = import_results(club=elsewhere, actor=director_of(elsewhere), request=request)

        assert cards_of(Night(event.id, elsewhere)) == cards_of(night), kind
        assert event.date == night.event.date
    assert elsewhere.players.count() == club.players.count()


def test_prizes_are_numbers_in_the_workbook(desk, night):
    night.play_out()
    set_fees(event=night.event, actor=night.director, entry_fee=250, unit=50)

    file = desk.get(night.url("event-file", "prizes", "xlsx")).content

    first, second, *_ = night.cards()
    assert list(load_workbook(BytesIO(file)).active.values) == [
        ("pool", "place", "name", "member_number", "prize", "in_words"),
        ("Main pool", 1, first, None, 10, None),
        ("Main pool", 2, second, None, 5, None),
    ]
