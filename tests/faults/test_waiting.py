"""However much other work is stuck, a score does not wait behind it."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.services import eventually

VISITORS = 8


@pytest.fixture
def site(host):
    """One process, so that every request wants the same threads."""
    host.settings["WEB_CONCURRENCY"] = "1"
    return host


def test_a_score_is_saved_while_every_page_is_stuck(site):
    address = site.settings["DATABASE_URL"]

    with site.web(), ThreadPoolExecutor(VISITORS) as visitors, psycopg.connect(address) as other:
        slug = site.drawn_event(2, format="round_robin")
        (match,) = site.matches(slug)
        # The standings page reads this table, and saving a score does not.
        other.execute("LOCK TABLE seasons_season")
        pages = [visitors.submit(site.request, "GET", f"/events/{slug}/") for _ in range(VISITORS)]
        eventually(lambda: other.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())

        saved = site.api("PUT", f"matches/{match['id']}/games/1/", {"scores": [121, 88]})

        assert (saved.status, any(page.done() for page in pages)) == (200, False)
        other.rollback()
        assert {page.result().status for page in pages} == {200}


def test_one_events_lock_holds_up_no_other_events_scores(site):
    address = site.settings["DATABASE_URL"]

    def save(match):
        return site.api("PUT", f"matches/{match['id']}/games/1/", {"scores": [121, 88]}).status

    with site.web(), ThreadPoolExecutor(15) as phones, psycopg.connect(address) as other:
        busy, free = (site.drawn_event(size, format="round_robin") for size in (6, 2))
        other.execute("SELECT 1 FROM events_event WHERE slug = %s FOR UPDATE", [busy])
        waiting = [phones.submit(save, match) for match in site.matches(busy)]
        eventually(lambda: other.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())

        saved = save(site.matches(free)[0])

        assert (saved, any(each.done() for each in waiting)) == (200, False)
        other.rollback()
        assert [each.result() for each in waiting] == [200] * 15
