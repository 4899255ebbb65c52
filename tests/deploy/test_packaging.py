"""An installed Skunkline, far from this checkout, is the same site."""

import json
import os
import re
import shutil
import subprocess
import venv

import pytest

from tests.processes import ROOT, fetch, serving, skunkline
from tests.sites import Server, Site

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
        assert "Ranked by game points" in fetch(f"{address}/events/{slug}/")
        assert "export function refresh" in fetch(f"{address}/static/skunkline/js/live.js")
        assert "swagger" in fetch(f"{address}/api/docs/")


def test_the_dockerfiles_own_steps_install_a_site_that_starts(programs, tmp_path):
    """Without a container: its COPY and pip steps are taken in a folder and a new environment."""
    source = tmp_path / "source"
    ignored = [name.removeprefix("**/") for name in (ROOT / ".dockerignore").read_text().split()]
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(*ignored))
    dockerfile = (ROOT / "deploy" / "Dockerfile").read_text()
    pip(programs, "uninstall", "--yes", "skunkline")

    for step in re.findall(r"^RUN pip (.*)", dockerfile, flags=re.MULTILINE):
        subprocess.run([programs / "pip", "--quiet", *step.split()], cwd=source, check=True)
    shutil.rmtree(source)

    site = Site(tmp_path)
    name, *arguments = json.loads(re.search(r"CMD (.*)", dockerfile)[1])
    with Server(site, [programs / name, *arguments]):
        assert "no director yet" in site.request("GET", "/").text
