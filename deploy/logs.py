"""Keeps keys out of the logs."""

import logging
import re

KEY = re.compile(r"[0-9a-f]{32,}")
"""Every key, token and one-time link of this site holds such a run."""


class WithoutKeys(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return KEY.sub("[key]", super().format(record))
