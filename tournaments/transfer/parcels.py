"""An event as plain values, and as the bytes of a file: JSON, compressed with gzip."""

import gzip
import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any, Self, TypeAlias
from zlib import error as ZlibError  # noqa: N812

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db import DataError, IntegrityError

from games.refusals import Invalid, TooLarge
from tournaments.transfer.tables import BY_NAME

FORMAT, VERSION = "skunkline-event", 1
MEGABYTE = 1024 * 1024
MOST_BYTES, MOST_BYTES_UNPACKED = 15 * MEGABYTE, 64 * MEGABYTE
TOO_LARGE = "An event's file can be at most 15 MB, or 64 MB unpacked. Nothing was changed."
SIGNS_OF_DAMAGE = (
    *(ArithmeticError, AttributeError, LookupError, RecursionError, StopIteration, TypeError),
    *(ValueError, EOFError, gzip.BadGzipFile, ZlibError),
    *(DataError, IntegrityError, ObjectDoesNotExist, ValidationError),
)

Row: TypeAlias = dict[str, Any]
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Parcel:
    """All of an event or, with ``gone``, just how it differs from an earlier parcel."""

    identity: str
    slug: str
    """Of the event that was asked for, which may be the consolation."""
    players: list[Row]
    pots: list[Row]
    rows: dict[str, dict[str, Row]]
    """By table, and then by name, oldest first."""
    gone: dict[str, list[str]] | None = None
    note: Row = field(default_factory=dict)
    """From a laptop to its site."""

    @property
    def main_event(self) -> Row:
        (main,) = (row for row in self.rows["events"].values() if not row.get("consolation_of"))
        return main

    def since(self, earlier: "Parcel") -> Self:
        rows, gone = {}, {}
        for table, now in self.rows.items():
            before = earlier.rows[table]
            rows[table] = {name: row for name, row in now.items() if before.get(name) != row}
            gone[table] = [name for name in before if name not in now]
        known = {player["ids"][0]: player for player in earlier.players}
        players = [each for each in self.players if known.get(each["ids"][0]) != each]
        return replace(self, players=players, rows=rows, gone=gone)

    def to_bytes(self) -> bytes:
        tables = {table: _as_a_grid(table, rows) for table, rows in self.rows.items() if rows}
        data = {"format": FORMAT, "version": VERSION, "identity": self.identity, "slug": self.slug}
        more = {"players": self.players, "pots": self.pots, "tables": tables}
        return packed(data | more | {"gone": self.gone, "note": self.note})

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        data = unpacked(content)
        with refusing_damage():
            tables = data["tables"]
            rows = {table: _from_a_grid(table, tables.pop(table, None)) for table in BY_NAME}
            if tables or not (data["identity"].isalnum() and len(data["identity"]) <= 40):
                raise ValueError("It has a table or an identity that no version wrote")
            gone = (
                None
                if data["gone"] is None
                else {key: [*data["gone"].get(key, [])] for key in BY_NAME}
            )
            lists = [[dict(row) for row in data[name]] for name in ("players", "pots")]
            return cls(
                data["identity"],
                str(data["slug"]),
                lists[0],
                lists[1],
                rows,
                gone,
                dict(data["note"]),
            )


def packed(data: Row) -> bytes:
    text = json.dumps(data, separators=(",", ":")).encode()
    content = gzip.compress(text, compresslevel=6, mtime=0)
    if len(text) > MOST_BYTES_UNPACKED or len(content) > MOST_BYTES:
        raise TooLarge(TOO_LARGE)
    return content


def unpacked(content: bytes) -> Row:
    if len(content) > MOST_BYTES:
        raise TooLarge(TOO_LARGE)
    if not content.startswith(b"\x1f\x8b"):
        raise _not_an_event()
    with refusing_damage(), gzip.open(BytesIO(content)) as file:
        text = file.read(MOST_BYTES_UNPACKED + 1)
        if len(text) > MOST_BYTES_UNPACKED:
            raise TooLarge(TOO_LARGE)
        data = json.loads(text)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise _not_an_event()
        if data["version"] > VERSION:
            raise Invalid(
                "That event is from a newer version of Skunkline, so nothing was changed. "
                "Upgrade the older of the two.",
                code="too_new",
            )
    return data


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Whatever a file's contents make go wrong in the block is the file's fault."""
    try:
        yield
    except SIGNS_OF_DAMAGE as error:
        logger.info("An event's file was refused.", exc_info=True)
        detail = "That event's file is damaged, so nothing was changed. Save it again."
        raise Invalid(detail, code="damaged") from error


def _not_an_event() -> Invalid:
    return Invalid(
        "That is not a Skunkline event's file, so nothing was changed.", code="not_an_event"
    )


def _as_a_grid(table: str, rows: dict[str, Row]) -> Row:
    columns = list(next(iter(rows.values())))
    cells = [[name, *(row[column] for column in columns)] for name, row in rows.items()]
    return {"columns": columns, "rows": cells}


def _from_a_grid(table: str, grid: Row | None) -> dict[str, Row]:
    """An older file lacks later columns, which then take their defaults."""
    if grid is None:
        return {}
    if not set(grid["columns"]) <= set(BY_NAME[table].columns):
        raise ValueError(f"{table} has a column that no version wrote")
    return {
        str(name): dict(zip(grid["columns"], cells, strict=True)) for name, *cells in grid["rows"]
    }
