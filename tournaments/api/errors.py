"""Every error leaves the API as ``{code, detail, fields?}``."""

from collections.abc import Iterator
from typing import Any

from django.http import Http404
from rest_framework import serializers
from rest_framework.exceptions import APIException, NotFound, ParseError, ValidationError
from rest_framework.response import Response
from rest_framework.settings import api_settings
from rest_framework.views import exception_handler

from games.refusals import Refusal


class ErrorSerializer(serializers.Serializer[Any]):
    def get_fields(self) -> dict[str, Any]:
        # Not declared in the class, where "fields" would hide the serializer's own attribute.
        sentences = serializers.ListField(child=serializers.CharField())
        return {
            "code": serializers.CharField(help_text="Names the cause, for a program."),
            "detail": serializers.CharField(help_text="A sentence for a person."),
            "fields": serializers.DictField(child=sentences, required=False),
        }


def reply_to_error(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Refusal):
        return Response(error.to_data(), status=error.status, headers=error.headers)
    if isinstance(error, Http404):
        error = NotFound("There is nothing with that id or slug.")
    if isinstance(error, RecursionError):
        error = ParseError("The body is nested too deeply to be read.")
    response = exception_handler(error, context)
    if response is not None and isinstance(error, APIException):
        response.data = _describe(error)
    return response


def _describe(error: APIException) -> dict[str, Any]:
    if not isinstance(error, ValidationError):
        return {"code": error.get_codes(), "detail": str(error.detail)}
    fields: dict[str, list[str]] = {}
    for path, sentence in _faults(error.detail, ()):
        fields.setdefault(".".join(path) or "body", []).append(sentence)
    detail = " ".join(f"{name}: {sentences[0]}" for name, sentences in fields.items())
    return {"code": "invalid", "detail": detail, "fields": fields}


def _faults(detail: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Flatten nested errors, so that a stage's is at "stages.0.games"."""
    if isinstance(detail, str):
        yield path, str(detail)
        return
    for key, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
        is_unnamed = key == api_settings.NON_FIELD_ERRORS_KEY or isinstance(inner, str)
        yield from _faults(inner, path if is_unnamed else (*path, str(key)))
