"""Rate limits. A whole hall may share one address, so none for an address alone is low."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from time import time

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from games.refusals import TooMany

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60


@dataclass(frozen=True)
class Limit:
    what: str
    most: int
    seconds: int

    def count(self, *who: object) -> None:
        """Count one more, and refuse it if it is one too many."""
        key = self._key(who)
        cache.add(key, 0, self.seconds)
        # The count may expire, or Redis go away, between the two calls.
        with suppress(ValueError):
            if cache.incr(key) > self.most:
                wait = ceil(self.seconds - time() % self.seconds)
                when = "a minute" if wait <= MINUTE else f"{ceil(wait / MINUTE)} minutes"
                detail = f"There have been too many {self.what}. Please try again in {when}."
                raise TooMany(detail, retry_after=wait)

    def take_back(self, *who: object) -> None:
        with suppress(ValueError):
            cache.decr(self._key(who))

    def _key(self, who: tuple[object, ...]) -> str:
        window = int(time() // self.seconds)
        return "limit-" + sha256(ascii((self, window, who)).encode()).hexdigest()


GUESSES_FROM_ONE_DEVICE = Limit("wrong passwords", 10, 15 * MINUTE)
GUESSES_AT_ONE_NAME = Limit("wrong passwords", 100, 15 * MINUTE)
GUESSES_FROM_ONE_ADDRESS = Limit("wrong passwords", 200, 15 * MINUTE)
RESETS_FOR_ONE_MAILBOX = Limit("requests for that address", 3, HOUR)
RESETS_FROM_ONE_ADDRESS = Limit("requests for a new password", 30, HOUR)
MAIL_FROM_ONE_CLUB = Limit("emails from this club", 500, HOUR)
SIGN_UPS_FROM_ONE_ADDRESS = Limit("sign-ups from this network", 150, HOUR)
SIGN_UP_MAIL_TO_ONE_MAILBOX = Limit("emails to that address", 5, DAY)
SIGN_UP_MAIL_FROM_ONE_ADDRESS = Limit("emails from this network", 50, DAY)
SIGN_UP_MAIL_FROM_ONE_CLUB = Limit("emails about sign-ups", 500, DAY)
MESSAGES_FROM_ONE_CLUB = Limit("messages to everyone", 5, HOUR)
OPEN_REQUESTS = Limit("requests from this network", 3_000, MINUTE)
COACHING = Limit("requests to the coach", 200, MINUTE)
PICTURES = Limit("requests for pictures", 60, MINUTE)
SCHEMA_REQUESTS = Limit("requests for the schema", 20, MINUTE)


def client_address(request: HttpRequest) -> str:
    """Behind the proxy, the address that it added: any before that are the client's own word."""
    forwarded = request.headers.get("X-Forwarded-For", "") if settings.IS_BEHIND_PROXY else ""
    given = forwarded.rpartition(",")[2].strip() or str(request.META.get("REMOTE_ADDR", ""))
    try:
        address = ip_address(given)
    except ValueError:
        return given
    if isinstance(address, IPv6Address):
        # One household has a whole /64 to choose from.
        return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False))
    return given
