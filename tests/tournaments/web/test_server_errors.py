"""Only an error that will pass is answered with "safe to try again"."""

import sqlite3
from contextlib import closing

import psycopg
import pytest
from django.db import DatabaseError, connection, transaction
from django.db.utils import DatabaseErrorWrapper
from django.test import RequestFactory

from tournaments.web.errors import server_error

pytestmark = pytest.mark.django_db


def status_after(fail):
    try:
        fail()
    except (DatabaseError, ValueError):
        return server_error(RequestFactory().get("/api/")).status_code
    pytest.fail("Nothing went wrong.")


def as_django_raises(driver):
    return DatabaseErrorWrapper(type("Wrapper", (), {"Database": driver}))


def status_from_sqlite(file, *statements):
    def fail():
        with as_django_raises(sqlite3), closing(sqlite3.connect(file, timeout=0)) as database:
            database.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 2)
            for statement in statements:
                database.execute(statement)

    return status_after(fail)


@pytest.mark.parametrize("query", ["SELECT " + " OR ".join(["x"] * 2000), "SELECT ?, ?, ?"])
def test_a_query_that_is_too_big_for_sqlite_is_a_plain_error(query):
    assert status_from_sqlite(":memory:", query) == 500


def test_a_locked_full_or_missing_sqlite_file_may_be_tried_again(tmp_path):
    file = tmp_path / "site.sqlite3"
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert status_from_sqlite(file, "BEGIN IMMEDIATE") == 503
    assert status_from_sqlite(file, "PRAGMA max_page_count = 1", "CREATE TABLE t (x)") == 503
    assert status_from_sqlite(tmp_path / "unplugged" / "site.sqlite3") == 503


@pytest.mark.parametrize(
    ("error", "status"),
    [
        (psycopg.errors.DeadlockDetected, 503),
        (psycopg.errors.SerializationFailure, 503),
        (psycopg.errors.DiskFull, 503),
        (psycopg.errors.AdminShutdown, 503),
        (psycopg.errors.LockNotAvailable, 503),
        (psycopg.errors.StatementTooComplex, 500),
        (psycopg.errors.ProgramLimitExceeded, 500),
        (psycopg.errors.UniqueViolation, 500),
        (ValueError, 500),
    ],
)
def test_postgresqls_errors_go_by_their_codes(error, status):
    def fail():
        with as_django_raises(psycopg):
            raise error

    assert status_after(fail) == status


def test_more_parameters_than_postgresqls_driver_will_send_is_a_plain_error():
    if connection.vendor != "postgresql":
        pytest.skip("This limit is PostgreSQL's.")

    def fail():
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(f"SELECT 1 IN ({', '.join(['%s'] * 70_000)})", [1] * 70_000)

    assert status_after(fail) == 500
