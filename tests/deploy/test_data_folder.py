"""Where a Windows laptop keeps its data. tests/windows tries the same under Wine."""

import os
from pathlib import Path

import pytest

from deploy.data_folder import folder_on_windows

STORE = "Packages/PythonSoftwareFoundation.Python.3.{}_qbz5n2kfra8p0/LocalCache/Local/Skunkline"


@pytest.fixture
def app_data(tmp_path):
    return tmp_path / "AppData" / "Local"


def keep_a_club(folder, name, written_at=1_700_000_000):
    (folder / "backups").mkdir(parents=True)
    (folder / "skunkline.sqlite3").write_text(name)
    os.utime(folder / "skunkline.sqlite3", (written_at, written_at))


def test_a_new_club_is_kept_outside_app_data(tmp_path, app_data):
    assert folder_on_windows(tmp_path, app_data) == tmp_path / "Skunkline data"


@pytest.mark.parametrize("earlier", ["Skunkline", STORE.format(12)])
def test_a_club_in_app_data_is_moved_with_its_backups(tmp_path, app_data, earlier):
    keep_a_club(app_data / earlier, "ours")

    folder = folder_on_windows(tmp_path, app_data)

    assert folder == tmp_path / "Skunkline data"
    assert (folder / "skunkline.sqlite3").read_text() == "ours"
    assert (folder / "backups").is_dir()


def test_of_several_the_one_last_used_is_taken_and_the_rest_are_left(tmp_path, app_data):
    keep_a_club(app_data / STORE.format(11), "in use", written_at=1_800_000_000)
    keep_a_club(app_data / STORE.format(13), "a trial")

    for _ in range(2):
        folder = folder_on_windows(tmp_path, app_data)
        assert (folder / "skunkline.sqlite3").read_text() == "in use"

    assert (app_data / STORE.format(13) / "skunkline.sqlite3").read_text() == "a trial"


def test_a_folder_that_cannot_be_moved_is_used_where_it_is(tmp_path, app_data, monkeypatch):
    def in_use(*paths):
        raise PermissionError

    keep_a_club(app_data / "Skunkline", "ours")
    monkeypatch.setattr(Path, "rename", in_use)

    assert folder_on_windows(tmp_path, app_data) == app_data / "Skunkline"
