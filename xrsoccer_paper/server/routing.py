"""The default routes, read from the system's routing table. Nothing is sent to find them."""

import re
import subprocess
import sys
from functools import cache
from pathlib import Path

# A default route through a gateway. That leaves out a host-only network, and most VPNs.
_ON_LINUX = r"^(?P<interface>\S+)\t0{8}\t(?!0{8})\w+\t\w+\t\d+\t\d+\t(?P<metric>\d+)\t0{8}\t"
_ON_WINDOWS = r"^ *0\.0\.0\.0 +0\.0\.0\.0 +[\d.]+ +(?P<interface>[\d.]+) +(?P<metric>\d+)"
_ON_MACOS = r"^default +[\d.]+ +\w+ +(?:\d+ +\d+ +)?(?P<interface>\w+)"
_SECONDS_FOR_NETSTAT = 5


@cache
def default_interfaces() -> list[str]:
    """The interface of each default route, the best first. Windows calls one by its address."""
    try:
        table = _routing_table()
    except (OSError, subprocess.SubprocessError):
        return []
    pattern = {"linux": _ON_LINUX, "win32": _ON_WINDOWS}.get(sys.platform, _ON_MACOS)
    routes = [found.groupdict() for found in re.finditer(pattern, table, re.MULTILINE)]
    routes.sort(key=lambda route: int(route.get("metric", 0)))
    return [route["interface"] for route in routes]


def _routing_table() -> str:
    if sys.platform == "linux":
        return Path("/proc/net/route").read_text(errors="replace")
    output = subprocess.check_output(["netstat", "-rn"], timeout=_SECONDS_FOR_NETSTAT)
    return output.decode(errors="replace")
