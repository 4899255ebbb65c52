"""Tags and filters for a league's templates."""

from typing import Any

from django import template
from django.urls import reverse

from tournaments.leagues.models import League
from tournaments.leagues.wording import remark_on
from tournaments.publishing.league_pages import LeagueLinks
from tournaments.ranking.league_rules import in_halves, written
from tournaments.web.access import signed_in_actor
from tournaments.web.tabs import Part, Tab

PUBLIC_TABS = {
    "league": "Table",
    "league-fixtures": "Fixtures",
    "league-grid": "Grid",
    "league-averages": "Averages",
    "league-cups": "Cup",
}
SECRETARYS_TABS = {
    "league-office": "To do",
    "league-teams": "Teams",
    "league-rules": "Rules",
    "league-history": "History",
}

register = template.Library()
register.filter("in_halves", in_halves)
register.filter("remark_on", remark_on)
register.filter("written", written)


@register.filter
def is_a_warning(consequence: str) -> bool:
    return consequence.startswith(("Take care:", "Left out:"))


@register.inclusion_tag("parts/event_tabs.html", takes_context=True)
def league_tabs(context: template.Context, league: League) -> dict[str, Any]:
    request = context["request"]
    directs = signed_in_actor(request).directs(league.club_id)
    parts = (
        {"The league": PUBLIC_TABS, "Secretary": SECRETARYS_TABS} if directs else {"": PUBLIC_TABS}
    )
    hidden = () if directs or league.cups.exists() else ("league-cups",)
    addresses = {
        route: reverse(route, args=[league.slug])
        for tabs in parts.values()
        for route in tabs
        if route not in hidden
    }
    above = [address for address in addresses.values() if request.path.startswith(address)]
    current = max(above, key=len, default="")

    def shown(tabs: dict[str, str]) -> list[Tab]:
        offered = [(label, addresses[route]) for route, label in tabs.items() if route in addresses]
        return [Tab(label, address, address == current) for label, address in offered]

    return {"event": league, "parts": [Part(label, shown(tabs)) for label, tabs in parts.items()]}


def links_of(league: League, fixture_page: str = "league-fixture") -> LeagueLinks:
    addresses = (reverse(name, args=[league.slug, 0]) for name in ("league-team", fixture_page))
    return LeagueLinks(*(address.removesuffix("0/") + "{}/" for address in addresses))
