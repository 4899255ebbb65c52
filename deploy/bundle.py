#!/usr/bin/env python3
"""Build a zip that runs Skunkline with nothing installed.

    python3 deploy/bundle.py windows Skunkline.zip

It needs the internet and micromamba, and can be run on any system. The Python in the zip is
conda-forge's, and the libraries are those pinned in requirements.txt.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

ROOT = Path(__file__).resolve().parent.parent
PYTHON_VERSION = "3.13"
INSTALLER = "uv==0.13.15"
"""Unlike pip, it can choose requirements for a system other than its own."""
PACKAGES = ("games", "scoring", "tournaments", "templates")
UNUSED_IN_PYTHON = shutil.ignore_patterns(
    *("Library", "Scripts", "Tools", "bin", "conda-meta", "etc", "include", "libs", "share"),
    *("ensurepip", "idlelib", "site-packages", "test", "tkinter", "turtledemo", "venv"),
    *("__pycache__", "*.pdb", "_test*.pyd", "_tkinter.pyd"),
)
UNUSED_IN_LIBRARIES = shutil.ignore_patterns("__pycache__", "*.po", "*.mo", "*.pyi", "*.map")
"""The site is in English, and Windows takes a long time to unzip thousands of translations."""
UNUSED_DLLS = ("tcl", "tk")


def main() -> None:
    parser = argparse.ArgumentParser(description="Build a zip that needs nothing installed.")
    parser.add_argument("system", choices=["windows"])
    parser.add_argument("file", type=Path, help="the zip to write")
    file = parser.parse_args().file
    if file.is_dir() or not file.parent.is_dir():
        sys.exit(f"{file} cannot be written. Name a zip file in a folder that exists.")
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba first. It fetches the Python for Windows.")
    with tempfile.TemporaryDirectory() as scratch:
        build(file, Path(scratch))
    print(file)


def build(file: Path, scratch: Path) -> None:
    bundle = scratch / "bundle"
    add_launchers(bundle)
    add_program(bundle / "program")
    add_python(bundle / "python", scratch)
    add_libraries(bundle / "python" / "Lib" / "site-packages", scratch)
    write_zip(bundle, scratch / "bundle.zip")
    shutil.move(scratch / "bundle.zip", file)


def add_launchers(bundle: Path) -> None:
    shutil.copytree(ROOT / "deploy" / "windows", bundle)
    for file in filter(Path.is_file, bundle.rglob("*")):
        file.write_text(file.read_text(encoding="ascii"), encoding="ascii", newline="\r\n")


def add_program(folder: Path) -> None:
    for name in PACKAGES:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "manage.py", folder)
    # Only its code: whoever hosts a site keeps their passwords in this folder too.
    (folder / "deploy").mkdir()
    for module in (ROOT / "deploy").glob("*.py"):
        shutil.copy(module, folder / "deploy")


def add_python(folder: Path, scratch: Path) -> None:
    fetched, cache = scratch / "python", scratch / "conda"
    places = ["--prefix", str(fetched), "--root-prefix", str(cache)]
    source = ["--platform", "win-64", "--channel", "conda-forge", "--override-channels"]
    fetch("micromamba", "create", "--yes", "--quiet", *places, *source, f"python={PYTHON_VERSION}")
    shutil.copytree(fetched, folder, ignore=UNUSED_IN_PYTHON)
    # Conda would put these on the PATH. Windows finds them unaided beside python.exe.
    for library in (fetched / "Library" / "bin").glob("*.dll"):
        if not library.name.startswith(UNUSED_DLLS):
            shutil.copy(library, folder)
    for licences in cache.glob("pkgs/**/info/licenses"):
        shutil.copytree(licences, folder / "licences" / licences.parent.parent.name)


def add_libraries(folder: Path, scratch: Path) -> None:
    tools, fetched = scratch / "tools", scratch / "libraries"
    venv.create(tools, with_pip=True)
    python = tools / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    fetch(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", INSTALLER)
    install = ["-m", "uv", "pip", "install", "--quiet", "--native-tls", "--only-binary", ":all:"]
    system = ["--python-platform", "windows", "--python-version", PYTHON_VERSION]
    pinned = ["--requirement", str(ROOT / "deploy" / "requirements.txt")]
    fetch(python, *install, *system, *pinned, "--target", fetched)
    # Launchers for this computer, which name its folders.
    shutil.rmtree(fetched / "bin", ignore_errors=True)
    shutil.copytree(fetched, folder, ignore=UNUSED_IN_LIBRARIES)


def fetch(*command: str | Path) -> None:
    if subprocess.run(command, stdout=sys.stderr, check=False).returncode != 0:
        sys.exit("Something could not be fetched, so no zip was written. The lines above say why.")


def write_zip(folder: Path, file: Path) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for each in sorted(filter(Path.is_file, folder.rglob("*"))):
            archive.write(each, each.relative_to(folder))


if __name__ == "__main__":
    main()
