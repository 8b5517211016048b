"""This machine's addresses, and whether a request was meant for it by one of our own pages."""

import ipaddress
import socket
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import ifaddr
from flask import Request

from xrsoccer_paper.server import routing

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"


def lan_addresses() -> list[str]:
    """The IPv4 addresses by which another device may reach us, the likeliest first."""
    adapter_of = {}
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if not isinstance(each.ip, str):  # It is IPv6.
                continue
            address = ipaddress.ip_address(each.ip)
            if not (address.is_loopback or address.is_link_local):
                adapter_of[each.ip] = adapter.name
    # Home and school networks mostly begin with 192.
    usable = sorted(adapter_of, key=lambda address: (not address.startswith("192."), address))
    routed = [
        address
        for interface in routing.default_interfaces()
        for address in usable
        if interface in (address, adapter_of[address])
    ]
    return list(dict.fromkeys(routed + usable))


def bound_socket(port: int, *, on_lan: bool) -> socket.socket:
    """A socket on a port that no other server has, with or without `on_lan`."""
    host, other_host = (EVERY_ADDRESS, LOOPBACK) if on_lan else (LOOPBACK, EVERY_ADDRESS)
    _bind(other_host, port).close()  # Windows and macOS would let the two share the port.
    return _bind(host, port)


def _bind(host: str, port: int) -> socket.socket:
    with ExitStack() as on_failure:
        bound = on_failure.enter_context(socket.socket())
        # This frees a port just after a restart. On Windows it would take one that is in use.
        if sys.platform != "win32":
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.bind((host, port))
        on_failure.pop_all()
    return bound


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
