"""This computer's own addresses, and which of them phones are known to reach."""

import socket
from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network

import psutil
from django.conf import settings
from django.core.cache import cache

from games.refusals import Invalid

USUAL_WIFI = IPv4Network("192.168.0.0/16")
FOR_TUNNELS = IPv4Network("100.64.0.0/10")
OUT_OF_REACH = tuple(
    map(IPv4Network, ["0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "192.0.0.0/24"])
)
"""The last is what a computer gives itself on a hotspot that has only IPv6."""
VIRTUAL_ADAPTERS = (
    *("docker", "br-", "veth", "virbr", "virtual", "vbox", "vmware", "vmnet", "bridge"),
    *("tun", "tap", "vpn", "tailscale", "zerotier", "wsl"),
)
SECONDS_KEPT = 2
"""A laptop may join the hall's Wi-Fi at any time, but Windows is slow to list its adapters."""


def network_addresses() -> list[str]:
    """Likeliest first."""
    return cache.get_or_set("network-addresses", _read_addresses, SECONDS_KEPT) or []


def choose_address(typed: str) -> None:
    address = typed.strip()
    if address not in network_addresses() and not _is_own(address):
        raise Invalid(
            f"“{address[:40]}” is not an address at which a phone could reach this computer. "
            "Its Wi-Fi settings give one, such as 192.168.1.20."
        )
    _remember([address, *_remembered()])


def note_that_it_worked(address: str) -> None:
    """It goes ahead of any that is untried, but not of one that the director chose."""
    if address in network_addresses() and address not in _remembered():
        _remember([*_remembered(), address])


def _read_addresses() -> list[str]:
    remembered = _remembered()
    try:
        listed = [str(address) for _, address in sorted(_on_adapters(), key=_unlikeliness)]
    except (OSError, RuntimeError, psutil.Error):
        return list(filter(_is_own, remembered))
    return list(dict.fromkeys([*(each for each in remembered if each in listed), *listed]))


def _on_adapters() -> Iterator[tuple[str, IPv4Address]]:
    unplugged = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    for adapter, addresses in psutil.net_if_addrs().items():
        found = [IPv4Address(each.address) for each in addresses if each.family == socket.AF_INET]
        if adapter not in unplugged:
            yield from ((adapter, address) for address in filter(_is_within_reach, found))


def _unlikeliness(found: tuple[str, IPv4Address]) -> tuple[bool, bool, bool, IPv4Address]:
    """On a Wi-Fi, the first address is the router's. One that has it made the network itself."""
    adapter, address = found
    is_virtual = any(word in adapter.lower() for word in VIRTUAL_ADAPTERS)
    is_first = address.packed[-1] == 1
    return is_virtual or address in FOR_TUNNELS, is_first, address not in USUAL_WIFI, address


def _is_within_reach(address: IPv4Address) -> bool:
    return not any(address in network for network in OUT_OF_REACH)


def _is_own(typed: str) -> bool:
    try:
        address = IPv4Address(typed)
        with socket.socket() as trial:
            trial.bind((typed, 0))
    except (OSError, ValueError):
        return False
    return _is_within_reach(address) and not (address.is_multicast or address.packed[-1] == 255)


def _remembered() -> list[str]:
    file = settings.ADDRESSES_FILE
    return file.read_text(encoding="ascii", errors="replace").split() if file.exists() else []


def _remember(addresses: list[str]) -> None:
    settings.ADDRESSES_FILE.write_text("\n".join(dict.fromkeys(addresses)), encoding="ascii")
    cache.delete("network-addresses")
