"""A laptop's network adapters, as psutil would list them."""

import socket
from types import SimpleNamespace

import psutil
from django.core.cache import cache


def plug_in(monkeypatch, addresses, unplugged=()):
    """``addresses`` is by the adapter's name."""
    listed = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in addresses.items()
    }
    states = {name: SimpleNamespace(isup=name not in unplugged) for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    cache.clear()
