"""Keeps what this version stores, so that every later one must prove that it can open it.

Run it once for each release, and never again for the same name: python -m tests.releases.keep NAME
"""

import json
import lzma
import os
import sys
import tempfile
from pathlib import Path

import django

FOLDER = Path(__file__).parent


def add_what_the_sample_lacks(club):
    """Playoffs, a pegboard, money, a dealt game and sign-ups."""
    from django.contrib.auth.models import User

    from tests.dealt import DealtGame
    from tests.nights import Night
    from tests.open_days import OpenDay
    from tests.pegboards import Pegboard
    from tournaments.prizes.keeping import set_fees
    from tournaments.prizes.pots import add_pot

    club.memberships.create(user=User.objects.create_user("sample-director"))
    cup = Night.seeded(club, 5, plate=True, first_to=2)
    Pegboard(cup, cup.stage.fixtures.ready().first()).count_twelve(0, 8)
    cup.play_out()
    set_fees(event=cup.event, actor=cup.director, entry_fee=500)
    add_pot(event=cup.event, actor=cup.director, name="Skunk bank", opening_balance=1200)
    cup.finish()
    DealtGame(computers=[None, "strong"]).play_until("play")
    # So far ahead that what it says of its sign-ups does not change as the years pass.
    OpenDay.of(club, days_ahead=100 * 365).sign_up("Sample Newcomer")


def main(name):
    from django.apps import apps

    from tests.commands import run
    from tests.nights import api_as_director
    from tournaments.clubs.models import Club
    from tournaments.events.models import Event

    run("demo")
    club = Club.objects.get()
    add_what_the_sample_lacks(club)
    paths = ["players/", "events/", "seasons/sample-season/standings/", "players/1/record/"]
    paths += [f"events/{event.slug}/standings/" for event in Event.objects.all()]
    paths += [f"events/cup/{end}/" for end in ("matches", "counts", "prizes", "history")]
    of_the_league = ("", "teams/", "fixtures/", "table/", "averages/", "cups/", "history/")
    paths += [f"leagues/sample-pub-league/{end}" for end in of_the_league]
    api = api_as_director(club)
    expected = {"replies": {path: api.get(f"/api/v1/{path}").json() for path in paths}}
    labels = ("clubs", "events", "games", "prizes", "seasons", "signups", "hall", "leagues")
    models = [model for label in labels for model in apps.get_app_config(label).get_models()]
    expected["rows"] = {model._meta.label: model.objects.count() for model in models}
    with tempfile.TemporaryDirectory() as folder:
        run("backup", Path(folder, "backup"))
        backup = Path(folder, "backup").read_bytes()
    (FOLDER / f"{name}.sqlite3.xz").write_bytes(lzma.compress(backup))
    (FOLDER / f"{name}.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("DATABASE_URL", None)
    django.setup()
    main(sys.argv[1])
