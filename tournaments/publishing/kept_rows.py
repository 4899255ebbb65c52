"""The rows of long lists, rendered again only when they have changed.

A kept row is given to everyone, so it is rendered without a request. Whatever must not be kept
with it is written in its template as ``{{ blank }}``, and put there afterwards by ``filled_in``.
"""

import pickle
import re
import zlib
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from django.core.cache import caches
from django.template import Context, Engine
from django.utils.safestring import SafeString

from tournaments.events.models import Stage
from tournaments.events.play import schedule
from tournaments.events.play.outlines import Outline

MOST_ROWS_KEPT = 10_000
"""About a kilobyte each."""
BLANK = SafeString("<>")
"""No name can be taken for it, since a name's angle brackets are escaped."""
INDENT = re.compile(r"\n\s+")


@lru_cache(MOST_ROWS_KEPT)
def kept_row(template: str, **values: Hashable) -> SafeString:
    """The template sees only the values that the row is kept by, so it cannot be out of date."""
    return SafeString(_render(template, values))


def kept_tables(
    stage: Stage,
    template: str,
    matches: Sequence[Outline],
    names: Mapping[int, str],
    context_of: Callable[[schedule.Table], dict[str, Any]],
    **shared: object,
) -> list[SafeString]:
    """A row for each match. Only one whose outline has changed is loaded in full.

    The list is one compressed entry in the cache, which holds just the rows that it last had.
    """
    key, state = "-".join(map(str, [template, stage.id, *shared.values()])), stage.event.wide_state
    kept_in, packed = caches["tables"].get(key, (None, b""))
    kept = pickle.loads(zlib.decompress(packed)) if kept_in == state else {}
    if changed := [each for each in matches if each not in kept]:
        tables = schedule.tables_by_id([each.match_id for each in changed], names)
        for outline, table in zip(changed, tables, strict=True):
            kept[outline] = _render(template, shared | context_of(table))
        current = {tuple(each): kept[each] for each in matches}
        caches["tables"].set(key, (state, zlib.compress(pickle.dumps(current), level=1)))
    return [SafeString(kept[each]) for each in matches]


def filled_in(row: SafeString, markup: str) -> SafeString:
    """The markup is trusted, so it must hold nothing that a user wrote."""
    return SafeString(row.replace(BLANK, markup))


def _render(template: str, values: Mapping[str, Any]) -> str:
    context = Context({**values, "blank": BLANK}, use_l10n=False)
    return INDENT.sub("\n", Engine.get_default().get_template(template).render(context))
