"""An installed Skunkline, far from this checkout, is the same site."""

import os
import subprocess
import venv

import pytest

from tests.processes import ROOT, fetch, serving, skunkline

pytestmark = pytest.mark.install


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The folder of programs in a new environment."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True)
    return folder / ("Scripts" if os.name == "nt" else "bin")


def pip(programs, *arguments):
    subprocess.run([programs / "python", "-m", "pip", "--quiet", *arguments], check=True)


@pytest.mark.parametrize("source", ["git", "wheel"])
def test_it_runs_from_any_folder(programs, source, tmp_path):
    target = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        pip(programs, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        (target,) = tmp_path.glob("*.whl")
    pip(programs, "uninstall", "--yes", "skunkline")
    pip(programs, "install", "--constraint", ROOT / "deploy" / "requirements.txt", target)

    home, program = tmp_path / "home", [programs / "skunkline"]
    slug = skunkline(home, "demo", program=program).stdout.strip()
    with serving(home, program) as (address, _):
        assert "Qualifying line" in fetch(f"{address}/events/{slug}/")
        assert "export async function refresh" in fetch(f"{address}/static/skunkline/js/live.js")
        assert "swagger" in fetch(f"{address}/api/docs/")
