"""One module and one object for each format. Nothing else asks which format a stage is.

A format calls on the rest of ``events``, which in turn asks the format what to do. So the rest
knows only ``base.Format``, and a format is loaded by name, as Django loads a database backend.
"""

from functools import cache

from django.utils.module_loading import import_string

from tournaments.events.formats.base import Format


@cache
def format_named(name: str) -> Format:
    """``name`` is a value of ``Stage.Format``, and so is the name of that format's module."""
    found: Format = import_string(f"{__name__}.{name}.FORMAT")
    return found
