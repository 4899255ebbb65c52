"""Schemathesis, against the project's own API on a server of the test's own."""

import os

from tests.processes import ROOT
from tests.sites import INSTALLED

EXAMPLES = os.environ.get("SKUNKLINE_EXAMPLES", "15")
# Most requests are aimed at things that exist, so that they get further than a 404.
CONFIGURATION = """
[dictionaries.slugs]
values = ["{night}", "{cup}"]
[dictionaries.ids]
values = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
[dictionaries.seasons]
values = ["winter"]
[dictionaries.games]
values = [1, 2]

[parameters]
"path.slug" = {{ dictionary = "slugs", probability = 0.9 }}
"path.season_slug" = {{ dictionary = "seasons", probability = 0.9 }}
"path.league_slug" = "pubs"
"path.team_id" = {{ dictionary = "ids", probability = 0.9 }}
"path.fixture_id" = {{ dictionary = "ids", probability = 0.9 }}
"path.match_id" = {{ dictionary = "ids", probability = 0.9 }}
"path.entry_id" = {{ dictionary = "ids", probability = 0.9 }}
"path.player_id" = {{ dictionary = "ids", probability = 0.9 }}
"path.number" = {{ dictionary = "games", probability = 0.9 }}
"""


def generate_requests(site, server, authorization, *options):
    command = [
        *(INSTALLED / "schemathesis", "run", ROOT / "docs" / "openapi.yaml", *options),
        *("--url", site.address, "--header", f"Authorization: {authorization}"),
        *("--checks", "not_a_server_error", "--max-examples", EXAMPLES, "--seed", 121),
        *("--phases", "coverage,fuzzing", "--no-shrink", "--max-redirects", 0),
    ]
    done = site.try_command(command, seconds=1200)
    assert "Traceback" not in server.output, server.output
    assert done.returncode == 0, done.stdout


def draw_a_league(site):
    terms = {"card": [{"kind": "pairs", "legs": 5}], "points": {"win": 2}}
    site.api("POST", "leagues/", {"name": "Pubs", "starts_on": "2026-09-15", **terms})
    for number in range(12):
        site.api("POST", "leagues/pubs/teams/", {"name": f"Team {number}"})
    assert site.api("POST", "leagues/pubs/draw/", {}).status == 200


def test_no_generated_request_meets_a_server_error(host):
    """On PostgreSQL, which refuses more values than SQLite does."""
    with host.web() as server:
        night = host.drawn_event(5, format="rotation", games=3)
        cup = host.drawn_event(6, format="knockout", first_to=2)
        for slug in (night, cup):
            # An event with a result cannot be deleted.
            match = host.matches(slug, "ready")[0]
            host.api("PUT", f"matches/{match['id']}/games/1/", {"scores": [121, 99]})
        dates = {"starts_on": "2026-01-01", "ends_on": "2027-06-30"}
        assert host.api("POST", "seasons/", {"name": "Winter", **dates}).status == 201
        draw_a_league(host)
        (host.folder / "schemathesis.toml").write_text(CONFIGURATION.format(night=night, cup=cup))

        # Deleting the league would leave its other routes nothing to be aimed at.
        spared = ("--exclude-operation-id", "leagues_destroy")
        generate_requests(host, server, f"Token {host.token}", *spared)


def test_nor_does_one_from_a_seat_in_a_dealt_game(laptop):
    with laptop.web() as server:
        body = {"names": ["Al", "Bea"], "dealt": True, "computers": [None, "easy"], "muggins": True}
        started = laptop.api("POST", "friendlies/", body).data
        match = f'[parameters]\n"path.match_id" = {started["match"]}\n"path.number" = 1\n'
        (laptop.folder / "schemathesis.toml").write_text(match)

        key = started["sides"][0]["key"]
        generate_requests(
            laptop, server, f"Player {key}", "--include-path-regex", "/matches/.*/games/"
        )
