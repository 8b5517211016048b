"""What only a real server shows."""

import http.client
import json
import os
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from tests.helpers import EXAMPLES, moves_of, read, run_process
from tests.web.asking import HOME_WINS, field, moves_in, serving

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
GAME = "/games/Ada-Bo.xrs"
LONG = (EXAMPLES / "full-game.xrs").read_bytes()


def until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("It never happened.")


def is_running(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def listening_on(port):
    rows = (line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:])
    return [row[1][:8] for row in rows if row[3] == "0A" and int(row[1][9:], 16) == port]


@pytest.mark.parametrize(("options", "address"), [((), "0100007F"), (("--lan",), "00000000")])
def test_it_listens_to_the_network_only_when_asked(options, address):
    Path("served").mkdir()
    with serving("served", *options) as server:
        assert listening_on(server.url.port) == [address]
        assert server.ask("/")[0] == 200
        assert server.ask("/", headers={"Host": "other.example"})[0] == 403
        assert server.ask("/open", b"", {"Content-Length": str(102 * 2**20)})[0] == 413
    assert os.listdir("served") == []
    assert len(list(Path(os.environ["XDG_CONFIG_HOME"]).glob("xrsoccer/links/*.key"))) == 1


def test_of_racing_devices_one_moves():
    with serving() as server, ThreadPoolExecutor(8) as devices:
        server.ask("/new", home="Ada", away="Bo")
        for move in HOME_WINS.split()[:6]:
            form = {"do": "play", "move": move, "seen": field(server.ask(GAME)[1], "seen")}
            answers = [devices.submit(server.ask, GAME, **form) for _ in range(8)]
            assert sorted(answer.result()[0] for answer in answers) == [200] + [409] * 7
    assert moves_in("Ada-Bo.xrs").split() == HOME_WINS.split()[:6]
    assert [path.name for path in Path().glob("*.xrs")] == ["Ada-Bo.xrs"]


def test_a_kill_during_moves_loses_none_that_had_its_verdict():
    moves = moves_of(read(LONG)[0].record).split()
    links = set()
    Path("Ada-Bo.xrs").write_text('[Home "Ada"]')

    def play(server, answered):
        page = server.ask(GAME)[1]
        with suppress(OSError, http.client.HTTPException):
            for move in moves[len(answered) :]:
                status, page = server.ask(GAME, do="play", move=move, seen=field(page, "seen"))
                assert status == 200
                answered.append(move)

    for delay in (0, 0.003, 0.007):
        answered = moves_in("Ada-Bo.xrs").split()
        with ThreadPoolExecutor(1) as phone, serving() as server:
            links.add(server.url.query)
            enough = len(answered) + 3
            playing = phone.submit(play, server, answered)
            until(lambda: len(answered) >= enough or playing.done())  # noqa: B023
            time.sleep(delay)
        playing.result()
        kept = moves_in("Ada-Bo.xrs").split()
        assert kept == moves[: len(kept)] and len(kept) - len(answered) in (0, 1)
    assert len(links) == 1


@pytest.mark.parametrize("way", ["kill", "terminate", "Ctrl-C"])
def test_a_busy_worker_ends_with_the_server(way):
    Path("long.xrs").write_bytes(LONG)
    with ThreadPoolExecutor(1) as phone, serving() as server:
        assert server.ask("/print.pdf")[0] == 200
        phone.submit(server.ask, "/games/long.xrs/review")
        time.sleep(0.5)
        processes = server.processes()
        assert len(processes) > 2
        if way == "Ctrl-C":
            os.killpg(server.process.pid, signal.SIGINT)
        else:
            getattr(server.process, way)()
        errors = server.process.communicate(timeout=4)[1]  # The review would take far longer.
        until(lambda: not any(map(is_running, processes)))
        assert way == "kill" or (server.process.returncode, errors) == (0, b"")


def test_a_workers_fault_is_told_and_a_killed_worker_replaced():
    Path("over.xrs").write_text(f'[Goals "1"]\n{HOME_WINS}')
    with serving() as server:
        seen = field(server.ask("/games/over.xrs")[1], "seen")
        status, page = server.ask("/games/over.xrs", do="hint", seen=seen)
        assert status == 422 and "is over" in page
        for pid in server.processes():
            if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes():
                os.kill(pid, signal.SIGKILL)
        assert [server.ask("/print.pdf")[0] for _ in range(2)] == [422, 200]


def test_a_port_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        call = ("serve", "--no-open", "--port", taken.getsockname()[1])
        plain = run_process(*call, timeout=60)
        as_json = run_process(*call, "--json", timeout=60)
    assert plain.returncode == as_json.returncode == 1
    assert b"--port" in plain.stderr and b"Traceback" not in plain.stderr
    assert json.loads(as_json.stdout)["error"]["code"] == "cannot-listen"
