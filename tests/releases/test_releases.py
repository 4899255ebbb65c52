"""What each release stored opens whole in this one. Never change the files beside this."""

import json
import lzma
from pathlib import Path

import pytest
from django.apps import apps
from django.test import Client
from django.urls import reverse

from games.models import Side
from tests.commands import run
from tests.nights import Night, api_as_director
from tests.pages import text_of
from tournaments.clubs.models import Club, History
from tournaments.events.models import Stage

FOLDER = Path(__file__).parent
RELEASES = {"0.1": Stage.Edition.FIRST, "0.2": Stage.Edition.SECOND}
"""Each, and the rules of competition that its events keep."""


def as_far_as(reply, kept):
    """A reply, less any fields that have been added since. A restore renews each version."""
    if isinstance(reply, dict) and isinstance(kept, dict):
        same = {name: as_far_as(reply[name], kept[name]) for name in kept if name in reply}
        return same | {name: kept[name] for name in same if name == "version"}
    if isinstance(reply, list) and isinstance(kept, list) and len(reply) == len(kept):
        return list(map(as_far_as, reply, kept))
    return reply


@pytest.mark.parametrize("release", RELEASES)
def test_its_backup_restores_reads_the_same_and_can_be_played_on(
    transactional_db, tmp_path, release
):
    kept = json.loads((FOLDER / f"{release}.json").read_text())
    file = tmp_path / "backup.sqlite3"
    file.write_bytes(lzma.decompress((FOLDER / f"{release}.sqlite3.xz").read_bytes()))

    run("restore", file)

    History.objects.first().delete()  # The note that it was restored.
    assert {label: apps.get_model(label).objects.count() for label in kept["rows"]} == kept["rows"]
    assert not Stage.objects.exclude(drawn_at=None).exclude(edition=RELEASES[release]).exists()
    club = Club.objects.get()
    api = api_as_director(club)
    for path, reply in kept["replies"].items():
        assert as_far_as(api.get(f"/api/v1/{path}").json(), reply) == reply, path

    invitation = reverse("friendly-invitation", args=[Side.objects.exclude(key="").get().key])
    assert "Tap a card to play it" in text_of(Client().get(invitation, follow=True))
    tonight = Night(club.events.unfinished().get(name="Sample club night").id, club)
    tonight.play_out()
    tonight.finish()
    assert tonight.event.finishes.count() == 13
