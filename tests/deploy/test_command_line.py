import socket

import pytest

from tests.processes import fetch, printed, serving, skunkline

pytestmark = pytest.mark.slow


@pytest.fixture
def home(tmp_path):
    return tmp_path / "data folder é"


def test_on_an_empty_site_only_the_result_goes_to_standard_output(home, tmp_path):
    (tmp_path / "cards.csv").write_bytes("Name;Pts;Wins;Spread\nJosée;13;6;74\n".encode("cp1252"))
    imported = skunkline(home, "import_results", "cards.csv", "--event", "Spring Open")
    assert (imported.returncode, imported.stdout) == (0, "spring-open\n")
    assert "add up to +74" in imported.stderr
    table = skunkline(home, "standings", "spring-open", "--format", "csv")
    assert table.stdout.splitlines()[1].startswith("1,Josée,13,6,74,,,,,,20")


def test_a_refusal_is_a_plain_message_and_a_failure(home):
    refused = skunkline(home, "import_results", "missing.csv", "--event", "Open")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "missing.csv cannot be read" in refused.stderr
    assert "Traceback" not in refused.stderr


def test_a_data_folder_that_cannot_be_made_gets_a_hint(home):
    home.write_text("A file is in the way.")
    refused = skunkline(home, "demo")
    assert "Set SKUNKLINE_HOME" in refused.stderr
    assert "Traceback" not in refused.stderr


def test_serve_prints_a_first_run_link_that_works(home):
    with serving(home) as (address, process):
        assert "ACC or traditional scoring?" in fetch(printed(process, r"(http\S+/setup/\S+)"))
        assert "--paper" in fetch(f"{address}/static/skunkline/css/base.css")


def test_serve_says_when_its_port_is_taken(home):
    with socket.create_server(("127.0.0.1", 0)) as other:
        refused = skunkline(home, "serve", "--host", "127.0.0.1", "--port", other.getsockname()[1])
    assert refused.returncode == 1
    assert "may be running already" in refused.stderr


def test_count_needs_no_database(home):
    assert "Total: 29" in skunkline(home, "count", "5H 5D 5C JS", "--starter", "5S").stdout
    assert not list(home.glob("*.sqlite3"))
