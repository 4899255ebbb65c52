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
import sysconfig
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UNSUPPORTED_PYTHONS = {"win-arm64": "ARM", "win32": "32-bit"}
"""The web server and the pairing library have no build for these."""
OFFLINE = "Retrying (Retry("
"""What pip says when it gets no answer."""


def main(arguments: list[str]) -> int:
    check_this_python()
    if arguments[:1] == ["test"]:
        prepare("requirements.txt", "requirements-dev.txt")
        return run([str(PYTHON), "-m", "pytest", *arguments[1:]], folder=ROOT)
    prepare("requirements.txt")
    # Python finds the code beside manage.py. It skips a .pth file that iCloud has marked hidden.
    return run([str(PYTHON), str(ROOT / "manage.py"), *(arguments or ["serve", "--open"])])


def check_this_python() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Skunkline needs Python 3.11 or newer: https://www.python.org/downloads/")
    kind = UNSUPPORTED_PYTHONS.get(sysconfig.get_platform())
    if kind:
        sys.exit(
            f"This is the {kind} build of Python, which parts of Skunkline are not made for. "
            "Use Skunkline's Windows zip, or Python's \"Windows installer (64-bit)\". "
            "Windows 11 runs both on ARM computers too."
        )


def prepare(*requirement_files: str) -> None:
    """Install whatever is missing or has changed. When nothing has, no network is used."""
    place = f"{ROOT} {sys.version_info[:2]} {sysconfig.get_platform()}"
    if not PYTHON.exists():
        stamp("environment").unlink(missing_ok=True)
    # Emptying the environment would pull it from under a Python that runs inside it.
    fresh = [] if Path(sys.prefix).resolve() == ENVIRONMENT else ["--clear"]
    step("environment", place, [sys.executable, "-m", "venv", *fresh, str(ENVIRONMENT)])
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for name in requirement_files:
        file = ROOT / "deploy" / name
        step(name, file.read_text(encoding="utf-8"), [*install, "--requirement", str(file)])
    # This gives the environment a skunkline command, by a .pth file. On Windows, Python 3.11
    # misreads one whose folder has an accent in its name, and may then not start at all.
    if sys.platform != "win32":
        project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
        step("skunkline", project, [*install, "--no-deps", "--editable", str(ROOT)])


def step(name: str, inputs: str, command: list[str]) -> None:
    if is_done(name, inputs):
        return
    print(f"Setting up ({name}). This happens once, and needs the internet.", file=sys.stderr)
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode != 0:
        said = done.stdout + done.stderr
        sys.exit(f"{said}\nSkunkline could not finish setting up. {what_to_do(said)}")
    stamp(name).write_text(fingerprint(inputs), encoding="ascii")


def what_to_do(said: str) -> str:
    if OFFLINE in said:
        return "Check that this computer is online, then start it again."
    return (
        "The lines above say why. If they name a package, it may have no build for this Python "
        f"({sysconfig.get_python_version()} on {sysconfig.get_platform()}): try Python 3.13."
    )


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
