"""The launcher's decisions. CI runs it for real, on a clean clone, to run these very tests."""

import subprocess
from types import SimpleNamespace

import pytest

from deploy import start


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A checkout in which each command is noted instead of run."""
    (tmp_path / "deploy").mkdir()
    (tmp_path / "deploy" / "requirements.txt").write_text("django==1")
    (tmp_path / "pyproject.toml").write_text("[project]")
    python = tmp_path / ".venv" / "python"
    state = SimpleNamespace(root=tmp_path, commands=[], is_online=True)

    def run(command, **options):
        state.commands.append(command[2])
        python.parent.mkdir(exist_ok=True)
        python.touch()
        return SimpleNamespace(returncode=0 if state.is_online or command[2] == "venv" else 1)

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
    machine.is_online = False
    with pytest.raises(SystemExit, match="Check that this computer is online"):
        start.prepare("requirements.txt")
    machine.is_online = True
    start.prepare("requirements.txt")
    assert machine.commands == ["venv", "pip", "pip", "pip"]
