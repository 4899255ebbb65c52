#!/usr/bin/env python3
"""Start Skunkline with nothing installed but Python.

    python3 deploy/start.py          serve the site and open it in a browser
    python3 deploy/start.py test     run the tests; further arguments go to pytest
    python3 deploy/start.py ARGS     run `skunkline ARGS`

This file uses only the standard library, and only syntax that an old Python can read, so that
it can say when the Python is too old.
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Skunkline needs Python 3.11 or newer: https://www.python.org/downloads/")
    if arguments[:1] == ["test"]:
        prepare("requirements.txt", "requirements-dev.txt")
        return run([str(PYTHON), "-m", "pytest", *arguments[1:]], folder=ROOT)
    prepare("requirements.txt")
    # -P keeps a folder called "games" or "deploy" in the current one from being imported.
    return run([str(PYTHON), "-P", "-m", "deploy", *(arguments or ["serve", "--open"])])


def prepare(*requirement_files: str) -> None:
    """Install whatever is missing or has changed. When nothing has, no network is used."""
    place = f"{ROOT} {sys.version_info[:2]}"
    if not PYTHON.exists():
        stamp("environment").unlink(missing_ok=True)
    # Emptying the environment would pull it from under a Python that runs inside it.
    fresh = [] if Path(sys.prefix).resolve() == ENVIRONMENT else ["--clear"]
    step("environment", place, [sys.executable, "-m", "venv", *fresh, str(ENVIRONMENT)])
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for name in requirement_files:
        file = ROOT / "deploy" / name
        step(name, file.read_text(encoding="utf-8"), [*install, "--requirement", str(file)])
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    step("skunkline", project, [*install, "--no-deps", "--editable", str(ROOT)])


def step(name: str, inputs: str, command: list[str]) -> None:
    if is_done(name, inputs):
        return
    print(f"Setting up ({name}). This happens once, and needs the internet.", file=sys.stderr)
    if subprocess.run(command, stdout=sys.stderr, check=False).returncode != 0:
        sys.exit(
            "Skunkline could not finish setting up; the lines above say why. "
            "Check that this computer is online, then start it again."
        )
    stamp(name).write_text(fingerprint(inputs), encoding="ascii")


def is_done(name: str, inputs: str) -> bool:
    return stamp(name).exists() and stamp(name).read_text(encoding="ascii") == fingerprint(inputs)


def stamp(name: str) -> Path:
    return ENVIRONMENT / f"{name}.done"


def fingerprint(inputs: str) -> str:
    return hashlib.sha256(inputs.encode(errors="replace")).hexdigest()


def run(command: list[str], folder: Path | None = None) -> int:
    if os.name != "nt":
        # Become the command, so that stopping this process stops the server too.
        os.chdir(folder or Path.cwd())
        os.execv(command[0], command)
    try:
        return subprocess.run(command, cwd=folder, check=False).returncode
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
