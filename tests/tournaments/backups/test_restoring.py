import sqlite3
from contextlib import closing

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.db import connection
from django.urls import reverse

from games.refusals import Conflict
from tests.commands import run
from tests.nights import Night, api_as_director, found_club, game_now, signed_in_as
from tests.pages import text_of
from tests.pegboards import Pegboard
from tests.stored import everything_stored
from tournaments.background.tasks import send_due_jobs
from tournaments.backups import storage
from tournaments.clubs.models import History
from tournaments.prizes.keeping import set_fees, set_rating
from tournaments.ranking.rating import MAIN

RENEWED_BY_A_RESTORE = ("seating", "version", "board_version")


@pytest.fixture
def club(transactional_db):
    return found_club("Café “Ünï” \\ O'Neil")


@pytest.fixture
def file(night, tmp_path):
    night.rule(night.fixture(), [121, 88])
    Pegboard(night, night.fixture(1, 2)).count_twelve(0, 8)
    Night.seeded(night.club, 5, plate=True).play_out()
    set_fees(event=night.event, actor=night.director, entry_fee=500)
    set_rating(event=night.event, actor=night.director, schedule=MAIN)
    api_as_director(night.club).post(
        "/api/v1/players/", {"name": "Zoë"}, format="json", headers={"Idempotency-Key": "once"}
    )
    run("backup", tmp_path / "club.sqlite3")
    return tmp_path / "club.sqlite3"


def alter(file, script):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)


def read(file, query):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchall()


def test_a_backup_is_one_private_sqlite_file_with_its_migrations_and_nobody_signed_in(desk, file):
    assert list(file.parent.iterdir()) == [file]
    assert file.stat().st_mode & 0o077 == 0
    assert ("clubs", "0001_initial") in read(file, "SELECT app, name FROM django_migrations")
    assert desk.session.session_key.encode() not in file.read_bytes()


def test_a_restore_brings_back_every_row_as_it_was(night, file):
    before = everything_stored(without=RENEWED_BY_A_RESTORE)
    night.play_out()
    found_club("Later Club", "later")

    run("restore", file)

    assert History.objects.first().what == ["Restored the site from a backup"]
    History.objects.first().delete()
    assert everything_stored(without=RENEWED_BY_A_RESTORE) == before
    assert [user.username for user in User.objects.all()] == ["director"]


def test_what_a_restore_replaced_can_itself_be_restored(night, file):
    night.play_out()
    finished = night.cards()

    run("restore", file)
    assert night.cards() != finished
    (kept,) = storage.backups()
    run("restore", kept.file)

    assert night.cards() == finished


def test_after_a_restore_no_id_is_used_again_and_a_queued_score_is_stale(night, file):
    undone = night.club.players.create(name="Undone")
    table = night.fixture(1, 3)
    version = game_now(table).version

    run("restore", file)

    assert night.club.players.create(name="New").id > undone.id
    with pytest.raises(Conflict, match="not saved"):
        night.report(table, night.names_at(table)[0], [121, 99], version=version)


def test_a_backup_from_before_an_upgrade_is_migrated_as_a_copy(night, file):
    alter(
        file,
        "DROP TABLE background_job; DELETE FROM django_migrations WHERE app = 'background';"
        "DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions';",
    )
    as_it_was, cards = file.read_bytes(), night.cards()
    night.play_out()

    run("restore", file)

    assert (night.cards(), file.read_bytes()) == (cards, as_it_was)


def cut_short(file):
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])


def another_programs(file):
    file.unlink()
    alter(file, "CREATE TABLE recipes (name)")


NEWER = "INSERT INTO django_migrations VALUES (999, 'events', '9999_later', '2030-01-01')"
SPOILERS = {
    "empty": (lambda file: file.write_bytes(b""), "not a Skunkline backup"),
    "text": (lambda file: file.write_text("name,points\n" * 9), "not a Skunkline backup"),
    "foreign": (another_programs, "not a Skunkline backup"),
    "cut short": (cut_short, "damaged"),
    "newer": (lambda file: alter(file, NEWER), "newer version"),
    "orphans": (lambda file: alter(file, "DELETE FROM clubs_player"), "damaged"),
    "no table": (lambda file: alter(file, "DROP TABLE games_move"), "damaged"),
    "missing": (lambda file: file.unlink(), "cannot be read"),
}


def test_a_file_that_is_not_a_sound_backup_is_refused_and_changes_nothing(file):
    before, sound = everything_stored(), file.read_bytes()

    for spoil, message in SPOILERS.values():
        file.write_bytes(sound)
        spoil(file)
        with pytest.raises(CommandError, match=message):
            run("restore", file)

    assert everything_stored() == before
    assert storage.backups() == []


def test_a_restore_that_fails_half_way_leaves_everything_as_it_was(night, file):
    alter(file, "UPDATE games_move SET seq = 'twelve'")
    night.play_out()
    before = everything_stored()

    with pytest.raises(CommandError, match="nothing was changed"):
        run("restore", file)

    assert everything_stored() == before


def test_a_backup_refuses_a_missing_folder_and_the_sites_own_database(club, tmp_path):
    with pytest.raises(CommandError, match="could not be written"):
        run("backup", tmp_path / "no such folder" / "club.sqlite3")
    if connection.vendor == "sqlite":
        with pytest.raises(CommandError, match="own database"):
            run("backup", connection.settings_dict["NAME"])


def test_the_owner_backs_up_downloads_and_restores_on_the_page(night, tmp_path):
    User.objects.update(is_superuser=True)
    owner = signed_in_as("director")

    assert "Backing up…" in text_of(owner.post(reverse("back-up"), follow=True))
    send_due_jobs()
    (backup,) = storage.backups()
    download = owner.get(reverse("download-backup", args=[backup.name]))
    (tmp_path / "kept").write_bytes(download.getvalue())
    night.play_out()
    with (tmp_path / "kept").open("rb") as upload:
        page = owner.post(reverse("restore"), {"file": upload}, follow=True)

    assert download["Content-Disposition"] == f'attachment; filename="{backup.name}.sqlite3"'
    assert "Restored." in text_of(page)
    assert "Replaced by a restore" in text_of(page)
    assert not night.stage.has_results
