"""An import whose process dies leaves nothing to be seen, there or in a backup."""

import subprocess

from tests import sheets
from tests.processes import MANAGE, printed


def test_an_import_that_is_killed_part_way_is_not_there(site):
    file, backup = site.folder / "games.csv", site.folder / "backup.sqlite3"
    file.write_text(sheets.games(20_000, players=100, nights=40))
    command = [*MANAGE, "import_results", file, "--event", "Open", "--by-date"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **site.options) as importing:
        printed(importing, r"Importing: (10)%")
        importing.kill()
    site.run("backup", backup)
    site.run("restore", backup)

    file.write_text("Winner,Loser,Loser score\nAl,Bea,91\n")
    assert site.run("import_results", file, "--event", "Open") == "open"
    with site.web():
        assert [event["slug"] for event in site.everything_in("events/")] == ["open"]
        assert [player["name"] for player in site.everything_in("players/")] == ["Al", "Bea"]
