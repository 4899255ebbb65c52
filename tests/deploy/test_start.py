"""The launcher's decisions. CI runs it for real, on a clean clone, to run these very tests."""

import shutil
import subprocess
import sys
import sysconfig
from types import SimpleNamespace

import pytest

from deploy import start
from tests.processes import ROOT, environment


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A checkout in which each command is noted instead of run."""
    (tmp_path / "deploy").mkdir()
    (tmp_path / "deploy" / "requirements.txt").write_text("django==1")
    (tmp_path / "pyproject.toml").write_text("[project]")
    python = tmp_path / ".venv" / "python"
    state = SimpleNamespace(root=tmp_path, commands=[], fault="")

    def run(command, **options):
        state.commands.append(command[2])
        python.parent.mkdir(exist_ok=True)
        python.touch()
        fault = "" if command[2] == "venv" else state.fault
        return SimpleNamespace(returncode=1 if fault else 0, stdout="", stderr=fault)

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start, "ENVIRONMENT", python.parent)
    monkeypatch.setattr(start, "PYTHON", python)
    return state


def test_once_installed_nothing_is_fetched_until_a_requirement_changes(machine):
    start.prepare("requirements.txt")
    start.prepare("requirements.txt")
    assert machine.commands == ["venv", "pip", "pip"]
    (machine.root / "deploy" / "requirements.txt").write_text("django==2")
    start.prepare("requirements.txt")
    assert machine.commands == ["venv", "pip", "pip", "pip"]


def test_an_install_that_fails_says_why_and_is_tried_again(machine):
    machine.fault = "WARNING: Retrying (Retry(total=4, connect=None)) after connection broken"
    with pytest.raises(SystemExit, match="Check that this computer is online"):
        start.prepare("requirements.txt")
    machine.fault = ""
    start.prepare("requirements.txt")
    assert machine.commands == ["venv", "pip", "pip", "pip"]


def test_a_package_with_no_build_is_not_blamed_on_the_internet(machine):
    machine.fault = "ERROR: No matching distribution found for rustworkx==0.18.1"

    with pytest.raises(SystemExit, match="may have no build for this Python") as stopped:
        start.prepare("requirements.txt")

    assert "rustworkx" in str(stopped.value)
    assert "online" not in str(stopped.value)


def test_python_for_arm_windows_is_told_what_to_use_before_anything_is_fetched(
    machine, monkeypatch
):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "win-arm64")

    with pytest.raises(SystemExit, match=r"ARM build of Python.*Windows zip"):
        start.main([])

    assert machine.commands == []


def test_windows_is_given_no_path_file(machine, monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        start.prepare("requirements.txt")

    assert machine.commands == ["venv", "pip"]


def test_it_runs_where_python_reads_no_path_file(tmp_path, monkeypatch):
    """With -S, Python has the libraries but reads none of the .pth files among them."""
    checkout = tmp_path / "José"
    for name in ("deploy", "games", "scoring", "tournaments"):
        shutil.copytree(ROOT / name, checkout / name)
    shutil.copy(ROOT / "manage.py", checkout)
    commands = []
    monkeypatch.setattr(start, "ROOT", checkout)
    monkeypatch.setattr(start, "prepare", lambda *files: None)
    monkeypatch.setattr(start, "run", commands.append)

    start.main(["count", "5H 5D 5C JS", "--starter", "5S"])

    libraries = {"PYTHONPATH": sysconfig.get_path("purelib")}
    counted = subprocess.check_output(
        [sys.executable, "-S", *commands[0][1:]],
        env=environment(tmp_path / "home") | libraries,
        cwd=tmp_path,
    )
    assert b"Total: 29" in counted
