"""Middleware that stands in front of every page and route."""

from collections.abc import Callable
from typing import Final

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.urls import reverse

from games.refusals import TooLarge
from tournaments.web.errors import explain_refusal

Handler = Callable[[HttpRequest], HttpResponse]
MEGABYTE: Final = 1024 * 1024
LARGEST_UPLOADED_BACKUP: Final = 1024 * MEGABYTE
PAGE_METHODS: Final = ("GET", "HEAD", "POST")
POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
POLICY_WHEN_EMBEDDED: Final = POLICY.replace("frame-ancestors 'none'", "frame-ancestors *")


def content_security_policy(get_response: Handler) -> Handler:
    def add_policy(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return add_policy


def refuse_other_methods(get_response: Handler) -> Handler:
    """A page is read or posted to. Its view would take any other method for a read."""

    def check_method(request: HttpRequest) -> HttpResponse:
        if request.method in PAGE_METHODS or request.path.startswith("/api/"):
            return get_response(request)
        return HttpResponseNotAllowed(PAGE_METHODS)

    return check_method


def refuse_large_bodies(get_response: Handler) -> Handler:
    """Django's own limit leaves out uploaded files, which it would store before any check."""

    def check_size(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or ""
        size = int(length) if length.isdecimal() and len(length) < 20 else 0
        if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and size > (most := _most_bytes(request)):
            detail = f"That is too much to send at once: the most is {most // MEGABYTE} MB."
            return explain_refusal(request, TooLarge(detail))
        return get_response(request)

    return check_size


def _most_bytes(request: HttpRequest) -> int:
    is_a_backup = request.path == reverse("restore") and request.user.is_superuser
    return LARGEST_UPLOADED_BACKUP if is_a_backup else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
