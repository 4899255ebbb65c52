"""The folder that holds a site's own files: its SQLite database and its secret key."""

import os
import secrets
import sys
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

IN_THE_STORE = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/Skunkline"


def data_folder() -> Path:
    chosen = os.environ.get("SKUNKLINE_HOME")
    folder = Path(chosen).expanduser() if chosen else _usual_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} cannot be used: {error.strerror}. "
            "Set SKUNKLINE_HOME to a folder that you can write to."
        ) from error
    return folder.resolve()


def stored_secret_key(folder: Path) -> str:
    """Made at the first start and kept, so that directors stay signed in across restarts."""
    file = folder / "secret_key"
    with FileLock(folder / "secret_key.lock"):
        if not file.exists() or not file.stat().st_size:
            file.touch(mode=0o600)
            file.write_text(secrets.token_urlsafe(50), encoding="ascii")
        return file.read_text(encoding="ascii")


def folder_on_windows(profile: Path, app_data: Path) -> Path:
    """What the Microsoft Store's Python writes to AppData is deleted along with that Python.

    Documents will not do either, since OneDrive may copy a database while it is being written.
    Data that was left in AppData is moved, if nothing is using it.
    """
    lasting = profile / "Skunkline data"
    earlier = [*app_data.glob(IN_THE_STORE), app_data / "Skunkline"]
    used = [folder for folder in earlier if _kept_in(folder)]
    if lasting.exists() or not used:
        return lasting
    latest = max(used, key=_last_written)
    try:
        return latest.rename(lasting)
    except OSError:
        return lasting if lasting.exists() else latest


def _usual_folder() -> Path:
    usual = user_data_path("Skunkline", appauthor=False)
    return folder_on_windows(Path.home(), usual.parent) if sys.platform == "win32" else usual


def _kept_in(folder: Path) -> list[Path]:
    return [*folder.glob("skunkline.sqlite3*"), *folder.glob("secret_key")]


def _last_written(folder: Path) -> float:
    return max(file.stat().st_mtime for file in _kept_in(folder))
