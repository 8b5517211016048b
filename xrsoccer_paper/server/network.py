"""This machine's addresses, and whether a request was meant for it by one of our own pages."""

import ipaddress
import socket
from urllib.parse import urlsplit

import ifaddr
from flask import Request

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"


def lan_addresses() -> list[str]:
    """The IPv4 addresses by which another device may reach us, the likeliest first."""
    usable = set()
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if not isinstance(each.ip, str):  # It is IPv6.
                continue
            address = ipaddress.ip_address(each.ip)
            if not (address.is_loopback or address.is_link_local):
                usable.add(each.ip)
    # Home and school networks mostly begin with 192.
    return sorted(usable, key=lambda address: (not address.startswith("192."), address))


def is_from_another_site(request: Request) -> bool:
    """Whether another site's page made the request. It may only lead a visitor here by a link."""
    if request.origin not in (None, f"http://{request.host}"):
        return True
    if request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none"):
        return False
    follows_a_link = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
    return not follows_a_link


def is_own_host(host_and_port: str, *, on_lan: bool) -> bool:
    """Whether the host is an address or a name that no other site can have pointed here."""
    own_names = ["localhost"]
    if on_lan:
        machine = socket.gethostname().lower()
        own_names += [machine, f"{machine}.local"]
    try:
        host = urlsplit(f"//{host_and_port}").hostname or ""
        if host in own_names:
            return True
        address = ipaddress.ip_address(host)
    except ValueError:
        return False
    return on_lan or address.is_loopback
