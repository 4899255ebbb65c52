import logging
import os
from random import Random, SystemRandom

import pytest


@pytest.fixture
def seed():
    return int(os.environ.get("EXPLORER_SEED", 1))


@pytest.fixture(autouse=True)
def _seeded_lots(monkeypatch, seed):
    """At the source, so that it holds wherever the site draws them."""
    lots = Random(seed)
    for method in ("random", "getrandbits", "randbytes"):
        monkeypatch.setattr(SystemRandom, method, staticmethod(getattr(lots, method)))


@pytest.fixture(autouse=True)
def _quiet_log(caplog):
    """A line for each refusal would bury the report."""
    caplog.set_level(logging.CRITICAL, logger="django.request")
