"""Windows, macOS and laptops on several networks, as nearly as they can be played here."""

import mimetypes
import os
import socket
import sys
import tomllib
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import pytest
from packaging.requirements import Requirement

from tests.helpers import ROOT, run
from tests.web import asking
from tests.web.asking import organiser
from xrsoccer_paper.base.files import write_files
from xrsoccer_paper.server import network, routing, serving

TABLES = {
    "linux": (
        "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\n"
        "tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\n"
        "vboxnet0\t00000000\t0238A8C0\t0003\t0\t0\t900\t00000000\t0\n"
        "en0\t00000000\t0100140A\t0003\t0\t0\t600\t00000000\t0\n"
    ),
    "win32": (
        "     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r\n"
        "          0.0.0.0        128.0.0.0         10.8.0.1         10.8.0.2      1\r\n"
        "          0.0.0.0          0.0.0.0        10.20.0.1        10.20.3.7     35\r\n"
    ),
    "darwin": (
        "Destination        Gateway            Flags               Netif Expire\n"
        "default            link#22            UCSg                 tun0\n"
        "default            10.20.0.1          UGScIg                en0\n"
    ),
}


@pytest.fixture(params=TABLES)
def laptop(request, monkeypatch):
    """It has VirtualBox, a VPN and Wi-Fi."""
    addresses = {"vboxnet0": "192.168.56.1", "tun0": "10.8.0.2", "en0": "10.20.3.7"}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(routing, "sys", SimpleNamespace(platform=request.param))
    monkeypatch.setattr(routing, "_routing_table", lambda: TABLES[request.param])
    monkeypatch.setattr(routing, "default_interfaces", routing.default_interfaces.__wrapped__)


def test_links_name_the_default_route_until_another_address_is_chosen(laptop):
    teacher = organiser(on_lan=True)
    game = teacher.new_game()
    assert teacher.link(game).startswith("http://10.20.3.7:")
    assert 'value="10.8.0.2"' in teacher.get("/links").text
    teacher.post("/links/host", host="10.8.0.2")
    teacher.post("/links/host", host="other.example")
    assert teacher.link(game).startswith("http://10.8.0.2:")


def test_on_a_network_the_own_browser_opens_at_loopback(laptop, monkeypatch):
    opened = []
    monkeypatch.setattr(serving, "_listen", lambda *_, **__: SimpleNamespace(effective_port=8319))
    monkeypatch.setattr(serving.Server, "run", lambda _: None)
    monkeypatch.setattr(serving, "exit_on_signals", lambda: None)
    monkeypatch.setattr(
        "threading.Thread",
        lambda target, args, daemon: SimpleNamespace(start=lambda: opened.extend(args)),
    )
    assert "http://10.20.3.7:8319/?token=" in run("serve", "--lan").stdout
    assert [url.partition("?")[0] for url in opened] == ["http://127.0.0.1:8319/"]


def test_scripts_are_scripts_whatever_the_registry_says():
    mimetypes.add_type("text/plain", ".js")
    assert organiser().get("/static/pages.js").mimetype == "text/javascript"


def test_a_file_is_replaced_once_its_reader_has_finished(monkeypatch):
    refusals = [PermissionError(13, "Access is denied")] * 3
    replace = os.replace

    def as_on_windows(draft, path):
        if refusals:
            raise refusals.pop()
        replace(draft, path)

    monkeypatch.setattr(os, "replace", as_on_windows)
    write_files({"a.xrs": b"012"})
    assert Path("a.xrs").read_bytes() == b"012"


def test_on_windows_the_port_is_not_asked_for_as_shared(monkeypatch):
    monkeypatch.setattr(network, "sys", SimpleNamespace(platform="win32"))
    with network.bound_socket(0, on_lan=False) as first:
        assert not first.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
        for on_lan in (False, True):
            with pytest.raises(OSError):
                network.bound_socket(first.getsockname()[1], on_lan=on_lan)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_with_the_open_files_of_macos_all_connections_are_served():
    import resource

    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, limits)
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
        server = stack.enter_context(asking.serving())
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
        for _ in range(350):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.url.port)))
        assert server.ask("/")[0] == 200


@pytest.mark.parametrize(
    ("system", "machine", "python", "left_out"),
    [
        ("win32", "ARM64", "3.13", {"python-bidi", "pi-heif", "uharfbuzz"}),
        ("win32", "AMD64", "3.15", {"pi-heif"}),
        ("darwin", "arm64", "3.14", set()),
    ],
)
def test_no_library_is_asked_for_where_it_has_no_wheel(system, machine, python, left_out):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = map(Requirement, project["dependencies"] + project["optional-dependencies"]["photo"])
    there = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    skipped = {need.name for need in needs if need.marker and not need.marker.evaluate(there)}
    assert skipped - {"colorama"} == left_out
