"""Real processes, which each test starts for itself and may kill."""

import pytest

from tests import services
from tests.sites import Site


def pytest_itemcollected(item):
    item.add_marker("faults")


@pytest.fixture(scope="package")
def postgres():
    with services.postgres() as server:
        yield server


@pytest.fixture
def redis(tmp_path):
    with services.Redis(tmp_path) as server:
        yield server


@pytest.fixture
def mail_server():
    server = services.MailServer()
    server.start()
    yield server
    server.stop()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """The setting that chooses it."""
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}


@pytest.fixture
def site(tmp_path, database):
    """Not yet started."""
    return Site(tmp_path, **database).prepare()
