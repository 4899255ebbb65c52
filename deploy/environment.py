"""Settings that are read from the environment. A wrong one stops the start, with a hint."""

import os
import warnings
from email.utils import parseaddr
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env

from deploy.data_folder import stored_secret_key

SHORTEST_SECRET_KEY = 50
SQLITE_OPTIONS = {
    # Writers queue for the lock as they begin, and do not fail half-way for want of it.
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
    # Readers never block a writer, and a saved score survives a flat battery. Without fullfsync,
    # a Mac leaves it in the drive's cache.
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
}
VERIFIED_TLS = {"ssl_cert_reqs": "required"}
POSTGRESQL_OPTIONS = {
    "connect_timeout": 5,
    # Otherwise planning each query again costs PostgreSQL more than running it.
    "server_side_binding": True,
    "prepare_threshold": 2,
}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def whole_number(name: str, default: int) -> int:
    given = text(name, str(default))
    if not (given.isascii() and given.isdigit() and int(given) > 0):
        raise ImproperlyConfigured(f"{name} must be a whole number above 0, such as {default}.")
    return int(given)


def database(data_folder: Path) -> dict[str, Any]:
    example = "postgres://user:password@host/name"
    url = _url("DATABASE_URL", ("postgres", "postgresql", "sqlite"), example)
    if url is None:
        found = {"ENGINE": "django.db.backends.sqlite3", "NAME": data_folder / "skunkline.sqlite3"}
    else:
        with warnings.catch_warnings(action="ignore"):
            found = Env.db_url_config(text("DATABASE_URL"))
    if not found.get("NAME") or found["NAME"] == ":memory:":
        raise ImproperlyConfigured(f"DATABASE_URL must end in a database's name: {example}")
    options = SQLITE_OPTIONS if "sqlite" in str(found["ENGINE"]) else POSTGRESQL_OPTIONS
    lasting = {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
    return lasting | found | {"OPTIONS": options | dict(found.get("OPTIONS", {}))}  # type: ignore[call-overload]


def redis_url() -> str:
    url = _url("REDIS_URL", ("redis", "rediss"), "redis://127.0.0.1:6379/0")
    if url and url.path.strip("/") and not url.path.strip("/").isdigit():
        raise ImproperlyConfigured("REDIS_URL can end only in a database's number, such as /0.")
    if url is None or url.scheme == "redis":
        return text("REDIS_URL")
    # Unless its address says otherwise, Celery accepts any certificate.
    options = VERIFIED_TLS | dict(parse_qsl(url.query))
    return url._replace(query=urlencode(options)).geturl()


def site_url() -> SplitResult | None:
    example = "https://cribbage.example.org"
    url = _url("SKUNKLINE_URL", ("https", "http"), example)
    if url and (not url.hostname or url.path.strip("/") or url.query or url.username):
        raise ImproperlyConfigured(f"SKUNKLINE_URL must be the site's address alone: {example}")
    return url


def allowed_hosts(site: SplitResult | None) -> list[str]:
    listed = [host.strip() for host in text("SKUNKLINE_HOSTS").split(",") if host.strip()]
    if site is None:
        # A laptop gets a new address in every hall, so it answers to any name.
        return listed or ["*"]
    return [str(site.hostname), "127.0.0.1", *listed]


def debug(site: SplitResult | None) -> bool:
    is_on = bool(Env.parse_value(text("SKUNKLINE_DEBUG", "0"), bool))
    if is_on and site:
        raise ImproperlyConfigured(
            "SKUNKLINE_DEBUG would show the site's secrets to anyone. Unset it, or SKUNKLINE_URL."
        )
    return is_on


def secret_key(data_folder: Path) -> str:
    key = text("SKUNKLINE_SECRET_KEY") or stored_secret_key(data_folder)
    if len(key) < SHORTEST_SECRET_KEY:
        raise ImproperlyConfigured(
            f"SKUNKLINE_SECRET_KEY needs {SHORTEST_SECRET_KEY} characters or more. "
            "Unset it, and Skunkline will make one and keep it in the data folder."
        )
    return key


def mail_server(site: SplitResult | None) -> dict[str, Any]:
    """Django's EMAIL_ settings, or nothing where the site sends no mail."""
    example = "smtp+tls://user:password@mail.example.org:587"
    if _url("EMAIL_URL", ("smtp", "smtp+tls", "smtp+ssl"), example) is None:
        return {}
    if site is None:
        raise ImproperlyConfigured("EMAIL_URL needs SKUNKLINE_URL, for the links that mail holds.")
    sender = text("SKUNKLINE_MAIL_FROM", f"Skunkline <skunkline@{site.hostname}>")
    if "@" not in parseaddr(sender)[1]:
        raise ImproperlyConfigured("SKUNKLINE_MAIL_FROM must be an email address.")
    server = Env.email_url_config(text("EMAIL_URL"))
    given = {name: value for name, value in server.items() if value}
    return given | {"DEFAULT_FROM_EMAIL": sender, "EMAIL_TIMEOUT": 20}


def _url(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    """The hint never repeats the value, which may hold a password."""
    if not text(name):
        return None
    try:
        url = urlsplit(text(name))
        if url.scheme in schemes and url.port != 0:
            return url
    except ValueError:
        pass
    raise ImproperlyConfigured(
        f"{name} cannot be read. It should look like {example} "
        "(in a password, write / as %2F, # as %23 and @ as %40)."
    )
