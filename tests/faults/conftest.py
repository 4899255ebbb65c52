"""Real processes, which each test starts for itself and may kill."""

import pytest

from tests import services
from tests.sites import Site


def pytest_itemcollected(item):
    item.add_marker("faults")


@pytest.fixture(scope="session")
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


@pytest.fixture(scope="session")
def first_laptop(tmp_path_factory):
    """Migrated and given a director once, and then only copied."""
    return Site(tmp_path_factory.mktemp("laptop")).prepare()


@pytest.fixture(scope="session")
def first_host(tmp_path_factory, postgres):
    return Site(tmp_path_factory.mktemp("host"), DATABASE_URL=postgres.new_database()).prepare()


@pytest.fixture
def laptop(tmp_path, first_laptop):
    """Not yet started."""
    return first_laptop.copy_to(tmp_path)


@pytest.fixture
def host(tmp_path, first_host, postgres):
    """Not yet started."""
    database = postgres.new_database(like=first_host.settings["DATABASE_URL"])
    return first_host.copy_to(tmp_path, DATABASE_URL=database)


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request):
    return request.getfixturevalue("laptop" if request.param == "sqlite" else "host")
