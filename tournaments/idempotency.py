"""Makes any write safe to send twice.

A write that carries a key runs in one transaction with its receipt, and on SQLite that holds the
write lock for the whole request. A view that previews, or plans at length, opts out:

    @plans_before_storing           # on a function, a DRF class, or that class's ``post``
    def import_sheet(request): ...

    def service(...):
        plan = ...                  # no transaction, and no lock
        with storing():             # from tournaments.clubs.receipts; in no other transaction
            ...                     # check that the plan still holds, and store it

From ``storing()`` on, the request is like any other: its receipt is claimed, and is committed
together with the change and the reply. So a crash leaves all three or none. Two copies that arrive
together may both plan, but one stores and the other is given its reply. Every change that a marked
view makes must be made in or after ``storing()``, or be safe to make twice.
"""

from collections.abc import Callable
from hashlib import sha256
from typing import Any, TypeVar

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse

from games.refusals import Conflict
from tournaments.clubs.models import Receipt
from tournaments.clubs.receipts import AlreadyStored, KeyedWrite, answering, storing

View = TypeVar("View")
HEADER = "Idempotency-Key"
FORM_FIELD = "idempotency_key"
CALLED_BACK = "called back"
KEPT_HEADERS = ("Content-Type", "Location")


def plans_before_storing(view: View) -> View:
    """Mark a view that runs in no transaction until its service reaches ``storing()``."""
    view.plans_before_storing = True  # type: ignore[attr-defined]
    return view


class IdempotencyMiddleware:
    """Answers a repeated write with the reply that the first one got.

    Refusals leave no receipt: they changed nothing, and may succeed later.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        write = vars(request)["keyed_write"] = _keyed_write(request)
        if write is None:
            return self.get_response(request)
        with answering(write):
            response = self.get_response(request)
            if not write.receipt and _needs_a_receipt(request, response, write):
                _begin_storing(write)
            if write.receipt:
                _close(write.receipt, response)
                return response
        if response.status_code >= 500:
            return response
        # A repeat that planned after the first had landed may have been refused because of it.
        return _first_reply(write) or response

    def process_view(self, request: HttpRequest, view: Any, *arguments: Any) -> HttpResponse | None:
        if not (write := vars(request)["keyed_write"]):
            return None
        if _is_marked(view, request):
            return _first_reply(write)
        return _begin_storing(write)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        is_a_repeat = isinstance(error, AlreadyStored)
        return _first_reply(vars(request)["keyed_write"]) if is_a_repeat else None


def call_back(request: HttpRequest, key: str) -> bool:
    """Make sure that the sender's write with this key never lands. False if it already has."""
    never = {"request_digest": CALLED_BACK}
    receipt, _ = Receipt.objects.get_or_create(
        digest=_digest(_sender(request), key), defaults=never
    )
    return receipt.request_digest == CALLED_BACK


def _keyed_write(request: HttpRequest) -> KeyedWrite | None:
    if request.method in ("GET", "HEAD", "OPTIONS") or not (sender := _sender(request)):
        return None
    if key := request.headers.get(HEADER):
        return KeyedWrite(_digest(sender, key), _content_digest(request))
    if key := request.POST.get(FORM_FIELD):
        # A form keeps its key when someone goes back and edits it, which is a new write.
        content = _content_digest(request)
        return KeyedWrite(_digest(sender, key, content), content)
    return None


def _is_marked(view: Any, request: HttpRequest) -> bool:
    view_class = getattr(view, "view_class", None)
    handler = getattr(view_class, str(request.method).lower(), None)
    return any(hasattr(each, "plans_before_storing") for each in (view, view_class, handler))


def _begin_storing(write: KeyedWrite) -> HttpResponse | None:
    """Gives the first reply instead, if this is a repeat."""
    try:
        with storing():
            return None
    except AlreadyStored:
        return _first_reply(write)


def _needs_a_receipt(request: HttpRequest, response: HttpResponse, write: KeyedWrite) -> bool:
    """Though nothing was stored: a program is promised its first reply, even to a preview."""
    return HEADER in request.headers and response.status_code < 400 and not _first_reply(write)


def _close(receipt: Receipt, response: HttpResponse) -> None:
    if response.status_code >= 500:
        transaction.set_rollback(True)
    elif response.status_code >= 400:
        receipt.delete()
    else:
        receipt.status, receipt.body = response.status_code, response.content
        receipt.headers = {name: response[name] for name in KEPT_HEADERS if name in response}
        receipt.save(update_fields=["status", "body", "headers"])


def _first_reply(write: KeyedWrite) -> HttpResponse | None:
    receipt = Receipt.objects.filter(digest=write.digest).first()
    if receipt is None:
        return None
    if receipt.request_digest != write.request_digest:
        refusal = Conflict(
            "That Idempotency-Key was already used for a different request.", code="key_reused"
        )
        return JsonResponse(refusal.to_data(), status=refusal.status)
    return HttpResponse(bytes(receipt.body), status=receipt.status, headers=receipt.headers)


def _sender(request: HttpRequest) -> str:
    """The credentials sent, so that nobody can be given the reply to someone else's write."""
    names = (
        settings.SESSION_COOKIE_NAME,
        settings.PHONE_COOKIE_NAME,
        settings.PLAYER_COOKIE_NAME,
        settings.FRIENDLY_COOKIE_NAME,
    )
    cookies = (request.COOKIES.get(name, "") for name in names)
    return request.headers.get("Authorization") or " ".join(cookies).strip()


def _content_digest(request: HttpRequest) -> str:
    if request.content_type == "application/json":
        return _digest(request.method, request.path, request.body)
    # The CSRF token is masked afresh on each page, so a resend may carry another.
    fields = [item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken"]
    return _digest(request.method, request.path, fields)


def _digest(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()
