"""Querysets that are turned into SQL once, for the reads that every save and every poll makes.

Django takes about twice as long to build a small query as the database takes to answer it.
Only the SQL is kept: each call reads the database, so nothing here can be out of date.
"""

from collections.abc import Callable, Sequence
from copy import copy
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet

Values = ParamSpec("Values")
Row = TypeVar("Row")


def prepared(build: Callable[Values, QuerySet[Any, Row]]) -> Callable[Values, list[Row]]:
    """Make a function that builds a queryset give its rows.

    It is run once, with blanks for arguments, so it may only pass them to lookups such as
    ``filter(stage=stage_id)``. They must be plain numbers or text, given by position.
    """

    @cache
    def statement(blanks: int) -> _Statement:
        with_blanks: Callable[..., QuerySet[Any, Row]] = build
        return _Statement(with_blanks(*map(_Blank, range(blanks))))

    @wraps(build)
    def rows(*values: Values.args, **by_name: Values.kwargs) -> list[Row]:
        return statement(len(values)).rows(values)

    return rows


class _Blank(Expression):
    """Stands for an argument. It is its own parameter, so it can be found among the others."""

    def __init__(self, position: int) -> None:
        super().__init__(output_field=Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class _Statement:
    def __init__(self, queryset: QuerySet[Any, Any]) -> None:
        self.queryset = queryset
        self.compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()
        columns = [column for column, *_ in self.compiler.select]
        self.converters = self.compiler.get_converters(columns)

    def rows(self, values: Sequence[Any]) -> list[Any]:
        """Django reads the rows as usual, through a compiler whose work is already done."""
        filled = [
            values[each.position] if isinstance(each, _Blank) else each for each in self.parameters
        ]
        compiler: Any = copy(self.compiler)
        compiler.connection = connections[DEFAULT_DB_ALIAS]  # Each thread has its own.
        compiler.as_sql = lambda: (self.sql, filled)
        compiler.get_converters = lambda _: self.converters
        queryset: Any = self.queryset.all()
        queryset.query.get_compiler = lambda *_, **__: compiler
        return list(queryset)
