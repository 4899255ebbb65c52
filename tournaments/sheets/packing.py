"""A sheet's file as short text, for a form or a job to carry."""

import zlib
from base64 import b64decode, b64encode

from tournaments.sheets.grid import MOST_BYTES


def packed(source: bytes) -> str:
    return b64encode(zlib.compress(source)).decode()


def unpacked(text: str) -> bytes:
    """Empty if it is not a whole file within the limit."""
    unpacking = zlib.decompressobj()
    try:
        source = unpacking.decompress(b64decode(text, validate=True), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        return b""
    return source if unpacking.eof else b""
