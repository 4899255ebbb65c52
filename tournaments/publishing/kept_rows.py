"""Long lists, rendered again only where they have changed.

Each list is one compressed entry in the cache, which holds just the rows that it last had.
A row is given to everyone, so it is rendered without a request.
"""

import pickle
import re
import zlib
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from django.core.cache import caches
from django.template import Context, Engine
from django.utils.safestring import SafeString

from tournaments.events.models import Stage
from tournaments.events.play import schedule
from tournaments.events.play.outlines import Outline

Row = TypeVar("Row", bound=Hashable)
INDENT = re.compile(r"\n\s+")


def kept_rows(stage: Stage, template: str, rows: Sequence[Row], **shared: Hashable) -> list[str]:
    """The template sees only its ``row`` and what is ``shared``, so none can be out of date."""
    return _kept(stage, template, rows, shared, lambda new: ({"row": row} for row in new))


def kept_tables(
    stage: Stage,
    template: str,
    outlines: Sequence[Outline],
    names: Mapping[int, str],
    context_of: Callable[[schedule.Table], dict[str, Any]],
    **shared: Hashable,
) -> list[str]:
    """Only a match whose outline has changed is loaded in full."""

    def contexts(new: Sequence[Outline]) -> Iterable[dict[str, Any]]:
        return map(context_of, schedule.tables_by_id([each.match_id for each in new], names))

    return _kept(stage, template, outlines, shared, contexts, stage.event.wide_state)


def _kept(
    stage: Stage,
    template: str,
    rows: Sequence[Row],
    shared: dict[str, Hashable],
    contexts: Callable[[Sequence[Row]], Iterable[dict[str, Any]]],
    state: str = "",
) -> list[str]:
    key = "-".join(map(str, [template, stage.id, *shared.values()]))
    kept = _read(key, state)
    if new := [row for row in rows if row not in kept]:
        kept.update(zip(new, _render_each(template, shared, contexts(new)), strict=True))
        packed = zlib.compress(pickle.dumps({row: kept[row] for row in rows}), level=1)
        caches["rows"].set(key, (state, packed))
    return [SafeString(kept[row]) for row in rows]


def _read(key: str, state: str) -> dict[Any, str]:
    kept_in, packed = caches["rows"].get(key, (None, b""))
    return pickle.loads(zlib.decompress(packed)) if kept_in == state else {}


def _render_each(
    name: str, shared: dict[str, Hashable], contexts: Iterable[dict[str, Any]]
) -> Iterable[str]:
    template = Engine.get_default().get_template(name)
    for context in contexts:
        yield INDENT.sub("\n", template.render(Context({**shared, **context})))
