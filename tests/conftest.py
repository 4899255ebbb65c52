import gc
import shutil

import pytest
from django.core.cache import cache
from django.test import Client
from hypothesis import settings

from tests.nights import Night, found_club, sign_in
from tests.settings import ADDRESSES_FILE, BACKUP_FOLDER, PUBLISHED_FOLDER

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        uses_fixture = {"db", "transactional_db"} & set(item.fixturenames)
        if uses_fixture or item.get_closest_marker("django_db"):
            item.add_marker("database")


def pytest_collection_finish():
    """What has been imported lasts, and looking through it for garbage costs a tenth of a run."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _nothing_left_from_other_tests():
    cache.clear()
    ADDRESSES_FILE.unlink(missing_ok=True)
    for folder in (BACKUP_FOLDER, PUBLISHED_FOLDER):
        shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def hosted(settings):
    """A site that has an address, and sends its mail to ``mailoutbox``."""
    settings.SITE_URL, settings.SENDS_MAIL = "http://testserver", True


@pytest.fixture
def club(db):
    return found_club()


@pytest.fixture
def night(club):
    """Six players with three games each, drawn, under ACC scoring."""
    return Night.drawn(club)


@pytest.fixture
def desk(club):
    """A browser in which the club's director is signed in."""
    return sign_in(Client(), club)
