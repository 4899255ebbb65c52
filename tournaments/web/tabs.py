"""An event's tabs. A director has so many that they are arranged by the part of the day."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse

from tournaments.events.models import Event
from tournaments.signups.flyer import is_still_a_flyer
from tournaments.web.access import player_at, signed_in_actor

PARTS = {
    "Before play": {
        "sign-ups": "Sign-ups",
        "check-in": "Check-in",
        "phones": "Phones",
        "print": "Print",
        "event-settings": "Settings",
    },
    "During play": {
        "play": "My game",
        "desk": "Desk",
        "bracket": "Bracket",
        "seating": "Seats",
        "tv": "TV",
        "totals": "Paper cards",
        "boards": "Boards",
    },
    "Results": {"event": "Standings", "prizes": "Prizes", "event-history": "History"},
}
FOR_EVERYONE_ELSE = ("play", "desk", "totals", "bracket", "event", "seating", "boards", "tv")
LABELS = {route: label for tabs in PARTS.values() for route, label in tabs.items()}
ONLY_WHERE_IT_IS_KEPT = (
    *("sign-ups", "check-in", "phones", "event-settings", "play", "totals", "prizes"),
)
REACHED_FROM = {"fixed-seats": "check-in"}


@dataclass(frozen=True)
class Tab:
    label: str
    address: str
    is_current: bool


@dataclass(frozen=True)
class Part:
    label: str
    tabs: list[Tab]

    @property
    def is_current(self) -> bool:
        return any(tab.is_current for tab in self.tabs)


def parts_of_the_day(request: HttpRequest, event: Event) -> list[Part]:
    directs = signed_in_actor(request).directs(event.club_id)
    routes = tuple(LABELS) if directs else FOR_EVERYONE_ELSE
    is_a_flyer = is_still_a_flyer(event)
    hidden = _not_offered(request, event, is_a_flyer)
    addresses = {
        route: reverse(route, args=[event.slug]) for route in routes if route not in hidden
    }
    current = _current(request, addresses)
    labels = LABELS | ({"event": "Public page" if directs else "Details"} if is_a_flyer else {})
    tabs = {route: Tab(labels[route], to, route == current) for route, to in addresses.items()}
    if not directs:
        return [Part("", list(tabs.values()))]
    return [Part(part, [tabs[route] for route in PARTS[part] if route in tabs]) for part in PARTS]


def _not_offered(request: HttpRequest, event: Event, is_a_flyer: bool) -> set[str]:
    actor, stage = signed_in_actor(request), event.current_stage
    directs, keeps_score = actor.directs(event.club_id), actor.keeps_score(event.club_id)
    plays = player_at(request, event.slug) is not None
    is_offered = {
        "play": plays,
        "desk": stage.has_begun if directs else keeps_score,
        "totals": keeps_score and not event.first_stage.is_bracket,
        "bracket": stage.is_bracket and stage.is_drawn,
        "tv": directs or not (plays or is_a_flyer),
        "seating": stage.played_as.draws_opponents and (directs or not is_a_flyer),
        "boards": directs or not is_a_flyer,
        "sign-ups": is_a_flyer,
    }
    if event.kept_elsewhere:
        is_offered |= dict.fromkeys(ONLY_WHERE_IT_IS_KEPT, False) | {"desk": keeps_score}
    return {route for route, offered in is_offered.items() if not offered}


def _current(request: HttpRequest, addresses: dict[str, str]) -> str:
    """A page with no tab of its own belongs to the one whose address it is under."""
    page = request.resolver_match.url_name if request.resolver_match else ""
    above = [route for route, address in addresses.items() if request.path.startswith(address)]
    nearest = max(above, key=lambda route: len(addresses[route]), default="")
    return REACHED_FROM.get(page or "", nearest)
