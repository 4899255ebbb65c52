"""What people see when something is refused or goes wrong."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from games.refusals import Forbidden, Refusal
from tournaments.web.outages import is_outage


class RefusalMiddleware(MiddlewareMixin):
    """Shows a refusal that the view had no better place for."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return explain_refusal(request, error) if isinstance(error, Refusal) else None


def explain_refusal(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    response = _explain(request, refusal.status, refusal.code, refusal.detail)
    for name, value in refusal.headers.items():
        response[name] = value
    return response


@contextmanager
def refusal_on(form: BaseForm) -> Iterator[None]:
    """Put a refusal on the form, which is then shown again with everything that was typed."""
    try:
        yield
    except Forbidden:
        raise
    except Refusal as refusal:
        form.add_error(refusal.field if refusal.field in form.fields else None, refusal.detail)


@contextmanager
def refusal_as_message(request: HttpRequest) -> Iterator[None]:
    """For a button: put a refusal at the top of the next page."""
    try:
        yield
    except Forbidden:
        raise
    except Refusal as refusal:
        messages.error(request, refusal.detail)


def wants_json(request: HttpRequest) -> bool:
    return request.path.startswith("/api/") or request.headers.get("Accept") == "application/json"


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    too_big = isinstance(exception, RequestDataTooBig | TooManyFieldsSent)
    detail = "That is too much to send at once." if too_big else "That request could not be read."
    return _explain_simply(request, 400, "bad_request", detail)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _explain(
        request, 404, "not_found", "There is nothing at this address, or it has been deleted."
    )


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = "That page was out of date, so nothing was changed. Reload it and try again."
    return _explain(request, 403, "expired_form", detail)


def server_error(request: HttpRequest) -> HttpResponse:
    if is_outage(sys.exception()):
        detail = "Not saved: the site cannot use its database just now. It is safe to try again."
        response = _explain_simply(request, 503, "unavailable", detail)
        response["Retry-After"] = "5"
        return response
    detail = "Something went wrong, and nothing was saved."
    return _explain_simply(request, 500, "server_error", detail)


def _explain(request: HttpRequest, status: int, code: str, detail: str) -> HttpResponse:
    if wants_json(request):
        return JsonResponse({"code": code, "detail": detail}, status=status)
    context = {"detail": detail, "may_open_later": code == "private" and request.method == "GET"}
    return render(request, "problem.html", context, status=status)


def _explain_simply(request: HttpRequest, status: int, code: str, detail: str) -> HttpResponse:
    """Without the session or the database, either of which may be what failed."""
    if wants_json(request):
        return _explain(request, status, code, detail)
    return HttpResponse(render_to_string("problem.html", {"detail": detail}), status=status)
