from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LAPTOP
from tests.seasons import imported_night, season_2026
from tournaments.background.tasks import send_due_jobs


def test_a_secretary_copies_the_write_up_and_opens_the_website_from_a_folder(
    laptop, club, tmp_path
):
    imported_night(club, "2026-01-06", Al="15/7 +9", Bea="6/3 -9")
    laptop.goto(f"/seasons/{season_2026(club).slug}/share/")

    laptop.get_by_role("button", name="Copy the write-up").click()
    expect(laptop.get_by_role("button", name="Copied")).to_be_visible()
    laptop.get_by_role("button", name="Make the website").click()
    expect(laptop.get_by_text("Making it")).to_be_visible()
    send_due_jobs()
    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download the website").click()

    ZipFile(download.value.path()).extractall(tmp_path)
    laptop.goto((tmp_path / "index.html").as_uri())
    laptop.get_by_role("link", name="Al", exact=True).click()
    expect(laptop.get_by_role("row", name="6 Jan 2026")).to_contain_text("15/7 +9")


@pytest.fixture
def own_site(tmp_path):
    """The address of another site, which serves what is in ``tmp_path``."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_a_framed_table_follows_the_results(screens, night, hosted, own_site, tmp_path):
    frame = f'<iframe src="{screens.address}{night.url("event-embed")}"></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    page = screens.open(LAPTOP)
    page.goto(own_site)
    table = page.frame_locator("iframe").get_by_role("table")
    expect(table).to_contain_text("Al")

    night.rule(night.fixture(), [121, 88])

    expect(table).to_contain_text("+33")
