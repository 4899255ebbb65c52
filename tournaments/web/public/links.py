"""Where the season's and the players' pages link to, on the site itself."""

from django.urls import reverse

from tournaments.publishing.pages import Links
from tournaments.seasons.models import Season


def site_links(season: Season | None) -> Links:
    address = reverse("season", args=[season.slug]) if season else ""
    return Links(address, address + "?quarter={}", _pattern("event"), _pattern("record"))


def _pattern(name: str) -> str:
    return reverse(name, args=[0]).replace("/0/", "/{}/")
