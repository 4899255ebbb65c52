"""The address by which a phone can reach this site."""

from dataclasses import replace
from zlib import crc32

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from tournaments.events.entries.callers import Caller
from tournaments.live.topics import Topic
from tournaments.rate_limits import client_address
from tournaments.web.networks import network_addresses

THIS_COMPUTER = {"localhost", "127.0.0.1", "[::1]", "0.0.0.0"}


def address_asked_for(request: HttpRequest) -> str:
    return split_domain_port(request.get_host())[0]


def is_on_this_computer(request: HttpRequest) -> bool:
    return address_asked_for(request) in THIS_COMPUTER


def phone_url(request: HttpRequest, path: str) -> str:
    """Empty if this computer is on no network."""
    if not is_on_this_computer(request):
        return request.build_absolute_uri(path)
    _, port = split_domain_port(request.get_host())
    addresses = network_addresses()
    return f"http://{addresses[0]}:{port or 80}{path}" if addresses else ""


def lasting_url(request: HttpRequest, path: str) -> str:
    """For paper, or to be kept: by the site's own address, if it has one."""
    return settings.SITE_URL + path if settings.SITE_URL else phone_url(request, path)


def with_the_address(request: HttpRequest, topic: Topic) -> Topic:
    """Nothing announces that a laptop has joined another network, so such a page polls as well."""
    if not is_on_this_computer(request):
        return topic
    return replace(topic, detail=f"+{crc32(str(network_addresses()).encode()):08x}")


def caller_of(request: HttpRequest) -> Caller:
    """Only on a hall's own network does an address tell one phone from another."""
    own = [] if settings.SITE_URL else network_addresses()
    asked_for, device = address_asked_for(request), client_address(request)
    if asked_for not in own:
        return Caller(site_addresses=own)
    is_another_device = device not in (*own, *THIS_COMPUTER)
    return Caller(device if is_another_device else "", asked_for, own)
