"""Makes any write safe to send twice."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse

from games.refusals import Conflict
from tournaments.clubs.models import Receipt

FORM_FIELD = "idempotency_key"
CALLED_BACK = "called back"
KEPT_HEADERS = ("Content-Type", "Location")


class IdempotencyMiddleware:
    """Answers a repeated write with the reply that the first one got.

    The receipt is stored in the same transaction as the write, so either both exist or neither
    does, and a repeat that arrives early waits on the receipt's unique index. Refusals leave no
    receipt: they changed nothing, and may succeed later.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method in ("GET", "HEAD", "OPTIONS") or not (sender := _sender(request)):
            return self.get_response(request)
        if key := request.headers.get("Idempotency-Key"):
            return self._once(request, _digest(sender, key), _content_digest(request))
        if key := request.POST.get(FORM_FIELD):
            # A form keeps its key when someone goes back and edits it, which is a new write.
            content = _content_digest(request)
            return self._once(request, _digest(sender, key, content), content)
        return self.get_response(request)

    def _once(self, request: HttpRequest, digest: str, content: str) -> HttpResponse:
        with suppress(IntegrityError), transaction.atomic():
            receipt = Receipt.objects.create(digest=digest, request_digest=content)
            response = self.get_response(request)
            _close(receipt, response)
            return response
        return _replay(Receipt.objects.get(digest=digest), content)


def call_back(request: HttpRequest, key: str) -> bool:
    """Make sure that the sender's write with this key never lands. False if it already has."""
    never = {"request_digest": CALLED_BACK}
    receipt, _ = Receipt.objects.get_or_create(
        digest=_digest(_sender(request), key), defaults=never
    )
    return receipt.request_digest == CALLED_BACK


def _close(receipt: Receipt, response: HttpResponse) -> None:
    if response.status_code >= 500:
        transaction.set_rollback(True)
    elif response.status_code >= 400:
        receipt.delete()
    else:
        receipt.status, receipt.body = response.status_code, response.content
        receipt.headers = {name: response[name] for name in KEPT_HEADERS if name in response}
        receipt.save(update_fields=["status", "body", "headers"])


def _replay(receipt: Receipt, content: str) -> HttpResponse:
    if receipt.request_digest != content:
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
