import lzma
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.actions import enter_result
from tests.browser.chromium import LAPTOP, PHONE, Screens, launched
from tests.nights import PASSWORD
from tests.processes import ROOT, fetch, printed
from tests.windows.wine import Wine

pytestmark = pytest.mark.windows
LAUNCHER = "Start Skunkline.bat"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    file = tmp_path_factory.mktemp("built") / "Skunkline.zip"
    subprocess.run([sys.executable, ROOT / "deploy" / "bundle.py", "windows", file], check=True)
    with ZipFile(file) as opened:
        yield opened


@pytest.fixture
def wine(tmp_path):
    wine = Wine(tmp_path / "wine")
    wine.set_up()
    yield wine
    wine.pull_the_plug()


def unzip(archive, wine, name):
    folder = wine.profile / "Downloads" / name
    archive.extractall(folder)
    wine.mend(folder)
    return folder / LAUNCHER


@contextmanager
def running(wine, launcher):
    """Gives the site's address and its window. It ends as it would with a flat battery."""
    with wine.double_click(launcher) as window:
        try:
            yield printed(window, r"running at (\S+)/"), window
        finally:
            wine.pull_the_plug()


def command(wine, launcher, *arguments):
    done = wine.run("cmd", "/c", "call", wine.path(launcher), *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def set_up_a_night(laptop, setup_link):
    laptop.goto(setup_link)
    laptop.get_by_label("Your club's name").fill("Harbour Club")
    laptop.get_by_label("ACC: win 2").check()
    laptop.get_by_label("A name to sign in with").fill("director")
    laptop.get_by_label("Password").fill(PASSWORD)
    laptop.get_by_role("button", name="Set up my club").click()
    laptop.get_by_role("link", name="Club night").click()
    laptop.get_by_label("Name", exact=True).fill("Night")
    laptop.get_by_label("Games each").fill("2")
    laptop.get_by_role("button", name="Next: who is here?").click()
    laptop.get_by_label("Find or add a name").fill("Al\nBea\nCy\nZoë")
    laptop.get_by_role("button", name="Draw the seats").click()
    expect(laptop.get_by_text("The seats are drawn.")).to_be_visible(timeout=60_000)


def score_on_a_phone(screens, laptop):
    """By loopback, whichever of this machine's addresses the code holds."""
    laptop.goto("/events/night/desk/phones/")
    phone = screens.open(PHONE)
    phone.goto(re.search(r"/join/.*", laptop.locator(".address").inner_text())[0])
    phone.get_by_role("button", name="Zoë").click()
    enter_result(phone, won=True, score=88)
    expect(phone.get_by_text("Saved:")).to_be_visible(timeout=60_000)


def type_the_rest(laptop):
    for _ in range(3):
        laptop.goto("/events/night/desk/")
        laptop.locator(".open input[name=score_0]").first.fill("100")
        with laptop.expect_response("**/score/"):
            laptop.keyboard.type("\n\n")
    laptop.get_by_role("button", name="Finish and show the standings").click()
    expect(laptop.get_by_text("Final", exact=True)).to_be_visible(timeout=60_000)


def test_a_night_through_a_kill_a_newer_folder_a_backup_and_a_restore(archive, wine):
    first, newer = unzip(archive, wine, "Skunkline"), unzip(archive, wine, "Skunkline (2)")
    backup = wine.path(wine.profile / "tonight.sqlite3")
    with launched() as browser:
        with running(wine, first) as (address, window):
            screens = Screens(browser, address.rpartition(":")[2])
            laptop = screens.open(LAPTOP)
            set_up_a_night(laptop, printed(window, r"(/setup/\S+)"))
            score_on_a_phone(screens, laptop)
        shutil.rmtree(first.parent)
        after_one_game = command(wine, newer, "standings", "night")
        command(wine, newer, "backup", backup)
        with running(wine, newer) as (address, _):
            type_the_rest(laptop)
            second_click = wine.run("cmd", "/c", "call", wine.path(newer))
            for file in ("desk/standings.xlsx", "preview.png", "tv/"):
                assert laptop.request.get(f"{address}/events/night/{file}").status < 500

    assert re.search(r"Zoë +3 +1 +\+33", after_one_game)
    assert "already running" in second_click.stderr
    assert command(wine, newer, "standings", "night") != after_one_game
    command(wine, newer, "restore", backup)
    assert command(wine, newer, "standings", "night") == after_one_game
    assert screens.faults == []


def test_it_opens_what_the_first_release_left_in_app_data(archive, wine):
    earlier = wine.profile / "AppData" / "Local" / "Skunkline"
    earlier.mkdir(parents=True)
    released = lzma.decompress((ROOT / "tests" / "releases" / "0.1.sqlite3.xz").read_bytes())
    (earlier / "skunkline.sqlite3").write_bytes(released)

    with running(wine, unzip(archive, wine, "Skunkline")) as (address, _):
        assert '"slug"' in fetch(f"{address}/api/v1/events/")

    assert list((wine.profile / "Skunkline data" / "backups").glob("*-before-upgrade.sqlite3"))


def test_opened_from_inside_the_zip_it_says_to_unzip_first(archive, wine):
    assert [name for name in archive.namelist() if re.fullmatch(r"[^/]+\.bat", name)] == [LAUNCHER]
    alone = archive.extract(LAUNCHER, wine.profile / "Temp1_Skunkline.zip")
    assert "Please unzip Skunkline first." in wine.run("cmd", "/c", "call", wine.path(alone)).stdout
