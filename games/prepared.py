"""Querysets that are turned into SQL once, for the reads that every save and every refresh makes.

Django takes about twice as long to build a small query as the database takes to answer it.
Only the SQL is kept: each call reads the database, so nothing here can be out of date.
"""

import dis
from collections.abc import Callable, Sequence
from copy import copy
from datetime import date
from functools import cache, wraps
from inspect import signature
from typing import Any, NoReturn, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet

Values = ParamSpec("Values")
Row = TypeVar("Row")


def prepared(build: Callable[Values, QuerySet[Any, Row]]) -> Callable[Values, list[Row]]:
    """Make a function that builds a queryset give its rows.

    It is run once, with blanks for arguments, so it may only pass them to lookups such as
    ``filter(stage=stage_id)``. Whatever could make a later call need other SQL is a ``TypeError``.
    """
    name, blanks = build.__name__, len(signature(build).parameters)
    if any("JUMP" in step.opname for step in dis.get_instructions(build)):
        raise TypeError(f"{name} is run only once, so it cannot branch or loop.")

    @cache
    def statement() -> _Statement:
        with_blanks: Callable[..., QuerySet[Any, Row]] = build
        return _Statement(with_blanks(*map(_Blank, range(blanks))))

    @wraps(build)
    def rows(*values: Values.args, **by_name: Values.kwargs) -> list[Row]:
        if by_name or len(values) != blanks:
            raise TypeError(f"{name} takes all its arguments, by position.")
        if not all(isinstance(value, int | str | date) for value in values):
            raise TypeError(f"{name} takes only numbers, text and dates.")
        return statement().rows(values)

    return rows


class _Blank:
    """Stands for an argument while the queryset is built. Only a lookup can use it."""

    def __init__(self, position: int) -> None:
        self.position = position

    def resolve_expression(self, *arguments: Any, **options: Any) -> "_Parameter":
        return _Parameter(self.position)

    def _refuse(self, *other: object) -> NoReturn:
        raise TypeError("A prepared query can only pass its arguments to lookups.")

    __bool__ = __eq__ = __ne__ = __str__ = _refuse


class _Parameter(Expression):
    """It is its own parameter in the SQL, so it can be found among the others."""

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
            values[each.position] if isinstance(each, _Parameter) else each
            for each in self.parameters
        ]
        compiler: Any = copy(self.compiler)
        compiler.connection = connections[DEFAULT_DB_ALIAS]  # Each thread has its own.
        compiler.as_sql = lambda: (self.sql, filled)
        compiler.get_converters = lambda _: self.converters
        queryset: Any = self.queryset.all()
        queryset.query.get_compiler = lambda *_, **__: compiler
        return list(queryset)
