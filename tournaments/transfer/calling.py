"""A laptop's calls to its site. No transaction is ever open during one."""

import json
import ssl
from functools import cache
from http import HTTPStatus
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import certifi
import urllib3

from games.refusals import Conflict, Invalid
from tournaments.transfer.models import SiteLink
from tournaments.transfer.parcels import FORMAT, MOST_BYTES, VERSION, Row, packed

SECONDS_TO_CONNECT, SECONDS_TO_ANSWER = 5, 15
BYTES_STORED_A_SECOND = 5_000
"""A big event is given longer."""


class Unreachable(Conflict):
    """Nothing can be sent just now, whichever event it is."""

    usual_code = "unreachable"


def checked_address(typed: str) -> str:
    """Just the site, from the address of any of its pages."""
    try:
        parts = urlsplit(typed.strip() if "://" in typed else f"https://{typed.strip()}")
        host, _ = parts.hostname, parts.port
    except ValueError:
        host = None
    if not host or parts.username or " " in host:
        raise Invalid("That is not a web address.", field="address")
    if parts.scheme != "https" and not (parts.scheme == "http" and _is_loopback(host)):
        raise Invalid(
            "The address must start with https://, so that nobody can read the code on its way.",
            field="address",
        )
    return f"{parts.scheme}://{parts.netloc}"


def ask(link: SiteLink, path: str, body: bytes | None = None) -> Row:
    return _as_json(fetch(link, path, body))


def tell(link: SiteLink, path: str, **data: Any) -> Row:
    return ask(link, path, message(**data))


def message(**data: Any) -> bytes:
    return packed({"format": FORMAT, "version": VERSION, **data})


def fetch(link: SiteLink, path: str, body: bytes | None) -> bytes:
    """The site's own refusal is raised with its code. A redirect is never followed."""
    to_answer = SECONDS_TO_ANSWER + len(body or b"") / BYTES_STORED_A_SECOND
    headers = {
        "Authorization": f"Laptop {link.laptop} {link.code}",
        "Content-Type": "application/gzip",
    }
    try:
        reply = _connections().request(
            "GET" if body is None else "POST",
            f"{checked_address(link.address)}/api/v1/link/{path}",
            body=body,
            headers=headers,
            timeout=urllib3.Timeout(connect=SECONDS_TO_CONNECT, read=to_answer),
            preload_content=False,
        )
        with reply:
            content = reply.read(MOST_BYTES + 1)
    except urllib3.exceptions.SSLError as error:
        raise Unreachable(
            "The site's certificate could not be trusted. Check its address."
        ) from error
    except urllib3.exceptions.HTTPError as error:
        raise Unreachable("There is no connection to the site.") from error
    if reply.status != HTTPStatus.OK:
        raise _refusal_in(reply.status, content)
    return content


@cache
def _connections() -> urllib3.PoolManager:
    """Python on a Mac or in the Windows zip may know of no certificates of its own."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return urllib3.PoolManager(ssl_context=context, retries=False)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _as_json(content: bytes) -> Row:
    try:
        return dict(json.loads(content))
    except (ValueError, TypeError) as error:
        raise _not_skunkline() from error


def _refusal_in(status: int, content: bytes) -> Conflict:
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Unreachable("The site is not working just now.")
    said = _as_json(content)
    detail, code = str(said.pop("detail", "")), str(said.pop("code", ""))
    if status == HTTPStatus.NOT_FOUND or not detail:
        return _not_skunkline()
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.TOO_MANY_REQUESTS):
        return Unreachable(detail)
    more = {name: said[name] for name in ("questions", "slug", "differs") if name in said}
    return Conflict(detail, code=code, **more)


def _not_skunkline() -> Unreachable:
    return Unreachable("What answered is not Skunkline, or is a version too old to link to.")
