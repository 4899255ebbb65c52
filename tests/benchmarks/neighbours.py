"""Three phones save scores in one club, while another prints and changes an event of 1,000."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from django.conf import settings

from tests.benchmarks.fields import rotation
from tests.benchmarks.importing import PHONES, keep_saving, post
from tests.benchmarks.load import site_with_this_data
from tests.services import postgres

ENTRANTS, GAMES, PLAYED = 1_000, 22, 3


def print_everything(site, night, keys):
    headers = {"Cookie": f"{settings.SESSION_COOKIE_NAME}={keys['session']}"}
    urls = [night.url("printout", kind) for kind in ("cards", "crosstable", "pairings", "report")]
    for url in [*urls, night.url("event-file", "standings", "csv")]:
        assert site.request("GET", url, None, headers).status == 200, url


def change_the_field(site, night, keys):
    headers = {"Authorization": f"Token {keys['token']}", "Content-Type": "application/json"}
    for entry in night.event.entries.all()[:3]:
        room = {"room_round": PLAYED + 1}
        steps = [
            (f"/api/v1/entries/{entry.id}/withdraw/?preview=true", room),
            (f"/api/v1/entries/{entry.id}/withdraw/", room),
            (night.url("api:entries"), room | {"players": entry.player_ids}),
        ]
        for path, body in steps:
            status, text = post(site, path, json.dumps(body), headers)
            assert status in (200, 201), text


def saves_beside(site, matches, work):
    is_over = Event()
    with ThreadPoolExecutor(PHONES) as pool:
        phones = [pool.submit(keep_saving, site, each["id"], is_over) for each in matches]
        try:
            work()
        finally:
            is_over.set()
    return [save for each in phones for save in each.result()]


def measure_on(where, night, most_seconds, **environment):
    with TemporaryDirectory() as folder:
        site = site_with_this_data(Path(folder), **environment)
        keys = {"token": site.token, "session": site.session()}
        site.token = site.run("token", "neighbour", "--club", "Neighbours")
        with site.web():
            matches = site.matches(site.drawn_event(8, format="round_robin"))[:PHONES]
            for name, work in [
                ("printouts", print_everything),
                ("withdrawals and returns", change_the_field),
            ]:
                saves = saves_beside(site, matches, partial(work, site, night, keys))
                longest, errors = max(saves)[0], sum(not went_in for _, went_in in saves)
                yield (
                    f"Another club's saves beside {name} at 1,000 × {GAMES}, {where}",
                    f"The longest of {len(saves)} saves took {longest:.2f} s; {errors} errors",
                    f"{most_seconds} s; no errors",
                    longest < most_seconds and not errors,
                )


def measure():
    night = rotation(ENTRANTS, GAMES, PLAYED)
    yield from measure_on("on a laptop", night, 3)
    with postgres() as database:
        # To "never wait" is taken to mean no longer than the hosted target for any save.
        yield from measure_on("hosted", night, 0.25, DATABASE_URL=database.new_database())
