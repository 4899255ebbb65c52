"""Why a service would not do what it was asked. Pages, the API and commands all show these."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from scoring.errors import IllegalError, UnreadableError


class Refusal(Exception):
    """``detail`` is a sentence for a person, and ``code`` names the cause for a program."""

    status = 400
    usual_code = "invalid"

    def __init__(
        self, detail: str, *, code: str | None = None, field: str | None = None, **more: Any
    ) -> None:
        super().__init__(detail)
        self.detail = detail
        self.code = code or self.usual_code
        self.field = field
        self.more = more

    @property
    def headers(self) -> dict[str, str]:
        return {}

    def to_data(self) -> dict[str, Any]:
        fields = {"fields": {self.field: [self.detail]}} if self.field else {}
        return {"code": self.code, "detail": self.detail, **fields, **self.more}


class Invalid(Refusal):
    """The input is wrong in itself."""


class Forbidden(Refusal):
    status = 403
    usual_code = "forbidden"


class Conflict(Refusal):
    """The input may be fine, but not as things stand."""

    status = 409
    usual_code = "conflict"


class TooMany(Refusal):
    status = 429
    usual_code = "too_many"

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": str(self.more["retry_after"])}


class TooLarge(Refusal):
    status = 413
    usual_code = "too_large"


@contextmanager
def by_the_rules(field: str | None = None) -> Iterator[None]:
    """Refuse, in the same words, whatever the rules of the game find wrong."""
    try:
        yield
    except (IllegalError, UnreadableError) as error:
        raise Invalid(str(error), field=field) from error
