"""Telling a database error that will pass from one that would only happen again."""

import sqlite3

from django.db import InterfaceError, OperationalError, connection

PASSING_IN_SQLITE = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_INTERRUPT,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
)
PRIMARY_CODE = 0xFF
"""The part of SQLite's extended code that gives the kind of error."""

PASSING_IN_POSTGRESQL = (
    "08",  # The connection failed.
    "40",  # A deadlock, or a failure to serialise.
    "53",  # Out of disk, memory or connections.
    "55006",  # In use.
    "55P03",  # Locked.
    "57",  # Shutting down, starting up, or cancelled.
    "58",  # The system refused a read or a write.
)
"""The beginnings of SQLSTATE codes."""


def is_outage(error: BaseException | None) -> bool:
    if not isinstance(error, OperationalError | InterfaceError):
        return False
    from_driver = error.__cause__
    if code := getattr(from_driver, "sqlite_errorcode", None):
        return code & PRIMARY_CODE in PASSING_IN_SQLITE
    if state := getattr(from_driver, "sqlstate", None):
        return bool(state.startswith(PASSING_IN_POSTGRESQL))
    # There is no code when the connection is lost, nor when the driver refuses to send a query.
    return connection.connection is None or not connection.is_usable()
