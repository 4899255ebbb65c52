"""What a monitor asks."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.health import health
from tournaments.rate_limits import OPEN_REQUESTS, client_address


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    OPEN_REQUESTS.count(client_address(request))
    found = health()
    reply = {"status": found.status, "checks": found.checks}
    return JsonResponse(reply, status=503 if found.status == "down" else 200)
