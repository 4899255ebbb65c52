"""The way back to a friendly. Nobody signs in for one, so the phone keeps the list."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.friendlies import side_names
from games.models import Friendly
from tournaments.web.access import remember

MOST_LISTED = 5


def note_on_this_phone(request: HttpRequest, response: HttpResponse, friendly: Friendly) -> None:
    others = [each.slug for each in _unfinished(request) if each != friendly]
    slugs = ":".join([friendly.slug, *others][:MOST_LISTED])
    remember(request, response, settings.FRIENDLY_LIST_COOKIE_NAME, slugs)


def in_progress(request: HttpRequest) -> list[tuple[Friendly, list[str]]]:
    """Latest first, each with the names of its sides."""
    return [(each, side_names(list(each.match.sides.all()))) for each in _unfinished(request)]


def _unfinished(request: HttpRequest) -> list[Friendly]:
    listed = request.COOKIES.get(settings.FRIENDLY_LIST_COOKIE_NAME, "").split(":")
    slugs = [slug for slug in listed[:MOST_LISTED] if slug.isalnum()]
    found = Friendly.objects.filter(slug__in=slugs, match__outcome="")
    return list(found.select_related("match").order_by("-started_at"))
