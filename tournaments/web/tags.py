"""Tags and filters that every template has."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

import segno
from django import template
from django.conf import settings
from django.contrib.humanize.templatetags.humanize import ordinal
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.safestring import SafeString, mark_safe

from tournaments.clubs.models import Club
from tournaments.clubs.names import listed, with_initials
from tournaments.events.models import Event
from tournaments.events.play.schedule import Side
from tournaments.events.standings.opponents import head_to_head
from tournaments.events.standings.table import Standing
from tournaments.idempotency import FORM_FIELD
from tournaments.prizes.book import Book
from tournaments.prizes.models import Purse
from tournaments.publishing.subjects import (
    Subject,
    is_private,
    kind_of,
    state_of,
)
from tournaments.ranking.cards import signed
from tournaments.ranking.figures import in_short
from tournaments.web.card_lines import card_line, high_first, is_a_skunk, own_first
from tournaments.web.money.forms import as_typed
from tournaments.web.public.rows import seating_rows, standings_rows
from tournaments.web.settings_form import SettingsForm
from tournaments.web.tabs import parts_of_the_day
from tournaments.web.typed_scores import doubted_below

register = template.Library()
register.filter("signed", signed)
register.filter("in_short", in_short)
register.filter("head_to_head", head_to_head)
register.filter("card_line", card_line)
register.filter("is_a_skunk", is_a_skunk)
register.filter("high_first", high_first)
register.filter("own_first", own_first)
register.filter("doubted_below", doubted_below)
register.filter("as_typed", as_typed)
register.filter("listed", listed)
register.filter("ordinal", ordinal)
register.filter("standings_rows", standings_rows)
register.filter("seating_rows", seating_rows)


@register.filter
def names(named: Sequence[Side | Standing]) -> str:
    return listed([each.name for each in named]) if named else ""


@register.filter
def money(cents: int, book: Book | Purse) -> str:
    return (book.purse if isinstance(book, Book) else book).show(cents)


@register.filter
def discreet(text: str, event: Event) -> str:
    return with_initials(text, event.club_id) if text else ""


@register.filter
def local_time(moment: datetime, club: Club | None) -> str:
    return date_format(moment.astimezone(club.zone if club else UTC), "j M Y, g:i a")


@register.filter
def time_of_day(moment: datetime, club: Club) -> str:
    return date_format(moment.astimezone(club.zone), "g:i a")


@register.filter
def at(items: Sequence[Any] | Mapping[int, Any] | None, index: int | None) -> Any:
    return items[index] if items and index is not None else ""


@register.inclusion_tag("parts/form_keys.html")
def form_keys(*forms: SettingsForm) -> dict[str, Any]:
    """The CSRF token, the key that makes a double tap count once, and what any forms first show."""
    return {"field": FORM_FIELD, "key": secrets.token_hex(16), "forms": forms}


@register.inclusion_tag("parts/script.html")
def script(name: str, in_old_browsers: str = "") -> dict[str, str]:
    """The page is not shown until the script has run, so no tap can come before it."""
    fallback = in_old_browsers and f"skunkline/js/{in_old_browsers}.js"
    return {"path": f"skunkline/js/{name}.js", "fallback": fallback}


@register.simple_tag
def qr_code(url: str, title: str) -> SafeString:
    return _as_svg(url, title)


@lru_cache(maxsize=100)
def _as_svg(url: str, title: str) -> SafeString:
    code = segno.make_qr(url, error="m")
    svg = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None, title=title)
    return mark_safe(svg)


@register.inclusion_tag("parts/event_tabs.html", takes_context=True)
def event_tabs(context: template.Context, event: Event) -> dict[str, Any]:
    return {"event": event, "parts": parts_of_the_day(context["request"], event)}


@register.filter
def of(address: str, which: object) -> str:
    """Fills in one of the patterns in ``Links``."""
    return address.format(which)


@register.inclusion_tag("parts/link_preview.html")
def link_preview(subject: Subject) -> dict[str, Any]:
    """What a social page shows for a link. Only a hosted site can be reached for one."""
    if not settings.SITE_URL or is_private(subject):
        return {}
    address = settings.SITE_URL + reverse(kind_of(subject), args=[subject.slug])
    return {"subject": subject, "address": address, "state": state_of(subject)}
