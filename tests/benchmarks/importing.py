"""On the laptop set-up: the largest imports, while three phones save scores in another event."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from threading import Event
from time import perf_counter, sleep

from django.conf import settings
from django.core.files.base import ContentFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse

from tests import sheets
from tests.benchmarks.usage import peak_megabytes
from tests.sites import Site

ROWS, EVENTS, PLAYERS = 50_000, 500, 5_000
PHONES, SECONDS_BETWEEN_SAVES = 3, 0.5
LONGEST_IMPORT = 900


def post(site, path, body, headers):
    """With more patience than the site's own client has."""
    connection = HTTPConnection("127.0.0.1", site.port, timeout=LONGEST_IMPORT)
    try:
        connection.request("POST", path, body, {"Idempotency-Key": token_hex(), **headers})
        reply = connection.getresponse()
        return reply.status, reply.read().decode()
    finally:
        connection.close()


def through_the_api(site, path, **body):
    headers = {"Authorization": f"Token {site.token}", "Content-Type": "application/json"}
    status, text = post(site, f"/api/v1/{path}", json.dumps(body), headers)
    assert status in (200, 201), text


def through_the_page(site, sheet):
    token, url = token_hex(16), reverse("import", args=[1])
    cookies = f"{settings.SESSION_COOKIE_NAME}={site.session()}; "
    headers = {
        "Cookie": f"{cookies}{settings.CSRF_COOKIE_NAME}={token}",
        "X-CSRFToken": token,
        "Content-Type": MULTIPART_CONTENT,
    }
    form, file = {"name": "Open", "scheme": "acc"}, ContentFile(sheet.encode(), "sheet.csv")
    _, preview = post(site, url, encode_multipart(BOUNDARY, form | {"file": file}), headers)
    form |= dict(re.findall(r'name="(plan|kept_file)" value="([^"]+)"', preview), **{"import": ""})
    assert post(site, url, encode_multipart(BOUNDARY, form), headers)[0] == 302
    progress = reverse("import-progress", args=[1])
    for _ in range(LONGEST_IMPORT):
        sleep(1)
        if "data-poll-every" not in (page := site.request("GET", progress, None, headers).text):
            break
    assert "is imported" in page, page


def keep_saving(site, match_id, is_over):
    """Gives each save's seconds, and whether it went in."""
    saves = []
    for score in cycle(range(91, 121)):
        started = perf_counter()
        body, key = {"scores": [121, score], "reason": "Again"}, {"Idempotency-Key": token_hex()}
        reply = site.api("PUT", f"matches/{match_id}/games/1/", body, **key)
        saves.append((perf_counter() - started, reply.status == 200))
        if is_over.wait(SECONDS_BETWEEN_SAVES):
            return saves
    return saves


def beside_saves(name, do_import):
    with TemporaryDirectory() as folder, Site(Path(folder)).prepare().web() as server:
        site, is_over = server.site, Event()
        matches = site.matches(site.drawn_event(8, format="round_robin"))[:PHONES]
        with ThreadPoolExecutor(PHONES) as pool:
            phones = [pool.submit(keep_saving, site, each["id"], is_over) for each in matches]
            started = perf_counter()
            try:
                do_import(site)
            finally:
                is_over.set()
            seconds = perf_counter() - started
        saves, megabytes = (
            [save for each in phones for save in each.result()],
            peak_megabytes(server),
        )
    longest, errors = max(saves)[0], sum(not went_in for _, went_in in saves)
    measured = (
        f"The longest of {len(saves)} saves took {longest:.2f} s; {errors} errors; "
        f"{megabytes:.0f} MB; done in {seconds:.0f} s"
    )
    is_met = longest < 3 and not errors and megabytes < 300
    return f"Saves beside an import: {name}", measured, "3 s; no errors; 300 MB", is_met


def games(site):
    through_the_page(site, sheets.games(ROWS, PLAYERS))


def cards(site):
    through_the_api(site, "imports/", sheet=sheets.cards(ROWS, EVENTS), name="Open", by_date=True)


def roster(site):
    for domain in ("example.org", "example.net"):
        through_the_api(site, "imports/players/", sheet=sheets.roster(ROWS, domain))


def measure():
    yield beside_saves("50,000 games in one event, from the page", games)
    yield beside_saves("50,000 new players' cards in 500 events, by the API", cards)
    yield beside_saves("a roster of 50,000, added and then all updated, by the API", roster)
