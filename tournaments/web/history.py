"""One page of a club's, an event's or a league's history."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest

from tournaments.clubs import history
from tournaments.clubs.models import Club

CHANGES_ON_A_PAGE = 100


def history_page(
    request: HttpRequest, club: Club, event_id: int | None = None, league_id: int | None = None
) -> dict[str, Any]:
    rows = club.history.filter(event_id=event_id, league_id=league_id).select_related("user")
    page = Paginator(rows, CHANGES_ON_A_PAGE).get_page(request.GET.get("page"))
    return {"club": club, "page": page, "changes": history.read(page, club.id)}
