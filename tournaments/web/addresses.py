"""The address by which a phone can reach this site."""

from ipaddress import IPv4Address, IPv4Network

import ifaddr
from django.http import HttpRequest
from django.http.request import split_domain_port

THIS_COMPUTER = {"localhost", "127.0.0.1", "[::1]", "0.0.0.0"}
USUAL_WIFI = IPv4Network("192.168.0.0/16")
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virtual", "vmware", "vmnet", "bridge", "tun", "vpn")


def is_on_this_computer(request: HttpRequest) -> bool:
    return split_domain_port(request.get_host())[0] in THIS_COMPUTER


def phone_urls(request: HttpRequest, path: str) -> list[str]:
    """Likeliest first, and none if this computer is on no network."""
    if not is_on_this_computer(request):
        return [request.build_absolute_uri(path)]
    _, port = split_domain_port(request.get_host())
    return [f"http://{address}:{port or 80}{path}" for address in network_addresses()]


def network_addresses() -> list[IPv4Address]:
    """Read afresh each time, since a laptop may join the hall's Wi-Fi after it has started."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(word in adapter.nice_name.lower() for word in VIRTUAL_ADAPTERS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                found.append((is_virtual, address not in USUAL_WIFI, address))
    return [address for *_, address in sorted(found)]
