"""The folder that holds a site's own files: its SQLite database and its secret key."""

import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("SKUNKLINE_HOME")
    folder = Path(chosen).expanduser() if chosen else user_data_path("Skunkline", appauthor=False)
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
