"""Chromium against a live server that it knows as hall.test.

A phone in a hall reaches the laptop over plain HTTP by a name that is not localhost, where
browsers withhold much that they allow on localhost. These tests must run under the same limits.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LAPTOP, PHONE, TV, Screens, launched
from tests.live_server import serving_in_a_thread
from tests.nights import found_club

expect.set_options(timeout=15_000)


def pytest_itemcollected(item):
    item.add_marker("browser")


@pytest.fixture(scope="package")
def chromium():
    with pytest.MonkeyPatch.context() as patch, launched() as browser:
        # Playwright keeps an event loop on this thread, which Django mistakes for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield browser


@pytest.fixture
def club(transactional_db):
    return found_club()


@pytest.fixture(scope="package")
def port(django_db_setup):
    with serving_in_a_thread() as listening:
        yield listening


@pytest.fixture
def screens(chromium, port, transactional_db):
    opened = Screens(chromium, port)
    yield opened
    opened.close()
    assert opened.faults == []


@pytest.fixture
def laptop(screens, club):
    """The director's, signed in."""
    return screens.signed_in(LAPTOP)


@pytest.fixture
def phone(screens):
    return screens.open(PHONE)


@pytest.fixture
def tv(screens):
    return screens.open(TV)
