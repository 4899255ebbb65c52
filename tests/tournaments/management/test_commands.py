import json

import pytest
from django.core.management import CommandError
from rest_framework.test import APIClient

from tests.commands import run
from tests.nights import found_club
from tournaments.clubs import founding
from tournaments.clubs.models import Club
from tournaments.events.models import Event
from tournaments.seasons.tables import table_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def sheet(tmp_path):
    file = tmp_path / "cards.csv"
    file.write_text("Name,Points,Wins,Spread\n=SUM(A1),21,6,53\nAl,12,6,-53\n")
    return file


def test_a_token_makes_the_club_and_a_director_who_cannot_yet_sign_in():
    api = APIClient(headers={"Authorization": f"Token {run('token', 'pat')}"})
    assert api.post("/api/v1/players/", {"name": "Al"}, format="json").status_code == 201
    assert not Club.objects.get().memberships.get().user.has_usable_password()
    assert founding.setup_key() is not None


def test_the_club_must_be_named_only_when_there_are_several(sheet):
    founding.found_club(name="Sample", is_sample=True)
    found_club("North")
    run("token", "pat")
    run("token", "pat", "--club", "South")
    with pytest.raises(CommandError, match="This site has North, South and Sample"):
        run("token", "pat")
    with pytest.raises(CommandError, match="Name one club"):
        run("import_results", sheet, "--event", "Open", "--club", "Suoth")


def test_a_refused_import_leaves_an_empty_site_empty(sheet):
    with pytest.raises(CommandError, match=r"(?s)21/6 \+53, is impossible.*--force"):
        run("import_results", sheet, "--event", "Open", "--scheme", "acc")
    assert not Club.objects.exists()


def test_standings_in_each_format(client, sheet):
    slug = run("import_results", sheet, "--event", "Open", "--scheme", "acc", "--force")
    assert run("standings", slug).splitlines()[2].split() == ["2", "Al", "12", "6", "−53"]
    assert (
        run("standings", slug, "--format", "csv")
        .splitlines()[1]
        .startswith("1,'=SUM(A1),21,6,53,,,,,,20")
    )
    reply = client.get(f"/api/v1/events/{slug}/standings/").json()
    assert json.loads(run("standings", slug, "--format", "json")) == reply


def test_an_unknown_slug_is_refused():
    with pytest.raises(CommandError, match="no event with the slug “nope”"):
        run("standings", "nope")


def test_standings_can_be_of_a_named_stage(night):
    assert run("standings", night.event.slug, "--stage", 1) == run("standings", night.event.slug)
    with pytest.raises(CommandError, match="has no stage 2"):
        run("standings", night.event.slug, "--stage", 2)


def test_demo_adds_one_sample_club_with_a_night_in_progress():
    slug = run("demo")
    assert run("demo") == slug
    stage = Event.objects.get(slug=slug, club__is_sample=True).current_stage
    assert stage.has_games
    assert stage.fixtures.outstanding().exists()
    table = table_of(stage.event.club.seasons.get())
    assert (len(table.nights), len(table.rows)) == (14, 14)
    assert table.rows[0].tally.points > table.rows[-1].tally.points


def test_count_itemises_a_hand_and_judges_a_claim():
    lines = run("count", "7C 8D 8H KS", "--starter", "2C", "--claimed", 4, "--call", 2).splitlines()
    assert lines[0].split() == ["7C", "8D", "fifteen", "two"]
    assert lines[-2:] == ["Total: 6", "4 is 2 short. The counter pegs 4, and the opponent 2."]
    assert json.loads(run("count", "4C", "6D", "5H", "--play", "--json"))["total"] == 5
    with pytest.raises(CommandError, match="needs suits"):
        run("count", "555J", "--starter", "5S")
